"""Keep this release's data, for every later release to open: `python -m tests.kept.make`.

It writes a folder named after the version. Once that version is out, never make it again.
"""

import gzip
import json
import logging
import os
import shutil
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.test.utils import setup_test_environment

KEPT = Path(__file__).parent


def version():
    project = tomllib.loads((KEPT.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    return project["project"]["version"]


def fill():
    from league.core.models import User
    from tests.builders import PASSWORD
    from tests.exports.helpers import run
    from tests.kept.whole import playing, third_season
    from tests.kept.whole.club import Club
    from tests.kept.whole.club_life import furnish

    run("migrate")
    founder = User.objects.create_user("founder", password=PASSWORD, is_owner=True)
    leagues = (("whole", "crp", "en", playing), ("third", "bb2025", "de", third_season))
    for slug, edition, language, story in leagues:
        story.play(club := Club(founder, slug, edition, language))
        furnish(club)
    run("audit")


def keep(folder, scratch):
    from django.contrib.sessions.models import Session
    from django.db import connection

    from league.core.models import League
    from league.rulebooks.queries import current_rules, work_in_hand
    from league.rulebooks.rules.files import write_file
    from tests.exports.helpers import all_tables, run

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / ".gitattributes").write_text("* -text\n")
    Session.objects.all().delete()
    run("backup", folder / "site.backup")
    tables = {}
    for league in League.objects.order_by("pk"):
        run("export_league", folder / f"{league.slug}.zip", "--league", league.slug)
        rules, version = current_rules(league), work_in_hand(league).version
        file = folder / f"rulebook-{rules.edition}.json"
        file.write_bytes(write_file(rules, league.name, version))
        tables[league.slug] = all_tables(league.slug)
    text = json.dumps(tables, ensure_ascii=False).replace("}, {", "},\n{")
    (folder / "tables.json").write_text(f"{text}\n", encoding="utf-8")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(compact := scratch / "compact.sqlite3")])
    connection.close()
    (folder / "turfwar.sqlite3.gz").write_bytes(gzip.compress(compact.read_bytes(), mtime=0))


def unpack_database(kept, folder):
    folder.mkdir(exist_ok=True)
    stored = gzip.decompress((kept / "turfwar.sqlite3.gz").read_bytes())
    (file := folder / "turfwar.sqlite3").write_bytes(stored)
    return file


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="for a version that is not out yet")
    replace = parser.parse_args().replace
    folder = KEPT / version()
    if folder.exists() and not replace:
        sys.exit(f"{folder} exists. If that version is not out yet, add --replace.")
    with TemporaryDirectory() as scratch:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(TURFWAR_DATA=scratch, DJANGO_SETTINGS_MODULE="league.config.settings")
        django.setup()
        setup_test_environment()
        logging.disable(logging.WARNING)
        fill()
        keep(folder, Path(scratch))
    print(f"Kept in {folder}")


if __name__ == "__main__":
    main()
