"""Petty cash, journeymen and prayers. A Human Lineman costs 50,000 and has MA 6 and AV 9+."""

import pytest

from league.core.rules.refusal import Refusal
from matches.rules.log import steps
from matches.rules.log.steps import Guest, Order
from tests.matches.play.looking import NOTHING, both, panel, player, start, stored, team

# With two more linemen, the home team is ahead by 100,000.
AHEAD, BEHIND = {"players": 13, "treasury": 500_000}, {"treasury": 500_000}
KEGS = "Blitzer's Best Keg"


@pytest.fixture
def begin(game):
    def make(home=NOTHING, away=NOTHING, teams=(AHEAD, BEHIND), **dice):
        return start(game(*teams, edition="bb2025"), home, away, gate_home=1, gate_away=1, **dice)

    return make


def buying(**counts):
    return Order(inducements=counts)


def praying(begin, roll, **dice):
    return begin(buying(**{"Prayers to Nuffle": 1}), prayer_home_1=roll, **dice)


def test_the_underdog_has_the_gap_what_the_other_spent_and_50_000_of_its_own(begin):
    match = begin(buying(Bribe=1), buying(Bribe=2, **{KEGS: 1}))
    assert stored(match, "treasury") == (400_000, 450_000)


@pytest.mark.parametrize(
    ("teams", "home", "away", "words"),
    [
        ((AHEAD, BEHIND), NOTHING, buying(Bribe=2), "ordered 200,000 .* can spend 150,000"),
        ((BEHIND, BEHIND), buying(Bribe=1), NOTHING, "equal in value"),
        ((AHEAD, BEHIND), buying(Bribe=4), NOTHING, "at most 3 of Bribe"),
        ((AHEAD, BEHIND), buying(**{"Plague Doctor": 1}), NOTHING, "not on offer"),
        (
            (AHEAD, BEHIND),
            Order(mercenaries=(Guest(position="Ogre"),) * 4),
            NOTHING,
            "3 mercenaries",
        ),
    ],
)
def test_an_illegal_purchase_is_refused_with_the_reason(begin, teams, home, away, words):
    with pytest.raises(Refusal, match=words):
        begin(home, away, teams)


def test_bribery_and_corruption_has_six_bribes_at_half_price(begin):
    match = begin(buying(Bribe=6), teams=(AHEAD | {"race": "Black Orc", "players": 16}, BEHIND))
    assert (match.state["home"].left("bribe"), team(match, "home").treasury) == (6, 200_000)


def test_a_star_whom_both_hire_plays_for_both(begin):
    order = Order(stars=(Guest("Griff Oberwald"),))
    assert [people[-1].name for people in both(begin(order, order), "people")] == [
        "Griff Oberwald"
    ] * 2


def test_a_star_has_no_points_to_lose_when_his_team_concedes(begin):
    match = begin(Order(stars=(Guest("Griff Oberwald"),))).kickoff()
    match.step(steps.Feat("home", "interceptions", -1)).step(steps.Feat("home", "completions", 1))
    assert "lose the 1 star player point of" in match.step(steps.Concede("home")).said


def test_journeymen_are_loners_and_count_in_the_value(begin):
    sheet = begin(teams=(AHEAD, {"players": 9})).state["away"].sheet
    assert [each.skills for each in sheet.people[9:]] == [("Loner (4+)",)] * 2
    assert (sheet.value, sheet.people[-1].pa) == (11 * 50_000, 4)


def test_riotous_rookies_pass_sixteen_players_and_can_earn_points(begin):
    ogres = {"race": "Ogre", "players": 16, "treasury": 150_000, "rerolls": 8}
    match = begin(buying(**{"Riotous Rookies": 1}), teams=(ogres, BEHIND), rookies_home=4)
    assert [each.role for each in match.state["home"].people[16:]] == ["journeyman"] * 5
    match.kickoff().step(steps.Feat("home", "completions", 21))
    assert player(match, "home", 21).spp == 1


