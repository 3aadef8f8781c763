"""What a host gets without asking for it."""

import shutil
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from league.backups import backups
from league.backups.schema import Schema
from league.core.models import League
from league.news.chat.actions import connect_chat, post_a_test
from league.news.models import Chat
from tests.builders import FOUNDED, make_cast


def run(*words):
    call_command(*map(str, words), stdout=(said := StringIO()))
    return said.getvalue()


@pytest.mark.parametrize(("flags", "public"), [((), False), (("--public",), True)])
def test_a_league_that_an_import_makes_is_private(db, tmp_path, flags, public):
    file = tmp_path / "results.csv"
    file.write_text("Home,Away,Home TD,Away TD\nOaks,Elms,2,1\n")
    said = run("import_results", file, "--league", "new", "--season", "Old", *flags)
    assert (League.objects.get().public, "It is private" in said) == (public, not public)


def test_after_a_restore_the_chat_waits_until_it_is_resumed(transactional_db, tmp_path):
    cast = make_cast()
    address = "https://discord.com/api/webhooks/1/secret"
    connect_chat(cast.act(), address, ["results"], "https://league.example.org")
    run("backup", tmp_path / "site.backup")
    run("restore", tmp_path / "site.backup", "--overwrite")
    assert Chat.objects.get().stopped
    post_a_test(cast.act())
    assert not Chat.objects.get().stopped


def test_an_upgrade_that_keeps_failing_keeps_the_old_releases_backup(cast, monkeypatch):
    first, schema = backups.back_up_before_migrating(FOUNDED), Schema.of_database()
    schema.migrations.append("teams.9001_half_way")
    monkeypatch.setattr(backups.Schema, "of_database", lambda: schema)
    monkeypatch.setattr(backups, "write_backup", lambda file, now: None)
    for day in range(1, 9):
        latest = backups.back_up_before_migrating(FOUNDED + timedelta(day))
    assert backups.kept("before-migrating") == [latest, first]


def test_the_health_check_fails_on_a_full_disk(db, client, monkeypatch, tmp_path):
    assert client.get("/healthz").status_code == 200
    full = shutil.disk_usage(tmp_path)._replace(free=4096)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    assert client.get("/healthz").status_code == 503
