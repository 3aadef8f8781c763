"""Files from an older release, whose teams had a war cry that a later migration made the coach."""

import sys
from io import StringIO

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from league.backups import backups
from league.office.management.commands import serve
from league.teams import migrations
from league.teams.models import Team
from tests.builders import make_cast
from tests.exports.helpers import all_tables, edit_by_hand, run, table

MIGRATION = """
from django.db import migrations, models

def war_cry_to_coach(apps, editor):
    apps.get_model("teams", "Team").objects.update(coach_name=models.F("war_cry"))

class Migration(migrations.Migration):
    atomic = False
    dependencies = [("teams", "{after}")]
    operations = [{operations}]
"""
OLDER = 'migrations.AddField("team", "war_cry", models.TextField(default="Mud and glory"))'
NEWER = 'migrations.RunPython(war_cry_to_coach), migrations.RemoveField("team", "war_cry")'


@pytest.fixture
def older_release(transactional_db, settings, tmp_path, monkeypatch):
    make_cast()
    run("export_league", tmp_path / "mud.zip", "--league", "mud")
    ((_, last),) = MigrationLoader(None).graph.leaf_nodes("teams")
    (package := tmp_path / "longer_history").mkdir()
    (package / "__init__.py").write_text(f"__path__ += {list(migrations.__path__)!r}")
    (package / "9001_older.py").write_text(MIGRATION.format(after=last, operations=OLDER))
    (package / "9002_newer.py").write_text(MIGRATION.format(after="9001_older", operations=NEWER))
    monkeypatch.syspath_prepend(tmp_path)
    settings.MIGRATION_MODULES = {"teams": "longer_history"}
    MigrationExecutor(connection).migrate([("teams", "9001_older")])
    yield
    MigrationExecutor(connection).migrate([("teams", "9002_newer")])
    MigrationRecorder(connection).migration_qs.filter(name__startswith="900").delete()
    for name in [name for name in sys.modules if name.startswith("longer_history")]:
        del sys.modules[name]


def test_an_older_backup_and_archive_are_migrated_forward(older_release, tmp_path):
    serve.Command(stdout=StringIO()).prepare_database(demo=False)
    migrated = all_tables()
    assert {row["coach"] for row in migrated["teams"]} == {"Mud and glory"}

    Team.objects.update(coach_name="Changed since")
    (before_migrating,) = backups.kept("before-migrating")
    run("restore", before_migrating, "--overwrite")
    assert all_tables() == migrated

    def as_the_older_release_wrote_it(manifest, tables):
        manifest["migrations"].append("teams.9001_older")
        manifest["tables"]["teams.team"]["columns"].append("war_cry")
        for team in tables["teams.team"]:
            team["war_cry"] = "Out of the archive"

    edit_by_hand(tmp_path / "mud.zip", as_the_older_release_wrote_it)
    run("import_league", tmp_path / "mud.zip", "--league", "again")
    assert {row["coach"] for row in table("teams", league="again")} == {"Out of the archive"}
    assert all_tables() == migrated
    run("audit")
