"""A starting roster before it is bought: its cost, its faults, and one that is ready made."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name, term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race, base_skill
from league.teams.rules.editions import team_procedures
from league.teams.rules.names import player_name
from league.teams.rules.shop import (
    HIGHEST_NUMBER,
    WARE_NAMES,
    Ware,
    big_guy_limit,
    big_guys_over,
    may_captain,
    no_room,
    wares,
)
from league.teams.rules.value import FULL_SIDE, MOST_PLAYERS, captains_skill


@dataclass
class Recruit:
    position: str
    number: int
    # Left empty, he is given one when he signs.
    name: str = ""


class Veteran(NamedTuple):
    """A player who is kept in a redraft."""

    serial: int
    position: str
    number: int
    price: int


@dataclass
class RosterDraft:
    race: str
    players: list[Recruit] = field(default_factory=list)
    # How many of each ware, by account.
    extras: dict[str, int] = field(default_factory=dict)
    # How many of those the team has already, as opening values. They are kept, and not charged.
    held: dict[str, int] = field(default_factory=dict)
    home_league: str = ""
    patron: str = ""
    # His shirt number; 0 for none.
    captain: int = 0
    # Only a redraft has these.
    budget: int | None = None
    kept: list[Veteran] = field(default_factory=list)

    @property
    def everyone(self) -> list[Recruit | Veteran]:
        return [*self.kept, *self.players]

    def gold(self, rules: Rules) -> int:
        return rules.options.starting_budget if self.budget is None else self.budget

    def on_sale(self, rules: Rules) -> dict[str, Ware]:
        """Fans are bought once: they follow the team through a redraft."""
        on_sale = wares(race_named(self.race, rules), rules, founding=True)
        return {a: ware for a, ware in on_sale.items() if self.budget is None or a != "fan_factor"}

    def free(self, account: str, rules: Rules) -> int:
        given = team_procedures(rules).fans.lowest if account == "fan_factor" else 0
        return max(self.held.get(account, 0), given or 0)

    def to_buy(self, account: str, rules: Rules) -> int:
        return max(self.extras.get(account, 0) - self.free(account, rules), 0)

    def add(self, position: str) -> None:
        taken = {player.number for player in self.everyone}
        self.players.append(Recruit(position, min(set(range(1, len(taken) + 2)) - taken)))

    def take_shirts_from(self, other: "RosterDraft") -> None:
        """Each name and number goes to a player of the same position while there is one.

        A name that is left over then goes to any other player, with its number.
        """
        captain = next((each for each in self.players if each.number == self.captain), None)
        free, waiting = list(self.players), sorted(other.players, key=lambda each: not each.name)
        heirs: list[tuple[Recruit, Recruit]] = []
        for same_position in (True, False):
            for typed in [each for each in waiting if same_position or each.name]:
                fitting = (p for p in free if p.position == typed.position or not same_position)
                if player := next(fitting, None):
                    free.remove(player)
                    waiting.remove(typed)
                    heirs.append((player, typed))
        names, numbers = {each.name for each in other.players}, {t.number for _, t in heirs}
        for player in self.players:
            player.name = "" if player.name in names else player.name
        for player, typed in heirs:
            player.name, player.number = typed.name or player.name, typed.number
            if typed.number == other.captain and typed.position == player.position:
                captain = player
        unused = (number for number in itertools.count(1) if number not in numbers)
        for player in free:
            player.number = next(unused)
        self.captain = captain.number if captain else 0

    def fill_names(self, random: Random) -> None:
        for player in self.players:
            taken = [each.name for each in self.players]
            player.name = player.name or player_name(self.race, random, taken)


def race_named(name: str, rules: Rules) -> Race:
    if race := rules.race(name):
        return race
    if not name:
        raise Refusal("Choose a race first.")
    raise Refusal("The rulebook has no race called %(name)s.", name=name)


def position_named(name: str, race: Race) -> Position:
    if position := race.position(name):
        return position
    raise Refusal(
        "%(race)s teams have no position called %(name)s.", race=race_name(race.name), name=name
    )


def draft_cost(draft: RosterDraft, rules: Rules) -> int:
    race = race_named(draft.race, rules)
    players = sum(position_named(player.position, race).cost for player in draft.players)
    bought = (w.price * draft.to_buy(w.account, rules) for w in draft.on_sale(rules).values())
    return players + sum(veteran.price for veteran in draft.kept) + sum(bought)


def pick_faults(race: Race, home_league: str, patron: str) -> Iterator[str]:
    """A team that names no league plays in its race's first."""
    if home_league and home_league not in race.leagues:
        yield _("%(race)s teams do not play in the %(league)s.") % {
            "race": race_name(race.name),
            "league": term(home_league),
        }
    if patron and patron not in race.patrons:
        yield _("%(race)s teams cannot be %(patron)s.") % {
            "race": race_name(race.name),
            "patron": term(patron),
        }
    elif race.patrons and not patron:
        yield _("Choose the team's patron.")


def _too_insignificant(race: Race, held: list[str]) -> bool:
    slight = {each.name for each in race.positions if "Insignificant" in each.skills}
    return 2 * sum(name in slight for name in held) > len(held)


def _captain_faults(draft: RosterDraft, race: Race, rules: Rules) -> Iterator[str]:
    captain = next((each for each in draft.players if each.number == draft.captain), None)
    if not captains_skill(draft, rules):
        yield _("%(race)s teams have no Team Captain.") % {"race": race_name(race.name)}
    elif not (captain and may_captain(position_named(captain.position, race).keywords)):
        yield _("The Team Captain must be one of the players, and cannot be a Big Guy.")


