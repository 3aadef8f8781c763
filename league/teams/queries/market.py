"""What a team could buy today, and why not."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.core.ledger import standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.terms import term
from league.core.rules.words import gold
from league.rulebooks.queries import position_renamed
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race
from league.teams.models import TEAM_ACCOUNTS, Player, PlayerEntry, Team
from league.teams.rules.careers import stats_lost
from league.teams.rules.shop import Ware, big_guys_over, may_captain, no_room, wares
from league.teams.rules.value import MOST_PLAYERS, captains_skill


class PositionOffer(NamedTuple):
    position: Position
    held: int
    why_not: str


class WareOffer(NamedTuple):
    ware: Ware
    held: int
    why_not: str


def shortfall(team: Team, price: int) -> str:
    if price <= team.treasury:
        return ""
    return _("%(gold)s more gold is needed.") % {"gold": gold(price - team.treasury + team.owed)}


def places_filled(team: Team, race: Race | None, players: Sequence[Player]) -> list[str]:
    """Each player's position by its name today. No query, unless the race lacks the old one."""
    signed_as = [player.position for player in players]
    lacking = {name for name in signed_as if race and not race.position(name)}
    renamed = {name: position_renamed(team.league_id, team.race, name) for name in lacking}
    return [renamed.get(name, name) for name in signed_as]


def fired_since_last_match(team: Team) -> list[Player]:
    """The fired players whose places stay empty until after the team's next match."""
    if not (team.words.has("fired_places_wait") and team.matches):
        return []
    since = standing(team, "matches", "redrafting").values("effective_at").reverse()[:1]
    firings = PlayerEntry.objects.filter(
        account="gone", cause__kind=CauseKind.RELEASE, cause__stands=True, effective_at__gt=since
    )
    return list(team.players.filter(gone=True, journeyman=False, ledger__in=firings))


def why_no_place(
    position: Position, held: Sequence[str], waiting: Sequence[str], race: Race
) -> str:
    """`held` has the positions of the roster, and `waiting` those of the players just fired."""
    if why := no_room(position, held, race):
        return why
    if no_room(position, [*held, *waiting], race):
        return _("A fired player’s place can be filled only after the next match.")
    return ""


def position_offers(team: Team, race: Race, roster: Sequence[Player]) -> list[PositionOffer]:
    held = places_filled(team, race, [player for player in roster if not player.journeyman])
    waiting = places_filled(team, race, fired_since_last_match(team))
    return [
        PositionOffer(
            each,
            held.count(each.name),
            why_no_place(each, held, waiting, race) or shortfall(team, each.cost),
        )
        for each in race.positions
    ]


def wares_held(team: Team) -> dict[str, int]:
    return {account: int(getattr(team, account)) for account in TEAM_ACCOUNTS}


def ware_offers(team: Team, race: Race, rules: Rules) -> list[WareOffer]:
    offers = []
    for ware in wares(race, rules, founding=False).values():
        held = int(getattr(team, ware.account))
        why_not = _("At the limit.") if held >= ware.most else shortfall(team, ware.price)
        offers.append(WareOffer(ware, held, why_not))
    return offers


def picks_to_make(team: Team, rules: Rules) -> bool:
    race = rules.race(team.race)
    league_open = race and race.leagues[1:] and not team.home_league
    return bool(league_open or (race and race.patrons and not team.patron))


def captains_to_be(team: Team, roster: Sequence[Player], rules: Rules) -> list[Player]:
    """The players who could be named Team Captain, if the team has none and should."""
    if any(player.captain for player in roster) or not captains_skill(team, rules):
        return []
    return [each for each in roster if may_captain(each.keywords) and not each.journeyman]


def may_rest(player: Player) -> bool:
    """Whether the injury that keeps him out of the next match has also cost him a stat."""
    if not player.words.has("lasting_injuries") or player.resting or player.journeyman:
        return False
    if not (player.missing and (lost := stats_lost(player))):
        return False
    hurt = standing(player, "missing").filter(amount=1).values("cause").reverse()[:1]
    since = standing(player, *lost).filter(cause=hurt)
    return any(row.change * player.words.stat(row.account).better < 0 for row in since)


def excesses(team: Team, roster: Sequence[Player], rules: Rules) -> Counter[str]:
    """By how much the team is over each limit, as it can be once a death is taken back."""
    race, signed = rules.race(team.race), [each for each in roster if not each.journeyman]
    held = Counter(places_filled(team, race, signed))
    over = Counter[str]()
    players = _("more than %(most)s players") % {"most": MOST_PLAYERS}
    over[players] = held.total() - MOST_PLAYERS
    for number, count in Counter(player.number for player in roster).items():
        over[_("two players who wear number %(number)s") % {"number": number}] = count - 1
    over[_("more than one Team Captain")] = sum(player.captain for player in roster) - 1
    if race:
        for each in race.positions:
            words = _("more than %(most)s of %(position)s") % {
                "most": each.most,
                "position": term(each.name),
            }
            over[words] = held[each.name] - each.most
        over[_("too many Big Guys")] = big_guys_over(race, list(held.elements()))
        for ware in wares(race, rules, founding=False).values():
            words = _("more than %(quantity)s") % {"quantity": ware.quantity(ware.most)}
            over[words] = getattr(team, ware.account) - ware.most
    return +over
