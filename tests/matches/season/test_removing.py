"""Removing a team or a season that was made by mistake."""

import pytest

from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.results.corrections import void
from matches.actions.season.fixtures import call_off_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.removing import remove_season, remove_team
from matches.actions.season.seasons import start_season
from matches.models import Match, Season
from pitches.actions.groundskeeping import adjust_ground
from pitches.models import Ground
from tests.builders import act_in
from tests.matches.results.helpers import CUT, correct, fresh, send, tables
from tests.matches.season.helpers import audit, beat, give_result, points, refused


def test_a_team_that_has_played_nothing_goes_with_its_fixtures_and_its_ground(boss, season):
    team = boss.teams["D"]
    beat(season, "A", "B")
    call_off_fixture(act_in(boss.league), season.matches.filter(home=team).first(), "Snow")
    assert boss.url("remove_team", team) in boss.get("team", team).text
    assert "The team D The ground D Park 5 fixtures" in boss.text("remove_team", team)
    for _ in range(2):
        assert boss.post("remove_team", team, reason="A slip", key="k").url == boss.url("teams")
    assert [name for name, _ in points(season)] == ["A", "C", "B"]
    assert (season.matches.count(), Ground.objects.count(), audit(boss.league)) == (6, 3, [])
    for page in ("league", "dashboard", "fixtures"):
        assert "D Park" not in boss.text(page)


def test_a_team_that_has_played_or_is_seeded_stays(boss, season):
    a, _, c, d = boss.teams.values()
    beat(season, "A", "B")
    draw_playoffs(act_in(boss.league), season, [c, d])
    assert boss.url("remove_team", a) not in boss.get("team", a).text
    assert refused(boss.post("remove_team", a, reason="A slip"), "A have played")
    assert refused(boss.post("remove_team", c, reason="A slip"), "in the play-offs")
    assert Team.objects.count() == 4


def test_a_team_whose_only_match_was_voided_can_go(cast):
    send(cast, 1, 0, roll=True)
    void(cast.act(), cast.match, "A test")
    remove_team(cast.act(), cast.away, "A test")
    assert (Match.objects.count(), audit(cast.league)) == (0, [])


def test_removing_a_season_that_began_too_soon_lets_the_last_go_on(boss, season):
    a, b, c, d = boss.teams.values()
    adjust_ground(act_in(boss.league), a.ground, "Moles", cut=9)
    beat(season, "A", "B")
    before = tables(boss.league)
    second = start_season(act_in(boss.league), divisions=[[a, b, c]], leaving=[d], relay=True)
    assert f"{season} continues" in boss.text("remove_season", second)
    assert boss.post("remove_season", second, reason="Too soon").status_code == 302
    after = tables(boss.league)
    for name in ("grounds", "teams", "fixtures", "standings"):
        assert after[name] == before[name], name


def test_a_season_takes_its_imported_results_and_their_wear_but_no_played_match(cast):
    send(cast, 1, 0)
    with pytest.raises(Refusal, match="was played in Spring"):
        remove_season(cast.act(), cast.season, "A slip")
    void(cast.act(), cast.match, "A test")
    give_result(cast.match, 2, 0)
    correct(cast, 2, 0, {CUT: 5})
    assert fresh(cast.home.ground).cut == 5
    remove_season(cast.act(), cast.season, "A slip")
    assert (Season.objects.count(), fresh(cast.home.ground).cut, audit(cast.league)) == (0, 0, [])


def test_a_reader_of_another_language_can_agree_to_what_is_removed(boss, season, settings):
    boss.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    agreed = boss.get("remove_season", season).context["agreed"]
    assert boss.post("remove_season", season, reason="A test", agreed=agreed).status_code == 302
