from argparse import ArgumentParser

from league.imports.reading.clubs import UNITS
from league.office.management.import_command import ImportCommand


class Command(ImportCommand):
    help = "Import teams from team sheets, or from the exports of FUMBBL, OBBLM and NAFLM."
    kind = "roster"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--name", help="the team's name, in place of the sheet's")
        parser.add_argument("--race", metavar="NAME", help="its race, in place of the sheet's")
        parser.add_argument("--money", choices=list(UNITS), help="what the sheet's sums count")
