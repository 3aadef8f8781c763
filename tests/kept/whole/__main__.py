"""Keep the whole league as the checkout in the current folder makes it. Do it once, at release."""

import gzip
import json
import logging
import os
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import setup_test_environment


def keep(folder, scratch):
    from .playing import play
    from .showing import sentences, tables

    call_command("migrate", verbosity=0)
    play()
    call_command("audit")
    folder.mkdir(exist_ok=True)
    (folder / ".gitattributes").write_text("* -text\n")
    call_command("backup", str(folder / "site.backup"))
    call_command("export_league", str(folder / "whole.zip"), "--league", "whole")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(compact := scratch / "compact.sqlite3")])
    (folder / "turfwar.sqlite3.gz").write_bytes(gzip.compress(compact.read_bytes(), mtime=0))
    rows = json.dumps(tables(), ensure_ascii=False).replace("}, {", "},\n{")
    (folder / "rows.json").write_text(f"{rows}\n", encoding="utf-8")
    said = json.dumps(sentences(Client()), ensure_ascii=False, indent=1)
    (folder / "sentences.json").write_text(f"{said}\n", encoding="utf-8")
    connection.close()


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="for a version that is not out yet")
    replace = parser.parse_args().replace
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    folder = Path(__file__).parents[1] / f"{project['project']['version']}-whole"
    if folder.exists() and not replace:
        sys.exit(f"{folder} exists. If that version is not out yet, add --replace.")
    with TemporaryDirectory() as scratch:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(TURFWAR_DATA=scratch, DJANGO_SETTINGS_MODULE="league.config.settings")
        django.setup()
        setup_test_environment()
        logging.disable(logging.INFO)
        keep(folder, Path(scratch))
    print(f"Kept in {folder}")


if __name__ == "__main__":
    main()
