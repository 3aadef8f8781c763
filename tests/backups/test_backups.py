import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.urls import reverse
from django.utils import timezone

from league.backups import backups, rows
from league.backups.package import BACKUP, Package
from league.config.background import Job
from league.core.models import League
from league.core.rules.refusal import Refusal
from tests.builders import PASSWORD, make_cast, make_league, make_team
from tests.exports.helpers import all_rows, edit_by_hand, run, setting, table, unpack
from tests.playing import Scripted

NOON = datetime(2025, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def backup(played, tmp_path):
    run("backup", tmp_path / "site.backup")
    return tmp_path / "site.backup"


def test_restoring_over_data_needs_the_flag_and_keeps_what_it_replaces(played, backup, client):
    then = all_rows()
    make_team(make_league("later"), "Latecomers", players=0)
    now = all_rows()
    with pytest.raises(CommandError, match="add --overwrite"):
        run("restore", backup)
    assert all_rows() == now

    assert "Restored 2 leagues and 5 accounts" in run("restore", backup, "--overwrite")
    assert all_rows() == then
    assert client.login(username="coach", password=PASSWORD)
    make_team(played.league, "Newcomers", players=1)

    run("restore", backups.kept("before-restoring")[0], "--overwrite")
    assert all_rows() == now


def test_a_backup_is_private_and_holds_no_session(played, client, tmp_path):
    client.force_login(played.coach)
    run("backup", path := tmp_path / "site.backup")
    assert client.session.session_key not in str(unpack(path))
    assert os.name != "posix" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_truncated_backup_is_refused_and_the_data_is_untouched(backup):
    whole, before = backup.read_bytes(), all_rows()
    for length in (0, 1, 40, len(whole) // 2, len(whole) - 30, len(whole) - 1):
        backup.write_bytes(whole[:length])
        with pytest.raises(CommandError, match=r"its end is missing|not a Turfwar backup"):
            run("restore", backup, "--overwrite")
    assert all_rows() == before
    assert not backups.all_kept()


def test_a_flipped_bit_is_noticed_or_harmless(backup):
    whole, random, refused = backup.read_bytes(), Random(1), 0
    manifest = Package(BytesIO(whole), BACKUP).manifest
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        try:
            assert Package(BytesIO(damaged), BACKUP).manifest == manifest
        except Refusal:
            refused += 1
    assert refused > 150


def test_a_part_that_is_not_the_manifests_is_refused(backup):
    swapped = BytesIO()
    with ZipFile(backup) as old, ZipFile(swapped, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"Mudlarks", b"Mudsharks"))
    with pytest.raises(Refusal, match=r"core\.cause does not match its checksum"):
        Package(swapped, BACKUP)


def test_a_backup_that_fails_on_the_way_in_changes_nothing(backup):
    whole = backup.read_bytes()
    make_league("later")
    before = all_rows()
    for change, words in [
        (lambda manifest, _: manifest.update(format=2), "newer release"),
        (lambda manifest, _: manifest["migrations"].append("core.0999_later"), "newer release"),
        (lambda manifest, _: manifest["migrations"].remove("core.0001_initial"), "has a gap"),
        (lambda manifest, _: manifest["tables"].pop("matches.event"), "matches.event is missing"),
        (setting("teams.team", "treasury", "lots"), "row 1 of teams.team: its treasury is wrong"),
        (setting("pitches.ground", "cut", 21), "refuses its rows"),
        (setting("teams.player", "team", 10**9), "refuses its rows"),
    ]:
        backup.write_bytes(whole)
        edit_by_hand(backup, change)
        with pytest.raises(CommandError, match=words):
            run("restore", backup, "--overwrite")
        assert all_rows() == before


def test_a_wrong_file_gets_a_sentence(cast, tmp_path, data_folder):
    run("export_league", archive := tmp_path / "mud.zip", "--league", "mud")
    for command, path, words in [
        ("restore", archive, "which `import_league` reads"),
        ("restore", tmp_path / "nothing", "cannot be read: No such file"),
        ("backup", tmp_path / "no" / "folder", "cannot be written: No such file"),
        ("backup", tmp_path, "not an ordinary file"),
        ("backup", data_folder / "turfwar.sqlite3", "a file that Turfwar needs"),
    ]:
        with pytest.raises(CommandError, match=words):
            run(command, path)


def test_a_database_that_is_ahead_of_the_code_is_left_alone(backup):
    MigrationRecorder(connection).record_applied("core", "0999_later")
    for arguments in (["backup", backup], ["restore", backup, "--overwrite"]):
        with pytest.raises(CommandError, match="A newer release of Turfwar has migrated"):
            run(*arguments)


def test_a_full_disk_leaves_the_earlier_file_whole(backup, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    earlier = backup.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CommandError, match="No space left"):
        run("backup", backup)
    assert backup.read_bytes() == earlier
    assert not list(backup.parent.glob(".*"))


def test_a_match_goes_on_during_a_backup_and_none_of_it_gets_in(
    transactional_db, tmp_path, monkeypatch
):
    match = Scripted(make_cast().match).start()
    before, select = all_rows(), rows.select

    def riot():
        try:
            match.kickoff(54, turns=1, cut=3)
        finally:
            connection.close()

    def select_with_a_riot_halfway(model, columns):
        if rows.label(model) == "matches.event":
            with ThreadPoolExecutor() as phone:
                phone.submit(riot).result()
        return select(model, columns)

    with monkeypatch.context() as patch:
        patch.setattr(rows, "select", select_with_a_riot_halfway)
        run("backup", tmp_path / "site.backup")
    assert table("grounds")[0]["cut"] == 3
    run("restore", tmp_path / "site.backup", "--overwrite")
    assert all_rows() == before


def test_one_is_taken_each_day_and_fourteen_are_kept(db):
    assert backups.back_up_if_due(NOON) is None
    make_league()
    by_hand = backups.folder() / "mine.backup"
    backups.back_up_before_migrating(NOON).rename(by_hand)
    for day in range(16):
        assert backups.back_up_if_due(NOON + timedelta(day))
        assert backups.back_up_if_due(NOON + timedelta(day, hours=3)) is None
    names = [path.name for path in backups.kept("daily")]
    assert names == [f"daily-2025-03-{day:02}.backup" for day in range(16, 2, -1)]
    assert by_hand.exists()


def test_cron_takes_the_daily_one_where_serve_is_not_running(cast):
    said = run("backup", "--daily")
    (path,) = backups.kept("daily")
    assert str(path) in said and len(unpack(path)[1]["core.league"]) == 2
    assert "None is due" in run("backup", "--daily")
    with pytest.raises(CommandError, match="one of the arguments FILE --daily is required"):
        run("backup")


def test_the_daily_one_is_tried_again_after_a_failure(db, caplog):
    make_league()
    job, now = Job("The backup", backups.back_up_if_due, timedelta(minutes=10)), timezone.now()
    backups.folder().write_text("a file in the folder's place")
    job.run_if_due(now)
    assert "The backup failed" in caplog.text
    backups.folder().unlink()
    job.run_if_due(now + timedelta(minutes=10))
    assert len(backups.kept("daily")) == 1


def test_only_the_owner_downloads_one(cast, owner, client, tmp_path):
    for route in ("backups", "download_backup"):
        client.logout()
        assert client.get(reverse(route)).status_code == 302
        client.force_login(cast.commissioner)
        assert client.get(reverse(route)).status_code == 403
    client.force_login(owner)
    backups.back_up_if_due(NOON)
    assert b"daily-2025-03-01.backup" in client.get(reverse("backups")).content
    (path := tmp_path / "downloaded").write_bytes(client.get(reverse("download_backup")).getvalue())
    make_league("later")
    run("restore", path, "--overwrite")
    assert League.objects.count() == 2
