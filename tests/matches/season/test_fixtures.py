from datetime import date

import pytest

from league.core.rules.refusal import Refusal
from league.teams.models import Player
from matches.actions.results.corrections import take_back, void_match
from matches.actions.season.seasons import edit_season
from matches.models import Match
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch
from tests.builders import make_team
from tests.matches.season.helpers import Site, audit, give_result, points, refused
from tests.playing import Scripted


@pytest.fixture
def office(cast):
    return Site(cast.league, cast.commissioner)


def test_a_fixture_says_where_it_takes_place_and_why(cast):
    site = Site(cast.league)
    assert "Mudlarks v Ravens At Mudlarks Park" in site.text("fixtures")
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=20)
    assert "Moved to Ravens Park: Mudlarks Park is closed (Cut 20)" in site.text("fixtures")
    adjust_ground(cast.act(), cast.away.ground, "Flood", wet=20)
    assert "No ground Mudlarks Park is closed (Cut 20) and Ravens Park" in site.text("fixtures")
    lay_new_pitch(cast.act(), cast.home.ground)
    assert "At Mudlarks Park" in site.text("fixtures")


def test_each_person_is_offered_only_what_is_theirs_to_do(cast):
    def offered(user):
        text = Site(cast.league, user).text("fixtures")
        return [each for each in ("Paper result", "Change", "Correct or void") if each in text]

    assert offered(None) == offered(cast.rival) == []
    assert offered(cast.opponent) == ["Paper result"]
    assert offered(cast.commissioner) == ["Paper result", "Change"]
    give_result(cast.match, 1, 0)
    assert (offered(cast.coach), offered(cast.commissioner)) == ([], ["Correct or void"])


def test_the_list_is_filtered_by_team_and_by_state(boss, season):
    def shown(**query):
        return boss.get("fixtures", **query).text.count('class="fixture"')

    give_result(season.matches.filter(home=boss.teams["A"]).first(), 1, 0)
    assert [shown(), shown(show="results"), shown(show="all"), shown(page="x")] == [11, 1, 12, 11]
    assert shown(team=boss.teams["A"].pk) == 6
    for query in ({"team": "x"}, {"season": "9" * 30}, {"season": season.pk + 1}):
        assert boss.get("fixtures", **query).status_code == 404


def test_a_fixture_is_given_a_round_a_deadline_and_a_venue(cast, office):
    ground = create_ground(cast.act(), "The Common")
    office.send("edit_fixture", cast.match, round=4, deadline="2020-03-01", ground=ground.pk)
    cast.match.refresh_from_db()
    assert (cast.match.round, cast.match.deadline) == (4, date(2020, 3, 1))
    assert "At The Common · Overdue since 1 Mar" in office.text("fixtures")


def test_nobody_plays_twice_in_a_round_unless_the_commissioner_says_so(boss, season):
    match = season.matches.filter(round=1).first()
    assert refused(boss.send("edit_fixture", match, round=2), "Round 2 already has")
    assert boss.send("edit_fixture", match, round=2, double_up=True).status_code == 302
    assert season.matches.filter(round=2).count() == 3


def test_a_started_match_cannot_be_changed(cast, office):
    Scripted(cast.match).start()
    assert refused(office.post("edit_fixture", cast.match, round=3), "already been started")
    assert refused(office.post("call_off_fixture", cast.match, reason="x"), "already been started")
    assert refused(office.post("forfeit_match", cast.match, side="home", reason="x"), "already")
    office.post("swap_sides", cast.match)
    assert [(str(match), match.round) for match in Match.objects.all()] == [(str(cast.match), 1)]


def test_swapping_the_return_match_too_keeps_the_home_counts(boss, season):
    match = season.matches.filter(round=1).first()
    for _ in range(2):
        boss.post("swap_sides", match, with_return="on", key="one click")
    assert Match.objects.get(pk=match.pk).home == match.away
    assert [season.matches.filter(home=team).count() for team in boss.teams.values()] == [3] * 4


