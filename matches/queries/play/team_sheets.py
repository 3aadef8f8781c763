"""The teams and the ground as a match that began now would find them."""

from itertools import count
from random import Random

from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.rules.names import player_name
from league.teams.rules.value import FULL_SIDE
from matches.models import Match, Stage
from matches.queries.season.venues import Venue
from matches.rules.log.team_sheets import Person, Setting, Source, TeamSheet
from matches.rules.sides import BySide


def person_of(player: Player) -> Person:
    return Person(
        player.serial,
        player.name,
        player.number,
        player.position,
        "player",
        player.ma,
        player.st,
        player.ag,
        player.av,
        tuple(player.skills),
        player.niggles,
        player.spp,
    )


def team_sheet(team: Team, rules: Rules, journeymen: str = "") -> TeamSheet:
    """With new journeymen, of the position named, up to eleven. Last match's are left out."""
    everyone = list(team.players.all())
    roster = [
        each for each in everyone if each.status in ("fit", "missing") and not each.journeyman
    ]
    fit = [player for player in roster if player.status == "fit"]
    people, position = [person_of(player) for player in fit], None
    if race := rules.race(team.race):
        on_offer = {position.name: position for position in race.journeyman_positions}
        position = on_offer.get(journeymen) if journeymen else race.journeyman_positions[0]
        if position is None:
            raise Refusal(f"The journeymen of {team} cannot be of the position {journeymen}.")
        taken = {player.number for player in roster}
        numbers = (number for number in count(1) if number not in taken)
        last_serial = max((player.serial for player in everyone), default=0)
        stats = (position.ma, position.st, position.ag, position.av)
        skills = tuple(dict.fromkeys((*position.skills, "Loner")))
        for n, number in zip(range(1, FULL_SIDE - len(fit) + 1), numbers, strict=False):
            serial, names = last_serial + n, [*(p.name for p in roster), *(p.name for p in people)]
            # Seeded, so that he has one name on the page, on the printed sheet and in the match.
            name = player_name(team.race, Random(f"{team.name} {serial}"), names)
            people.append(Person(serial, name, number, position.name, "journeyman", *stats, skills))
    return TeamSheet(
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
        people=tuple(sorted(people, key=lambda person: person.number)),
        sitting_out=tuple(person_of(player) for player in roster if player.status != "fit"),
    )


def setting_of(
    match: Match, teams: BySide[TeamSheet], rulebook: int, venue: Venue, source: Source = "live"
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
        knockout=match.stage == Stage.PLAYOFF,
        counts=match.counts,
    )
