"""A competition as the NAF's tournament report, which knows coaches and races but no teams."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from league.core.models import League
from matches.models import Competition, Status
from matches.queries.log.events import logs_of
from matches.queries.season.competitions import Contest, contest_of
from matches.rules.sides import SIDES

GOLD_FOR_A_RATING_POINT = 10_000
# One entry stands for everybody who is not a member.
NOT_A_MEMBER = ("Non-NAF", 9)
SEVERAL_RACES = "Multiple Races"
# The races that the NAF's table of August 2025 names otherwise. It refuses a file with any other.
NAF_RACES = {
    "Chaos": "Chaos Chosen",
    "Chaos Pact": "Chaos Renegade",
    "Chaos Renegades": "Chaos Renegade",
    "Elf": "Elf Union",
    "Elven Union": "Elf Union",
    "Khemri": "Tomb Kings",
    "Lizardman": "Lizardmen",
    "Necromantic": "Necromantic Horror",
    "Undead": "Shambling Undead",
    "Underworld": "Underworld Denizens",
}


def naf_report(league: League, competition: Competition, organiser: str) -> bytes:
    """Every match that was played. A forfeit or a bye is no game."""
    contest = contest_of(competition)
    report, coaches = Element("nafReport"), _coaches(contest)
    SubElement(report, "organiser").text = organiser
    listed = SubElement(report, "coaches")
    for number in dict.fromkeys(coach.number for coach in coaches.values()):
        first, *others = (coach for coach in coaches.values() if coach.number == number)
        race = SEVERAL_RACES if any(each.team != first.team for each in others) else first.team
        _add(listed, "coach", name=first.name, number=number, team=race)
    in_order = sorted(contest.matches, key=lambda match: (match.round, match.table or 0))
    for log in logs_of(league, in_order):
        match, teams = log.match, log.state.setting.teams
        if match.status != Status.PLAYED or match.source == "forfeit" or not match.played_at:
            continue
        ended = match.played_at.astimezone(league.zone)
        game = _add(report, "game", timeStamp=f"{ended:%Y-%m-%d %H:%M}")
        for side in SIDES:
            _add(
                game,
                "playerRecord",
                **coaches[match.team(side).pk]._asdict(),
                teamRating=teams[side].value // GOLD_FOR_A_RATING_POINT,
                touchDowns=getattr(match, f"{side}_td"),
                badlyHurt=getattr(match, f"{side}_cas"),
            )
    indent(report)
    written: bytes = tostring(report, "UTF-8", xml_declaration=True)
    return written


class _Coach(NamedTuple):
    name: str
    number: int
    # The race, which is what the NAF calls a team.
    team: str


def _coaches(contest: Contest) -> dict[int, _Coach]:
    """The coach of each team."""
    coaches = {}
    for pk, entrant in contest.entrants.items():
        team, (name, number) = entrant.team, NOT_A_MEMBER
        if entrant.naf_number not in (None, number):
            name, number = entrant.naf_name or team.coach_name or team.name, entrant.naf_number or 0
        coaches[pk] = _Coach(name, number, NAF_RACES.get(team.race, team.race))
    return coaches


def _add(parent: Element, tag: str, /, **children: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in children.items():
        SubElement(element, name).text = str(value)
    return element
