import pytest

from league.core.ledger import audit_ledgers, set_standing
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import default_rules
from league.teams.actions import market
from league.teams.actions.signing import sign_player
from league.teams.actions.taking_back import take_back
from league.teams.models import Team
from league.teams.queries.chores import league_chores
from league.teams.queries.value import team_values
from tests.builders import make_team
from tests.teams.helpers import everything, fresh, happen, last_cause

RULES = default_rules()


def refused(words, action, *args):
    before = everything()
    with pytest.raises(Refusal, match=words):
        action(*args)
    assert everything() == before


def journeyman(cast):
    lineman = RULES.race("Human").position("Lineman")
    cause = cast.act().cause("test", "A stand-in")
    return sign_player(cause, cast.home, lineman, "Stand-in", 17, journeyman=True)


def value(team):
    return team_values([fresh(team)], RULES)[team.pk]


def test_hiring_charges_the_list_cost_and_finds_a_name_and_number(cast):
    hired = market.hire_player(cast.act(), cast.home, "Blitzer")
    assert (hired.number, hired.skills, len(hired.name.split())) == (12, ["Block"], 2)
    assert (cast.home.treasury, value(cast.home)) == (410_000, 11 * 50_000 + 90_000)


def test_hiring_is_refused_with_the_reason(cast):
    act, team, hire = cast.act(), cast.home, market.hire_player
    refused("Number 3 is taken: Mudlarks 3 wears it", hire, act, team, "Lineman", "", 3)
    refused("no position called Mummy", hire, act, team, "Mummy")
    refused("costs 50,000, and Ravens have 0", hire, act, cast.away, "Lineman")
    hire(act, team, "Ogre")
    refused("No room for another Ogre: 1 at most", hire, act, team, "Ogre")
    for _ in range(4):
        hire(act, team, "Lineman")
    refused("16 players at most", hire, act, team, "Lineman")


def test_two_tabs_cannot_spend_the_same_gold(cast):
    happen(cast, cast.away, treasury=50_000)
    other_tab = Team.objects.get(pk=cast.away.pk)
    market.hire_player(cast.act(), cast.away, "Lineman")
    refused("have 0", market.buy, cast.act(), other_tab, "apothecary")


def test_nothing_changes_during_a_match(cast, player):
    market.buy(cast.act(), cast.home, "cheerleaders")
    bought = last_cause()
    Team.objects.filter(pk=cast.home.pk).update(playing=bought)
    for action, *args in [
        (market.hire_player, cast.home, "Lineman"),
        (market.buy, cast.home, "rerolls"),
        (market.dismiss, cast.home, "cheerleaders"),
        (market.raise_dead, cast.home),
        (market.release_player, player),
        (market.retire_to_staff, player),
        (market.rename_player, player, "Other", 40),
        (take_back, cast.home, bought),
    ]:
        refused("in a match", action, cast.act(), *args)


def test_a_later_reroll_costs_double_and_adds_the_single_price(cast):
    market.buy(cast.act(), cast.home, "rerolls")
    assert (cast.home.treasury, value(cast.home)) == (400_000, 600_000)
    happen(cast, cast.home, rerolls=7)
    refused("8 re-rolls at most", market.buy, cast.act(), cast.home, "rerolls")
    refused("not for sale", market.buy, cast.act(), cast.home, "fan_factor")


def test_the_undead_have_no_apothecary_but_raise_zombies(cast):
    team = make_team(cast.league, "Crypt", race="Undead", treasury=90_000)
    refused("not for sale", market.buy, cast.act(), team, "apothecary")
    refused("no dead opponent", market.raise_dead, cast.act(), team)
    happen(cast, team, free_recruits=1)
    assert market.raise_dead(cast.act(), team).position == "Zombie"
    assert (team.treasury, team.free_recruits, value(team)) == (90_000, 0, 12 * 40_000)


def test_a_hired_journeyman_loses_loner_and_keeps_his_points(cast):
    stand_in = journeyman(cast)
    happen(cast, stand_in, spp=5)
    market.hire_journeyman(cast.act(), stand_in)
    assert (stand_in.skills, stand_in.spp, stand_in.journeyman) == ([], 5, False)
    assert fresh(cast.home).treasury == 450_000


def test_value_counts_the_journeymen_to_come_and_not_the_last_ones(cast, player):
    journeyman(cast)
    assert value(cast.home) == 550_000
    happen(cast, player, value=20_000, missing=1)
    assert value(cast.home) == 550_000
    chores = league_chores(cast.league, [cast.home], RULES)[cast.home.pk]
    assert [chore.kind for chore in chores] == ["journeyman", "short"]


def test_a_death_taken_back_asks_the_coach_to_sort_out_the_shirts(cast, player):
    death = happen(cast, player, dead=1)
    market.hire_player(cast.act(), cast.home, "Lineman")
    set_standing([death], stands=False)
    chores = league_chores(cast.league, [cast.home], RULES)[cast.home.pk]
    assert [chore.words for chore in chores] == ["The team has two players who wear number 1."]


@pytest.mark.parametrize(
    ("worth", "due"),
    [(1_740_000, 0), (1_750_000, 10_000), (1_890_000, 10_000), (2_650_000, 70_000)],
)
def test_spiralling_expenses(worth, due):
    assert RULES.expenses.due(worth) == due


def test_only_a_veteran_retires_to_coach(cast, player):
    happen(cast, player, spp=15)
    refused("needs 16 star player points", market.retire_to_staff, cast.act(), player)
    happen(cast, player, spp=1)
    market.retire_to_staff(cast.act(), player)
    team = fresh(cast.home)
    assert (player.status, team.ex_pro_coaches, team.treasury) == ("gone", 1, 480_000)
    assert value(team) == 550_000 + 10_000


def test_a_purchase_can_be_taken_back_once_and_until_the_next_match(cast):
    hired = market.hire_player(cast.act(), cast.home, "Thrower")
    hiring = last_cause()
    market.buy(cast.act(), cast.home, "apothecary")
    buying = last_cause()
    take_back(cast.act(), cast.home, hiring)
    assert (fresh(hired).status, cast.home.treasury) == ("gone", 450_000)
    refused("already been taken back", take_back, cast.act(), cast.home, hiring)
    refused("no longer", take_back, cast.act(), cast.away, buying)
    happen(cast, cast.home, matches=1)
    refused("a match has started since", take_back, cast.act(), cast.home, buying)
    assert list(audit_ledgers(cast.league)) == []


def test_taking_back_never_breaks_a_limit_or_makes_gold(cast, player):
    act, team = cast.act(), cast.home
    market.release_player(act, player)
    firing = last_cause()
    market.hire_player(act, team, "Lineman")
    refused("two players who wear number 1", take_back, act, team, firing)

    market.buy(act, team, "apothecary")
    buying = last_cause()
    market.dismiss(act, team, "apothecary")
    dismissal = last_cause()
    refused("First take back", take_back, act, team, buying)
    market.buy(act, team, "apothecary")
    refused("First take back", take_back, act, team, dismissal)

    stand_in = journeyman(cast)
    happen(cast, stand_in, spp=16)
    market.hire_journeyman(cast.act(), stand_in)
    hiring = last_cause()
    market.retire_to_staff(cast.act(), stand_in)
    refused("First take back .*retires", take_back, act, team, hiring)
