"""Where a match, as it was played, disagrees with how its teams and its ground then stood."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from league.core.models import League
from league.core.rules.times import A_MOMENT
from league.core.rules.words import gold
from league.rulebooks.rules.base import UNUSABLE
from league.teams.models import PlayerEntry
from matches.models.log import Clash
from matches.queries.as_of import ground_then, squad_then
from matches.queries.log.events import Logged, MatchLog
from matches.rules.log.flow import Started
from matches.rules.sides import SIDES, Side


def clashes_of(log: MatchLog) -> dict[str, str]:
    """Each clash in words, by a key that stays the same for as long as the clash does."""
    start, setting = log.first_with(Started), log.state.setting
    if start is None or setting.source not in ("live", "paper"):
        return {}
    found = dict(_of_ground(log, start)) if setting.wears else {}
    if setting.counts:
        for side in SIDES:
            found |= {f"{side}:{key}": words for key, words in _of_team(log, start, side)}
    return found


def _of_ground(log: MatchLog, start: Logged) -> Iterator[tuple[str, str]]:
    ground, known = log.match.ground, log.state.setting.pitch
    if ground is None or UNUSABLE in known.values():
        return
    if ground_then(ground, start.effective_at - A_MOMENT).closed:
        words = _("It was played at %(ground)s, which an earlier match had closed.")
        yield "closed", words % {"ground": ground}


def _of_team(log: MatchLog, start: Logged, side: Side) -> Iterator[tuple[str, str]]:
    sheet = log.state.setting.teams[side]
    team, players = squad_then(log.match.team(side), start.effective_at - A_MOMENT)
    fielded = {person.serial for person in sheet.people if person.role == "player"}
    # One who sat out a match that has since been voided is healed as the next one starts.
    healed = PlayerEntry.objects.filter(cause=start.cause_id, account="missing", op="set")
    excused = set(healed.values_list("owner", flat=True))
    for player in players:
        who, status = {"player": player, "team": team}, player.status
        if player.serial not in fielded:
            if status == "fit" and not player.journeyman:
                words = _("%(player)s of %(team)s was left out of it, but was fit to play.")
                yield f"absent:{player.serial}", words % who
        elif status == "dead":
            words = _("%(player)s of %(team)s played in it, but had died before.")
            yield f"dead:{player.serial}", words % who
        elif status == "missing" and player.pk not in excused:
            words = _("%(player)s of %(team)s played in it, but had to miss it.")
            yield f"hurt:{player.serial}", words % who
    if team.fan_factor != sheet.fan_factor:
        words = _("%(team)s played it with %(fans)s %(played)s, but had %(had)s.") % {
            "team": team,
            "fans": team.words.fans,
            "played": sheet.fan_factor,
            "had": team.fan_factor,
        }
        yield f"fans:{team.fan_factor}", words
    spending = team.ledger.filter(cause=start.cause_id, account="treasury", amount__lt=0)
    if overdrawn := spending.filter(after__lt=0).first():
        spent, held = gold(-overdrawn.amount), gold(max(overdrawn.before, 0))
        words = _("%(team)s spent %(spent)s on inducements for it, but had %(had)s.")
        yield "gold", words % {"team": team, "spent": spent, "had": held}


def open_clashes(league: League) -> QuerySet[Clash]:
    clashes = Clash.objects.filter(league=league, accepted=None).order_by("match", "pk")
    return clashes.select_related("match__home", "match__away")
