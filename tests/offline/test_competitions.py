"""Cups, Swiss rounds and play-offs in a cellar."""

import pytest

from matches.actions.season import swiss
from matches.actions.season.competitions import open_competition
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.models import Match
from tests.builders import make_team
from tests.matches.results.helpers import fresh
from tests.offline.cellar import Cellar
from tests.offline.test_sending import choose, log_of, one_nil
from tests.playing import Scripted


def hold(cast, format, teams, **terms):
    held = open_competition(cast.act(), cast.season, "Mud Pot", format, teams, **terms)
    if format == "swiss":
        swiss.pair_next_round(cast.act(), held)
    return held


@pytest.mark.parametrize("stage", ["cup", "playoff"])
def test_a_tie_is_played_on_a_phone_and_its_winner_goes_through_when_it_arrives(cast, stage):
    teams = [top := make_team(cast.league, "Top"), cast.home, cast.away]
    if stage == "cup":
        hold(cast, "cup", teams, roof="open")
    else:
        add_fixture(cast.act(), cast.season, top, cast.home, round=2)
        draw_playoffs(cast.act(), cast.season, teams)
    tie = Match.objects.get(stage=stage)
    cellar = Cellar(tie, cast.coach)
    with cellar.no_signal():
        cellar.step("start").step("concede", side="away")
    assert cellar.send().json()["standing"] == "counted"
    final = Match.objects.get(stage=stage, status="scheduled")
    assert (log_of(tie).match.winner, final.home, final.away) == ("home", top, cast.home)


def test_a_swiss_table_that_was_paired_again_takes_the_log_and_the_old_one_stays_off(cast):
    event = hold(cast, "swiss", [cast.home, cast.away], roof="open", lasts=False, rounds=1)
    old = event.matches.get()
    # With a log it is called off, and not deleted.
    Scripted(old).start().undo()
    cellar = one_nil(Cellar(old, cast.coach))
    swiss.unpair_round(cast.act(), event)
    (table,) = swiss.pair_next_round(cast.act(), event)
    page = cellar.client.get(cellar.send().json()["page"])
    assert "no longer has a place" in choose(cast.commissioner, "phone").text
    # Not the league's fixture, which leaves lasting changes.
    assert list(page.context["fixtures"]) == [table]
    choose(cast.coach, table.pk)
    assert (fresh(old).status, log_of(table).match.home_td) == ("cancelled", 1)


def test_a_league_match_which_may_be_drawn_is_not_counted_as_a_tie(cast):
    tie = hold(cast, "cup", [cast.home, cast.away]).matches.get()
    cellar = one_nil(Cellar(cast.match, cast.coach))
    Match.objects.filter(pk=cast.match.pk).delete()
    cellar.send()
    assert "can no longer be played" in choose(cast.coach, tie.pk).text
    assert fresh(tie).status == "scheduled"
