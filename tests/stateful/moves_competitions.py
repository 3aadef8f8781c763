"""Cups and Swiss events. Their matches are played by the other moves."""

from matches.actions.season import competitions, cups, entrants, swiss
from matches.models import Competition
from matches.rules.season.terms import Terms
from tests.matches.season.helpers import give_random_results
from tests.stateful.world import WHY, move, one_of


def _held(world, **wanted):
    return world.pick(Competition.objects.filter(season=world.season(), **wanted))


@move(2)
def open_a_competition(world):
    teams = [team for team in world.teams.filter(retired=False) if world.chance(0.85)]
    competitions.open_competition(
        world.act(),
        world.season(),
        f"Pot {world.random.randrange(1000)}",
        world.pick(("cup", "swiss")),
        teams,
        seeding=world.pick(competitions.seedings(world.league)),
        lasts=world.chance(),
        roof=world.pick(("", "open")),
        rounds=3,
        third_place=world.chance(0.3),
    )


@move(3)
def pair_a_round(world):
    event = _held(world, format="swiss")
    if world.chance():
        give_random_results(event, world.random, world.act())
    swiss.pair_next_round(world.act(), event)


@move(4)
def organise(world):
    act, held = world.act(), _held(world)
    team, other = world.pick(world.teams), world.pick(world.teams)
    one_of(
        world,
        lambda: entrants.drop_entrant(act, held, team, WHY),
        lambda: entrants.add_entrant(act, held, team),
        lambda: entrants.set_naf_details(act, held, {team.pk: ("Griff", 7)}),
        lambda: swiss.swap_teams(act, held, team, other, anyway=world.chance()),
        lambda: swiss.unpair_round(act, held),
        lambda: cups.let_cup_stand(act, held, WHY),
        lambda: competitions.edit_competition(act, held, held.name, world.pick((1, 4))),
        lambda: competitions.set_competition_terms(act, held, Terms(forfeit_winnings=10_000)),
        lambda: competitions.scrap_competition(act, held),
    )
