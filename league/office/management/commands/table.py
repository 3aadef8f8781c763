import io
import sys
from argparse import ArgumentParser
from typing import Any

from league.core.models import League
from league.core.rules.refusal import Refusal
from league.core.rules.words import listed
from league.core.snapshot import snapshot
from league.exports.formats import csv_lines, json_lines
from league.exports.tables import TABLES, Scope
from league.office.management import base
from matches.models import Season


class Command(base.Command):
    help = "Print one of a league's tables, as CSV or as a JSON list of objects."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", choices=TABLES, metavar="NAME", help=", ".join(TABLES))
        parser.add_argument("--league", required=True, metavar="SLUG")
        parser.add_argument("--season", metavar="NAME", help="for fixtures and standings")
        parser.add_argument("--json", action="store_true", help="JSON in place of CSV")

    def handle(
        self, *args: Any, name: str, league: str, season: str | None, json: bool, **options: Any
    ) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        table, found = TABLES[name], base.league_named(league)
        scope = Scope(found, None if season is None else _season_named(found, season))
        if season and "season" not in table.filters:
            self.stderr.write(f"The table {name} is not kept by season: this is all of it.")
        with snapshot():
            for line in (json_lines if json else csv_lines)(table, table.rows(scope)):
                self.stdout.write(line.removesuffix("\r\n"))


def _season_named(league: League, name: str) -> Season:
    seasons = {season.name: season for season in Season.objects.filter(league=league)}
    if name not in seasons:
        known = f"It has {listed(seasons)}." if seasons else "It has none yet."
        raise Refusal(f"{league} has no season called “{name}”. {known}")
    return seasons[name]
