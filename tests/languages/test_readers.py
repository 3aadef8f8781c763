"""Who gets which language."""

import pytest
from django.utils import timezone

from league.core.languages import speaking
from league.core.models import Cause, League, save_fields
from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name, term
from league.core.rules.words import gold, listed
from league.teams.actions.market import buy
from matches.actions.play.inducements import keep_orders
from matches.queries.log.events import MatchLog
from matches.queries.results.reports import ReportableLog
from tests.builders import make_cast, make_league
from tests.live.pages import Page


@pytest.fixture
def cast(db):
    return make_cast({"treasury": 500_000}, language="de")


def language_of(client, path, browser="fr"):
    reply = client.get(path, headers={"Accept-Language": browser})
    assert f'<html lang="{reply["Content-Language"]}"' in reply.text
    return reply["Content-Language"]


def send(client, path, **entered):
    form = next(form for form in Page(client.get(path).text, path).forms if form.method == "POST")
    return lambda: client.post(path, dict(form.press({}, **entered)[1]))


def test_a_league_has_its_own_and_other_pages_have_the_browsers(client, cast):
    assert language_of(client, cast.league.page("standings")) == "de"
    assert language_of(client, cast.league.page("team", 999_999)) == "de"
    assert [language_of(client, "/", browser) for browser in ("fr-CA", "it")] == ["fr", "en"]


def test_a_private_league_does_not_give_itself_away(client, cast):
    client.force_login(cast.rival)
    assert (
        language_of(client, make_league("hid", public=False, language="es").page("league")) == "fr"
    )


def test_a_readers_choice_wins_and_no_cached_page_crosses(client, cast):
    standings = cast.league.page("standings")
    assert "Menschen" in client.get(cast.league.page("team", cast.home)).text
    assert "Tabelle" in client.get(standings).text
    send(client, "/language/", language="es")()
    page = client.get(cast.league.page("team", cast.home)).text
    assert ("Humanos" in page, "Menschen" in page, "Tabelle" in page) == (True, False, False)
    send(client, "/language/", language="es", english_terms="on")()
    page = client.get(cast.league.page("team", cast.home)).text
    assert ("Humanos" in page, "Lineman" in page, "Clasificación" in page) == (False, True, True)
    send(client, "/language/", language="", english_terms=[])()
    assert language_of(client, standings) == "de"


def test_a_new_league_is_offered_the_browsers(client, cast):
    save_fields(cast.commissioner, is_owner=True)
    client.force_login(cast.commissioner)
    page = Page(client.get("/site/found/", headers={"Accept-Language": "es"}).text)
    assert any(("language", "es") in form.untouched() for form in page.forms)


def test_a_change_of_language_leaves_what_is_written(client, cast):
    client.force_login(cast.commissioner)
    written = list(Cause.objects.order_by("pk").values_list("words", flat=True))
    assert written[0] == "Mud League wird gegründet"
    send(client, cast.league.page("league_settings"), language="fr")()
    assert League.objects.get(pk=cast.league.pk).language == "fr"
    assert list(Cause.objects.order_by("pk").values_list("words", flat=True))[:-1] == written


def test_a_form_opened_in_another_language_is_not_saved_unchecked(client, cast):
    client.force_login(cast.commissioner)
    save = send(client, cast.league.page("league_settings"), name="Renamed")
    League.objects.update(language="fr", time_zone="Europe/Paris")
    assert save().status_code == 422
    assert League.objects.get(pk=cast.league.pk).time_zone == "Europe/Paris"


def test_what_is_stored_is_the_leagues_and_a_refusal_is_the_readers(cast):
    with speaking("fr"):
        buy(cast.act(), cast.home, "rerolls")
        with pytest.raises(Refusal) as refused:
            cast.act().refuse_taken_name(type(cast.home), "Ravens")
        assert str(refused.value) == "La ligue a déjà une équipe nommée Ravens."
    assert "Trainingsmarke" in Cause.objects.latest("pk").words


def test_ordered_inducements_go_on_a_paper_report_in_the_leagues_language(cast):
    keep_orders(cast.act(), cast.match, {"home_petty_cash": "100000", "home_induce:Bribe": "1"})
    cast.match.refresh_from_db()
    with speaking("fr"):
        report = ReportableLog(MatchLog(cast.league, cast.match), timezone.now()).so_far
    assert report.sheet.induced.home == "Bestechung"


@pytest.mark.parametrize("asked", ["tackle", "placaje def", "TACLE"])
def test_search_finds_a_skill_by_any_of_its_names(client, cast, asked):
    assert "<b>Tackle</b>" in client.get(cast.league.page("search"), {"q": asked}).text


def test_terms_figures_and_lists():
    with speaking("de"):
        # No source has a German name for Mighty Blow, and the Ogre is a race and a position.
        assert [term(name) for name in ("Block", "Mighty Blow", "My own")] == [
            "Blocken",
            "Mighty Blow",
            "My own",
        ]
    with speaking("es"):
        assert (race_name("Ogre"), term("Ogre"), term("Hatred (Orc)")) == (
            "Ogros",
            "Ogro",
            "Odio (Orco)",
        )
        assert (gold(1_250_000), listed(["Atrapar", "Interceptar"])) == (
            "1.250.000",
            "Atrapar e Interceptar",
        )


def test_a_message_with_no_translation_is_shown_in_english():
    with speaking("de"):
        assert (
            str(Refusal("Nobody has translated %(what)s.", what="this"))
            == "Nobody has translated this."
        )
