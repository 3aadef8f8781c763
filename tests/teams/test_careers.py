import msgspec
import pytest

from league.core.ledger import audit_ledgers, set_standing
from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from league.teams.actions.adjusting import adjust_player, adjust_team, open_career
from league.teams.actions.careers import roll_improvement, settle_improvement, take_improvement
from league.teams.actions.market import buy, hire_player
from league.teams.actions.taking_back import take_back
from league.teams.queries.chores import unearned_by
from league.teams.rules.careers import improvements_earned
from league.teams.rules.editions.crp import CompetitionRules
from league.teams.rules.openings import read_gains
from tests.teams.helpers import fresh, happen, improvements_owed, last_cause

RULES = default_rules()


def offered(player, dice):
    return {choice.name: choice.gold for choice in CompetitionRules().open_on(player, dice, RULES)}


def improve(cast, player, dice, name):
    roll_improvement(cast.act(), player, dice)
    take_improvement(cast.act(), player, name)


def test_thresholds():
    points = [0, 5, 6, 15, 16, 30, 31, 50, 51, 75, 76, 175, 176, 999]
    earned = [improvements_earned(spp, RULES.career) for spp in points]
    assert earned == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


def test_each_roll_offers_what_the_table_says(player):
    for first in range(1, 7):
        for second in range(1, 7):
            choices = offered(player, (first, second))
            stats = {10: {"+MA": 30_000, "+AV": 30_000}, 11: {"+AG": 40_000}, 12: {"+ST": 50_000}}
            assert {k: v for k, v in choices.items() if k[0] == "+"} == stats.get(
                first + second, {}
            )
            assert choices["Block"] == 20_000
            assert choices.get("Dodge") == (30_000 if first == second else None)
            assert not {"Claw", "Horns", "Loner"} & set(choices)


def test_held_and_barred_skills_and_stats_at_their_ceiling_are_not_offered(cast, player):
    adjust_player(cast.act(), player, {"ma": 8}, "A test", ["Grab", "Block"])
    choices = offered(player, (5, 5))
    assert not {"Block", "Grab", "Frenzy", "+MA"} & set(choices)
    assert {"+AV", "Tackle"} <= set(choices)
    adjust_player(cast.act(), player, {}, "A test", ["Frenzy"])
    assert "Grab" not in offered(player, (5, 5))


def test_two_thresholds_at_once_are_two_improvements(cast, player):
    happen(cast, player, spp=16)
    assert improvements_owed(cast.league, RULES) == [(player, 2)]
    improve(cast, player, (1, 2), "Block")
    improve(cast, player, (6, 6), "+ST")
    assert (player.skills, player.st, player.value) == (["Block"], 4, 120_000)
    assert improvements_owed(cast.league, RULES) == []
    with pytest.raises(Refusal, match="owed no improvement"):
        roll_improvement(cast.act(), player)


def test_a_roll_made_here_is_final_whatever_is_taken_back(cast, player):
    happen(cast, player, spp=6)
    roll_improvement(cast.act(seed=1), player)
    roll, rolling = player.roll, last_cause()
    for seed in range(2, 6):
        roll_improvement(cast.act(seed=seed), player)
    with pytest.raises(Refusal, match="already rolled"):
        roll_improvement(cast.act(), player, (6, 6))
    with pytest.raises(Refusal):
        take_back(cast.act(), cast.home, rolling)
    take_improvement(cast.act(), player, "Block")
    take_back(cast.act(), cast.home, last_cause())
    assert (fresh(player).roll, player.skills, player.value) == (roll, [], 50_000)


def test_an_illegal_die_or_choice_is_refused(cast, player):
    happen(cast, player, spp=6)
    with pytest.raises(Refusal, match="first"):
        take_improvement(cast.act(), player, "Block")
    with pytest.raises(Refusal, match="7 cannot be rolled"):
        roll_improvement(cast.act(), player, (7, 1))
    with pytest.raises(Refusal, match="cannot take Dodge"):
        improve(cast, player, (1, 2), "Dodge")


