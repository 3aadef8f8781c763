"""What only the Third Season stores: prayers, the risen dead, advancements and a redraft."""

from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.actions.market import name_captain, retire_temporarily
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.seasons import keep_redraft_plan, redraft, roll_recovery
from league.teams.rules.drafts import Recruit, RosterDraft
from matches.actions.results.confirming import confirm_result
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import start_season
from matches.rules.log import steps
from matches.rules.season.schedule import Plan
from matches.rules.sides import BySide

# The serial of a team's first star.
STAR = -1


def play(club):
    larks = club.team("Larks", treasury=600_000)
    crypts = club.team("Crypts", "Shambling Undead", rerolls=8)
    name_captain(club.act(), larks.players.get(number=11))
    winter = start_season(club.act(), "Winter", Plan(legs=0))
    draw_playoffs(club.act(), winter, [larks, crypts], prizes=[50_000])
    club.match = winter.matches.get()
    _prayers_and_a_weapon(club)
    _the_dead_rise_and_the_living_concede(club)
    retire_temporarily(club.act(), larks.players.get(number=4))
    scorer = crypts.players.get(number=1)
    way = scorer.procedures.ways(scorer, club.rules)[0].options[0].value
    take_improvement(club.act(), scorer, roll_improvement(club.act(), scorer, way=way)[0].name)
    for team in (larks, crypts):
        settle_mistakes(club.act(), team, {"mistake": 3})

    start_season(club.act(), "Spring", redraft=True)
    roll_recovery(club.act(), larks)
    rookies = RosterDraft(larks.race)
    rookies.players = [Recruit("Human Lineman", number) for number in range(12, 17)]
    rookies.fill_names(club.random)
    redraft(club.act(), larks, range(5, 12), rookies)
    # The Crypts are left half way through theirs.
    keep_redraft_plan(club.act(), crypts, {"rerolls": "2"})


def _prayers_and_a_weapon(club):
    club.step(steps.RollWeather(), weather=7)
    wanted = {"Prayers to Nuffle": 2}
    order = steps.Order(inducements=wanted, stars=(steps.Guest("Helmut Wulf"),))
    start = steps.Start("home", BySide(order, steps.Order()))
    # Iron Man and Throw a Rock.
    club.step(start, prayer_home_1=4, prayer_home_2=14)
    club.kick_off()
    club.step(steps.Spend("home", "Throw a Rock"))
    club.step(steps.Touchdown("away", 2, 1))
    club.step(steps.Recall("home", STAR))


def _the_dead_rise_and_the_living_concede(club):
    club.kick_off(66, chaos=8)
    club.step(steps.Feat("home", "throws", 1))
    club.step(steps.Feat("home", "landings", 2))
    club.step(steps.Injury("home", 3, by=1), casualty=15)
    club.step(steps.Injury("home", 4, by=2), casualty=13, lasting=3, getting_even=4)
    club.step(steps.Touchdown("home", 4, 1))
    club.step(steps.Concede("home"))
    club.step(steps.Aftermath())
    confirm_result(club.act(), club.match)
