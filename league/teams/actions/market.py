"""What a coach does with his roster and his gold between matches."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import CountedRefusal, Refusal
from league.core.rules.terms import race_name, term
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
from league.teams.rules.value import captains_skill, quantity


def _sign(
    act: Act, team: Team, position: Position, name: str, number: int | None, sentence: str
) -> tuple[Cause, Player]:
    """`sentence` is the cause's, with places for the team, the player and his position."""
    race = race_named(team.race, current_rules(act.league))
    held = places_filled(team, race, list(team.players.signed()))
    waiting = places_filled(team, race, fired_since_last_match(team))
    if why := why_no_place(position, held, waiting, race):
        raise Refusal(why)
    taken = list(team.players.on_roster().values_list("name", flat=True))
    name = checked_name(name or player_name(team.race, act.random, taken))
    words = sentence % {"team": team, "player": name, "position": term(position.name)}
    cause = act.cause(CauseKind.PURCHASE, words)
    return cause, sign_player(cause, team, position, name, checked_number(team, number))


@action
def hire_player(
    act: Act, team: Team, position: str, name: str = "", number: int | None = None
) -> Player:
    """Hire a player. By default he gets a random name and the lowest free number."""
    refuse_if_closed(team)
    wanted = position_named(position, race_named(team.race, current_rules(act.league)))
    sentence = _("%(team)s hire %(player)s, %(position)s")
    cause, player = _sign(act, team, wanted, name, number, sentence)
    pay(cause, team, wanted.cost)
    return player


@action
def raise_dead(act: Act, team: Team, name: str = "", number: int | None = None) -> Player:
    """Sign, free, an opponent whom the team killed in its last match."""
    refuse_if_closed(team)
    race = race_named(team.race, current_rules(act.league))
    if not (team.free_recruits and race.raises):
        raise Refusal("%(team)s have no dead opponent to raise.", team=team)
    sentence = _("%(team)s raise %(player)s, %(position)s")
    cause, player = _sign(act, team, position_named(race.raises, race), name, number, sentence)
    post(cause, team, "free_recruits", -1)
    return player


@action
def hire_journeyman(act: Act, player: Player) -> None:
    """He loses Loner and keeps all that he has earned."""
    refuse_if_unavailable(player)
    if not player.journeyman:
        raise Refusal("%(player)s is already one of the team.", player=player)
    team = player.team
    race = current_rules(act.league).race(team.race)
    (place,) = places_filled(team, race, [player])
    held = places_filled(team, race, list(team.players.signed()))
    if why := no_room(race.position(place) if race else None, held, race):
        raise Refusal(why)
    words = _("%(team)s hire the journeyman %(player)s, %(position)s") % {
        "team": team,
        "player": player,
        "position": term(player.position),
    }
    cause = cause_for(act, player, CauseKind.PURCHASE, words)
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
    if player.journeyman:
        words, note = _("%(team)s release %(player)s"), pgettext("player", "Released")
    else:
        words, note = _("%(team)s fire %(player)s"), _("Fired")
    words %= {"team": player.team, "player": player}
    cause = cause_for(act, player, CauseKind.RELEASE, words)
    post(cause, player, "gone", 1, "set", note)


@action
def retire_to_staff(act: Act, player: Player) -> None:
    """A veteran leaves the roster and becomes an ex-pro coach."""
    refuse_if_unavailable(player)
    prices = current_rules(act.league).prices
    if player.journeyman:
        raise Refusal("%(player)s is a journeyman. Hire him first.", player=player)
    if player.spp < prices.ex_pro_spp:
        raise CountedRefusal(
            "An ex-pro coach needs %(count)s star player point, and %(player)s has %(spp)s.",
            "An ex-pro coach needs %(count)s star player points, and %(player)s has %(spp)s.",
            prices.ex_pro_spp,
            player=player,
            spp=player.spp,
        )
    _refuse_if_needed(player)
    words = _("%(player)s retires to coach %(team)s") % {"player": player, "team": player.team}
    cause = cause_for(act, player, CauseKind.PURCHASE, words)
    pay(cause, player.team, prices.ex_pro_coach)
    post(cause, player.team, "ex_pro_coaches", 1, note=player.name)
    post(cause, player, "gone", 1, "set", _("Retired to be an ex-pro coach"))


