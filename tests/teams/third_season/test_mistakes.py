"""Expensive mistakes, and the ways round them that are closed."""

import pytest

from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.core.rules.refusal import Refusal
from league.teams.actions.market import buy
from league.teams.actions.taking_back import take_back
from league.teams.rules.mistakes import roll_mistake
from matches.actions.play.steps import take_step
from matches.actions.results.corrections import void_match
from matches.actions.results.mistakes import finish_hiring
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.teams.helpers import fresh, happen, last_cause, url
from tests.teams.third_season.helpers import RULES, rematch, start, win


@pytest.mark.parametrize(
    ("treasury", "dice", "left"),
    [
        (95_000, {}, 95_000),
        (100_000, {"mistake": 1, "lost": 3}, 70_000),
        (195_000, {"mistake": 2}, 195_000),
        (200_000, {"mistake": 2, "lost": 1}, 190_000),
        (395_000, {"mistake": 1}, 195_000),
        (400_000, {"mistake": 2}, 200_000),
        (500_000, {"mistake": 1, "kept": 7}, 70_000),
        (595_000, {"mistake": 6}, 595_000),
        (600_000, {"mistake": 6, "lost": 2}, 580_000),
    ],
)
def test_the_table(treasury, dice, left):
    assert treasury - roll_mistake(treasury, Cup(typed(dice)), RULES).loss == left


def test_the_coach_rolls_once_after_hiring_and_then_takes_nothing_back(client, cast):
    win(cast)
    buy(cast.act(), cast.home, "cheerleaders")
    bought = last_cause()
    client.force_login(cast.coach)
    page = url("expensive_mistakes", cast.home)
    assert page in client.get(url("team", cast.home)).text
    assert "330,000 at stake" in client.get(page).text
    assert "A minor incident: the d3" in client.post(page, {"mistake": 2}).text
    client.post(page, {"mistake": 1})
    assert fresh(cast.home).treasury == 165_000
    assert "already rolled" in client.post(page, {"roll": 1}).text
    with pytest.raises(Refusal, match="expensive mistakes have been rolled"):
        take_back(cast.act(), cast.home, bought)
    start(rematch(cast))
    assert fresh(cast.home).treasury == 165_000


def test_the_roll_waits_for_the_winnings(cast):
    win(cast, paid=False)
    with pytest.raises(Refusal, match=r"winnings .* come first"):
        finish_hiring(cast.act(), cast.home)


def test_a_roll_that_is_never_made_is_made_by_the_next_match(cast):
    happen(cast, cast.home, treasury=400_000)
    win(cast)
    start(rematch(cast))
    # From 600,000 up, every roll costs something.
    assert fresh(cast.home).treasury < 740_000
    assert (cast.home.mistakes_due, Cause.objects.filter(kind=CauseKind.MISTAKE).count()) == (0, 1)


def test_gold_at_risk_cannot_be_spent_on_the_next_match_instead(cast):
    buy(cast.act(), cast.home, "cheerleaders")
    win(cast)
    match = rematch(cast)
    order = steps.Start("home", BySide(steps.Order(inducements={"Bribe": 1}), steps.Order()))
    with pytest.raises(Refusal, match="must roll for the expensive mistakes"):
        take_step(cast.act(), match, order, take_defaults=True)
    finish_hiring(cast.act(), cast.home, {"mistake": 6})
    take_step(cast.act(), match, order, take_defaults=True)
    assert fresh(cast.home).treasury == 230_000


def test_a_whistle_that_is_undone_or_voided_leaves_no_roll(cast):
    game = win(cast, paid=False).undo()
    assert fresh(cast.home).mistakes_due == 0
    game.step(steps.Whistle())
    assert fresh(cast.home).mistakes_due == 1
    void_match(cast.act(), cast.match, "Played by mistake")
    assert fresh(cast.home).mistakes_due == 0


def test_a_prize_is_paid_after_the_roll(cast):
    win(cast)
    post(cast.act().cause(CauseKind.PRIZE, "Champions"), fresh(cast.home), "treasury", 100_000)
    finish_hiring(cast.act(), cast.home, {"mistake": 1})
    assert fresh(cast.home).treasury == 170_000 + 100_000


def test_a_prize_that_came_after_the_roll_is_at_stake_in_the_next(cast):
    win(cast)
    finish_hiring(cast.act(), cast.home, {"mistake": 6})
    post(cast.act().cause(CauseKind.PRIZE, "Third place"), fresh(cast.home), "treasury", 30_000)
    win(cast, rematch(cast))
    finish_hiring(cast.act(), cast.home, {"mistake": 1})
    assert fresh(cast.home).treasury == (340_000 + 30_000 + 40_000) // 2
