from matches.rules.log.state import State
from matches.rules.log.team_sheets import Stored


class BaseEffect(Stored, frozen=True, tag_field="is"):
    """One thing that an event did. Its tag is stored, so it never changes."""

    def apply(self, state: State) -> State:
        return state
