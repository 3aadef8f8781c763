"""A corrected forfeit: its score and its gifts belong to the team that did not give it up."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from msgspec.structs import replace as replace_fields

from league.core.acting import Act
from league.core.rules.cup import Cup
from league.core.rules.refusal import Refusal
from league.core.rules.times import A_MOMENT
from matches.actions.results.forfeits import played_out, prize_for
from matches.queries.as_of import sheet_then
from matches.queries.results.reports import Report, ReportableLog
from matches.rules.log.flow import Started
from matches.rules.log.marks import Awards, Mark, Tally
from matches.rules.log.records import Record
from matches.rules.play.procedures import ForfeitPrize
from matches.rules.results import scoresheet
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, BySide, Side, by_side, other


def as_forfeit(act: Act, account: ReportableLog, report: Report) -> Report:
    """When who forfeited changes, all that was not changed with it goes to the new winner."""
    sheet = report.sheet
    if not sheet.ending.conceded:
        raise Refusal("If it was played after all, void this and send its result.")
    if _winner(sheet) != _winner(account.so_far.sheet):
        sheet = _handed_over(act, account, report)
    for side in sheet.ending.conceded:
        team, given = account.match.team(side), sheet.awards[side]
        if sheet.tally[_score(side)]:
            raise Refusal(
                "%(team)s forfeited, so their score is 0. Or change who forfeited.", team=team
            )
        if given.mvps or given.winnings or given.scorers:
            raise Refusal("%(team)s forfeited, so they get no winnings, scorers or MVP.", team=team)
    return replace(report, sheet=sheet)


def _winner(sheet: Scoresheet) -> Side | None:
    return other(sheet.ending.conceded[0]) if len(sheet.ending.conceded) == 1 else None


def _score(side: Side) -> Mark:
    return Mark("score", side)


def _handed_over(act: Act, account: ReportableLog, report: Report) -> Scoresheet:
    was, sheet = account.so_far.sheet, report.sheet
    if old := _winner(was):
        had = was.awards[old].without_dice
        touchdowns, winnings, mvps = was.tally[_score(old)], had.winnings or 0, len(had.mvps or ())
    else:
        prize = prize_for(account.match, account.log.rules)
        touchdowns, mvps = prize.touchdowns, prize.mvps
        winnings = prize.winnings(Cup(random=act.random))
    tally: Tally = Counter(sheet.tally)
    for side in SIDES:
        if tally[_score(side)] == was.tally[_score(side)]:
            tally[_score(side)] = touchdowns if side == _winner(sheet) else 0

    due = by_side(lambda side: Awards((), 0, 0))
    if winner := _winner(sheet):
        prize = ForfeitPrize(tally[_score(winner)], mvps, winnings)
        due = _given_afresh(act, account, winner, prize, account.time_of(report.day))

    def awards(side: Side) -> Awards:
        typed, before = sheet.awards[side].without_dice, was.awards[side].without_dice
        kept = {
            name: getattr(typed, name)
            for name in ("mvps", "winnings", "fans", "scorers")
            if getattr(typed, name) != getattr(before, name)
        }
        return replace_fields(due[side], **kept)

    return replace(sheet, tally=tally, awards=by_side(awards))


def _given_afresh(
    act: Act, account: ReportableLog, winner: Side, prize: ForfeitPrize, at: datetime
) -> BySide[Awards]:
    """What a forfeit to this winner would have given at that time."""
    rules, match = account.log.rules, account.match
    sheets = by_side(lambda side: sheet_then(match.team(side), rules, at - A_MOMENT))
    table = played_out(act, match, sheets, (other(winner),), prize)
    record = Record("result", "", effects=(Started(table.state.setting), *table.effects))
    return scoresheet.awarded([record])
