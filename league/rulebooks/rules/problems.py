from collections.abc import Sequence
from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.core.rules.translation import ngettext
from league.core.rules.words import gold
from league.rulebooks.rules.outline import Path

MOST_SHOWN = 60


class Problem(NamedTuple):
    path: Path
    # The section and the row, in words.
    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


class Unplayable(Refusal):
    """A rulebook is refused, with everything that is wrong with it."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.lines = [str(problem) for problem in problems[:MOST_SHOWN]]
        if more := len(problems[MOST_SHOWN:]):
            text = ngettext("And %(count)s more problem.", "And %(count)s more problems.", more)
            self.lines.append(text % {"count": gold(more)})
        super().__init__(" ".join(self.lines))
