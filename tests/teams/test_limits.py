"""No rename or opening value takes a team past a limit."""

from random import Random

import pytest
from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.renaming import later_name
from league.teams.actions.market import hire_player
from league.teams.actions.signing import create_team
from league.teams.queries.market import excesses
from league.teams.rules.drafts import starting_draft
from pitches.actions.grounds import create_ground
from pitches.actions.new_teams import found_team
from tests.matches.season.helpers import Site
from tests.teams.helpers import fresh

HUMANS = default_rules().race("Human")


def changed(race, old, **changes):
    positions = (replace(each, **changes) if each.name == old else each for each in race.positions)
    return replace(race, positions=tuple(positions))


def publish(cast, old, **changes):
    rules = current_rules(cast.league)
    races = (
        changed(race, old, **changes) if race.name == "Human" else race for race in rules.races
    )
    publish_rules(cast.act(), replace(rules, races=tuple(races)), "A whim")


def test_a_renamed_position_keeps_its_limit(cast):
    for _ in range(4):
        hire_player(cast.act(), cast.home, "Blitzer")
    publish(cast, "Blitzer", name="Striker", cost=80_000)
    with pytest.raises(Refusal, match="No room for another Striker: 4 at most"):
        hire_player(cast.act(), cast.home, "Striker")
    publish(cast, "Striker", name="Hitter", most=3)
    roster, rules = list(cast.home.players.all()), current_rules(cast.league)
    assert excesses(fresh(cast.home), roster, rules) == {"more than 3 of Hitter": 1}


def test_a_position_is_followed_over_a_gap_but_not_into_a_stranger():
    without = replace(HUMANS, positions=tuple(p for p in HUMANS.positions if p.name != "Thrower"))
    passers = changed(HUMANS, "Thrower", name="Passer")
    assert later_name("Thrower", [HUMANS, without]) == "Thrower"
    assert later_name("Thrower", [HUMANS, without, passers]) == "Passer"
    tiny = changed(HUMANS, "Ogre", name="Halfling", most=3, cost=30_000, st=2, ag=3, av=6)
    assert later_name("Ogre", [HUMANS, tiny]) == "Ogre"


@pytest.mark.parametrize(("typed", "kept", "left"), [(2, 3, 450_000), (4, 4, 400_000)])
def test_a_first_roster_counts_the_opening_values_among_its_own(cast, typed, kept, left):
    team = create_team(cast.act(), "Toads", "Human", coach=cast.rival, rerolls=3, fan_factor=12)
    site = Site(cast.league, cast.rival)
    shown = site.filled("build_roster", team)
    assert (shown["extra-rerolls"], shown["extra-fan_factor"]) == ("3", "12")
    site.send("build_roster", team, do="buy", **{"count-0": 11, "extra-rerolls": typed})
    assert (fresh(team).rerolls, team.fan_factor, team.treasury) == (kept, 12, left)


def test_a_default_ground_name_makes_way(cast):
    create_ground(cast.act(), "toads park")
    team = found_team(cast.act(), "Toads", starting_draft("Orc", default_rules(), Random(1)))
    assert team.ground.name == "Toads Park 2"
