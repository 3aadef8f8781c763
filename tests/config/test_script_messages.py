import pytest

from league.config.static import FOR_GOOD
from league.core.models import League
from league.core.rules.translation import LANGUAGES
from league.core.web.scripts import messages_address
from league.offline import bundle


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_loads_its_languages_messages_first_and_they_are_kept(client, cast, language):
    League.objects.update(language=language)
    client.force_login(cast.coach)
    page, address = client.get(cast.league.page("league")).text, messages_address(language)
    assert f'<html lang="{language}">' in page
    assert page.partition("<script")[2].startswith(f' src="{address}"')
    assert f"{LANGUAGES[language]} </a>" in page.partition("<footer")[2]

    reply = client.get(address, headers={"Accept-Language": "es"})
    assert (reply["Cache-Control"], reply["Content-Language"]) == (FOR_GOOD, language)
    assert reply["Vary"] == "Accept-Encoding"
    assert address in bundle.assets().values()


def test_another_releases_address_is_not_kept_and_an_unknown_language_is_not_found(client, db):
    assert client.get("/messages/de/older.js")["Cache-Control"] == "no-cache"
    assert client.get("/messages/xx/older.js").status_code == 404
