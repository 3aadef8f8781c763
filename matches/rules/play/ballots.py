from msgspec import Struct
from msgspec.structs import replace

from matches.rules.log.marks import Awards


class Ballot(Struct, frozen=True):
    """What the coaches have said of one team after the whistle, kept until the rolls are made."""

    stalled: bool = False
    # How often `stalled` has been switched.
    switches: int = 0
    # Empty: the usual six.
    nominees: tuple[int, ...] = ()

    def filled_into(self, given: Awards) -> Awards:
        return replace(
            given, stalled=given.stalled or self.stalled, nominees=given.nominees or self.nominees
        )
