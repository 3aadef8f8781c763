import pytest
from django.urls import reverse

from league.accounts.models import Link
from league.core.models import League, User
from league.teams.models import Team
from tests.accounts.helpers import (
    at,
    browser_of,
    everything,
    invitation,
    newcomer,
    passwords,
    send,
    signed_in_as,
)


@pytest.fixture
def demo(cast):
    League.objects.filter(pk=cast.league.pk).update(is_demo=True)
    User.objects.filter(memberships__league=cast.league).update(demo_league=cast.league)
    return cast


def test_a_visitor_plays_as_the_coach_whose_match_is_ready(demo, client):
    assert "Play as a coach" in client.get("/").text
    assert client.get(at("demo_sign_in", "coach")).status_code == 405
    assert send(client, at("demo_sign_in", "coach")).url == at("match", demo.match.pk)
    assert signed_in_as(client) == demo.coach
    assert send(client, at("demo_sign_in", "commissioner")).url == at("dashboard")
    assert signed_in_as(client) == demo.commissioner


def test_the_next_visitor_gets_in_even_if_every_team_was_taken_from_its_coach(demo, client):
    Team.objects.update(coach=None)
    assert send(client, at("demo_sign_in", "coach")).url == at("league")
    assert signed_in_as(client) == demo.coach


@pytest.mark.parametrize("is_demo", [False, True])
def test_the_buttons_never_open_a_real_account(cast, client, is_demo):
    League.objects.update(is_demo=is_demo)
    for part in ("coach", "commissioner", "owner"):
        assert send(client, at("demo_sign_in", part)).status_code == 404
    assert signed_in_as(client) is None


def test_a_demo_account_cannot_change_itself(demo):
    phone, before = browser_of(demo.commissioner), everything()
    for route in ("account", "change_password", "found_league"):
        assert send(phone, reverse(route), name="Vandal", **passwords()).status_code == 403
    assert everything() == before


def test_a_demo_account_cannot_join_a_real_league_but_its_user_can(cast):
    link = invitation(cast)
    User.objects.filter(pk=cast.outsider.pk).update(
        demo_league=cast.outsider.memberships.get().league
    )
    phone = browser_of(cast.outsider)
    assert send(phone, link).status_code == 422
    send(phone, link, **newcomer())
    assert signed_in_as(phone).username == "nia"
    assert (cast.outsider.memberships.count(), Link.objects.get().uses) == (1, 1)
