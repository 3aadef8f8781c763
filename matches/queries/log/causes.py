"""What one cause changed."""

from typing import NamedTuple

from league.core.models import Cause, LedgerRow
from league.rulebooks.queries import words_of
from league.rulebooks.rules.base import STAT_NAMES
from league.teams.models import SKILL, TEAM_ACCOUNTS, PlayerEntry, TeamEntry
from pitches.models import PitchEntry

_MOST_ROWS = 100
_PLAYER_ACCOUNTS = {
    **{str(stat): label for stat, label in STAT_NAMES.items()},
    "spp": "Star player points",
    "spp_spent": "Star player points spent",
    "mvps": "Most Valuable Player awards",
    "missing": "Matches to miss",
}
_FLAGS = {"hired": "On the roster", "journeyman": "Journeyman", "dead": "Dead", "gone": "Left"}


class LedgerChange(NamedTuple):
    row: LedgerRow
    # The route of the owner's page.
    route: str
    label: str
    yes_or_no: bool


def changes_by(cause: Cause) -> list[LedgerChange]:
    changes, words = [], words_of(cause.league)
    own = {"fan_factor": words.fans, "improvements": f"{words.improvement.title()}s"}
    for route, model in (("team", TeamEntry), ("ground", PitchEntry), ("player", PlayerEntry)):
        rows = model.objects.filter(cause=cause).select_related("owner").order_by("pk")
        for row in rows[:_MOST_ROWS]:
            account = row.account
            named = {**TEAM_ACCOUNTS, **_PLAYER_ACCOUNTS, **_FLAGS, **own}.get(account)
            label = named or account.removeprefix(SKILL).title()
            changes.append(
                LedgerChange(row, route, label, account in _FLAGS or account.startswith(SKILL))
            )
    return changes
