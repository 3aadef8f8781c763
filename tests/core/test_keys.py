"""A key that comes again: with the same content it writes nothing, and with other it is new."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from league.accounts.models import Link
from league.core.keys import key_of
from league.core.ledger import post
from league.core.models import Cause
from league.rulebooks.queries import work_in_hand
from league.teams.actions.careers import roll_improvement
from league.teams.actions.market import buy
from tests.builders import make_cast
from tests.live.pages import Page
from tests.playing import Scripted


@pytest.fixture
def cast(db, client):
    cast = make_cast(home={"treasury": 100_000})
    client.force_login(cast.commissioner)
    return cast


def opened(client, route, *parts):
    """Sends the page's first form with changes, as often as Back would allow."""
    address = reverse(route, args=["mud", *parts])
    form = Page(client.get(address).text, address).forms[0]

    def send(**typed):
        action, fields = form.press({}, **typed)
        return client.post(action, dict(fields), follow=True)

    return send


def fresh(row):
    row.refresh_from_db()
    return row


def test_a_second_skill_chosen_after_back_is_refused(client, cast):
    player = cast.home.players.first()
    with (act := cast.act()).locked():
        post(act.cause("opening", "A past"), player, "spp", 6)
    roll_improvement(cast.act(), player, (2, 3))
    address = reverse("choose_improvement", args=["mud", player.pk])
    for _ in range(2):
        assert (
            "improves: Block"
            in client.post(address, {"key": "k", "choice": "Block"}, follow=True).text
        )
    again = client.post(address, {"key": "k", "choice": "Tackle"}, follow=True)
    assert "improves: Tackle" not in again.text
    assert fresh(player).skills == ["Block"]


def test_a_treasury_adjusted_again_after_back_has_the_second_sum(client, cast):
    adjust = opened(client, "adjust_team", cast.home.pk)
    for treasury in (40_000, 400_000, 400_000, 100_000):
        assert "Adjusted." in adjust(treasury=treasury, reason="A slip").text
        assert fresh(cast.home).treasury == treasury
    assert Cause.objects.filter(kind="adjustment").count() == 3


def test_going_back_to_the_first_sum_writes_nothing_and_says_so(client, cast):
    adjust = opened(client, "adjust_team", cast.home.pk)
    *_, last = (adjust(treasury=each, reason="A slip") for each in (40_000, 400_000, 40_000))
    assert (last.status_code, fresh(cast.home).treasury) == (422, 400_000)
    assert "Nothing was saved now" in last.text and 'value="40000"' in last.text


@pytest.mark.parametrize("first", [{"p2-spp": 5}, {"p2-gains": "-AV"}])
def test_opening_values_typed_again_after_back_are_refused_and_kept(client, cast, first):
    send = opened(client, "team_opening", cast.home.pk)
    assert [send(**first).status_code for _ in range(2)] == [200, 200]
    again = send(**first | {"p2-niggles": 7})
    assert again.status_code == 422
    assert "has a career here already" in again.text and 'value="7"' in again.text


def test_a_ground_and_a_players_name_take_the_second_value(client, cast):
    player, ground = cast.home.players.first(), cast.home.ground
    rename = opened(client, "edit_player", player.pk)
    adjust = opened(client, "adjust_ground", ground.pk)
    for name in ("Ann", "Bea"):
        rename(name=name)
        assert fresh(player).name == name
    for cut in (4, 14, 0):
        adjust(cut=cut, reason="Moles")
        assert fresh(ground).cut == cut


def test_the_editor_brings_a_second_price_back_to_be_saved(client, cast):
    save = opened(client, "edit_rules_part", "prices")
    assert [save(dome=price).status_code for price in (1000, 1000)] == [200, 200]
    second = save(dome=2000)
    assert (second.status_code, work_in_hand(cast.league).rules.prices.dome) == (422, 1000)
    action, fields = Page(second.text).forms[0].press({})
    client.post(action, dict(fields))
    assert work_in_hand(cast.league).rules.prices.dome == 2000


def test_another_kind_of_invitation_is_another_link(client, cast):
    invite = opened(client, "invite")
    pages = [invite(who=who) for who in ("many", "many", "one")]
    assert [page.context["link"].for_many for page in pages] == [True, True, False]
    assert Link.objects.count() == 2


def test_a_tap_that_is_retried_with_other_bookkeeping_is_applied_once(client, cast):
    Scripted(cast.match).start().kickoff()
    address = reverse("match_step", args=["mud", cast.match.pk, "feat"])
    tap = {"key": "k", "deed": "completions", "player": "home:1", "another": "1"}
    client.post(address, tap | {"seen": 2, "have": 2, "keep": 1, "csrfmiddlewaretoken": "a"})
    client.post(address, tap | {"seen": 3, "have": 3, "csrfmiddlewaretoken": "b"})
    client.post(address, tap | {"player": "home:2"})
    assert [each.completions for each in cast.home.players.all()[:3]] == [1, 1, 0]


def test_a_key_that_was_stored_with_no_seal_is_still_spent(client, cast):
    buy(cast.act(key="old"), cast.home, "cheerleaders")
    address = reverse("buy_for_team", args=["mud", cast.home.pk])
    client.post(address, {"key": "old", "account": "cheerleaders"})
    assert fresh(cast.home).cheerleaders == 1


def test_a_file_is_part_of_the_content_and_can_still_be_read(rf, cast):
    def sent(content):
        request = rf.post("/", {"key": "k" * 64, "file": SimpleUploadedFile("a.csv", content)})
        request.user = cast.coach
        key = key_of(request)
        assert (len(key), request.FILES["file"].read()) == (64, content)
        return key

    assert sent(b"one") == sent(b"one") != sent(b"two")