@pytest.mark.parametrize(("stands", "skills", "owed"), [(True, ["Block"], 0), (False, [], 1)])
def test_an_improvement_that_is_no_longer_earned_is_settled(cast, player, stands, skills, owed):
    scoring = happen(cast, player, spp=6)
    improve(cast, player, (1, 2), "Block")
    set_standing([scoring], stands=False)
    assert unearned_by(fresh(player), RULES) == 1
    settle_improvement(cast.act(), player, "The match was void", stands=stands)
    assert fresh(player).skills == skills
    assert unearned_by(fresh(player), RULES) == 0
    happen(cast, player, spp=6)
    assert len(improvements_owed(cast.league, RULES)) == owed


def test_injuries_stop_at_the_floor_which_only_the_commissioner_passes(cast, player):
    for _ in range(3):
        happen(cast, player, ma=-1)
    assert player.ma == 4
    adjust_player(cast.act(), player, {"ma": 2, "st": 7}, "A curse and a blessing")
    happen(cast, player, ma=-1, st=-1)
    assert (player.ma, player.st) == (2, 6)
    with pytest.raises(Refusal, match="Armour cannot be 11"):
        adjust_player(cast.act(), player, {"av": 11}, "Too much")
    assert list(audit_ledgers(cast.league)) == []


def test_adjusted_deeds_bring_their_points(cast, player):
    adjust_player(cast.act(), player, {"touchdowns": 2, "mvps": 1}, "Left off the sheet")
    assert player.spp == 11


def test_a_player_brought_back_finds_a_free_shirt(cast, player):
    happen(cast, player, dead=1)
    assert hire_player(cast.act(), cast.home, "Lineman").number == 1
    adjust_player(cast.act(), player, {"dead": 0}, "The wrong man was buried")
    assert (player.status, player.number) == ("fit", 12)


def test_an_adjusted_treasury_still_gets_its_refund(cast):
    buy(cast.act(), cast.home, "apothecary")
    buying = last_cause()
    adjust_team(cast.act(), cast.home, {"treasury": -20_000}, "A fine")
    assert (cast.home.treasury, cast.home.owed) == (0, 20_000)
    take_back(cast.act(), cast.home, buying)
    assert (cast.home.treasury, cast.home.owed) == (30_000, 0)


def test_opening_values_price_a_player_and_count_his_improvements(cast, player):
    past = read_gains("block; Side-Step, +1 MA, -av, spikes", RULES)._replace(spp=31)
    open_career(cast.act(), player, past)
    assert (player.skills, player.ma, player.av) == (["Block", "Side Step", "Spikes"], 7, 7)
    assert (player.value, player.improvements) == (50_000 + 20_000 + 30_000 + 30_000, 3)
    assert improvements_owed(cast.league, RULES) == []


def test_a_player_keeps_what_he_had_when_his_position_changes(cast, player):
    human = RULES.race("Human")
    dearer = msgspec.structs.replace(human.positions[0], cost=70_000, ma=8, normal=("Agility",))
    changed = msgspec.structs.replace(human, positions=(dearer, *human.positions[1:]))
    races = tuple(changed if race == human else race for race in RULES.races)
    publish_rules(cast.act(), msgspec.structs.replace(RULES, races=races), "Faster linemen")
    happen(cast, player, spp=6)
    improve(cast, player, (1, 2), "Block")
    rookie = hire_player(cast.act(), cast.home, "Lineman")
    assert [(each.ma, each.value) for each in (player, rookie)] == [(6, 70_000), (8, 70_000)]


def test_a_choice_that_waited_for_the_lock_still_follows_its_roll(cast, player):
    waiting = cast.act()
    happen(cast, player, spp=16)
    roll_improvement(cast.act(), player, (6, 6))
    take_improvement(waiting, player, "+ST")
    assert (player.roll, player.st) == (0, 4)
