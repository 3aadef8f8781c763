"""Files brought in, and the ways back from a mistake."""

from league.imports.importing import carry_out, read_file
from league.imports.models import ImportRecord
from league.imports.reading.findings import Choices
from league.imports.records import take_back_import
from matches.actions.results.knock_on import accept_clashes
from matches.actions.season.removing import remove_season, remove_team
from matches.queries.results.clashes import open_clashes
from tests.imports.helpers import csv_of
from tests.stateful.world import WHY, move, one_of


@move(2)
def import_results(world):
    """Into a season that there is or a new one, now and then with a team that nobody knows."""
    names = [team.name for team in world.teams] + ["Strangers"] * world.chance(0.2)
    rows = [("Home", "Away", "Home TD", "Away TD")]
    for _ in range(world.pick((1, 3))):
        score = world.random.choices(range(4), k=2) if world.chance(0.8) else ("", "")
        rows.append((*world.random.sample(names, 2), *score))
    season = world.season().name if world.chance(0.7) else f"Cup of {world.now:%j %H%M}"
    choices = Choices(season=season, when=world.pick(("past", "past", "current")))
    carry_out(world.act(), read_file(csv_of(rows).encode(), "results", choices), save=True)


@move(1.5)
def take_an_import_back(world):
    records = ImportRecord.objects.filter(league=world.league, taken_back=None).order_by("pk")
    take_back_import(world.act(), world.pick(records), WHY)


@move(1)
def remove_a_mistake(world):
    """The last season and the last three teams are left alone, so that there is still a league."""
    one_of(
        world,
        lambda: remove_team(world.act(), world.pick(world.teams.order_by("pk")[3:]), WHY),
        lambda: remove_season(world.act(), world.pick(world.seasons.order_by("pk")[1:]), WHY),
    )


@move(1)
def let_a_clash_stand(world):
    accept_clashes(world.act(), world.pick(open_clashes(world.league)).match, WHY)
