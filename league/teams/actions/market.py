"""What a coach does with his roster and his gold between matches."""

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal
from league.core.rules.words import counted
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.rosters import Position
from league.teams.actions.checks import (
    cause_for,
    checked_number,
    pay,
    refuse_if_closed,
    refuse_if_unavailable,
)
from league.teams.actions.signing import make_captain, sign_for_good, sign_player
from league.teams.models import Player, Team
from league.teams.queries.market import (
    fired_since_last_match,
    may_rest,
    places_filled,
    why_no_place,
)
from league.teams.rules.drafts import position_named, race_named
from league.teams.rules.names import player_name
from league.teams.rules.shop import may_captain, no_room, wares
from league.teams.rules.value import captains_skill


def _sign(
    act: Act, team: Team, position: Position, name: str, number: int | None, verb: str
) -> tuple[Cause, Player]:
    race = race_named(team.race, current_rules(act.league))
    held = places_filled(team, race, list(team.players.signed()))
    waiting = places_filled(team, race, fired_since_last_match(team))
    if why := why_no_place(position, held, waiting, race):
        raise Refusal(why)
    taken = list(team.players.on_roster().values_list("name", flat=True))
    name = checked_name(name or player_name(team.race, act.random, taken))
    cause = act.cause(CauseKind.PURCHASE, f"{team} {verb} {name}, {position.name}")
    return cause, sign_player(cause, team, position, name, checked_number(team, number))


@action
def hire_player(
    act: Act, team: Team, position: str, name: str = "", number: int | None = None
) -> Player:
    """Hire a player. By default he gets a random name and the lowest free number."""
    refuse_if_closed(team)
    wanted = position_named(position, race_named(team.race, current_rules(act.league)))
    cause, player = _sign(act, team, wanted, name, number, "hire")
    pay(cause, team, wanted.cost)
    return player


@action
def raise_dead(act: Act, team: Team, name: str = "", number: int | None = None) -> Player:
    """Sign, free, an opponent whom the team killed in its last match."""
    refuse_if_closed(team)
    race = race_named(team.race, current_rules(act.league))
    if not (team.free_recruits and race.raises):
        raise Refusal(f"{team} have no dead opponent to raise.")
    cause, player = _sign(act, team, position_named(race.raises, race), name, number, "raise")
    post(cause, team, "free_recruits", -1)
    return player


@action
def hire_journeyman(act: Act, player: Player) -> None:
    """He loses Loner and keeps all that he has earned."""
    refuse_if_unavailable(player)
    if not player.journeyman:
        raise Refusal(f"{player} is already one of the team.")
    team = player.team
    race = current_rules(act.league).race(team.race)
    (place,) = places_filled(team, race, [player])
    held = places_filled(team, race, list(team.players.signed()))
    if why := no_room(race.position(place) if race else None, held, race):
        raise Refusal(why)
    cause = cause_for(
        act, player, CauseKind.PURCHASE, f"{team} hire the journeyman {player}, {player.position}"
    )
    pay(cause, team, player.procedures.journeyman_price(player))
    sign_for_good(cause, player)


def _refuse_if_needed(player: Player) -> None:
    if why := player.procedures.why_kept(player, list(player.team.players.signed())):
        raise Refusal(why)


@action
def release_player(act: Act, player: Player) -> None:
    """Fire a player, or let a journeyman go. Nothing is refunded."""
    refuse_if_unavailable(player)
    _refuse_if_needed(player)
    verb, note = ("release", "Released") if player.journeyman else ("fire", "Fired")
    cause = cause_for(act, player, CauseKind.RELEASE, f"{player.team} {verb} {player}")
    post(cause, player, "gone", 1, "set", note)


