"""A league run at random through every move, with its invariants checked after each.

A longer run, of seeds 10 to 19 with 300 moves each:

    RANDOM_LEAGUES=10-19:300 pytest tests/stateful -rP
"""

import os
import re
from contextlib import suppress

import pytest

from league.core.models import Cause
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.editions import EDITIONS
from matches.actions.season.points import set_terms
from matches.actions.season.seasons import start_season
from matches.rules.season.terms import Terms
from tests.stateful.invariants import INVARIANTS, ended_seasons
from tests.stateful.pages import buttons_are_accepted, nothing_goes_unnamed
from tests.stateful.world import NothingToDo, World, moves_of


def runs():
    """Each one's seed, and its number of moves."""
    if asked := os.environ.get("RANDOM_LEAGUES"):
        first, last, length = map(int, re.split("[-:]", asked))
        return [(seed, length) for seed in range(first, last + 1)]
    return [(0, 15), pytest.param(2, 70, marks=pytest.mark.slow)]


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("seed", "length"), runs())
def test_no_move_leads_to_an_impossible_state(db, edition, seed, length):
    world, moves = World(edition, f"{edition} {seed}"), moves_of(edition)
    set_terms(
        world.act(), start_season(world.act()), Terms(forfeit_winnings=30_000, forfeit_mvps=1)
    )
    causes, made = Cause.objects.filter(league=world.league).order_by("pk"), 0
    for _ in range(20 * length):
        (move,) = world.random.choices(list(moves), moves.values())
        world.wait()
        world.authors.clear()
        last, history = causes.last().pk, ended_seasons(world)
        with nothing_goes_unnamed(world, move.__name__), suppress(Refusal, NothingToDo):
            move(world)
        if not (done := causes.filter(pk__gt=last)):
            continue
        # The story that a failure is told with.
        print(f"{move.__name__}: {done[0].author_name}: {done[0]} ({len(done)} causes)")
        if world.commissioner not in world.authors:
            now = ended_seasons(world)
            changed = [
                {name: (was[name], row.get(name)) for name in was if was[name] != row.get(name)}
                for was, row in zip(history, now, strict=False)
                if was != row
            ]
            assert now == history, f"{move.__name__} changed a season that had ended: {changed}"
        for holds in (*INVARIANTS, buttons_are_accepted):
            holds(world)
        if (made := made + 1) == length:
            return
    pytest.fail(f"The league is stuck: only {made} moves were not refused.")
