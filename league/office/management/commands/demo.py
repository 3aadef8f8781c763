import re
from argparse import ArgumentParser
from typing import Any

from django.utils import timezone

from league.accounts.forms.leagues import DEMO_SLUG
from league.core.models import NAME_LENGTH, League
from league.core.rules.refusal import Refusal
from league.core.rules.translation import ENGLISH, LANGUAGES
from league.demo.actions import USUAL_SIZE, make_demo
from league.office.management import base
from league.rulebooks.rules.editions import EDITIONS


class Command(base.Command):
    help = "Play a public demo league with seeded dice: double round robins, the last part played."

    def add_arguments(self, parser: ArgumentParser) -> None:
        default = "(default: %(default)s)"
        parser.add_argument("--league", metavar="SLUG", default=DEMO_SLUG, help=default)
        parser.add_argument("--edition", choices=EDITIONS, default="crp", help=default)
        parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH, help=default)
        for name, usual in USUAL_SIZE.items():
            parser.add_argument(f"--{name}", metavar="N", type=int, default=usual, help=default)
        parser.add_argument("--replace", action="store_true", help="play an existing demo again")

    def handle(self, *args: Any, league: str, replace: bool, **options: Any) -> None:
        if not re.fullmatch(rf"[-\w]{{1,{NAME_LENGTH}}}", league, re.ASCII):
            raise Refusal(f"An address has 1 to {NAME_LENGTH} letters, digits and hyphens.")
        if not replace and League.objects.filter(slug=league, is_demo=True).exists():
            self.stdout.write(
                f"There is already a demo called “{league}”, and it is left as it is. "
                "Add --replace to play it again, or --league SLUG for another."
            )
            return
        size = {name: options[name] for name in (*USUAL_SIZE, "edition", "language")}
        made = make_demo(league, timezone.now(), report=self.stdout.write, **size)
        # Spelt out, since `reverse` would import every page of the site.
        self.stdout.write(f"{made} is ready at /leagues/{made.slug}/")