@action
def retire_temporarily(act: Act, player: Player) -> None:
    """He sits out the rest of the season, for a chance to heal before the next."""
    refuse_if_unavailable(player)
    if not may_rest(player):
        raise Refusal(
            "Only a player who took a Lasting Injury in the team's last match can retire for the "
            "rest of the season."
        )
    words = _("%(player)s retires for the season") % {"player": player}
    cause = cause_for(act, player, CauseKind.RELEASE, words)
    post(cause, player, "resting", 1, "set")


@action
def name_captain(act: Act, player: Player) -> None:
    refuse_if_unavailable(player)
    team = player.team
    if not (skill := captains_skill(team, current_rules(act.league))):
        raise Refusal("%(race)s teams have no Team Captain.", race=race_name(team.race))
    if captain := team.players.on_roster().filter(captain=True).first():
        raise Refusal(
            "%(captain)s is the Team Captain, for as long as he is on the roster.", captain=captain
        )
    if player.journeyman or not may_captain(player.keywords):
        raise Refusal("A Big Guy or a journeyman cannot be the Team Captain.")
    words = _("%(player)s is named captain of %(team)s") % {"player": player, "team": team}
    cause = cause_for(act, player, CauseKind.PURCHASE, words)
    make_captain(cause, player, skill)


@action
def buy(act: Act, team: Team, account: str) -> None:
    """One more of `rerolls`, `apothecary`, `assistant_coaches` or `cheerleaders`."""
    refuse_if_closed(team)
    rules = current_rules(act.league)
    ware = wares(race_named(team.race, rules), rules, founding=False).get(account)
    if ware is None:
        raise Refusal("That is not for sale to %(team)s.", team=team)
    if getattr(team, account) >= ware.most:
        raise Refusal("A team can have %(quantity)s at most.", quantity=ware.quantity(ware.most))
    words = _("%(team)s buy %(quantity)s") % {"team": team, "quantity": ware.quantity(1)}
    cause = act.cause(CauseKind.PURCHASE, words)
    pay(cause, team, ware.price)
    post(cause, team, account, 1)


DISMISSIBLE = ("rerolls", "apothecary", "assistant_coaches", "cheerleaders", "ex_pro_coaches")


@action
def dismiss(act: Act, team: Team, account: str) -> None:
    """Give up a re-roll or a member of staff, which lowers team value and refunds nothing."""
    refuse_if_closed(team)
    if account not in DISMISSIBLE or not getattr(team, account):
        raise Refusal("%(team)s have none of those to give up.", team=team)
    if account in team.procedures.kept_for_good:
        name = team.account_names[account]
        raise Refusal("%(name)s cannot be given up once they are bought.", name=name)
    words = _("%(team)s give up %(quantity)s") % {"team": team, "quantity": quantity(account, 1)}
    cause = act.cause(CauseKind.RELEASE, words)
    post(cause, team, account, -1)


@action
def rename_player(act: Act, player: Player, name: str, number: int) -> None:
    refuse_if_unavailable(player)
    name, number = checked_name(name), checked_number(player.team, number, player)
    if (name, number) != (player.name, player.number):
        words = _("No. %(old_number)s %(old_name)s is now no. %(number)s %(name)s") % {
            "old_number": player.number,
            "old_name": player.name,
            "number": number,
            "name": name,
        }
        cause = act.cause(CauseKind.RENAME, words)
        # A row that changes nothing, so that his history tells of it.
        post(cause, player, "hired", 0)
        player.name, player.number = name, number
        player.save(update_fields=["name", "number"])
