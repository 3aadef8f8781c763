"""What the database holds after a scripted match."""

from msgspec.structs import replace

from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from league.teams.models import Player, Team
from matches.rules.panel import applies_now
from pitches.models import Ground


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
