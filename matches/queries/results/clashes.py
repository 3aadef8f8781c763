"""Where a match, as it was played, disagrees with how its teams and its ground then stood."""

from collections.abc import Iterator

from django.db.models import QuerySet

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
        yield "closed", f"It was played at {ground}, which an earlier match had closed."


def _of_team(log: MatchLog, start: Logged, side: Side) -> Iterator[tuple[str, str]]:
    sheet = log.state.setting.teams[side]
    team, players = squad_then(log.match.team(side), start.effective_at - A_MOMENT)
    fielded = {person.serial for person in sheet.people if person.role == "player"}
    # One who sat out a match that has since been voided is healed as the next one starts.
    healed = PlayerEntry.objects.filter(cause=start.cause_id, account="missing", op="set")
    excused = set(healed.values_list("owner", flat=True))
    for player in players:
        who, status = f"{player} of {team}", player.status
        if player.serial not in fielded:
            if status == "fit" and not player.journeyman:
                yield f"absent:{player.serial}", f"{who} was left out of it, but was fit to play."
        elif status == "dead":
            yield f"dead:{player.serial}", f"{who} played in it, but had died before."
        elif status == "missing" and player.pk not in excused:
            yield f"hurt:{player.serial}", f"{who} played in it, but had to miss it."
    if team.fan_factor != sheet.fan_factor:
        figures = f"{team.words.fans} {sheet.fan_factor}, but had {team.fan_factor}"
        yield f"fans:{team.fan_factor}", f"{team} played it with {figures}."
    spending = team.ledger.filter(cause=start.cause_id, account="treasury", amount__lt=0)
    if overdrawn := spending.filter(after__lt=0).first():
        spent, held = gold(-overdrawn.amount), gold(max(overdrawn.before, 0))
        yield "gold", f"{team} spent {spent} on inducements for it, but had {held}."


def open_clashes(league: League) -> QuerySet[Clash]:
    clashes = Clash.objects.filter(league=league, accepted=None).order_by("match", "pk")
    return clashes.select_related("match__home", "match__away")
