from typing import Any

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from league.accounts.actions.accounts import offer_ownership, offer_reset, site_owner
from league.accounts.actions.links import new_token
from league.office.management import base
from league.office.management.network import DEFAULT_PORT


class Command(base.Command):
    help = "Print a link that resets the owner's password, or makes the owner if there is none."

    def handle(self, *args: Any, **options: Any) -> None:
        if owner := site_owner():
            token = new_token()
            offer_reset(None, owner, token, timezone.now())
            does, path = f"sets a new password for {owner.username}", reverse("reset", args=[token])
        else:
            token = offer_ownership(timezone.now())
            does, path = "makes the site's owner", reverse("set_up", args=[token])
        site = settings.PUBLIC_URL or f"http://127.0.0.1:{DEFAULT_PORT}"
        self.stdout.write(f"This link {does}. It works once, within a day:\n{site}{path}")
        if not settings.PUBLIC_URL:
            self.stdout.write("If Turfwar serves on another port, put that port in the link.")
