"""The pages on which a ground is added, changed or bought for."""

import pytest
from django.urls import reverse

from league.core.models import Cause
from pitches.actions.groundskeeping import adjust_ground
from pitches.models import Ground
from tests.builders import make_cast

LEVELS = {"roof": "open", "dry": 0, "wet": 2, "icy": 0, "cut": 12}
# Each route with what is posted, whether the ground's coach may, and what it leaves.
ROUTES = {
    "rename_ground": ({"name": " The  Bog "}, True, {"name": "The Bog"}),
    "adjust_ground": (LEVELS | {"icy": 20, "reason": "Frost"}, False, {"icy": 20, "cut": 12}),
    "lay_new_pitch": ({"reason": "A grant"}, False, {"cut": 0, "team__treasury": 400_000}),
    "buy_repair": ({"price": 30_000}, True, {"cut": 9, "team__treasury": 370_000}),
    "buy_new_pitch": ({"price": 150_000}, True, {"cut": 0, "team__treasury": 250_000}),
    "buy_dome": ({"price": 200_000}, True, {"roof": "dome", "team__treasury": 200_000}),
}


@pytest.fixture
def cast(db):
    return make_cast(home={"treasury": 400_000, "ground": LEVELS})


def url(cast, route, query="?track=cut&levels=3"):
    return reverse(route, args=["mud", cast.home.ground.pk]) + query


@pytest.mark.parametrize("route", ROUTES)
def test_only_the_right_person_changes_a_ground_and_only_once(client, cast, route):
    data, coach_may, expected = ROUTES[route]
    causes = Cause.objects.count()
    assert client.post(url(cast, route), data).url.startswith(reverse("login"))
    for person in [cast.outsider, cast.opponent] + [cast.coach] * (not coach_may):
        client.force_login(person)
        assert client.get(url(cast, route)).status_code == 403
        assert client.post(url(cast, route), data).status_code == 403
    client.force_login(cast.coach if coach_may else cast.commissioner)
    assert client.get(url(cast, route)).status_code == 200
    assert Cause.objects.count() == causes

    for _ in range(2):
        reply = client.post(url(cast, route), data | {"key": "once"})
        assert reply.url == url(cast, "ground", "")
    assert Ground.objects.values(*expected).get(team=cast.home) == expected
    assert Cause.objects.count() == causes + 1


def test_the_commissioner_adds_a_neutral_ground_with_opening_levels(client, cast):
    address, data = reverse("new_ground", args=["mud"]), LEVELS | {"name": "The Common"}
    client.force_login(cast.coach)
    assert client.post(address, data).status_code == 403
    client.force_login(cast.commissioner)
    for wrong in ({"name": "ravens park"}, {"cut": 21}, {"team": cast.away.pk}, {"name": "a\0"}):
        assert client.post(address, data | wrong).status_code == 422
    for _ in range(2):
        assert client.post(address, data | {"key": "once"}).status_code == 302
    assert list(Ground.objects.filter(team=None).values_list("name", "wet", "cut")) == [
        ("The Common", 2, 12)
    ]


def test_a_level_left_alone_does_not_undo_wear_since_the_form_was_opened(client, cast):
    client.force_login(cast.commissioner)
    shown = {f"initial-{name}": value for name, value in LEVELS.items()}
    adjust_ground(cast.act(), cast.home.ground, "A riot", cut=15)
    client.post(url(cast, "adjust_ground"), LEVELS | shown | {"dry": 4, "reason": "Drought"})
    assert Ground.objects.values_list("dry", "cut").get(team=cast.home) == (4, 15)


def test_the_reason_for_a_change_of_roof_is_there_for_a_visitor(client, cast):
    adjust_ground(cast.act(), cast.home.ground, "It was <b>always</b> a cave", "indoor")
    assert "It was &lt;b&gt;always&lt;/b&gt; a cave" in client.get(url(cast, "ground")).text


def test_the_page_says_plainly_what_a_dome_would_do(client, cast):
    client.force_login(cast.coach)
    for route in ("groundskeeping", "buy_dome"):
        assert "This would shorten this pitch" in client.get(url(cast, route)).text
    adjust_ground(cast.act(), cast.home.ground, "A flood", wet=19, cut=0)
    assert "This would lengthen this pitch" in client.get(url(cast, "buy_dome")).text


@pytest.mark.parametrize(
    ("query", "data", "words"),
    [
        ("?track=mud&levels=1", {"price": 10_000}, "Choose a track"),
        ("?track=cut&levels=" + "9" * 5000, {"price": 10_000}, "Choose a track"),
        ("?track=wet&levels=3", {"price": 30_000}, "repair 1 to 2 levels"),
        ("?track=cut&levels=3", {"price": 1}, "The price has changed to 30,000"),
        ("?track=cut&levels=3", {}, "Nothing was bought"),
    ],
    ids=["track", "huge", "too many", "price", "no price"],
)
def test_an_odd_repair_buys_nothing_and_says_why(client, cast, query, data, words):
    client.force_login(cast.coach)
    assert words in client.post(url(cast, "buy_repair", query), data, follow=True).text
    assert Ground.objects.values_list("cut", "team__treasury").get(team=cast.home) == (12, 400_000)
