from argparse import ArgumentParser
from typing import Any

import waitress
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from league.core.models import League
from league.office.management import base


class Command(base.Command):
    help = "Bring the database up to date and serve the site."
    needs_migrated_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="make the demo league if missing")
        parser.add_argument("--port", type=int, default=8000, help="the port (default: 8000)")

    def handle(self, *args: Any, demo: bool, port: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        if demo and not League.objects.filter(slug="demo").exists():
            call_command("demo")
        self.stdout.write(f"Turfwar is at http://127.0.0.1:{port}/")
        self.stdout.flush()
        waitress.serve(get_wsgi_application(), host="127.0.0.1", port=port)
