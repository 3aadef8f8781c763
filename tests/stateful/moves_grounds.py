"""Groundskeeping, climates, gate money and the two sets of tables."""

from msgspec.structs import replace

from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import with_tables
from matches.actions.play.preparing import buy_preparation
from pitches.actions import groundskeeping
from pitches.models import Ground
from tests.stateful.world import WHY, move, one_of


@move(4)
def keep_a_ground(world):
    ground, track = world.pick(Ground.objects.filter(league=world.league)), world.pick(TRACKS)
    coach, climate = ground.team and ground.team.coach, world.pick(world.rules.climate_names)
    one_of(
        world,
        lambda: groundskeeping.adjust_ground(world.act(), ground, WHY, cut=world.pick((17, 20))),
        lambda: groundskeeping.adjust_ground(world.act(), ground, WHY, climate=climate),
        lambda: groundskeeping.lay_new_pitch(world.act(), ground),
        lambda: groundskeeping.buy_repair(world.act(coach), ground, track, 1),
        lambda: buy_preparation(world.act(coach), ground, track, world.pick((1, 2))),
        lambda: groundskeeping.buy_new_pitch(world.act(coach), ground),
        lambda: groundskeeping.buy_dome(world.act(coach), ground),
    )


@move(1.5)
def switch_gate_money(world):
    rules = world.rules
    options = replace(rules.options, gate_money=not rules.options.gate_money)
    publish_rules(world.act(), replace(rules, options=options), WHY)


@move(1.5, edition="bb2025")
def switch_the_tables(world):
    others = "book" if world.rules.tables == "house" else "house"
    publish_rules(world.act(), with_tables(world.rules, others), WHY)
