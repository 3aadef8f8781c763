"""The teams and the ground as a match that began now would find them."""

from collections.abc import Sequence
from typing import Literal

from django.db.models import QuerySet
from msgspec.structs import replace

from league.core.acting import RULES_REVISION
from league.rulebooks.rules.base import TEMPERATE
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.rules.value import FULL_SIDE
from matches.models import Match, Stage
from matches.models.fixtures import KNOCK_OUT
from matches.queries.season.venues import Venue
from matches.rules.log.team_sheets import Person, ResultSource, Setting, TeamSheet, profile_of
from matches.rules.play.guests import stand_in, with_journeymen
from matches.rules.sides import BySide
from pitches.models import Ground


def person_of(player: Player) -> Person:
    return Person(
        player.serial,
        player.name,
        player.number,
        player.position,
        "player",
        niggles=player.niggles,
        spp=player.spp,
        advancements=player.improvements,
        captain=player.captain,
        **profile_of(player),
    )


def _present_and_last(team: Team) -> QuerySet[Player]:
    """Its roster, and the player with the highest serial, whatever has become of him."""
    players = Player.objects.filter(team=team)
    return players.on_roster() | players.filter(pk=players.order_by("-serial").values("pk")[:1])


def team_sheet(
    team: Team, rules: Rules, journeymen: str = "", players: Sequence[Player] | None = None
) -> TeamSheet:
    """The team, with new journeymen of the position named in place of the last match's.

    `players` are those of an earlier moment; by default, today's are read.
    """
    everyone = list(_present_and_last(team)) if players is None else players
    race = rules.race(team.race)
    roster = [
        each for each in everyone if each.status in ("fit", "missing") and not each.journeyman
    ]
    fit = [player for player in roster if player.status == "fit" and not player.resting]
    position = stand_in(team.name, race, journeymen) if race else None
    sheet = TeamSheet(
        name=team.name,
        race=team.race,
        coach=team.coach_name,
        value=team.procedures.team_value(team, roster, rules, position),
        treasury=team.treasury,
        fan_factor=team.fan_factor,
        rerolls=team.all_rerolls,
        cheerleaders=team.cheerleaders,
        assistant_coaches=team.assistant_coaches,
        ex_pro_coaches=team.ex_pro_coaches,
        apothecary=team.apothecary,
        people=tuple(map(person_of, fit)),
        sitting_out=tuple(person_of(player) for player in roster if player not in fit),
        league=team.home_league or next(iter(race.leagues if race else ()), ""),
        team_rules=tuple(race.rules_with(team.home_league, team.patron)) if race else (),
        last_serial=max((player.serial for player in everyone), default=0),
    )
    if position:
        sheet = with_journeymen(sheet, position, FULL_SIDE - len(fit), rules)
    return replace(sheet, people=tuple(sorted(sheet.people, key=lambda person: person.number)))


def setting_of(
    match: Match,
    teams: BySide[TeamSheet],
    rulebook: int,
    venue: Venue,
    source: ResultSource = "live",
) -> Setting:
    ground = venue.ground
    return Setting(
        teams=teams,
        rulebook=rulebook,
        source=source,
        ground=ground.name if ground else "",
        roof=ground.roof_kind if ground else "open",
        pitch=dict(ground.levels) if ground else {},
        moved=venue.moved,
        knockout=match.stage in KNOCK_OUT,
        counts=match.counts,
        own_ground=bool(ground and ground.reserved),
        friendly=match.stage == Stage.FRIENDLY,
        revision=RULES_REVISION,
        climate=climate_of(ground),
        host=_host(match, ground),
    )


def climate_of(ground: Ground | None) -> str:
    return ground.climate if ground else TEMPERATE


def _host(match: Match, ground: Ground | None) -> Literal["", "home", "away", "other"]:
    if ground is None or ground.team_id is None:
        return ""
    if ground.team_id == match.home_id:
        return "home"
    return "away" if ground.team_id == match.away_id else "other"
