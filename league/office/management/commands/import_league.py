from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from league.accounts.actions.accounts import site_owner
from league.backups.archives import load_archive
from league.backups.forms import NewAddressForm
from league.backups.package import ARCHIVE, reading
from league.core.models import User
from league.core.rules.refusal import Refusal
from league.office.management import base


class Command(base.Command):
    help = "Add the league of an archive to this installation."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--league", metavar="SLUG", help="(default: the address that it had)")
        parser.add_argument("--name", help="(default: the name that it had)")
        parser.add_argument("--commissioner", metavar="USERNAME", help="(default: the owner)")

    def handle(self, *args: Any, file: Path, commissioner: str | None, **options: Any) -> None:
        form = NewAddressForm({"slug": options["league"], "name": options["name"]})
        for field, errors in form.errors.items():
            raise Refusal(f"{form[field].label}: {errors[0]}")
        person = site_owner()
        if commissioner is not None:
            accounts = User.objects.filter(demo_league=None)
            if not (person := accounts.filter(username__iexact=commissioner).first()):
                raise Refusal(f"No account has the username “{commissioner}”.")
        with reading(file) as stream:
            league = load_archive(stream, person, timezone.now(), kind=ARCHIVE, **form.cleaned_data)
        run_by = f"{person} is its commissioner" if person else "The site's owner can take charge"
        self.stdout.write(f"{league} is at {league.get_absolute_url()}. {run_by}.")
