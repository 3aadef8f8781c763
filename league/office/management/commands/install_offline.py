from typing import Any

from league.office.management import base
from league.offline import runtime


class Command(base.Command):
    help = "Fetch what phones need to play with no signal, into the data folder."
    needs_migrated_database = False

    def handle(self, *args: Any, **options: Any) -> None:
        what = f"Pyodide {runtime.PYODIDE} and msgspec {runtime.MSGSPEC}"
        if runtime.is_installed():
            self.stdout.write(f"{what} are already in {runtime.folder()}.")
            return
        self.stdout.write(f"Fetching {what}, with npm and pip.")
        runtime.install()
        self.stdout.write(
            f"Installed in {runtime.folder()}. A match’s page now offers “Keep ready for no "
            "signal”, over https or on this machine. The server needs no restart."
        )
