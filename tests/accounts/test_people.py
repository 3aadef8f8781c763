import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.accounts.models import Link
from league.core.models import Cause, Membership, Role
from tests.accounts.helpers import (
    NEW_PASSWORD,
    at,
    browser_of,
    everything,
    invitation,
    link_in,
    make_owner,
    passwords,
    send,
    signed_in_as,
)
from tests.builders import make_league, make_team, make_user

SETTINGS = {"name": "Clay League", "public": "False", "time_zone": "Europe/Dublin"}


def role_of(cast, person):
    return cast.league.memberships.filter(user=person).values_list("role", flat=True).first()


def reset_link(cast, person):
    return link_in(send(browser_of(cast.commissioner), at("reset_member", person.pk)).text)


@pytest.mark.parametrize(
    ("who", "status"), [("nobody", 302), ("outsider", 403), ("coach", 403), ("demo", 403)]
)
def test_only_a_real_commissioner_manages_people(cast, who, status):
    cast.demo = make_user("demo", cast.league, Role.COMMISSIONER)
    cast.demo.demo_league = cast.league
    cast.demo.save()
    invitation(cast)
    paths = [
        at("invite"),
        at("league_settings"),
        at("withdraw_link", Link.objects.get().pk),
        at("stand_down", cast.commissioner.pk),
        *(at(route, cast.rival.pk) for route in ("appoint", "remove_member", "reset_member")),
    ]
    phone, before = browser_of(getattr(cast, who, None)), everything()
    for path in paths:
        assert send(phone, path, who="many", lasts=1, **SETTINGS).status_code == status, path
    assert everything() == before


def test_a_commissioner_cannot_reach_into_another_league(cast):
    invitation(cast)
    Link.objects.update(league=cast.outsider.memberships.get().league)
    phone, before = browser_of(cast.commissioner), everything()
    for route in ("appoint", "stand_down", "remove_member", "reset_member"):
        assert send(phone, at(route, cast.outsider.pk)).status_code == 404
    assert send(phone, at("withdraw_link", Link.objects.get().pk)).status_code == 404
    assert everything() == before


def test_a_coach_sees_the_members_but_no_usernames_or_links(cast):
    invitation(cast)
    page = browser_of(cast.coach).get(at("people")).text
    assert "4 members" in page
    assert "Signs in as" not in page
    assert "Group invitation" not in page


def test_the_last_commissioner_stays_until_another_is_appointed(cast):
    phone, link = browser_of(cast.commissioner), invitation(cast)
    before = everything()
    send(phone, at("stand_down", cast.commissioner.pk))
    assert "Appoint another first" in send(phone, at("remove_member", cast.commissioner.pk)).text
    assert everything() == before
    for _ in range(2):
        send(phone, at("appoint", cast.coach.pk))
    assert Cause.objects.filter(words="coach is now a commissioner").count() == 1
    send(phone, at("stand_down", cast.commissioner.pk))
    assert role_of(cast, cast.commissioner) == Role.COACH
    assert role_of(cast, cast.coach) == Role.COMMISSIONER
    assert browser_of().get(link).status_code == 410


def test_a_removed_coach_leaves_the_team_behind_and_cannot_come_back(cast):
    links = invitation(cast), reset_link(cast, cast.coach)
    phone = browser_of(cast.commissioner)
    for _ in range(2):
        reply = send(phone, at("remove_member", cast.coach.pk), close_invitations="on", key="k")
        assert reply.url == at("people")
    cast.home.refresh_from_db()
    assert (role_of(cast, cast.coach), cast.home.coach) == (None, None)
    assert [browser_of(cast.coach).get(link).status_code for link in links] == [410, 410]


def test_a_reset_link_works_once_and_signs_other_devices_out(cast):
    old_phone, new_phone = browser_of(cast.coach), browser_of()
    replaced, link = (reset_link(cast, cast.coach) for _ in range(2))
    assert new_phone.get(replaced).status_code == 410
    assert "whose username is coach" in new_phone.get(link).text
    send(new_phone, link, **passwords())
    assert signed_in_as(new_phone) == cast.coach
    assert signed_in_as(new_phone).check_password(NEW_PASSWORD)
    assert old_phone.get(reverse("account")).status_code == 302
    assert send(browser_of(), link, **passwords("another good one")).status_code == 410


def test_only_the_owner_resets_someone_who_is_in_another_league_too(cast):
    made_earlier = reset_link(cast, cast.coach)
    Membership.objects.create(league=make_league("third"), user=cast.coach)
    phone, before = browser_of(cast.commissioner), everything()
    reply = phone.post(at("reset_member", cast.coach.pk), follow=True)
    assert "coach also belongs to another league" in reply.text
    assert send(browser_of(), made_earlier, **passwords()).status_code == 410
    assert everything() == before
    make_owner(cast.commissioner)
    assert send(browser_of(), reset_link(cast, cast.coach), **passwords()).status_code == 302


def test_nobody_resets_the_owner_in_the_browser(cast):
    make_owner(cast.coach)
    send(browser_of(cast.commissioner), at("reset_member", cast.coach.pk))
    send(browser_of(cast.coach), reverse("reset_account", args=[cast.coach.pk]))
    assert not Link.objects.exists()


def test_settings_are_saved_with_a_cause(cast):
    phone = browser_of(cast.commissioner)
    assert send(phone, at("league_settings"), **SETTINGS | {"time_zone": "../x"}).status_code == 422
    for _ in range(2):
        send(phone, at("league_settings"), **SETTINGS)
    cast.league.refresh_from_db()
    assert (cast.league.name, cast.league.public) == ("Clay League", False)
    assert Cause.objects.get(words__contains="Clay").words == (
        "Mud League is now called Clay League. Mud League is now private. "
        "The time zone of Mud League is now Europe/Dublin"
    )


@pytest.mark.parametrize("path", ["/", "/site/", "/account/", "/leagues/mud/people/"])
def test_queries_do_not_grow_with_the_site(cast, path):
    phone = browser_of(make_owner(cast.commissioner))

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert phone.get(path).status_code == 200
        return len(made)

    few = queries()
    for number in range(3):
        make_league(f"more-{number}", cast.commissioner if number else None)
        coach = make_user(f"coach{number}", cast.league)
        team = make_team(cast.league, f"Team {number}", coach=coach, players=0)
        invitation(cast, team=team.pk)
    assert queries() == few
