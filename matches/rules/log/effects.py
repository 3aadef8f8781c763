"""Every effect that an event can hold: those that `field`, `flow`, `hired` and `teams` define."""

from typing import TYPE_CHECKING, TypeAlias, Union

from matches.rules.log import field, flow, hired, teams  # noqa: F401
from matches.rules.log.state import BaseEffect

if TYPE_CHECKING:
    Effect: TypeAlias = BaseEffect
else:
    # msgspec needs the union. One kept by hand could miss an effect, and leave a log unreadable.
    Effect = Union[*BaseEffect.__subclasses__()]
