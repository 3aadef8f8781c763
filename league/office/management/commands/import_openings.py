from argparse import ArgumentParser
from datetime import date

from league.imports.reading.clubs import UNITS
from league.office.management.import_command import ImportCommand


class Command(ImportCommand):
    help = "Import opening values, laid out as `table teams` or `table grounds` writes them."
    kind = "openings"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--date", type=date.fromisoformat, metavar="YYYY-MM-DD", help="as of when; today")
        add("--money", choices=list(UNITS), help="what the file's sums count")
