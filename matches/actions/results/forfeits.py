"""A result for a match that was not played."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.rules.cup import Cup
from league.core.rules.words import gold
from league.rulebooks.queries import current_rules, current_version
from league.rulebooks.rules.book import Rules
from matches.actions.results.recording import Result, record_result
from matches.models import Match
from matches.queries.play.team_sheets import setting_of, team_sheet
from matches.queries.season.venues import Venue
from matches.rules.log.flow import Finished, Started
from matches.rules.log.state import State
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.log.teams import Paid, Scored
from matches.rules.play import engine
from matches.rules.play.aftermath import honour, mvp_label
from matches.rules.play.procedures import ForfeitPrize
from matches.rules.play.table import Table
from matches.rules.sides import BySide, Side, by_side, other


def prize_for(match: Match, rules: Rules) -> ForfeitPrize:
    prize = match.terms.forfeit_prize(rules)
    return prize if match.counts else prize.score_only


@action
def forfeit(act: Act, match: Match, sides: tuple[Side, ...], reason: str) -> None:
    """`sides` give the match up. If only one does, the other gets the prize for a forfeit."""
    rules = current_rules(act.league)
    sheets = by_side(lambda side: team_sheet(match.team(side), rules))
    table = played_out(act, match, sheets, sides, prize_for(match, rules))
    record_result(
        act,
        match,
        Result(table.state.score, act.at, conceded=sides),
        "forfeit",
        lines=[reason, *table.lines],
        effects=table.effects,
        # With the rosters, a correction too clears the matches that players had to miss.
        sheets=table.state.setting.teams if table.procedures.after_forfeit else None,
    )


def played_out(
    act: Act, match: Match, sheets: BySide[TeamSheet], sides: tuple[Side, ...], prize: ForfeitPrize
) -> Table:
    """The table on which the prize has been handed out. It writes nothing."""
    version, rules = current_version(act.league)
    winner = other(sides[0]) if len(sides) == 1 else None
    teams = by_side(lambda side: _without_journeymen(sheets[side]))
    state = Started(setting_of(match, teams, version, Venue(None), "forfeit")).apply(State())
    if winner:
        state = Scored(winner, prize.touchdowns).apply(state)
    table = engine.new_table(Finished(sides).apply(state), rules, Cup(random=act.random))
    if not (winner and match.counts):
        return table
    if winnings := prize.winnings(table.cup):
        table.do(Paid(winner, winnings, _("Winnings for a forfeit")))
        table.say(
            _("Winnings for %(team)s: %(gold)s gold.")
            % {"team": table.name(winner), "gold": gold(winnings)}
        )
    if table.procedures.after_forfeit:
        table.procedures.after_forfeit(table, winner, prize.mvps)
    else:
        fit = sorted(teams[winner].people, key=lambda person: person.serial)
        honour(table, winner, table.draw("mvp", mvp_label(table, winner), fit, prize.mvps))
    return table


def _without_journeymen(sheet: TeamSheet) -> TeamSheet:
    return replace(sheet, people=tuple(each for each in sheet.people if each.role == "player"))
