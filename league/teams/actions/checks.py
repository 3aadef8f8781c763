"""The steps and refusals that the actions on a team share."""

from league.core.acting import Act
from league.core.ledger import last_changed, post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import Player, Team
from league.teams.rules.shop import HIGHEST_NUMBER


def refuse_if_closed(team: Team) -> None:
    refuse_if_playing(team)
    if team.retired:
        raise Refusal("%(team)s have left the league.", team=team)


def refuse_if_unavailable(player: Player) -> None:
    refuse_if_closed(player.team)
    if player.status in ("dead", "gone"):
        raise Refusal("%(player)s is no longer on the roster.", player=player)


def checked_number(team: Team, number: int | None, keeper: Player | None = None) -> int:
    """The number if it is free, or the lowest free one if none is given."""
    others = team.players.on_roster().exclude(pk=keeper.pk if keeper else 0)
    worn = dict(others.values_list("number", "name"))
    if number is None:
        return min(set(range(1, len(worn) + 2)) - set(worn))
    if not 1 <= number <= HIGHEST_NUMBER:
        raise Refusal("Shirt numbers run from 1 to %(highest)s.", highest=HIGHEST_NUMBER)
    if number in worn:
        raise Refusal(
            "Number %(number)s is taken: %(player)s wears it.", number=number, player=worn[number]
        )
    return number


def refuse_odd_gold(team: Team, amount: int) -> None:
    if amount % (coin := team.words.smallest_coin):
        raise Refusal(
            "Gold is counted in steps of %(step)s, so %(amount)s is not possible.",
            step=gold(coin),
            amount=gold(amount),
        )


def pay(cause: Cause, team: Team, price: int, note: str = "") -> None:
    if price > team.treasury:
        if team.owed:
            raise Refusal(
                "That costs %(price)s, and %(team)s owe %(gold)s.",
                price=gold(price),
                team=team,
                gold=gold(team.owed),
            )
        raise Refusal(
            "That costs %(price)s, and %(team)s have %(gold)s.",
            price=gold(price),
            team=team,
            gold=gold(team.treasury),
        )
    if price:
        post(cause, team, "treasury", -price, note=note)


def cause_for(act: Act, player: Player, kind: CauseKind, words: str) -> Cause:
    """It takes effect after all that it builds on, even if it has waited for the lock."""
    return act.cause(kind, words, max(act.at, last_changed(player) or act.at))
