from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from league.core.models import League, Role, User
from league.rulebooks.models import Rulebook
from tests.accounts.helpers import (
    NEW_PASSWORD,
    browser_of,
    everything,
    link_in,
    make_owner,
    newcomer,
    passwords,
    send,
    signed_in_as,
)
from tests.builders import make_league

LEAGUE = {"name": "The Bög Bowl", "public": "False", "time_zone": "Europe/London"}


def owner_link():
    call_command("owner_link", stdout=(out := StringIO()))
    return link_in(out.getvalue())


def test_the_set_up_link_makes_one_owner_who_founds_a_league(db):
    replaced, link, laptop = owner_link(), owner_link(), browser_of()
    assert "set-up link" in laptop.get("/").text
    assert [laptop.get(each).status_code for each in (replaced, link)] == [410, 200]
    founding = send(laptop, link, **newcomer()).url
    assert send(browser_of(), link, **newcomer("olu")).status_code == 410
    assert User.objects.get(is_owner=True) == User.objects.get() == signed_in_as(laptop)
    for _ in range(2):
        assert send(laptop, founding, **LEAGUE).url == "/leagues/the-bog-bowl/dashboard/"
    league = League.objects.get()
    assert (league.public, league.is_demo, league.time_zone) == (False, False, "Europe/London")
    assert league.memberships.get().role == Role.COMMISSIONER
    assert Rulebook.objects.get().league == league


def test_a_set_up_link_dies_when_an_owner_arrives_another_way(cast):
    link = owner_link()
    make_owner(cast.coach)
    assert send(browser_of(), link, **newcomer()).status_code == 410


def test_the_shell_resets_the_owners_password(cast):
    make_owner(cast.coach)
    send(browser_of(), owner_link(), **passwords())
    assert User.objects.get(is_owner=True).check_password(NEW_PASSWORD)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"slug": "MUD"}, "already has the address"),
        ({"slug": "demo"}, "kept for the demo"),
        ({"slug": "a/b"}, "letters a to z"),
        ({"name": "泥"}, "Type an address"),
        ({"name": "x" * 10_000}, "at most 60"),
    ],
)
def test_a_refused_league_is_not_founded(cast, fields, words):
    laptop, before = browser_of(make_owner(cast.commissioner)), everything()
    assert words in send(laptop, reverse("found_league"), **LEAGUE | fields).text
    assert everything() == before


@pytest.mark.parametrize(("who", "status"), [("nobody", 302), ("commissioner", 403)])
def test_the_owners_pages_are_the_owners(cast, who, status):
    phone, before = browser_of(getattr(cast, who, None)), everything()
    replies = [
        phone.get(reverse("site")),
        send(phone, reverse("found_league"), **LEAGUE),
        send(phone, reverse("take_charge", args=["other"])),
        send(phone, reverse("reset_account", args=[cast.coach.pk])),
    ]
    assert {reply.status_code for reply in replies} == {status}
    assert everything() == before


def test_the_owner_takes_charge_of_a_league_and_resets_any_account(cast):
    laptop, orphan = browser_of(make_owner(cast.coach)), make_league("imported", public=False)
    for _ in range(2):
        send(laptop, reverse("take_charge", args=["imported"]))
    assert list(orphan.memberships.values_list("user", "role")) == [(cast.coach.pk, 2)]
    link = link_in(send(laptop, reverse("reset_account", args=[cast.outsider.pk])).text)
    send(phone := browser_of(), link, **passwords())
    assert signed_in_as(phone) == cast.outsider
