import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import ngettext

from league.core.rules.refusal import Refusal
from league.demo.replay import replay
from league.office.management import base


class Command(base.Command):
    help = "Play scenarios from a JSON Lines file, print a line for each, and keep nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        data = base.content_of(file)
        try:
            text = data.decode(json.detect_encoding(data))
        except UnicodeError:
            raise Refusal(f"{file} is not JSON text. Save it as UTF-8.") from None
        refused = 0
        # Not splitlines(), which also splits at characters that a JSON string may hold.
        for line in filter(str.strip, text.split("\n")):
            outcome = replay(line)
            refused += "error" in outcome
            self.stdout.write(json.dumps(outcome))
        if refused:
            text = ngettext(
                "%(count)s scenario ended in an error.",
                "%(count)s scenarios ended in an error.",
                refused,
            )
            raise Refusal(text % {"count": refused})
