"""What a sensible coach does with their players, gold and ground between matches."""

from contextlib import suppress

from league.core.acting import Act
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import Rules
from league.teams.actions import market
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.models import Player, Team
from league.teams.queries.chores import owed_to
from league.teams.queries.market import (
    captains_to_be,
    fired_since_last_match,
    may_rest,
    why_no_place,
)
from league.teams.queries.mistakes import at_stake
from league.teams.rules.careers import stat_gain
from league.teams.rules.drafts import race_named
from league.teams.rules.shop import wares
from league.teams.rules.value import FULL_SIDE
from matches.actions.results.mistakes import finish_hiring
from pitches.actions.groundskeeping import buy_new_pitch, buy_repair
from pitches.models import Ground

FAVOURITE_SKILLS = (
    "Block",
    "Dodge",
    "Guard",
    "Mighty Blow",
    "Tackle",
    "Sure Hands",
    "Side Step",
    "Sidestep",
)
SQUAD = 13
WISHES = {"apothecary": 1, "rerolls": 4, "cheerleaders": 3, "assistant_coaches": 2}
MOST_EX_PROS = 2
# Coaches let a star go at about this point, or spiralling expenses would eat all their winnings.
CAREER_SPP = 76
WORRYING_LEVEL = 15


def manage(act: Act, team: Team, rules: Rules, *, keeps_ground: bool) -> None:
    roster = list(team.players.on_roster())
    for player in roster:
        while not (player.journeyman or player.procedures.why_no_improvement(player, rules)):
            if not _improve(act, player, rules):
                break
        # Whatever the treasury or the roster's limits refuse waits for another week.
        with suppress(Refusal):
            _review(act, player, team, rules)
    team.refresh_from_db()
    signed = [each for each in roster if not (each.gone or each.journeyman)]
    with suppress(Refusal):
        if team.free_recruits:
            signed.append(market.raise_dead(act, team))
    _recruit(act, team, signed, rules, FULL_SIDE)
    if captains := captains_to_be(team, signed, rules):
        market.name_captain(act, max(captains, key=lambda player: player.value))
    if not keeps_ground or _keep_ground(act, team, rules):
        _shop(act, team, rules)
        _recruit(act, team, signed, rules, SQUAD)
    if at_stake(team, rules):
        finish_hiring(act, team)


def _improve(act: Act, player: Player, rules: Rules) -> bool:
    """False if he would rather save his points."""
    procedures = player.procedures
    choices = [each for each in procedures.choices(player, rules) if each.spp <= player.spp_left]
    ways = [way for way in procedures.ways(player, rules) if way.spp <= player.spp_left]
    if not owed_to(player, rules) and act.random.random() < (0.3 if choices else 0.8):
        return False
    if not (choices or ways):
        return False
    if ways and (not choices or owed_to(player, rules)):
        choices = roll_improvement(act, player, way=act.random.choice(ways[-1].options).value)
    liked = [each for each in choices if each.stat or each.name in FAVOURITE_SKILLS]
    take_improvement(act, player, act.random.choice(liked[:3] or choices).name)
    return True


def _review(act: Act, player: Player, team: Team, rules: Rules) -> None:
    if player.journeyman:
        if player.spp and team.treasury >= player.cost:
            market.hire_journeyman(act, player)
        else:
            market.release_player(act, player)
        return
    lamed = player.niggles or any(stat_gain(player, stat) < 0 for stat in player.base_stats)
    veteran = player.spp >= rules.prices.ex_pro_spp
    # One at a time, or over the years a roster would fill with those who never recover.
    if player.improvements and may_rest(player) and not team.players.signed().filter(resting=True):
        market.retire_temporarily(act, player)
    elif player.resting:
        return
    elif veteran and (lamed or act.random.random() < 0.03) and team.ex_pro_coaches < MOST_EX_PROS:
        market.retire_to_staff(act, player)
        team.refresh_from_db()
    elif (lamed or player.spp >= CAREER_SPP) and team.treasury >= 2 * player.cost:
        market.release_player(act, player)


def _recruit(act: Act, team: Team, signed: list[Player], rules: Rules, up_to: int) -> None:
    race = race_named(team.race, rules)
    waiting = [player.position for player in fired_since_last_match(team)]
    while len(signed) < up_to:
        held = [player.position for player in signed]
        open_to = (p for p in race.positions if not why_no_place(p, held, waiting, race))
        within_reach = [position for position in open_to if position.cost <= team.treasury]
        if not within_reach:
            return
        dearest = max(within_reach, key=lambda position: position.cost)
        signed.append(market.hire_player(act, team, dearest.name))


def _keep_ground(act: Act, team: Team, rules: Rules) -> bool:
    """False while the coach is saving for a new pitch."""
    ground, prices = Ground.objects.get(team=team), rules.prices
    track, level = max(ground.levels.items(), key=lambda each: each[1])
    if level < WORRYING_LEVEL or not (prices.new_pitch and prices.repair):
        return True
    if team.treasury >= prices.new_pitch:
        buy_new_pitch(act, ground)
    elif not ground.closed and (levels := min(team.treasury // prices.repair, 6)) >= 3:
        buy_repair(act, ground, track, levels)
    else:
        return False
    team.refresh_from_db()
    return True


def _shop(act: Act, team: Team, rules: Rules) -> None:
    for account, ware in wares(race_named(team.race, rules), rules, founding=False).items():
        if getattr(team, account) < WISHES[account] and team.treasury >= ware.price + 40_000:
            market.buy(act, team, account)
            return
