"""What a sensible coach does with his players, his gold and his ground between matches."""

from collections import Counter
from contextlib import suppress

from league.core.acting import Act
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import Rules
from league.teams.actions import market
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.models import Player, Team
from league.teams.queries.chores import owed_to
from league.teams.rules.drafts import race_named
from league.teams.rules.shop import wares
from league.teams.rules.value import FULL_SIDE
from pitches.actions.groundskeeping import buy_new_pitch, buy_repair
from pitches.models import Ground

FAVOURITE_SKILLS = ("Block", "Dodge", "Guard", "Mighty Blow", "Tackle", "Sure Hands", "Side Step")
SQUAD = 13
WISHES = {"apothecary": 1, "rerolls": 4, "cheerleaders": 3, "assistant_coaches": 2}
MOST_EX_PROS = 2
# Coaches let a star go at about this point, or spiralling expenses would eat all their winnings.
CAREER_SPP = 76
WORRYING_LEVEL = 15


def manage(act: Act, team: Team, rules: Rules, *, keeps_ground: bool) -> None:
    roster = list(team.players.on_roster())
    for player in roster:
        for _ in range(0 if player.journeyman else owed_to(player, rules)):
            _improve(act, player)
        # Whatever the treasury or the roster's limits refuse waits for another week.
        with suppress(Refusal):
            _review(act, player, team, rules)
    team.refresh_from_db()
    with suppress(Refusal):
        if team.free_recruits:
            market.raise_dead(act, team)
    _recruit(act, team, rules, FULL_SIDE)
    if keeps_ground and not _keep_ground(act, team, rules):
        return
    _shop(act, team, rules)
    _recruit(act, team, rules, SQUAD)


def _improve(act: Act, player: Player) -> None:
    choices = roll_improvement(act, player)
    liked = [each for each in choices if each.stat or each.name in FAVOURITE_SKILLS]
    take_improvement(act, player, act.random.choice(liked[:3] or choices).name)


def _review(act: Act, player: Player, team: Team, rules: Rules) -> None:
    if player.journeyman:
        if player.spp and team.treasury >= player.cost:
            market.hire_journeyman(act, player)
        else:
            market.release_player(act, player)
        return
    lamed = player.niggles or any(getattr(player, s) < n for s, n in player.base_stats.items())
    veteran = player.spp >= rules.prices.ex_pro_spp
    if veteran and (lamed or act.random.random() < 0.03) and team.ex_pro_coaches < MOST_EX_PROS:
        market.retire_to_staff(act, player)
        team.refresh_from_db()
    elif (lamed or player.spp >= CAREER_SPP) and team.treasury >= 2 * player.cost:
        market.release_player(act, player)


def _recruit(act: Act, team: Team, rules: Rules, up_to: int) -> None:
    held = Counter(team.players.signed().values_list("position", flat=True))
    while held.total() < up_to:
        positions = race_named(team.race, rules).positions
        within_reach = [p for p in positions if p.cost <= team.treasury and held[p.name] < p.most]
        if not within_reach:
            return
        dearest = max(within_reach, key=lambda position: position.cost)
        market.hire_player(act, team, dearest.name)
        held[dearest.name] += 1


def _keep_ground(act: Act, team: Team, rules: Rules) -> bool:
    """False while he is saving for a new pitch."""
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
