from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from league.accounts.models import SignInAttempt
from matches.models import Match, Status
from tests.accounts.helpers import NEW_PASSWORD, browser_of, passwords, send, signed_in_as
from tests.builders import PASSWORD, make_league


def sign_in(client, password=PASSWORD, username="coach", **extra):
    return client.post("/sign-in/", {"username": username, "password": password}, **extra)


def guess(times, **extra):
    return [sign_in(browser_of(), "wrong", **extra).status_code for _ in range(times)]


def age_attempts(minutes):
    SignInAttempt.objects.update(at=F("at") - timedelta(minutes=minutes))


def test_signing_in_and_out(cast, client):
    assert sign_in(client, username="Coach ").url == "/"
    assert client.get("/sign-out/").status_code == 405
    assert signed_in_as(client) == cast.coach
    client.post("/sign-out/")
    assert signed_in_as(client) is None


@pytest.mark.parametrize(
    ("asked", "led_to"),
    [
        ("/leagues/mud/?a=1", "/leagues/mud/?a=1"),
        ("https://example.org/", "/"),
        ("//example.org/", "/"),
        ("/\\example.org", "/"),
        ("logout", "/"),
        ("/a\nb", "/"),
    ],
)
def test_signing_in_leads_back_only_within_the_site(cast, client, asked, led_to):
    assert sign_in(client, query_params={"next": asked}).url == led_to


def test_guessing_stops_after_five_tries_for_five_minutes_however_long_it_goes_on(cast):
    assert guess(6) == [422] * 5 + [429]
    age_attempts(4)
    assert guess(5) == [429] * 5
    assert sign_in(browser_of()).status_code == 429
    age_attempts(1)
    assert sign_in(browser_of()).status_code == 302


def test_a_guesser_locks_out_neither_the_coachs_phone_nor_other_places_or_people(cast):
    phone = browser_of()
    sign_in(phone)
    phone.post("/sign-out/")
    assert guess(6)[-1] == 429
    assert sign_in(phone).status_code == 302
    assert sign_in(browser_of(), REMOTE_ADDR="192.0.2.7").status_code == 302
    assert sign_in(rival := browser_of(), username="rival").status_code == 302
    assert sign_in(rival, "wrong").status_code == 429


def test_one_place_cannot_try_every_account(db):
    replies = [guess(1, username=f"coach{number}")[0] for number in range(51)]
    assert replies == [422] * 50 + [429]


@pytest.mark.parametrize(
    ("behind_proxy", "forwarded", "last"),
    [
        (False, "192.0.2.{}", 429),
        (True, "192.0.2.{}", 422),
        (True, "192.0.2.{}, 198.51.100.1", 429),
        (True, "2001:db8::{}", 429),
    ],
)
def test_only_our_own_proxy_says_where_a_try_is_from(db, settings, behind_proxy, forwarded, last):
    settings.BEHIND_PROXY = behind_proxy
    replies = [guess(1, HTTP_X_FORWARDED_FOR=forwarded.format(n))[0] for n in range(6)]
    assert replies[-1] == last


def test_a_new_name_reaches_the_coachs_teams(cast):
    send(browser_of(cast.coach), reverse("account"), name=" Ada  <b> ")
    cast.home.refresh_from_db()
    assert cast.home.coach_name == cast.home.coach.name == "Ada <b>"
    assert "Ada <b>" not in browser_of(cast.commissioner).get("/leagues/mud/people/").text


def test_changing_a_password_needs_the_old_one_and_keeps_only_this_device(cast):
    phone, other, path = browser_of(cast.coach), browser_of(cast.coach), reverse("change_password")
    assert send(phone, path, current="wrong", **passwords()).status_code == 422
    assert signed_in_as(phone).check_password(PASSWORD)
    send(phone, path, current=PASSWORD, **passwords())
    assert signed_in_as(phone).check_password(NEW_PASSWORD)
    assert [each.get("/account/").status_code for each in (phone, other)] == [200, 302]


def test_the_first_page_lists_public_leagues_and_ones_own(cast):
    make_league("hidden", cast.coach, public=False)
    for person, sees in ((None, False), (cast.rival, False), (cast.coach, True)):
        page = browser_of(person).get("/").text
        assert "Other League" in page
        assert ("Hidden League" in page) == sees


def test_a_coachs_live_match_comes_first(cast):
    Match.objects.update(status=Status.LIVE)
    page = browser_of(cast.opponent).get("/").text
    assert page.index(f"/matches/{cast.match.pk}/") < page.index("Your leagues")
    for person in (None, cast.rival):
        assert "/matches/" not in browser_of(person).get("/").text
