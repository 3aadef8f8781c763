from league.rulebooks.rules.book import default_rules
from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.rules.log import steps
from tests.playing import Scripted

RULES = default_rules("bb2025")


def start(match):
    """Before a crowd of four."""
    return Scripted(match).start(weather=7, gate_home=1, gate_away=1)


def win(cast, match=None, *, paid=True):
    """The home team win 1-0. Paid, they have (4 / 2 + 1 + 1) x 10,000 more."""
    game = start(match or cast.match).kickoff().touchdown("home", 4).finish()
    if paid:
        take_step(cast.act(), game.match, steps.Aftermath(), take_defaults=True)
    return game


def rematch(cast, season=None, **details):
    return add_fixture(cast.act(), season or cast.season, cast.home, cast.away, **details)
