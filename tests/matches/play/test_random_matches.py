"""Whatever the dice do, the ledgers hold and undo leads back to the start."""

from random import Random

import pytest
from django.forms import model_to_dict

from league.core.ledger import audit_ledgers
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import EDITIONS
from league.teams.models import Player, Team
from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.rules.sides import SIDES
from pitches.models import Ground
from tests.playing import Scripted, rough_step


def lasting_values():
    rows = (
        *Team.objects.all(),
        *Player.objects.filter(hired=True).order_by("pk"),
        *Ground.objects.all(),
    )
    return [model_to_dict(row) for row in rows]


def random_team(random, edition):
    races = default_rules(edition).races
    raisers = [race for race in races if race.raises_by]
    figures = ("fan_factor", "rerolls", "cheerleaders", "assistant_coaches", "ex_pro_coaches")
    return {
        "race": random.choice(random.choice([races, raisers])).name,
        "players": random.randint(9, 13),
        "apothecary": random.randint(0, 1),
        **{name: random.randint(0, 3) for name in figures},
    }


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(8))
def test_a_random_match_and_its_undoing(game, edition, seed):
    random = Random(f"{edition} {seed}")
    pitch = {track: random.choice([0, 4, 5, 14, 16, 17, 18, 19]) for track in TRACKS}
    roof = random.choice(["open", "open", "dome", "indoor"])
    home, away = (random_team(random, edition) for _ in SIDES)
    cast = game(home, away, edition, roof=roof, **pitch).cast
    stage = random.choice(["league", "playoff"])
    match = Scripted(add_fixture(cast.act(), cast.season, cast.home, cast.away, stage=stage))
    history = []
    while step := rough_step(match.log, random, hires=True):
        history.append(lasting_values())
        take_step(match.act(seed=random.random()), match.match, step, take_defaults=True)
        levels = Ground.objects.get(team=cast.home).levels
        assert levels == match.state.levels or match.state.phase == "before"
        assert all(0 <= level <= 20 for level in levels.values())
    fans = [match.state[side].fan_factor for side in SIDES]
    assert [Team.objects.get(pk=team.pk).fan_factor for team in (cast.home, cast.away)] == fans
    assert list(audit_ledgers(cast.league)) == []
    while history:
        match.undo()
        assert lasting_values() == history.pop()
    assert match.log.match.status == "scheduled"
