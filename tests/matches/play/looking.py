"""Starting a scripted match, and what the database holds after it."""

from msgspec.structs import replace

from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from league.teams.models import Player, Team
from matches.rules.log import steps
from matches.rules.play.applies_now import applies_now
from matches.rules.sides import BySide
from pitches.models import Ground

NOTHING = steps.Order()


def start(game, home=NOTHING, away=NOTHING, **dice):
    """With these inducements, in fair weather."""
    return game.step(steps.Start("home", BySide(home, away), gate=False), weather=7, **dice)


def team(game, side):
    return Team.objects.get(pk=game.match.team(side).pk)


def player(game, side, serial):
    return Player.objects.get(team=game.match.team(side), serial=serial)


def ground(game):
    return Ground.objects.get(team=game.match.home)


def both(game, field):
    return tuple(getattr(game.state[side], field) for side in ("home", "away"))


def stored(game, field):
    return tuple(getattr(team(game, side), field) for side in ("home", "away"))


def place(game, side, serial):
    return game.state[side].places.get(serial, "fit")


def panel(game):
    log = game.log
    return [f"{line.heading} ({line.detail})" for line in applies_now(log.state, log.rules)]


def with_options(game, **options):
    rules = default_rules()
    publish_rules(game.act(), replace(rules, options=replace(rules.options, **options)), "a test")
    return game
