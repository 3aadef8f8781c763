from argparse import ArgumentParser

from league.imports.reading.dates import ORDERS
from league.imports.saving.meetings import DIFFERING
from league.imports.saving.seasons import WHEN
from league.office.management.import_command import ImportCommand


class Command(ImportCommand):
    help = "Import results and fixtures from CSV, a workbook or a NAF tournament report."
    kind = "results"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--season", metavar="NAME", help="made if it is missing; a season column can name it")
        add("--when", choices=list(WHEN), help="whether a new season is over or is the current one")
        add("--dates", choices=list(ORDERS), help="how to read 01/02/2026")
        add("--year", help="of dates that have none, such as 2026 or 2025/26")
        add("--scores", choices=list(ORDERS), help="how to read a score that became a date")
        add(
            "--differing", choices=list(DIFFERING), help="for results that differ from the league's"
        )
