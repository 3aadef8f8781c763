"""A form whose page has gone out of date comes back with what was typed, and says what changed."""

from datetime import timedelta
from html import unescape

import pytest
from django.urls import reverse
from django.utils import timezone

from league.teams.actions.adjusting import adjust_team
from league.teams.actions.market import rename_player
from matches.actions.season.fixtures import swap_sides
from matches.actions.season.seasons import edit_season
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch
from tests.builders import make_cast
from tests.live.pages import Page
from tests.matches.results.helpers import fresh, send


@pytest.fixture
def cast(db, client):
    cast = make_cast(home={"treasury": 100_000, "ground": {"cut": 6}})
    client.force_login(cast.commissioner)
    return cast


class Tab:
    """A page that stays open while the league moves on."""

    def __init__(self, client, route, row, which=0):
        self.client, self.which = client, which
        self.show(client.get(address := reverse(route, args=["mud", row.pk])), address)

    def show(self, reply, address):
        self.address, self.status, self.text = address, reply.status_code, unescape(reply.text)
        self.forms = Page(reply.text, address).forms

    @property
    def fields(self):
        return dict(self.forms[self.which].untouched())

    def send(self, without=(), **typed):
        typed = {name.replace("__", "-"): value for name, value in typed.items()}
        action, fields = self.forms[self.which].press({}, **typed)
        data = {name: value for name, value in fields if name not in without}
        self.show(self.client.post(action, data, follow=True), self.address)
        return self


@pytest.mark.parametrize("cut", [2, "two"], ids=["valid", "with a slip as well"])
def test_a_paper_form_follows_its_teams_over_a_swap(client, cast, cut):
    tab = Tab(client, "paper_result", cast.match)
    swap_sides(cast.act(), cast.match)
    tab.send(home=3, away=0, home__winnings=70_000, home__touchdowns_1=3, cut=cut)
    assert (tab.status, fresh(cast.match).status) == (422, "scheduled")
    assert "Home team: was Mudlarks, now Ravens." in tab.text
    assert [tab.fields[name] for name in ("home", "away", "away-winnings")] == ["0", "3", "70000"]
    tab.send(cut=2)
    match = fresh(cast.match)
    assert (match.away, match.away_td, match.winner) == (cast.home, 3, "away")
    assert (fresh(cast.home).treasury, match.ground.name) == (170_000, "Ravens Park")


def test_a_second_report_is_told_of_the_first_once(client, cast):
    tab = Tab(client, "paper_result", cast.match)
    send(cast, 1, 1)
    assert "The match: was unplayed, now Mudlarks 1–1 Ravens" in tab.send(home=2, away=0).text
    assert (tab.send().status, fresh(cast.match).home_td) == (200, 2)


def test_a_forfeit_stays_with_its_team_and_an_old_swap_button_swaps_nothing(client, cast):
    forfeit, swap = (
        Tab(client, "forfeit_match", cast.match),
        Tab(client, "edit_fixture", cast.match, 1),
    )
    swap_sides(cast.act(), cast.match)
    assert "Away team: was Ravens, now Mudlarks." in swap.send().text
    assert forfeit.send(side="home", reason="No show").status == 422
    forfeit.send()
    match = fresh(cast.match)
    assert (match.home, match.winner) == (cast.away, "home")


def test_an_adjustment_minds_only_the_figures_that_it_changes(client, cast):
    fans, gold = (Tab(client, "adjust_team", cast.home) for _ in range(2))
    adjust_team(cast.act(), cast.home, {"treasury": 150_000}, "A gift")
    assert fans.send(fan_factor=4, reason="A slip").status == 200
    assert "was 100,000, now 150,000." in gold.send(treasury=90_000, reason="A fine").text
    assert fresh(cast.home).treasury == 150_000
    gold.send()
    assert (fresh(cast.home).treasury, fresh(cast.home).fan_factor) == (90_000, 4)


def test_an_edit_does_not_overwrite_another_unseen(client, cast):
    player, ground = cast.home.players.first(), cast.home.ground
    shirt, settings = (
        Tab(client, "edit_player", player),
        Tab(client, "season_settings", cast.season),
    )
    relay = Tab(client, "lay_new_pitch", ground)
    rename_player(cast.act(), player, "Ann", 1)
    edit_season(cast.act(), cast.season, "Spring", True, [])
    adjust_ground(cast.act(), ground, "Moles", cut=9)
    assert "Name: was Mudlarks 1, now Ann." in shirt.send(number=14).text
    assert "Open play: was no, now yes." in settings.send(name="Summer").text
    assert "Cut: was 6, now 9." in relay.send(reason="New turf").text
    assert (fresh(player).name, fresh(cast.season).name, fresh(ground).cut) == ("Ann", "Spring", 9)
    assert (shirt.fields["number"], settings.fields["name"]) == ("14", "Summer")


def test_a_form_with_a_damaged_stamp_or_none_is_refused(client, cast):
    assert Tab(client, "paper_result", cast.match).send(home=3, away=0, stamp="torn").status == 400
    assert Tab(client, "paper_result", cast.match).send(["stamp"], home=3, away=0).status == 400
    assert fresh(cast.match).status == "scheduled"


@pytest.fixture
def last_week(cast):
    """A day on which the home ground was closed. It has a new pitch since."""
    then = timezone.now() - timedelta(days=7)
    adjust_ground(cast.act(at=then - timedelta(days=1)), cast.home.ground, "Moles", cut=20)
    lay_new_pitch(cast.act(), cast.home.ground, "New turf")
    return then.date()


def test_the_venue_of_a_back_dated_result_follows_the_day(client, cast, last_week):
    tab = Tab(client, "paper_result", cast.match)
    assert "Mudlarks Park (due that day)" in tab.text
    assert "Ravens Park (due that day)" in client.get(tab.address, {"day": last_week}).text
    tab.send(home=1, away=0, cut=4, day=last_week)
    assert [fresh(team.ground).cut for team in (cast.home, cast.away)] == [0, 4]


def test_a_ground_that_was_closed_that_day_brings_a_warning(client, cast, last_week):
    tab = Tab(client, "paper_result", cast.match)
    tab.send(home=1, away=0, day=last_week, ground=cast.home.ground.pk)
    assert "Mudlarks Park was closed on" in tab.text
    assert (tab.status, fresh(cast.match).status) == (422, "scheduled")
    tab.send(played_there="on")
    assert fresh(cast.match).ground == cast.home.ground
