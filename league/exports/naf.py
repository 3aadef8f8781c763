"""A competition as the NAF's tournament report, which knows coaches and races but no teams."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from league.core.models import League
from matches.models import Competition, Status
from matches.queries.log.events import logs_of
from matches.queries.season.competitions import Contest, contest_of
from matches.rules.sides import SIDES

GOLD_FOR_A_RATING_POINT = 10_000
NOT_A_MEMBER = 0


def naf_report(league: League, competition: Competition, organiser: str) -> bytes:
    """Every match that was played. A forfeit or a bye is no game."""
    contest = contest_of(competition)
    report, coaches = Element("nafReport"), _coaches(contest)
    SubElement(report, "organiser").text = organiser
    listed = SubElement(report, "coaches")
    for team, coach in coaches.items():
        _add(listed, "coach", **coach, team=contest.entrants[team].team.race)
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
                **coaches[match.team(side).pk],
                teamRating=teams[side].value // GOLD_FOR_A_RATING_POINT,
                touchDowns=getattr(match, f"{side}_td"),
                badlyHurt=getattr(match, f"{side}_cas"),
            )
    indent(report)
    written: bytes = tostring(report, "UTF-8", xml_declaration=True)
    return written


def _coaches(contest: Contest) -> dict[int, dict[str, object]]:
    """The coach of each team. A name that two teams share is told apart by the team's."""
    entrants = contest.entrants
    names = {pk: e.naf_name or e.team.coach_name or e.team.name for pk, e in entrants.items()}
    uses = Counter(name.casefold() for name in names.values())
    return {
        pk: {
            "name": name if uses[name.casefold()] == 1 else f"{name} ({entrants[pk].team})",
            "number": entrants[pk].naf_number or NOT_A_MEMBER,
        }
        for pk, name in names.items()
    }


def _add(parent: Element, tag: str, /, **children: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in children.items():
        SubElement(element, name).text = str(value)
    return element
