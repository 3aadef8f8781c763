from collections import Counter
from datetime import date

from league.office.exports.audit import differences
from league.office.exports.tables import TABLES, Scope
from matches.actions.paper import correct_match, send_report
from matches.queries.reports import Report
from matches.rules.log.marks import Awards, Ending, Mark
from matches.rules.scoresheet import Scoresheet
from matches.rules.sides import BySide

DAY = date(2024, 3, 1)
CUT = Mark("wear", name="cut")


def deed(side, serial, kind="touchdowns"):
    return Mark("deed", side, serial, kind)


def report(match, home=0, away=0, marks=None, *, day=DAY, awards=None, roll=False, **ending):
    """At the home team's ground. `awards` are the home team's."""
    tally = Counter({Mark("score", "home"): home, Mark("score", "away"): away, **(marks or {})})
    sheet = Scoresheet(tally, Ending(**ending), BySide(awards or Awards(), Awards()))
    return Report(sheet, day, match.home.ground.pk, roll)


def send(cast, *args, match=None, **options):
    match = match or cast.match
    return send_report(cast.act(), match, report(match, *args, **options))


def correct(cast, *args, **options):
    return correct_match(cast.act(), cast.match, report(cast.match, *args, **options), "A slip")


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def player(team, serial):
    return team.players.get(serial=serial)


def tables(league):
    """Every exported table, once the audit has found nothing."""
    assert list(differences(league)) == []
    return {name: list(table.rows(Scope(league))) for name, table in TABLES.items()}
