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
from matches.models import Competition, Season


class Command(base.Command):
    help = "Print one of a league's tables, as CSV or as a JSON list of objects."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", choices=TABLES, metavar="NAME", help=", ".join(TABLES))
        parser.add_argument("--league", required=True, metavar="SLUG")
        parser.add_argument("--season", metavar="NAME", help="for fixtures and standings")
        parser.add_argument(
            "--competition", metavar="NAME", help="a cup or a Swiss event, for the same two"
        )
        parser.add_argument("--json", action="store_true", help="JSON in place of CSV")

    def handle(
        self,
        *args: Any,
        name: str,
        league: str,
        season: str | None,
        competition: str | None,
        json: bool,
        **options: Any,
    ) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        table, found = TABLES[name], base.league_named(league)
        scope = Scope(
            found,
            _named(found, Season, season),
            competition=_named(found, Competition, competition),
        )
        if scope.season and scope.competition and scope.competition.season != scope.season:
            raise Refusal(f"{competition} belongs to {scope.competition.season}, not to {season}.")
        for part in ("season", "competition"):
            if getattr(scope, part) and part not in table.filters:
                self.stderr.write(f"The table {name} is not kept by {part}: this is all of it.")
        with snapshot():
            for line in (json_lines if json else csv_lines)(table, table.rows(scope)):
                self.stdout.write(line.removesuffix("\r\n"))


def _named(league: League, model: Any, name: str | None) -> Any:
    if name is None:
        return None
    held = {each.name: each for each in model.objects.filter(league=league)}
    if name not in held:
        known = f"It has {listed(held)}." if held else "It has none yet."
        raise Refusal(f"{league} has no {model._meta.verbose_name} called “{name}”. {known}")
    return held[name]