@action
def retire_to_staff(act: Act, player: Player) -> None:
    """A veteran leaves the roster and becomes an ex-pro coach."""
    refuse_if_unavailable(player)
    prices = current_rules(act.league).prices
    if player.journeyman:
        raise Refusal(f"{player} is a journeyman. Hire him first.")
    if player.spp < prices.ex_pro_spp:
        raise Refusal(
            f"An ex-pro coach needs {prices.ex_pro_spp} star player points, "
            f"and {player} has {player.spp}."
        )
    _refuse_if_needed(player)
    cause = cause_for(act, player, CauseKind.PURCHASE, f"{player} retires to coach {player.team}")
    pay(cause, player.team, prices.ex_pro_coach)
    post(cause, player.team, "ex_pro_coaches", 1, note=player.name)
    post(cause, player, "gone", 1, "set", "Retired to be an ex-pro coach")


@action
def retire_temporarily(act: Act, player: Player) -> None:
    """He sits out the rest of the season, for a chance to heal before the next."""
    refuse_if_unavailable(player)
    if not may_rest(player):
        raise Refusal(
            "Only a player who took a Lasting Injury in the team's last match can retire for the "
            "rest of the season."
        )
    cause = cause_for(act, player, CauseKind.RELEASE, f"{player} retires for the season")
    post(cause, player, "resting", 1, "set")


@action
def name_captain(act: Act, player: Player) -> None:
    refuse_if_unavailable(player)
    team = player.team
    if not (skill := captains_skill(team, current_rules(act.league))):
        raise Refusal(f"{team.race} teams have no Team Captain.")
    if captain := team.players.on_roster().filter(captain=True).first():
        raise Refusal(f"{captain} is the Team Captain, for as long as he is on the roster.")
    if player.journeyman or not may_captain(player.keywords):
        raise Refusal("A Big Guy or a journeyman cannot be the Team Captain.")
    cause = cause_for(act, player, CauseKind.PURCHASE, f"{player} is named captain of {team}")
    make_captain(cause, player, skill)


@action
def buy(act: Act, team: Team, account: str) -> None:
    """One more of `rerolls`, `apothecary`, `assistant_coaches` or `cheerleaders`."""
    refuse_if_closed(team)
    rules = current_rules(act.league)
    ware = wares(race_named(team.race, rules), rules, founding=False).get(account)
    if ware is None:
        raise Refusal(f"That is not for sale to {team}.")
    if getattr(team, account) >= ware.most:
        raise Refusal(f"A team can have {counted(ware.most, ware.one, ware.many)} at most.")
    cause = act.cause(CauseKind.PURCHASE, f"{team} buy one {ware.one}")
    pay(cause, team, ware.price)
    post(cause, team, account, 1)


STAFF_NOUNS = {
    "rerolls": "re-roll",
    "apothecary": "apothecary",
    "assistant_coaches": "assistant coach",
    "cheerleaders": "cheerleader",
    "ex_pro_coaches": "ex-pro coach",
}


@action
def dismiss(act: Act, team: Team, account: str) -> None:
    """Give up a re-roll or a member of staff, which lowers team value and refunds nothing."""
    refuse_if_closed(team)
    if account not in STAFF_NOUNS or not getattr(team, account):
        raise Refusal(f"{team} have none of those to give up.")
    if account in team.procedures.kept_for_good:
        raise Refusal(f"A {STAFF_NOUNS[account]} cannot be given up once it is bought.")
    cause = act.cause(CauseKind.RELEASE, f"{team} give up one {STAFF_NOUNS[account]}")
    post(cause, team, account, -1)


@action
def rename_player(act: Act, player: Player, name: str, number: int) -> None:
    refuse_if_unavailable(player)
    name, number = checked_name(name), checked_number(player.team, number, player)
    if (name, number) != (player.name, player.number):
        cause = act.cause(
            CauseKind.RENAME, f"No. {player.number} {player} is now no. {number} {name}"
        )
        # A row that changes nothing, so that his history tells of it.
        post(cause, player, "hired", 0)
        player.name, player.number = name, number
        player.save(update_fields=["name", "number"])
