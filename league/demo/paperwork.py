"""The demo's result from paper, and its correction."""

from collections import Counter
from dataclasses import replace

from django.utils.translation import gettext as _

from league.core.acting import Act
from matches.actions.results.corrections import correct_match
from matches.actions.results.paper import send_report
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.queries.results.reports import Report, ReportableLog
from matches.rules.log.marks import Mark
from matches.rules.sides import Side


def _with(account: ReportableLog, marks: dict[Mark, int]) -> Report:
    sheet = account.so_far.sheet
    return replace(account.so_far, sheet=replace(sheet, tally=sheet.tally + Counter(marks)))


def _deed(act: Act, account: ReportableLog, side: Side, kind: str) -> Mark:
    players = [each for each in account.people(side, account.so_far.day) if each.on_roster]
    fit = set(account.match.team(side).players.on_roster().values_list("serial", flat=True))
    doer = act.random.choice([each for each in players if each.serial in fit] or players)
    return Mark("deed", side, doer.serial, kind)


def report_from_paper(act: Act, match: Match) -> None:
    account = ReportableLog(MatchLog(act.league, match), act.at)
    marks = {Mark("wear", name="cut"): 2}
    scores: dict[Side, int] = {"home": 2, "away": 1}
    for side, score in scores.items():
        marks[Mark("score", side)] = marks[_deed(act, account, side, "touchdowns")] = score
    send_report(act, match, _with(account, marks), ["home"])


def add_forgotten_casualty(act: Act, match: Match) -> None:
    account = ReportableLog(MatchLog(act.league, match), act.at)
    marks = {_deed(act, account, "away", "casualties"): 1, Mark("casualties", "away"): 1}
    reason = _("Both coaches agree that a casualty in the last turn was never entered")
    correct_match(act, match, _with(account, marks), reason)
