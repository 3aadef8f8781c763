"""What one cause changed."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.models import Cause, LedgerRow
from league.core.rules.terms import term
from league.core.rules.translation import Translated
from league.rulebooks.queries import words_of
from league.rulebooks.rules.base import STAT_NAMES, TRACK_NAMES
from league.rulebooks.rules.editions import Words
from league.teams.models import OFFERED, RAISED, SKILL, TEAM_ACCOUNTS, PlayerEntry, TeamEntry
from matches.rules.log.deeds import DEEDS
from pitches.models import PitchEntry

_MOST_ROWS = 100
_PLAYER_ACCOUNTS = Translated(
    {
        "spp": gettext_noop("Star player points"),
        "spp_spent": gettext_noop("Star player points spent"),
        "mvps": gettext_noop("Most Valuable Player awards"),
        "missing": gettext_noop("Matches to miss"),
        "value": gettext_noop("Player's value"),
        "approved": gettext_noop("Approved"),
        "roll": gettext_noop("Roll"),
        "resting": gettext_noop("Resting"),
        "captain": gettext_noop("Captain"),
        "seasons": gettext_noop("Seasons"),
        "niggles": gettext_noop("Niggling injuries"),
    }
)
_FLAGS = ("hired", "journeyman", "dead", "gone")


class LedgerChange(NamedTuple):
    row: LedgerRow
    # The route of the owner's page.
    route: str
    label: str
    yes_or_no: bool


def _labels(words: Words) -> dict[str, str]:
    """What each account of a team, a ground or a player is called."""
    return {
        **{str(track): name for track, name in TRACK_NAMES.items()},
        **{str(stat): name for stat, name in STAT_NAMES.items()},
        **{str(kind): name.heading for kind, name in DEEDS.items()},
        **{
            RAISED + stat: _("Increases to %(stat)s") % {"stat": name}
            for stat, name in STAT_NAMES.items()
        },
        **TEAM_ACCOUNTS,
        **_PLAYER_ACCOUNTS,
        "hired": _("On the roster"),
        "journeyman": _("Journeyman"),
        "dead": term("Dead"),
        "gone": _("Left the team"),
        "fan_factor": words.fans,
        "improvements": _("Advancements") if words.has("advancements") else _("Improvements"),
    }


def _skill_label(account: str) -> str:
    skill = term(account.partition(":")[2] or account)
    return _("Rolled: %(skill)s") % {"skill": skill} if account.startswith(OFFERED) else skill


def changes_by(cause: Cause) -> list[LedgerChange]:
    changes, labels = [], _labels(words_of(cause.league))
    for route, model in (("team", TeamEntry), ("ground", PitchEntry), ("player", PlayerEntry)):
        rows = model.objects.filter(cause=cause).select_related("owner").order_by("pk")
        for row in rows[:_MOST_ROWS]:
            account = row.account
            label = labels.get(account) or _skill_label(account)
            changes.append(
                LedgerChange(row, route, label, account in _FLAGS or account.startswith(SKILL))
            )
    return changes
