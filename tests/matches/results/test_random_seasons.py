"""Whatever is done to a match and then taken back leaves every table as it was."""

from itertools import permutations
from random import Random

import pytest

from league.demo.coaching import manage
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import EDITIONS
from matches.actions.results.corrections import void, withdraw_correction
from matches.actions.season.fixtures import add_fixture
from pitches.actions.groundskeeping import lay_new_pitch
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import Desk, errors, fresh, tables
from tests.playing import play_at_random


def scribbles(desk, page, random):
    """Another score, other scorers, fewer of the old injuries and a new one, and other wear."""
    typed = {
        name: ""
        for name in desk.filled(page)
        if "-touchdowns_" in name
        or "-grudge_" in name
        or ("-hurt_" in name and random.random() < 0.5)
    }
    for part in desk.client.get(desk.url(page)).context["form"].teams:
        side, serial = part.side, random.choice(part.people).serial
        typed[side] = typed[f"{side}-touchdowns_{serial}"] = random.randint(0, 3)
        typed[f"{side}-hurt_9"] = serial
        worst = [name for name, _ in part.fields["injury_9"].choices[-8:]]
        typed[f"{side}-injury_9"] = random.choice([*worst, "Dead"])
        if "stalled" in part.fields:
            typed[f"{side}-stalled"] = "on" * (random.random() < 0.3)
    return typed | {
        "cut": random.randint(0, 6),
        "weather": random.choice(["Heat", "Rain"]),
        "level": random.randint(1, 8),
        "standard": "on" * (random.random() < 0.2),
        "lent_wet": "on" * (random.random() < 0.2),
        "gift": random.choice([0, 50_000]),
        "conceded": random.choice(["", "", "", "home"]),
    }


def random_season(random, edition):
    """Three short-handed teams on worn pitches, who spend what they win."""
    worn = {"ground": {"cut": 14}, "players": 10}
    rules = default_rules(edition)
    undead = next(race.name for race in rules.races if race.name.endswith("Undead"))
    cast = make_cast({**worn, "race": undead}, worn, edition)
    teams = [cast.home, cast.away, make_team(cast.league, "Toads", race="Orc")]
    pairs = random.sample(list(permutations(teams, 2)), 4)
    matches = [add_fixture(cast.act(), cast.season, *pair) for pair in pairs]
    for match in matches:
        if random.random() < 0.5:
            play_at_random(match, random, rough=True)
        else:
            desk = Desk(cast.commissioner, match)
            assert (
                desk.post("paper_result", **scribbles(desk, "paper_result", random)).status_code
                == 302
            )
        for team in (match.home, match.away):
            manage(cast.act(seed=random.random()), fresh(team), rules, keeps_ground=True)
        if random.random() < 0.3:
            lay_new_pitch(cast.act(), match.home.ground)
    return cast, matches


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
def test_voids_and_corrections_are_taken_back_exactly(db, edition, seed):
    random = Random(f"{edition} {seed}")
    cast, matches = random_season(random, edition)
    played = tables(cast.league)

    voids = []
    for match in random.sample(matches, len(matches)):
        voids.append((match, void(cast.act(), match, "A trial").number, tables(cast.league)))
    assert all(row.played == 0 for row in voids[-1][2]["standings"])
    for match, number, voided in reversed(voids):
        assert tables(cast.league) == voided
        withdraw_correction(cast.act(), match, number, "The trial is over")
    assert tables(cast.league) == played

    for match in random.sample(matches, 2):
        desk = Desk(cast.commissioner, match)
        assert "nothing to correct" in errors(desk.post("correct_match", reason="None"))
        typed = scribbles(desk, "correct_match", random)
        desk.save("correct_match", **typed)
        assert tables(cast.league) != played
        now = desk.filled("correct_match")
        for name in ("home", "cut", "level", "gift"):
            assert now.get(name, 0) == typed[name]
        desk.take_back()
        assert tables(cast.league) == played
