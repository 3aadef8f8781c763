"""Star player points that are saved and spent, and temporary retirement."""

import pytest

from league.core.rules.refusal import Refusal
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.actions.market import retire_temporarily
from league.teams.actions.taking_back import take_back
from league.teams.queries.chores import owed_to, unearned_by
from matches.actions.results.forfeits import forfeit
from matches.actions.season.seasons import start_season
from matches.rules.log import steps
from tests.live.pages import Page
from tests.teams.helpers import everything, fresh, happen, last_cause, url
from tests.teams.third_season.helpers import RULES, rematch, start


def names(choices):
    return [choice.name for choice in choices]


@pytest.mark.parametrize(
    ("skill", "spent", "gold"),
    [("Tackle", 6, 20_000), ("Block", 6, 30_000), ("Catch", 10, 40_000), ("Guard", 10, 50_000)],
)
def test_a_chosen_skill_has_its_price_and_its_value(cast, player, skill, spent, gold):
    happen(cast, player, spp=11)
    take_improvement(cast.act(), player, skill)
    assert (player.skills, player.spp, player.spp_spent) == ([skill], 11, spent)
    assert player.value == 50_000 + gold
    take_back(cast.act(), cast.home, last_cause())
    assert (fresh(player).skills, player.spp_spent, player.value) == ([], 0, 50_000)


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ("Guard", "Guard costs 10 star player points, and Mudlarks 1 has 9 to spend"),
        ("Pass", "he learns no Passing skills"),
        ("Frenzy", "it does not go with a skill that he has"),
        ("Grab", "he has it already"),
        ("+ST", "without a roll for it"),
    ],
)
def test_an_illegal_choice_is_refused_with_its_reason(client, cast, player, choice, reason):
    happen(cast, player, spp=9, **{"skill:Grab": 1})
    client.force_login(cast.coach)
    before = everything()
    reply = client.post(url("choose_improvement", player), {"choice": choice}, follow=True)
    assert reason in reply.text
    assert f'name="choice" value="{choice}"' not in reply.text
    assert everything() == before


def test_he_may_save_until_he_can_afford_a_stat(cast, player):
    happen(cast, player, spp=13)
    assert owed_to(player, RULES) == 0
    happen(cast, player, spp=1)
    assert owed_to(player, RULES) == 1


def test_a_random_skill_is_one_of_two_and_a_held_one_is_rolled_again(client, cast, player):
    happen(cast, player, spp=6, **{"skill:Block": 1})
    client.force_login(cast.coach)
    dice = {"way": "General", "first_1": 11, "second_1": 46}
    assert "try 2" in client.post(url("improve", player), dice).text
    client.post(url("improve", player), dice | {"first_2": 44})
    assert fresh(player).offered == ["Tackle", "Wrestle"]
    assert names(roll_improvement(cast.act(seed=9), player, way="General")) == ["Tackle", "Wrestle"]
    with pytest.raises(Refusal, match="on this roll"):
        take_improvement(cast.act(), player, "Kick")
    take_improvement(cast.act(), player, "Wrestle")
    assert (player.spp_left, player.value, player.offered) == (3, 70_000, [])


def test_a_stat_improves_twice_at_most_and_a_skill_can_be_had_instead(cast, player):
    happen(cast, player, spp=14 + 16 + 20)
    for _ in range(2):
        assert names(roll_improvement(cast.act(), player, {"stat": 7}, "stat"))[:2] == [
            "+AG",
            "+ST",
        ]
        take_improvement(cast.act(), player, "+AG")
    assert (player.ag, player.value) == (1, 110_000)
    assert "+AG" not in names(roll_improvement(cast.act(), player, {"stat": 8}, "stat"))
    take_improvement(cast.act(), player, "Tackle")
    assert player.spp_left == 0


def test_points_that_were_spent_and_then_taken_away_are_to_settle(cast, player):
    happen(cast, player, spp=6)
    take_improvement(cast.act(), player, "Block")
    happen(cast, player, spp=-2)
    assert (unearned_by(player, RULES), player.spp_left) == (1, 0)


def test_reminders_stand_by_the_roster_and_by_the_choices(client, cast, player):
    reminder = f'title="{RULES.reminder("Block")}"'
    happen(cast, player, spp=6)
    client.force_login(cast.coach)
    assert reminder in client.get(url("improve", player)).text
    assert reminder not in client.get(url("team", cast.home)).text
    take_improvement(cast.act(), player, "Block")
    assert reminder in client.get(url("team", cast.home)).text


def test_after_a_lasting_injury_he_can_retire_until_the_season_ends(client, cast, player):
    other = cast.home.players.get(number=2)
    game = start(cast.match).kickoff()
    game.step(steps.Injury("home", player.serial, roll=13, lasting=3))
    game.step(steps.Injury("home", other.serial, roll=9)).finish()
    with pytest.raises(Refusal, match="Lasting Injury"):
        retire_temporarily(cast.act(), other)
    client.force_login(cast.coach)
    client.post(url("rest_player", player))
    for _ in range(2):
        game = start(rematch(cast))
        assert game.state["home"].find(player.serial) is None
        game.finish()
    assert (fresh(player).status, player.ma, fresh(other).status) == ("missing", 5, "fit")
    start_season(cast.act())
    assert (fresh(player).status, player.ma) == ("fit", 5)


def test_a_player_who_has_retired_for_the_season_is_no_mvp_of_a_forfeit(cast):
    for player in cast.home.players.exclude(serial=1):
        happen(cast, player, resting=1)
    forfeit(cast.act(), cast.match, ("away",), "No show")
    assert [player.serial for player in cast.home.players.filter(mvps=1)] == [1]


def test_a_second_choice_after_back_is_not_bought_at_a_price_never_shown(client, cast, player):
    happen(cast, player, spp=14)
    client.force_login(cast.coach)
    address = url("choose_improvement", player)
    forms = Page(client.get(url("improve", player)).text).forms
    shown = next(dict(form.untouched()) for form in forms if form.action == address)
    for choice, said in (("Block", "improves: Block"),) * 2 + (("Tackle", "was 0, now 1"),):
        assert said in client.post(address, shown | {"choice": choice}, follow=True).text
    assert (fresh(player).skills, fresh(player).spp_spent) == (["Block"], 6)


def test_one_with_no_primary_skills_cannot_improve_before_he_can_pay_for_a_secondary(cast, player):
    player.normal_categories = []
    player.spp = 9
    assert "needs 1 more star player point" in player.procedures.why_no_improvement(player, RULES)
    player.spp = 10
    assert player.procedures.why_no_improvement(player, RULES) == ""
