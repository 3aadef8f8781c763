"""The runtime, and the release as a phone gets it."""

import gzip
import json
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import escape
from django.utils.translation import gettext

from league.core.languages import speaking
from league.core.web.scripts import messages_address
from league.offline import bundle, packing, runtime
from tests.builders import make_cast
from tests.offline.cellar import Cellar, client_of

A_PHONE = """
import os, sys
sys.path.insert(0, ".")
os.environ["DJANGO_SETTINGS_MODULE"] = "league.offline.phone.settings"
import django
django.setup()
from league.offline.phone.serving import Phone
phone = Phone()
for question in sys.stdin:
    print(phone.answer(question), flush=True)
"""


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_bundle_plays_a_match_with_no_library_but_msgspec(db, settings, tmp_path, language):
    """Whatever the match page's views import must be in the bundle."""
    for name, text in json.loads(gzip.decompress(bundle.packed())).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    shutil.copytree(Path(msgspec.__file__).parent, tmp_path / "msgspec")
    cast = make_cast(edition="bb2025")
    cellar = Cellar(cast.match, cast.coach, cookies={settings.LANGUAGE_COOKIE_NAME: language})
    for name in cellar.kit["needs"]:
        packed = bundle.packed_language(packing.LANGUAGE_FILES[name])
        ZipFile(BytesIO(gzip.decompress(packed))).extractall(tmp_path)
    asked = {"kit": cellar.kit["sealed"], "speech": [language], "host": "localhost", "path": ""}
    with cellar.no_signal():
        cellar.step("start").step("kickoff").step("concede", side="away").step("aftermath")
    questions = "\n".join(json.dumps(asked | {"steps": cellar.steps[:n]}) for n in (0, 2, 99))
    isolated = [sys.executable, "-I", "-S", "-B", "-c", A_PHONE]
    done = subprocess.run(isolated, cwd=tmp_path, input=questions, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    before, _, after = (json.loads(line)["body"] for line in done.stdout.splitlines())
    with speaking(language):
        assert escape(gettext("Keep ready for no signal")) in before
        assert date_format(timezone.localdate()) in after
    assert "Ravens concede" in after and messages_address(language) in after
    assert bundle.assets()["css/match.css"] in after


def test_install_offline_says_what_it_lacks_and_takes_no_other_file(
    monkeypatch, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(shutil, "which", lambda program: None)
    with pytest.raises(CommandError, match="lacks npm"):
        call_command("install_offline")

    def npm(command, cwd, **options):
        (cwd / next(iter(runtime.CHECKSUMS))).write_text("Something else")
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(shutil, "which", lambda program: program)
    monkeypatch.setattr(subprocess, "run", npm)
    with pytest.raises(CommandError, match="wrong checksum"):
        call_command("install_offline")
    assert list(tmp_path.iterdir()) == []


def test_a_coachs_list_has_his_own_pages_and_matches(cast):
    listed = client_of(cast.coach).get("/offline/list/").json()
    own = {cast.league.page("team", cast.home), cast.league.page("ground", cast.home.ground)}
    assert own | {"/leagues/mud/fixtures/", "/leagues/mud/rules/"} < set(listed["pages"])
    assert cast.league.page("team", cast.away) not in listed["pages"]
    assert [kit["path"] for kit in listed["kits"]] == [cast.league.page("match", cast.match)]
    assert client_of(cast.rival).get("/offline/list/").json()["kits"] == []
    assert listed["runtime"] is None