def test_a_voided_result_cannot_come_back_with_its_sides_swapped(cast, office):
    give_result(cast.match, 3, 0)
    void = void_match(cast.act(), cast.match, "Wrong match")
    office.post("swap_sides", cast.match)
    assert str(Match.objects.get(status="scheduled")) == "Ravens v Mudlarks"
    with pytest.raises(Refusal, match="called off"):
        take_back(cast.act(), cast.match, void.number, "It was right")
    assert audit(cast.league) == []


def test_a_fixture_is_called_off_and_put_back(cast, office):
    office.post("call_off_fixture", cast.match, reason="Snowed in")
    assert "Called off" in office.text("fixtures", show="all")
    assert "Ravens" not in office.text("team", cast.home)
    assert "Put it back" in office.text("edit_fixture", cast.match)
    assert office.get("match", cast.match).status_code == 200
    office.post("put_back_fixture", cast.match)
    assert Match.objects.get().status == "scheduled"
    assert audit(cast.league) == []


def test_a_forfeit_gives_what_the_season_says_and_a_void_takes_it_back(cast, office):
    terms = {"forfeit_touchdowns": 3, "forfeit_winnings": 40_000, "forfeit_mvps": 2}
    cast.season.stored_terms = terms | {"concession": -1}
    cast.season.save()
    office.post("forfeit_match", cast.match, side="home", reason="No show")

    assert "Mudlarks 0–3 Ravens Mudlarks forfeited" in office.text("fixtures")
    assert "No show" in office.text("match", cast.match)
    assert points(cast.season) == [("Ravens", 3), ("Mudlarks", -1)]
    cast.away.refresh_from_db()
    assert (cast.away.treasury, cast.away.matches) == (40_000, 0)
    awarded = Player.objects.filter(mvps=1).values_list("team__name", "spp")
    assert list(awarded) == [("Ravens", 5)] * 2

    void_match(cast.act(), cast.match, "They came after all")
    cast.away.refresh_from_db()
    assert (cast.away.treasury, awarded.all().count(), audit(cast.league)) == (0, 0, [])


def test_both_teams_lose_a_double_forfeit(cast, office):
    office.post("forfeit_match", cast.match, side="both", reason="Nobody came")
    assert "Double forfeit" in office.text("fixtures")
    assert "Mudlarks 1 0 0 1 0–0" in office.text("standings")
    assert points(cast.season) == [("Mudlarks", 0), ("Ravens", 0)]


def test_a_coach_arranges_a_friendly_that_stays_out_of_the_table(cast):
    coach = Site(cast.league, cast.coach)
    assert coach.send("arrange_match", away=cast.away.pk).status_code == 302
    assert refused(coach.send("arrange_match", away=cast.away.pk), "is already arranged")
    friendly = Match.objects.get(stage="friendly", counts=False)
    give_result(friendly, 2, 0)
    assert points(cast.season) == [("Mudlarks", 0), ("Ravens", 0)]


def test_a_coach_arranges_and_calls_off_league_matches_only_in_open_play(cast):
    coach, league_match = Site(cast.league, cast.coach), {"away": cast.away.pk, "stage": "league"}
    assert refused(coach.send("arrange_match", **league_match), "valid choice")
    edit_season(cast.act(), cast.season, "Spring", True, [])
    assert coach.send("arrange_match", **league_match).status_code == 302

    arranged = Match.objects.get(round=None, stage="league")
    assert coach.post("call_off_fixture", cast.match, reason="x").status_code == 403
    rival = Site(cast.league, cast.rival)
    assert rival.post("call_off_fixture", arranged, reason="x").status_code == 403
    assert coach.post("call_off_fixture", arranged, reason="x").status_code == 302

    stranger = make_team(cast.league, "Strangers", players=0)
    assert refused(coach.send("arrange_match", away=stranger.pk, stage="league"), "not in Spring")
    assert refused(rival.send("arrange_match", home=cast.home.pk, **league_match), "must be yours")
    assert refused(coach.send("arrange_match", away=cast.home.pk), "cannot play itself")
