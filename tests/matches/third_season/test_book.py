"""Rules of the Third Season that are easily missed."""

from random import Random

import pytest
from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.problems import Unplayable
from league.teams.actions.market import hire_player, name_captain, release_player
from league.teams.actions.taking_back import take_back
from matches.actions.play.steps import answer, take_step
from matches.actions.results.forfeits import forfeit
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import start_season
from matches.queries.play.team_sheets import team_sheet
from matches.rules.log import steps
from matches.rules.log.marks import Mark
from matches.rules.play.guests import with_mercenaries
from tests.builders import make_cast
from tests.matches.results.helpers import Desk, fresh, player, send, tables
from tests.matches.season.helpers import Site
from tests.playing import Scripted
from tests.teams.helpers import last_cause

pytestmark = pytest.mark.django_db


def third_season(home=None, away=None):
    return make_cast({"players": 12, "treasury": 90_000, **(home or {})}, away, "bb2025")


def in_play(match):
    return Scripted(match).start(weather=7, gate_home=1, gate_away=1).kickoff()


def another(cast, **options):
    return add_fixture(cast.act(), cast.season, cast.home, cast.away, **options)


def test_a_fired_players_place_stays_empty_until_after_the_next_match():
    cast = third_season({"treasury": 600_000})
    send(cast)
    ogre = hire_player(cast.act(), cast.home, "Ogre")
    assert "His place stays empty" in Site(cast.league, cast.coach).text("player", ogre)
    release_player(cast.act(), ogre)
    firing = last_cause()
    with pytest.raises(Refusal, match="only after the next match"):
        hire_player(cast.act(), cast.home, "Ogre")
    take_back(cast.act(), cast.home, firing)
    release_player(cast.act(), ogre)
    hire_player(cast.act(), cast.home, "Human Lineman")
    act = cast.act()
    act.team_dice[cast.home.pk] = Sixes()
    take_step(act, second := another(cast), steps.Start(), take_defaults=True)
    take_step(cast.act(), second, steps.Concede("away"), take_defaults=True)
    assert hire_player(cast.act(), cast.home, "Ogre").position == "Ogre"


class Sixes(Random):
    def choice(self, faces):
        return faces[-1]


class TestAForfeit:
    @pytest.fixture
    def cast(self):
        cast = third_season({"fan_factor": 3}, {"fan_factor": 7})
        hurt = {Mark("injury", side, 1, "Seriously Hurt"): 1 for side in ("home", "away")}
        send(cast, 0, 0, hurt, match=another(cast))
        act = cast.act()
        act.random = Sixes(1)
        forfeit(act, cast.match, ("away",), "Nobody came.")
        return cast

    def test_it_has_the_steps_after_a_match(self, cast):
        players = list(cast.home.players.order_by("serial"))
        assert sum(each.touchdowns for each in players) == sum(each.mvps for each in players) == 2
        assert sum(each.spp for each in players) == 2 * 3 + 2 * 4
        # The six who are named are the first who are fit.
        assert not any(each.mvps for each in (players[0], *players[7:]))
        assert not (player(cast.home, 1).missing or player(cast.away, 1).missing)
        # A six is at least 3, and less than 7.
        assert (fresh(cast.home).fan_factor, fresh(cast.away).fan_factor) == (4, 6)

    def test_a_correction_names_other_scorers_or_the_other_winner(self, cast):
        desk = Desk(cast.commissioner, cast.match)
        desk.save("correct_match", home__scorer_0=9, home__scorer_1=10)
        scorers = cast.home.players.filter(touchdowns=1).values_list("serial", flat=True)
        assert (sorted(scorers), fresh(cast.home).fan_factor) == ([9, 10], 4)
        desk.save("correct_match", conceded="home")
        assert not cast.home.players.filter(spp__gt=0)
        assert sum(each.spp for each in cast.away.players.all()) == 2 * 3 + 2 * 4
        assert not player(cast.home, 1).missing
        assert tables(cast.league)


def test_the_standings_count_every_casualty_that_earned_points():
    cast = third_season()
    cast.home.players.filter(serial=1).update(skills=["Arm Bar"])
    match = in_play(cast.match)
    for by in (1, 2):
        match.step(steps.Injury("away", by, cause="fall", by=by, roll=1))
    assert (match.state["home"].casualties, player(cast.home, 1).spp) == (1, 2)


def test_the_redraft_counts_no_friendly_and_no_season_on_the_bench():
    cast = third_season()
    send(cast, 1, 0)
    send(cast, 1, 0, match=another(cast, stage="friendly", counts=True))
    late = hire_player(cast.act(), cast.home, "Human Lineman")
    start_season(cast.act(), redraft=True)
    assert fresh(cast.home).redraft_bonus == 20_000 + 20_000
    assert (player(cast.home, 1).seasons, fresh(late).seasons) == (1, 0)


def test_in_a_friendly_that_does_not_count_each_casualty_is_badly_hurt():
    cast = third_season({"race": "Shambling Undead"})
    match = in_play(another(cast, stage="friendly"))
    match.step(steps.Injury("away", 1, by=1)).step(steps.Injury("away", 2, by=1, roll=16))
    bench = match.state["away"]
    assert [bench.places[serial] for serial in (1, 2)] == ["badly_hurt"] * 2
    assert len(match.state["home"].people) == 12


@pytest.mark.parametrize(
    ("players", "keeps", "left"), [(12, "yes", 13), (12, "no", 12), (16, None, 16)]
)
def test_masters_of_undeath_are_asked_only_if_they_have_room(players, keeps, left):
    cast = third_season({"race": "Shambling Undead", "players": players})
    in_play(cast.match).step(steps.Injury("away", 1, by=1, roll=16)).to_full_time()
    log = take_step(cast.act(), cast.match, steps.Whistle())
    assert bool(log.pending) == bool(keeps)
    if keeps:
        answer(cast.act(), cast.match, log.pending.question.key, keeps)
    assert cast.home.players.on_roster().count() == cast.home.players.signed().count() == left
    Desk(cast.commissioner, cast.match).save("correct_match", home=1)
    assert cast.home.players.on_roster().count() == left


def test_the_team_captain_is_in_the_default_line_up():
    cast = third_season()
    name_captain(cast.act(), player(cast.home, 12))
    assert in_play(cast.match).state["home"].on_pitch == (*range(1, 11), 12)


def test_a_mercenary_has_the_worse_loner():
    cast = third_season()
    rules = current_rules(cast.league)
    sheet = with_mercenaries(team_sheet(cast.home, rules), [steps.Guest(position="Ogre")], rules)
    assert [skill for skill in sheet.people[-1].skills if "Loner" in skill] == ["Loner (4+)"]


def test_a_price_that_no_coin_can_pay_is_not_published():
    cast = third_season()
    rules = current_rules(cast.league)
    with pytest.raises(Unplayable, match="2,500, and must be a multiple of 5,000"):
        publish_rules(
            cast.act(), replace(rules, prices=replace(rules.prices, repair=2_500)), "Less"
        )
