"""The match page before the start: the venue, both teams, and what they can induce."""

from typing import Any

from league.core.forms import MOST_GOLD
from league.rulebooks.rules.base import ROOFS
from league.rulebooks.rules.book import Rules
from matches.queries.log.events import MatchLog
from matches.queries.play.team_sheets import team_sheet
from matches.queries.season.venues import Grounds
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.play.inducements import MOST_STARS, offers
from matches.rules.sides import SIDES, Side, by_side, other
from matches.views.play.step_forms import MERCENARY_ROWS
from pitches.rules.levels import readings


def before_the_start(log: MatchLog) -> dict[str, Any]:
    match, rules, grounds = log.match, log.rules, Grounds(log.league)
    venue, free = grounds.venue(match), grounds.next_free(match)
    sheets = by_side(lambda side: team_sheet(match.team(side), rules))
    return {
        "names": {side: sheets[side].name for side in SIDES},
        "clock": "Not started",
        "venue": venue,
        "roof": ROOFS[venue.ground.roof_kind] if venue.ground else "",
        "roof_kind": venue.ground.roof if venue.ground else "open",
        "readings": readings(venue.ground.levels, rules) if venue.ground else [],
        "in_use": venue.ground is not None and venue.ground != free,
        "free_ground": free,
        "may_borrow": free is None and rules.options.borrowed_field,
        "busy": [match.team(side) for side in SIDES if match.team(side).playing_id],
        "camps": [
            {"team": match.team(side)}
            | _camp(side, sheets[side], sheets[other(side)], rules)
            | _ordered(side, sheets[side], match.orders, rules)
            for side in SIDES
        ],
        "prices": rules.prices,
        "most_gold": MOST_GOLD,
    }


def _camp(side: Side, sheet: TeamSheet, opponent: TeamSheet, rules: Rules) -> dict[str, Any]:
    race = rules.race(sheet.race)
    positions = race.positions if race else ()
    normal = {category for position in positions for category in position.normal}
    return {
        "side": side,
        "sheet": sheet,
        "free": max(opponent.value - sheet.value, 0),
        "journeymen": sum(person.role == "journeyman" for person in sheet.people),
        "journeyman_positions": race.journeyman_positions if race else (),
        "mercenaries": [(each.name, each.cost + rules.prices.mercenary_fee) for each in positions],
        "skills": sorted(skill.name for skill in rules.skills if skill.category in normal),
    }


def _ordered(side: Side, sheet: TeamSheet, orders: dict[str, str], rules: Rules) -> dict[str, Any]:
    """The form's rows, each with what either phone has typed into it."""

    def typed(name: str) -> str:
        return orders.get(f"{side}_{name}", "")

    return {
        "ordered": any(name.startswith(side) for name in orders.keys() - {f"{side}_journeymen"}),
        "petty_cash": typed("petty_cash"),
        "journeymen_as": typed("journeymen"),
        "offers": [
            (each, typed(f"induce:{each.inducement.name}")) for each in offers(sheet, rules)
        ],
        "stars": [(n, typed(f"star{n}"), typed(f"star{n}_price")) for n in range(MOST_STARS)],
        "hirelings": [
            (n, typed(f"mercenary{n}"), typed(f"mercenary{n}_skill")) for n in range(MERCENARY_ROWS)
        ],
    }
