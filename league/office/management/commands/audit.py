from typing import Any

from django.utils.translation import ngettext

from league.backups.audit import differences
from league.core.models import League
from league.core.rules.refusal import Refusal
from league.core.snapshot import snapshot
from league.office.management import base


class Command(base.Command):
    help = "Fold every log and ledger again, and name each stored value that differs."

    def handle(self, *args: Any, **options: Any) -> None:
        found = 0
        with snapshot():
            leagues = list(League.objects.order_by("slug"))
            for league in leagues:
                for difference in differences(league):
                    found += 1
                    self.stdout.write(f"{league.slug}: {difference}")
        if found:
            text = ngettext(
                "The audit found %(count)s difference.",
                "The audit found %(count)s differences.",
                found,
            )
            raise Refusal(text % {"count": found})
        checked = ngettext("%(count)s league", "%(count)s leagues", len(leagues)) % {
            "count": len(leagues)
        }
        self.stdout.write(f"Every stored value of {checked} agrees with its log or ledger.")
