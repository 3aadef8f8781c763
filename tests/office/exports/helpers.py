import json
from io import StringIO

from django.core.management import call_command

from league.office.exports.tables import TABLES


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=StringIO())
    return out.getvalue()


def table(name, *options, league="mud"):
    return json.loads(run("table", name, "--league", league, "--json", *options))


def all_tables(league="mud"):
    return {name: table(name, league=league) for name in TABLES}
