"""A page offers only what would be accepted, and says only what is so."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from league.rulebooks.queries import current_rules
from league.teams.actions.taking_back import take_back
from league.teams.queries.value import team_values
from matches.actions.season import dates, fixtures, seasons
from matches.rules.log import steps
from matches.rules.results.team_report import team_report
from tests.builders import act_in, make_cast, make_team
from tests.matches.results.helpers import fresh
from tests.pages.test_nothing_is_dropped import Reader
from tests.playing import Scripted

pytestmark = pytest.mark.django_db


def test_a_firing_that_was_taken_back_can_be_sent_again():
    cast = make_cast({"players": 12})
    player, reader = cast.home.players.first(), Reader(cast.coach)
    address = cast.league.page("release_player", player)
    for _ in range(2):
        reader.client.post(address, {"key": "the same form"})
        assert fresh(player).status == "gone"
        take_back(cast.act(), cast.home, player.ledger.last().cause)
        assert fresh(player).status == "fit"


@pytest.mark.parametrize(("edition", "roll"), [("crp", 61), ("bb2025", 15)])
def test_a_result_that_was_tapped_shows_no_dice(edition, roll):
    gates = {"gate_home": 1, "gate_away": 1} if edition == "bb2025" else {}
    match = Scripted(make_cast(edition=edition).match).start(weather=7, **gates).kickoff()
    said = match.step(steps.Injury("home", 1, roll=roll)).said
    assert "Dead (entered by hand)" in said and str(roll) not in said


def test_a_declined_challenge_cannot_be_started_and_its_challenger_is_told(cast):
    def now(person=None):
        return act_in(cast.league, person, at=timezone.now())

    seasons.edit_season(now(), cast.season, "Spring", True, [])
    seasons.set_open_play(now(), cast.season, True, None, None)
    match = fixtures.arrange_match(
        now(cast.coach), cast.season, cast.home, cast.away, stage="league", by_coach=True
    )
    reader, front = Reader(cast.coach), cast.league.page("league")
    assert "Mudlarks challenge Ravens. No answer yet." in reader.open(front).text
    assert "Start the match" not in reader.open(cast.league.page("match", match)).text
    dates.decline_proposal(now(cast.opponent), match)
    assert "Your challenge was declined" in reader.open(front).text
    text = reader.open(cast.league.page("match", match)).text
    assert "Called off" in text and "Not started" not in text and "Start the match" not in text


def test_no_coach_is_offered_the_rolls_of_a_season_that_is_over(cast):
    Scripted(cast.match).start().finish()
    reader, pages = Reader(cast.coach), (("team", cast.home), ("match", cast.match))
    offer = re.compile("Roll|post-match rolls")
    assert all(offer.search(reader.open(cast.league.page(*page)).text) for page in pages)
    seasons.start_season(cast.act())
    assert not any(offer.search(reader.open(cast.league.page(*page)).text) for page in pages)


def test_the_calendar_gives_an_agreed_time_as_one(cast):
    when = timezone.now().replace(hour=19, minute=30) + timedelta(days=3)
    dates.propose_date(act_in(cast.league, at=timezone.now()), cast.match, when)
    text = Reader(cast.coach).open(cast.league.page("team_calendar", cast.home)).text
    assert f"Agreed for {when:%a} {when.day} {when:%b}, 19:30" in text


def test_a_team_with_no_players_is_worth_nothing(cast):
    empty = make_team(cast.league, "Nobodies", players=0)
    assert team_values([empty], current_rules(cast.league)) == {empty.pk: 0}


def test_a_commissioners_first_team_is_his_own(cast):
    form = Reader(cast.commissioner).open(cast.league.page("new_team")).page.forms[0]
    assert dict(form.untouched())["coach"] == str(cast.commissioner.pk)


def test_the_report_has_a_secret_weapon_who_was_sent_off(cast):
    cast.home.players.filter(number=1).update(skills=["Secret Weapon"])
    log = Scripted(cast.match).start().finish().log
    facts = dict(team_report(log.state, "home", [], 0, log.rules.words))
    assert facts["Sent off"] == "#1 Mudlarks 1"
