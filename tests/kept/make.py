"""Keep this release's data, for every later release to open: `python -m tests.kept.make`.

It writes a folder named after the version. Once that version is out, never make it again.
"""

import gzip
import json
import os
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import django

KEPT = Path(__file__).parent


def fill():
    from league.core.models import User
    from league.exports.models import Opens
    from league.exports.tokens import renew_token
    from tests.builders import act_in
    from tests.exports.helpers import run
    from tests.exports.history import play_a_league

    run("migrate")
    run("demo", "--teams", 4, "--seasons", 1)
    league = play_a_league(seed=1)
    User.objects.filter(username="founder").update(is_owner=True)
    renew_token(act_in(league, User.objects.get(username="founder")), Opens.API)
    run("audit")


def keep(folder, scratch):
    from django.db import connection

    from league.rulebooks.rules.book import default_rules
    from league.rulebooks.rules.files import write_file
    from tests.exports.helpers import all_tables, run

    folder.mkdir(exist_ok=True)
    run("backup", folder / "site.backup")
    run("export_league", folder / "mud.zip", "--league", "mud")
    (folder / "rulebook.json").write_bytes(write_file(default_rules(), "Mud League", 1))
    tables = {slug: all_tables(slug) for slug in ("demo", "mud")}
    text = json.dumps(tables, ensure_ascii=False).replace("}, {", "},\n{")
    (folder / "tables.json").write_text(f"{text}\n", encoding="utf-8")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(compact := scratch / "compact.sqlite3")])
    connection.close()
    (folder / "turfwar.sqlite3.gz").write_bytes(gzip.compress(compact.read_bytes(), mtime=0))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="for a version that is not out yet")
    replace = parser.parse_args().replace
    project = tomllib.loads((KEPT.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    folder = KEPT / project["project"]["version"]
    if folder.exists() and not replace:
        sys.exit(f"{folder} exists. If that version is not out yet, add --replace.")
    with TemporaryDirectory() as scratch:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(TURFWAR_DATA=scratch, DJANGO_SETTINGS_MODULE="league.config.settings")
        django.setup()
        fill()
        keep(folder, Path(scratch))
    print(f"Kept in {folder}")


if __name__ == "__main__":
    main()