def draft_faults(draft: RosterDraft, rules: Rules, *, new: bool = True) -> Iterator[str]:
    """A team that is not `new` has a past: it may be short of players and worth any sum."""
    race = race_named(draft.race, rules)
    held = [player.position for player in draft.everyone]
    size, fewest = len(held), FULL_SIDE if new else 1
    if size < fewest:
        yield ngettext(
            "Add %(count)s more player: a team starts with at least %(fewest)s.",
            "Add %(count)s more players: a team starts with at least %(fewest)s.",
            fewest - size,
        ) % {"count": fewest - size, "fewest": fewest}
    if size > MOST_PLAYERS:
        yield _("A roster holds %(most)s players at most.") % {"most": MOST_PLAYERS}
    for recruit in draft.players:
        position_named(recruit.position, race)
    for position in race.positions:
        if held.count(position.name) > position.most:
            yield _("Too many of %(position)s: %(most)s at most.") % {
                "position": term(position.name),
                "most": position.most,
            }
    if big_guys_over(race, held) > 0:
        yield big_guy_limit(race)
    if new and _too_insignificant(race, held):
        yield _("Players with %(skill)s cannot outnumber the others.") % {
            "skill": term("Insignificant")
        }
    if draft.budget is None:
        yield from pick_faults(race, draft.home_league, draft.patron)
    if draft.captain:
        yield from _captain_faults(draft, race, rules)
    for number, count in Counter(player.number for player in draft.everyone).items():
        if not 1 <= number <= HIGHEST_NUMBER:
            yield _("Shirt numbers run from 1 to %(highest)s.") % {"highest": HIGHEST_NUMBER}
        elif count > 1:
            yield _("Number %(number)s is taken more than once.") % {"number": number}
    on_sale = draft.on_sale(rules)
    for account, count in draft.extras.items():
        ware = on_sale.get(account)
        if ware is None and count:
            yield _not_on_sale(race, account)
        elif ware and not 0 <= count <= max(ware.most, draft.held.get(account, 0)):
            yield _("A team starts with at most %(quantity)s.") % {
                "quantity": ware.quantity(ware.most)
            }
    if new and (over := draft_cost(draft, rules) - draft.gold(rules)) > 0:
        yield _("That is %(gold)s over the budget of %(budget)s.") % {
            "gold": gold(over),
            "budget": gold(draft.gold(rules)),
        }


def _not_on_sale(race: Race, account: str) -> str:
    if account == "apothecary":
        return _("%(race)s teams can have no apothecary.") % {"race": race_name(race.name)}
    name = WARE_NAMES.get(account, account.replace("_", " "))
    return _("Not for sale to %(race)s teams: %(name)s.") % {
        "race": race_name(race.name),
        "name": name,
    }


def starting_draft(name: str, rules: Rules, random: Random) -> RosterDraft:
    """A legal, playable roster within the league's budget, with names."""
    race = race_named(name, rules)
    plain = race.journeyman_positions[0]
    places = [position for position in race.positions for _ in range(min(position.most, FULL_SIDE))]
    side = sorted(places, key=lambda position: position.cost)[:FULL_SIDE]
    left = rules.options.starting_budget - sum(position.cost for position in side)
    if left < 0 or len(side) < FULL_SIDE:
        budget = gold(rules.options.starting_budget)
        raise Refusal(
            "A budget of %(budget)s is too small for %(size)s %(race)s players.",
            budget=budget,
            size=FULL_SIDE,
            race=race_name(race.name),
        )
    draft = RosterDraft(
        race.name, home_league="".join(race.leagues[:1]), patron="".join(race.patrons[:1])
    )
    on_sale = draft.on_sale(rules)
    extras = +Counter({account: draft.free(account, rules) for account in on_sale})

    def buy(account: str, up_to: int) -> None:
        nonlocal left
        ware = on_sale.get(account)
        while ware and extras[account] < min(up_to, ware.most) and ware.price <= left:
            extras[account] += 1
            left -= ware.price

    def promote(wanted: list[Position]) -> None:
        """One of each in turn takes the place of the cheapest player, while the gold lasts."""
        nonlocal left
        for position in wanted * FULL_SIDE:
            cheapest = min(side, key=lambda each: each.cost)
            extra = position.cost - cheapest.cost
            if cheapest.cost <= plain.cost and 0 < extra <= left:  # noqa: SIM102
                if not no_room(position, [each.name for each in side], race):
                    side[side.index(cheapest)] = position
                    left -= extra

    dearest_first = sorted(race.positions, key=lambda position: -position.cost)
    buy("rerolls", 2)
    promote(
        [position for position in dearest_first if "Loner" not in map(base_skill, position.skills)]
    )
    buy("rerolls", 3)
    promote(dearest_first)
    buy("apothecary", 1)
    while plain.cost <= left and len(side) < MOST_PLAYERS - 2 and side.count(plain) < plain.most:
        if _too_insignificant(race, [each.name for each in (*side, plain)]):
            break
        side.append(plain)
        left -= plain.cost
    buy("fan_factor", 5)
    draft.extras = dict(extras)
    for position in sorted(side, key=dearest_first.index):
        draft.add(position.name)
        if captains_skill(draft, rules) and may_captain(position.keywords):
            draft.captain = draft.captain or draft.players[-1].number
    draft.fill_names(random)
    return draft
