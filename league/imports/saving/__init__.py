"""What was read, written to a league through its actions.

This runs under the league's lock, but in the reader's language, for the findings. So words that
are to be stored are made inside `act.locked()`, which speaks the league's.
"""

from collections.abc import Callable
from typing import TypeAlias

# Words what an import did, in the language that is active when it is called.
Summary: TypeAlias = Callable[[], list[str]]
