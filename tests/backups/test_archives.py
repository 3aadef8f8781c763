import json
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.backups import archives, rows, vetting
from league.backups.package import ARCHIVE, UPLOADED_ARCHIVE, Package
from league.core.models import Cause, League, Membership, Role
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.play.steps import take_step
from matches.models import Event, Match
from matches.rules.log import steps
from tests.exports.helpers import all_rows, all_tables, edit_by_hand, run, setting, unpack
from tests.playing import Scripted


@pytest.fixture
def archive(played, tmp_path):
    run("export_league", tmp_path / "mud.zip", "--league", "mud")
    return tmp_path / "mud.zip"


def test_every_model_is_carried_or_is_listed_as_left_out():
    ours = (model for model in apps.get_models() if not model.__module__.startswith("django."))
    assert sorted(map(rows.label, ours)) == sorted([*archives.CARRIED, *archives.LEFT_OUT])


def test_what_is_carried_points_only_at_what_is_carried_and_its_json_has_a_shape():
    for name, columns in archives.layout().items():
        for field in map(apps.get_model(name)._meta.get_field, columns):
            assert not field.is_relation or rows.label(field.related_model) in archives.CARRIED
            assert (
                not isinstance(field, models.JSONField) or f"{name}.{field.name}" in vetting.SHAPES
            )


def test_it_holds_no_account_key_or_other_league_and_a_live_match_goes_on(cast, tmp_path):
    Scripted(cast.match).start()
    take_step(cast.act(key="first-key"), cast.match, steps.KickOff(), take_defaults=True)
    Scripted(cast.match).step(steps.EndHalf())
    take_step(cast.act(key="waiting-key"), cast.match, steps.KickOff(), typed=True)
    assert "first-key" in str(all_rows()["matches.event"]) and "waiting-key" in str(all_rows())

    run("export_league", path := tmp_path / "mud.zip", "--league", "mud")
    everything = str(unpack(path))
    for secret in ("first-key", "waiting-key", cast.coach.password, "outsider", "Other League"):
        assert secret not in everything

    run("import_league", path, "--league", "copy")
    copy = Scripted(Match.objects.get(league__slug="copy"))
    assert copy.log.pending.question.key == "event"
    assert not Team.objects.filter(league__slug="copy", coach__isnull=False)
    run("audit")


def test_it_never_arrives_as_a_demo_or_over_another_league(played, owner, tmp_path):
    League.objects.filter(slug="mud").update(is_demo=True, slug="demo")
    run("export_league", path := tmp_path / "demo.zip", "--league", "demo")
    for options, words in [
        ([], "kept for the demo"),
        (["--league", "other"], "already has the address"),
        (["--league", "no good"], "Address: Use the letters"),
        (["--league", "copy", "--commissioner", "nobody"], "No account"),
    ]:
        with pytest.raises(CommandError, match=words):
            run("import_league", path, *options)
    run("import_league", path, "--league", "copy", "--name", "The Copy")
    membership = Membership.objects.get(league__slug="copy")
    assert (membership.user, membership.role) == (owner, Role.COMMISSIONER)
    assert (membership.league.is_demo, membership.league.name) == (False, "The Copy")


def in_body(number, **changes):
    def change(manifest, tables):
        event = tables["matches.event"][number - 1]
        event["body"] = json.dumps(json.loads(event["body"]) | changes)

    return change


def in_rulebook(old, new):
    def change(manifest, tables):
        book = tables["rulebooks.rulebook"][0]
        assert old in book["text"]
        book["text"] = book["text"].replace(old, new)
        book["digest"] = sha256(book["text"].encode()).hexdigest()

    return change


def with_accounts(manifest, tables):
    manifest["tables"]["core.user"], tables["core.user"] = {"columns": ["id"]}, [{"id": 1}]


def with_a_coach(manifest, tables):
    manifest["tables"]["teams.team"]["columns"].append("coach")
    for team in tables["teams.team"]:
        team["coach"] = 1


def with_a_later_rulebook(manifest, tables):
    start = tables["matches.event"][0]
    start["body"] = start["body"].replace('"rulebook":1', '"rulebook":2')


