"""The best that a player has done in a match, a season and a career."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.models import League
from league.core.rules.translation import Translated
from league.teams.models import Player, PlayerEntry
from matches.models import Match
from matches.rules.history.records import Best, unit_of

_COUNTED = ("spp", "touchdowns", "casualties")
_TITLES = Translated(
    {
        ("spp", "match"): gettext_noop("Most star player points in a match"),
        ("spp", "season"): gettext_noop("Most star player points in a season"),
        ("spp", "career"): gettext_noop("Most star player points in a career"),
        ("touchdowns", "match"): gettext_noop("Most touchdowns in a match"),
        ("touchdowns", "season"): gettext_noop("Most touchdowns in a season"),
        ("touchdowns", "career"): gettext_noop("Most touchdowns in a career"),
        ("casualties", "match"): gettext_noop("Most casualties in a match"),
        ("casualties", "season"): gettext_noop("Most casualties in a season"),
        ("casualties", "career"): gettext_noop("Most casualties in a career"),
    }
)


def player_records(league: League) -> list[Best]:
    """Each leads to the match in which it was completed. A career includes opening values."""
    rows = PlayerEntry.objects.filter(
        league=league, account__in=_COUNTED, cause__stands=True, cause__event__isnull=False
    )
    fields = ("account", "owner", "amount", "cause__event__match", "cause__event__match__season")
    # By account and span: each player's total in each match or season.
    totals: dict[tuple[str, str], Counter[tuple[int, int]]] = {
        (account, span): Counter() for span in ("match", "season") for account in _COUNTED
    }
    last_match: dict[tuple[object, ...], int] = {}
    for account, player, amount, match, season in rows.order_by("effective_at", "pk").values_list(
        *fields
    ):
        for span, which in (("match", match), ("season", season)):
            totals[account, span][player, which] += amount
            last_match[account, span, player, which] = match
        last_match[account, player] = match

    players = Player.objects.filter(league=league, hired=True).select_related("team")
    matches = Match.objects.select_related("home", "away", "season")
    found = []
    for (account, span), counts in totals.items():
        for (player, which), total in counts.most_common(1):
            match = matches.get(pk=last_match[account, span, player, which])
            words = str(match if span == "match" else match.season)
            holder = Player.objects.select_related("team").get(pk=player)
            found.append(_best(account, span, total, holder, words, match.pk))
    for account in _COUNTED:
        for holder in players.filter(**{f"{account}__gt": 0}).order_by(f"-{account}", "pk")[:1]:
            total, latest = getattr(holder, account), last_match.get((account, holder.pk))
            found.append(_best(account, "career", total, holder, _("His latest"), latest))
    return found


def _best(
    account: str, span: str, total: int, player: Player, words: str, match: int | None
) -> Best:
    unit, holder = (
        unit_of(account, total),
        _("%(player)s of %(team)s") % {"player": player, "team": player.team},
    )
    return Best(_TITLES[account, span], total, unit, holder, words if match else "", match)
