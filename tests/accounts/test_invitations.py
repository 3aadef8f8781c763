from datetime import timedelta

import pytest
from django.utils import timezone

from league.accounts.actions import members
from league.accounts.models import Link
from league.core.models import Membership, Role, User
from league.core.rules.refusal import Refusal
from league.teams.actions.coaches import change_coach
from tests.accounts.helpers import (
    NEW_PASSWORD,
    at,
    browser_of,
    everything,
    invitation,
    link_in,
    newcomer,
    passwords,
    send,
    signed_in_as,
)
from tests.builders import make_team


def test_a_group_link_lets_several_newcomers_into_a_private_league(cast):
    cast.league.public = False
    cast.league.save()
    link = invitation(cast)
    for username in ("Nia", "olu"):
        phone = browser_of()
        assert send(phone, link, **newcomer(username)).url == at("help")
        person = signed_in_as(phone)
        assert (person.username, person.is_owner) == (username.lower(), False)
        assert person.check_password(NEW_PASSWORD)
        assert [(m.league, m.role) for m in person.memberships.all()] == [(cast.league, Role.COACH)]
    assert "2 coaches have joined" in browser_of(cast.commissioner).get(at("people")).text


def test_a_preview_spends_nothing_and_the_token_is_stored_nowhere(cast):
    link = invitation(cast, who="one")
    before = everything()
    assert "Join Mud League" in browser_of().get(link).text
    assert browser_of(cast.outsider).get(link).status_code == 200
    assert everything() == before
    assert link.split("/")[2] not in str(before)


def test_a_link_for_one_works_once(cast):
    link = invitation(cast, who="one")
    send(browser_of(), link, **newcomer())
    before = everything()
    assert send(browser_of(), link, **newcomer("olu")).status_code == 410
    assert everything() == before


def test_of_two_who_hold_an_open_link_for_one_the_second_is_refused(cast):
    invitation(cast, who="one")
    first, second = Link.objects.get(), Link.objects.get()
    members.accept_invitation(cast.act(), first, cast.outsider)
    with pytest.raises(Refusal):
        members.accept_invitation(cast.act(), second, User(username="late"))
    assert not User.objects.filter(username="late").exists()


def test_an_account_accepts_and_a_member_spends_nothing(cast):
    link = invitation(cast, who="one")
    before = everything()
    send(browser_of(cast.commissioner), link)
    assert everything() == before
    send(browser_of(cast.outsider), link)
    assert Membership.objects.get(league=cast.league, user=cast.outsider).role == Role.COACH


@pytest.mark.parametrize("taker", ["newcomer", "rival"])
def test_a_hand_over_gives_the_team_to_one_person(cast, taker):
    link = invitation(cast, team=cast.home.pk)
    phone = browser_of(getattr(cast, taker, None))
    assert send(phone, link, **newcomer()).url == at("help")
    cast.home.refresh_from_db()
    assert cast.home.coach == signed_in_as(phone) != cast.coach
    assert send(browser_of(cast.opponent), link).status_code == 410


def test_a_hand_over_lapses_when_it_is_replaced_or_the_team_goes_to_another(cast):
    first, second = (invitation(cast, team=cast.home.pk) for _ in range(2))
    assert [browser_of().get(link).status_code for link in (first, second)] == [410, 200]
    change_coach(cast.act(), cast.home, cast.rival)
    assert browser_of().get(second).status_code == 410


def test_a_team_of_another_league_cannot_be_handed_over(cast):
    theirs = make_team(cast.outsider.memberships.get().league, "Strangers", players=0)
    reply = send(browser_of(cast.commissioner), at("invite"), who="one", lasts=1, team=theirs.pk)
    assert (reply.status_code, Link.objects.count()) == (422, 0)


def test_links_expire_and_can_be_withdrawn(cast):
    expired, withdrawn, kept = (invitation(cast) for _ in range(3))
    first, second, _ = Link.objects.order_by("pk")
    assert first.expires_at - first.made_at == timedelta(days=7)
    Link.objects.filter(pk=first.pk).update(expires_at=timezone.now())
    send(browser_of(cast.commissioner), at("withdraw_link", second.pk))
    replies = [send(browser_of(), link, **newcomer()) for link in (expired, withdrawn, kept)]
    assert [reply.status_code for reply in replies] == [410, 410, 302]


def test_an_invitation_opens_no_other_door(cast):
    link = invitation(cast)
    for door in ("set-up", "reset"):
        assert browser_of().get(link.replace("join", door, 1)).status_code == 410


def test_a_form_sent_twice_shows_the_same_link(cast):
    phone = browser_of(cast.commissioner)
    replies = [send(phone, at("invite"), who="many", lasts=1, key="same") for _ in range(2)]
    assert link_in(replies[0].text) == link_in(replies[1].text)
    assert Link.objects.count() == 1


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"username": "COACH"}, "That username is taken"),
        ({"username": "two words"}, "Use letters"),
        ({"username": "x" * 10_000}, "at most 60"),
        ({"username": "a\0b"}, "Null characters"),
        ({"again": "something else"}, "passwords differ"),
        (passwords("short"), "too short"),
        (passwords("password123"), "too common"),
    ],
)
def test_a_refused_newcomer_keeps_their_name_and_the_link(cast, fields, words):
    link = invitation(cast, who="one")
    before = everything()
    reply = send(browser_of(), link, **newcomer() | fields)
    assert reply.status_code == 422
    assert words in reply.text
    assert 'value="Nia"' in reply.text
    assert everything() == before


@pytest.mark.parametrize(
    ("setting", "address"),
    [("PUBLIC_URL", "https://league.example.org"), ("LAN_URL", "http://192.168.1.5:8000")],
)
def test_a_link_made_on_the_server_itself_works_from_elsewhere(cast, settings, setting, address):
    phone = browser_of(cast.commissioner)
    phone.defaults["HTTP_HOST"] = "localhost"
    assert "only on this computer" in send(phone, at("invite"), who="one", lasts=1).text
    setattr(settings, setting, address)
    page = send(phone, at("invite"), who="one", lasts=1).text
    assert f">{address}/join/" in page
    assert "only on this computer" not in page
