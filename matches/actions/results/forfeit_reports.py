"""A corrected forfeit: its score and its gifts belong to the team that did not give it up."""

from collections import Counter
from dataclasses import replace

from league.core.acting import Act
from league.core.rules.cup import Cup
from league.core.rules.refusal import Refusal
from matches.queries.results.back_dating import sheet_then
from matches.queries.results.reports import Report, ReportableLog
from matches.rules.log.marks import Awards, Mark, Tally
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, Side, by_side, other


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
            raise Refusal(f"{team} forfeited, so their score is 0. Or change who forfeited.")
        if given.mvps or given.winnings:
            raise Refusal(f"{team} forfeited, so they get no winnings and no MVP.")
    return replace(report, sheet=sheet)


def _winner(sheet: Scoresheet) -> Side | None:
    return other(sheet.ending.conceded[0]) if len(sheet.ending.conceded) == 1 else None


def _score(side: Side) -> Mark:
    return Mark("score", side)


def _handed_over(act: Act, account: ReportableLog, report: Report) -> Scoresheet:
    was, sheet, terms = account.so_far.sheet, report.sheet, account.match.terms
    if old := _winner(was):
        had = was.awards[old].without_dice
        touchdowns, winnings, mvps = was.tally[_score(old)], had.winnings or 0, len(had.mvps or ())
    else:
        prize = terms.forfeit_prize(account.log.rules)
        touchdowns, mvps = prize.touchdowns, prize.mvps
        winnings = prize.winnings(Cup(random=act.random))
    tally: Tally = Counter(sheet.tally)
    for side in SIDES:
        if tally[_score(side)] == was.tally[_score(side)]:
            tally[_score(side)] = touchdowns if side == _winner(sheet) else 0

    def awards(side: Side) -> Awards:
        typed, before = sheet.awards[side].without_dice, was.awards[side].without_dice
        due = Awards((), 0)
        if side == _winner(sheet):
            at = account.time_of(report.day)
            team = sheet_then(account.match.team(side), account.log.rules, at)
            fit = [person.serial for person in team.people if person.role == "player"]
            due = Awards(tuple(act.random.sample(fit, min(mvps, len(fit)))), winnings)
        return Awards(
            due.mvps if typed.mvps == before.mvps else typed.mvps,
            due.winnings if typed.winnings == before.winnings else typed.winnings,
            typed.fans,
        )

    return replace(sheet, tally=tally, awards=by_side(awards))
