import signal
import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from django.utils.module_loading import import_string

from league.accounts.actions.accounts import offer_ownership, site_owner
from league.accounts.forms.leagues import DEMO_SLUG
from league.backups import backups
from league.core.models import League
from league.core.rules.refusal import Refusal
from league.demo import background
from league.office.management import base, network


class Command(base.Command):
    help = "Bring the database up to date and serve the site."
    needs_migrated_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--demo", action="store_true", help="make a demo of each edition if missing"
        )
        parser.add_argument(
            "--port", type=int, default=network.DEFAULT_PORT, help="(default: %(default)s)"
        )
        parser.add_argument("--lan", action="store_true", help="let in this network's devices")
        parser.add_argument("--host", help="the address to listen on, for a proxy elsewhere")

    def handle(self, *args: Any, demo: bool, port: int, lan: bool, **options: Any) -> None:
        host = options.get("host") or ("0.0.0.0" if lan else "127.0.0.1")
        # Tried first, so that a second start fails before it touches a running site's database.
        network.listen(host, port).close()
        nearby = self.open_to_lan(port) if lan else []
        self.prepare_database(demo)
        web_server = import_string(settings.WEB_SERVER)
        server = web_server(network.listen(host, port))
        self.announce(settings.PUBLIC_URL or f"http://127.0.0.1:{port}", nearby)
        connection.close()
        if demo:
            background.start_other_demos()
        # Docker and systemd stop it with SIGTERM, and a closed terminal with SIGHUP.
        for name in ("SIGTERM", "SIGHUP"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), signal.default_int_handler)
        server.run()
        if kept := backups.back_up_on_stopping(timezone.now()):
            self.say(f"Stopped. The latest backup is {kept}")

    def open_to_lan(self, port: int) -> list[str]:
        addresses = network.own_addresses()
        if not addresses:
            raise Refusal("This machine is on no network: join the Wi-Fi, or leave out --lan.")
        settings.ALLOWED_HOSTS += [*addresses, *network.own_names()]
        nearby = [f"http://{address}:{port}" for address in addresses]
        settings.LAN_URL = nearby[0]
        return nearby

    def prepare_database(self, demo: bool) -> None:
        if base.migrations_are_due():
            if kept := backups.back_up_before_migrating(timezone.now()):
                self.say(f"The database as it was is kept in {kept}")
            self.say("Bringing the database up to date.")
            call_command("migrate", verbosity=0)
            if kept:
                backups.drop_oldest(kept, "before-migrating")
        if demo and not League.objects.filter(slug=DEMO_SLUG).exists():
            self.say("Playing the demo league; this happens once.")
            call_command("demo")

    def announce(self, site: str, nearby: list[str]) -> None:
        self.say(f"\nTurfwar is at {site}/ (Ctrl+C stops it).\nIts data is in {settings.DATA_DIR}")
        if nearby and not settings.BEHIND_PROXY:
            address = settings.PUBLIC_URL or nearby[0]
            self.say(f"\nPhones on this network can open {address}/ or scan this:")
            blocks = (sys.stdout.encoding or "").lower().startswith("utf")
            segno.make_qr(f"{address}/").terminal(sys.stdout, compact=blocks, border=2)
            if nearby[1:]:
                self.say(f"If that does not answer, try {' or '.join(nearby[1:])}")
        if nearby:
            self.say("Warning: this is plain HTTP, so others on the network can read passwords.")
        if not site_owner():
            path = reverse("set_up", args=[offer_ownership(timezone.now())])
            self.say("\nTo become the site's owner and create a league, open this within a day:")
            self.say(site + path)

    def say(self, words: str) -> None:
        self.stdout.write(words)
        self.stdout.flush()
