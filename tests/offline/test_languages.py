"""A phone's pages are in its reader's language, and its log in the league's."""

import pytest
from django.conf import settings
from django.utils.translation import get_language

from league.core.languages import TERMS_COOKIE, speaking
from league.core.models import League
from league.core.rules.terms import english_terms
from league.offline import kits, runtime
from league.offline.actions.receiving import receive
from tests.builders import make_cast
from tests.offline.cellar import Cellar, client_of
from tests.offline.comparing import outcome, outcome_with_signal

IN_FRENCH = {settings.LANGUAGE_COOKIE_NAME: "fr", TERMS_COOKIE: "1"}


def titles(match):
    return [record.title for record in outcome(match)["log"]]


def told(cellar):
    return [title for step in cellar.steps for title in step["told"]]


def test_a_french_reader_writes_a_german_leagues_log_in_german(cast):
    League.objects.update(language="de")
    cast.league.refresh_from_db()
    cellar = Cellar(cast.match, cast.coach, cookies=IN_FRENCH)
    assert cellar.kit["speech"] == ["fr", True]
    assert cellar.kit["needs"] == ["en.zip", "fr.zip", "de.zip"]
    with cellar.no_signal():
        cellar.step("start").step("kickoff")
        assert '<html lang="fr">' in cellar.ask("", htmx=False)["body"]
    assert get_language() == "en"
    online = outcome_with_signal(cast.match, client_of(cast.coach), cellar.taps, 1)

    with speaking("es", True):
        receive(cast.act(), cellar.log())
        assert (get_language(), english_terms.get()) == ("es", True)
    assert titles(cast.match) == told(cellar) == [record.title for record in online["log"]]


@pytest.mark.parametrize("edition", ["crp", "bb2025"])
def test_a_log_is_written_in_the_language_that_the_league_has_when_it_arrives(db, edition):
    cast = make_cast({"ground": {"cut": 9}}, {"players": 9}, edition)
    League.objects.update(language="es")
    cellar = Cellar(cast.match, cast.coach)
    with cellar.no_signal():
        cellar.play_at_random()
    League.objects.update(language="de")
    online = outcome_with_signal(cast.match, cellar.client, cellar.taps, 1)
    assert cellar.send().json()["standing"] == "counted"
    assert outcome(cast.match) == online


def test_a_kit_whose_league_has_no_language_plays_in_english(cast, monkeypatch):
    """As release 1.1.0 made them."""
    columns = tuple(name for name in kits._ONLY[League] if name != "language")
    with monkeypatch.context() as older:
        older.setitem(kits._ONLY, League, columns)
        cellar = Cellar(cast.match, cast.coach)
    with cellar.no_signal():
        cellar.step("start").step("concede", side="away")
    assert cellar.send().json()["standing"] == "counted"
    assert titles(cast.match) == told(cellar)
    assert told(cellar)[-1].startswith("Ravens concede")


def test_a_phone_gets_only_its_languages_and_is_told_when_they_change(cast, monkeypatch):
    monkeypatch.setattr(runtime, "is_installed", lambda: True)
    monkeypatch.setattr(runtime, "FILES", {})
    monkeypatch.setattr("league.offline.packing._sizes", lambda catalogues: (0, 0))
    client, stamps = client_of(cast.coach), []

    def languages():
        listed = client.get("/offline/list/").json()
        stamps.append(listed["languageStamp"])
        files = {name: url for name, url in listed["runtime"]["files"].items() if ".zip" in name}
        assert [client.get(url).status_code for url in files.values()] == [200] * len(files)
        return list(files)

    assert languages() == ["en.zip"]
    League.objects.update(language="de")
    assert languages() == ["en.zip", "de.zip"]
    for name, value in IN_FRENCH.items():
        client.cookies[name] = value
        assert languages() == ["en.zip", "fr.zip", "de.zip"]
    assert len(set(stamps)) == 4