FORGERIES = [
    (lambda manifest, _: manifest.update(format=2), "newer release"),
    (with_accounts, "core.user does not belong in it"),
    (with_a_coach, "teams.team does not have the columns"),
    (setting("teams.player", "team", 3), "row 1 of teams.player: its team is not in the file"),
    (setting("teams.team", "league", 2), "its league is not in the file"),
    (setting("teams.team", "id", 2), "row 1 of teams.team: it is out of order"),
    (setting("teams.team", "name", "x" * 61), "its name is wrong"),
    (setting("teams.team", "name", "a\x00b"), "holds a NUL"),
    (setting("teams.team", "name", "Ravens"), "refuses its rows"),
    (setting("teams.team", "rerolls", 2**31), "its rerolls is wrong"),
    (setting("pitches.ground", "roof", "thatch"), "its roof is wrong"),
    (setting("core.cause", "recorded_at", "0001-01-01T00:00:00Z"), "impossible date"),
    (setting("core.league", "time_zone", "Mordor"), "time zone “Mordor” is unknown"),
    (setting("core.league", "language", "xx"), "language “xx” is unknown"),
    (setting("teams.player", "skills", 7), "its skills is wrong"),
    (setting("matches.match", "pending", {"step": 1}), "its pending is wrong"),
    (setting("rulebooks.rulebook", "digest", "0" * 64), "does not match its digest"),
    (in_rulebook('"format":1', '"format":"one"'), "version 1 of the rulebook cannot be read"),
    (in_rulebook('"d66"', '"d6"'), "version 1 of the rulebook cannot be played"),
    (setting("matches.event", "body", "{"), "event 1 of match 1 cannot be read"),
    (in_body(2, undoes=[99]), "event 2 of match 1 refers to an event"),
    (with_a_later_rulebook, "refers to a missing rulebook"),
    (setting("pitches.pitchentry", "op", "double"), "has an unknown op"),
    (setting("pitches.pitchentry", "account", "name"), "has an unknown account"),
    (setting("pitches.ground", "cut", 1), "cut is stored as 1, but the ledger gives 3"),
    (setting("matches.season", "stored_terms", {"tie_breaks": ["luck"]}), "of Spring cannot be"),
]


def test_a_hand_edited_archive_is_refused_whole_with_the_cause(archive):
    whole, before = archive.read_bytes(), all_rows()
    for change, words in FORGERIES:
        archive.write_bytes(whole)
        edit_by_hand(archive, change)
        with pytest.raises(Refusal, match=words):
            archives.load_archive(BytesIO(archive.read_bytes()), None, timezone.now(), slug="copy")
    assert all_rows() == before


def test_the_limits_are_checked_before_anything_is_unpacked():
    bomb = BytesIO()
    with ZipFile(bomb, "w", ZIP_DEFLATED) as package:
        package.writestr("core.cause.jsonl", b"0" * 2 * 2**20)
    with pytest.raises(Refusal, match=r"may be 1 MB unpacked, and this one is 2\.0 MB"):
        Package(bomb, ARCHIVE._replace(most_unpacked=2**20))
    with pytest.raises(Refusal, match="may be 50 MB as it is"):
        Package(BytesIO(bytes(51 * 2**20)), UPLOADED_ARCHIVE)


def test_a_commissioner_downloads_it_and_the_owner_loads_it_once(played, owner, client):
    def load(content, **fields):
        file = BytesIO(content)
        file.name = "mud.zip"
        return client.post(reverse("load_league"), {"file": file, "key": "once", **fields})

    client.force_login(played.coach)
    assert client.get(reverse("archive", args=["mud"])).status_code == 403
    client.force_login(played.commissioner)
    content = client.get(reverse("archive", args=["mud"])).getvalue()
    assert load(content, slug="copy").status_code == 403

    client.force_login(owner)
    refused = load(content[:-9], slug="copy")
    assert refused.status_code == 422
    assert b"its end is missing" in refused.content and b'value="copy"' in refused.content
    assert League.objects.count() == 2
    for _ in range(2):
        assert load(content, slug="copy").url == reverse("people", args=["copy"])
    assert League.objects.count() == 3
    assert all_tables("copy") == all_tables("mud")
    assert Cause.objects.get(key__startswith="once:").author == owner
    assert Event.objects.filter(league__slug="copy").first().cause.author_name == "coach"


def test_the_command_reads_an_archive_that_is_too_large_for_the_browser(archive):
    with ZipFile(archive, "a") as package:
        package.writestr("padding", bytes(51 * 2**20))
    run("import_league", archive, "--league", "copy")
    assert League.objects.filter(slug="copy").exists()