def test_hired_staff_count_in_a_roll_off_and_the_mascot_returns_each_half(begin):
    match = begin(buying(**{"Temp Agency Cheerleader": 2, "Team Mascot": 1}))
    match.kickoff(24, home=3, away=4)
    assert both(match, "rerolls") == (1, 0)
    match.step(steps.Spend("home", "Team Mascot"), mascot=4)
    assert match.state["home"].left("mascot") == 0
    assert match.step(steps.EndHalf()).state["home"].left("mascot") == 1


def test_the_weather_mage_moves_the_roll_by_up_to_two(begin):
    match = begin(buying(**{"Weather Mage": 1})).kickoff()
    match.step(steps.Spend("home", "Weather Mage"), weather=7, shifted="9", level=3)
    assert (match.state.weather.name, match.state.weather.level) == ("Rain", 3)


def test_a_rock_is_offered_only_while_it_can_be_thrown(begin, client):
    match = praying(begin, 14)
    client.force_login(match.match.home.coach)
    page, button = match.match.league.page("match", match.match), "name=Throw%20a%20Rock"
    assert button not in client.get(page).text
    match.kickoff()
    assert button in client.get(page).text


def test_a_prayer_falls_on_a_named_player_for_this_match_only(begin):
    match = praying(begin, 4, prayer_home_1_who="3")
    assert match.state["home"].find(3).av == 10
    assert any("#3 Mudlarks 3 has AV 10+" in line for line in panel(match))
    assert player(match.kickoff().finish(), "home", 3).av == 9


def test_a_prayer_that_is_held_is_rolled_again(begin):
    dice = {"prayer_home_1": 2, "prayer_home_2": 2, "prayer_home_2_again1": 9}
    prayers = begin(buying(**{"Prayers to Nuffle": 2}), **dice).state["home"].prayers
    assert [each.name for each in prayers] == ["Friends with the Ref", "Moles under the Pitch"]


@pytest.mark.parametrize(
    ("roll", "step", "spp"),
    [
        (10, steps.Feat("home", "completions", 1), 2),
        (11, steps.Feat("home", "catches", 1), 1),
        (12, steps.Injury("away", 1, cause="crowd", by=1, roll=1), 2),
        (13, steps.Injury("away", 1, cause="foul", by=1, roll=1), 2),
        (12, steps.Injury("away", 1, cause="foul", by=1, roll=1), 0),
    ],
)
def test_prayers_change_star_player_points(begin, roll, step, spp):
    assert player(praying(begin, roll).kickoff().step(step), "home", 1).spp == spp


def test_chaos_8_is_one_prayer_for_each_coach(begin):
    match = begin().kickoff(66, chaos=8, prayer_home=10, prayer_away=14)
    assert [p.name for held in both(match, "prayers") for p in held] == [
        "Perfect Passing",
        "Throw a Rock",
    ]
    match.step(steps.Spend("away", "Throw a Rock"), rock_at=("2",), rock=4)
    assert "#2 Mudlarks 2 of Mudlarks is knocked down" in match.said


def test_bad_habits_make_a_journeyman_more_of_a_loner(begin):
    dice = {"prayer_home_1": 6, "prayer_home_1_count": 1, "prayer_home_1_who": ("11",)}
    match = begin(buying(**{"Prayers to Nuffle": 1}), teams=(AHEAD, {"players": 10}), **dice)
    assert match.state["away"].find(11).skills == ("Loner (2+)",)


def test_a_prayed_rock_never_hits_a_star(begin):
    star = Order(stars=(Guest("Griff Oberwald"),))
    match = begin(star, buying(**{"Prayers to Nuffle": 1}), prayer_away_1=14)
    match.step(steps.SetLineUp("home", (-1,))).kickoff()
    with pytest.raises(Refusal, match="Nobody of Mudlarks is on the pitch for a rock"):
        match.step(steps.Spend("away", "Throw a Rock"))
