"""A starting roster before it is bought: its cost, its faults, and one that is ready made."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from league.core.rules.refusal import Refusal
from league.core.rules.words import counted, gold
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race
from league.teams.rules.names import player_name
from league.teams.rules.shop import HIGHEST_NUMBER, wares
from league.teams.rules.value import FULL_SIDE, MOST_PLAYERS


@dataclass
class Recruit:
    position: str
    number: int
    # Left empty, he is given one when he signs.
    name: str = ""


@dataclass
class Draft:
    race: str
    players: list[Recruit] = field(default_factory=list)
    # How many of each ware, by account.
    extras: dict[str, int] = field(default_factory=dict)
    # How many of those the team has already, as opening values. They are kept, and not charged.
    held: dict[str, int] = field(default_factory=dict)

    def to_buy(self, account: str) -> int:
        return max(self.extras.get(account, 0) - self.held.get(account, 0), 0)

    def add(self, position: str) -> None:
        taken = {player.number for player in self.players}
        self.players.append(Recruit(position, min(set(range(1, len(taken) + 2)) - taken)))

    def take_names_from(self, other: "Draft") -> None:
        """Each goes to a player of the same position while there is one, and then to any other."""
        free, named = list(self.players), [each for each in other.players if each.name]
        for same_position in (True, False):
            for typed in list(named):
                fitting = (p for p in free if p.position == typed.position or not same_position)
                if player := next(fitting, None):
                    free.remove(player)
                    named.remove(typed)
                    player.name = typed.name
        taken = {player.name for player in other.players}
        for player in free:
            player.name = "" if player.name in taken else player.name

    def fill_names(self, random: Random) -> None:
        for player in self.players:
            taken = [each.name for each in self.players]
            player.name = player.name or player_name(self.race, random, taken)


def race_named(name: str, rules: Rules) -> Race:
    if race := rules.race(name):
        return race
    raise Refusal(f"The rulebook has no race called {name}." if name else "Choose a race first.")


def position_named(name: str, race: Race) -> Position:
    if position := race.position(name):
        return position
    raise Refusal(f"{race.name} teams have no position called {name}.")


def draft_cost(draft: Draft, rules: Rules) -> int:
    race = race_named(draft.race, rules)
    players = sum(position_named(player.position, race).cost for player in draft.players)
    on_sale = wares(race, rules, founding=True).values()
    return players + sum(ware.price * draft.to_buy(ware.account) for ware in on_sale)


def draft_faults(draft: Draft, rules: Rules, *, new: bool = True) -> Iterator[str]:
    """A team that is not `new` has a past: it may be short of players and worth any sum."""
    race = race_named(draft.race, rules)
    size, fewest = len(draft.players), FULL_SIDE if new else 1
    if size < fewest:
        yield f"Add {counted(fewest - size, 'more player')}: a team starts with at least {fewest}."
    if size > MOST_PLAYERS:
        yield f"A roster holds {MOST_PLAYERS} players at most."
    for name, count in Counter(player.position for player in draft.players).items():
        if count > (most := position_named(name, race).most):
            yield f"Too many of {name}: {most} at most."
    for number, count in Counter(player.number for player in draft.players).items():
        if not 1 <= number <= HIGHEST_NUMBER:
            yield f"Shirt numbers run from 1 to {HIGHEST_NUMBER}."
        elif count > 1:
            yield f"Number {number} is taken more than once."
    on_sale = wares(race, rules, founding=True)
    for account, count in draft.extras.items():
        ware = on_sale.get(account)
        if ware is None and count:
            yield f"{race.name} teams can have no {account.replace('_', ' ')}."
        elif ware and not 0 <= count <= max(ware.most, draft.held.get(account, 0)):
            yield f"A team starts with at most {counted(ware.most, ware.one, ware.many)}."
    if new and (over := draft_cost(draft, rules) - rules.options.starting_budget) > 0:
        yield f"That is {gold(over)} over the budget of {gold(rules.options.starting_budget)}."


def starting_draft(race_name: str, rules: Rules, random: Random) -> Draft:
    """A legal, playable roster within the league's budget, with names."""
    race = race_named(race_name, rules)
    plain = race.journeyman_positions[0]
    places = [position for position in race.positions for _ in range(min(position.most, FULL_SIDE))]
    side = sorted(places, key=lambda position: position.cost)[:FULL_SIDE]
    left = rules.options.starting_budget - sum(position.cost for position in side)
    if left < 0 or len(side) < FULL_SIDE:
        budget = gold(rules.options.starting_budget)
        raise Refusal(f"No {FULL_SIDE} {race.name} players can be had for {budget}.")
    on_sale, extras = wares(race, rules, founding=True), Counter[str]()

    def buy(account: str, up_to: int) -> None:
        nonlocal left
        while (ware := on_sale.get(account)) and extras[account] < up_to and ware.price <= left:
            extras[account] += 1
            left -= ware.price

    def promote(wanted: list[Position]) -> None:
        """One of each in turn takes the place of the cheapest player, while the gold lasts."""
        nonlocal left
        for position in wanted * FULL_SIDE:
            cheapest = min(side, key=lambda each: each.cost)
            extra = position.cost - cheapest.cost
            if cheapest.cost <= plain.cost and 0 < extra <= left:  # noqa: SIM102
                if side.count(position) < position.most:
                    side[side.index(cheapest)] = position
                    left -= extra

    dearest_first = sorted(race.positions, key=lambda position: -position.cost)
    buy("rerolls", 2)
    promote([position for position in dearest_first if "Loner" not in position.skills])
    buy("rerolls", 3)
    promote(dearest_first)
    buy("apothecary", 1)
    while plain.cost <= left and len(side) < MOST_PLAYERS - 2 and side.count(plain) < plain.most:
        side.append(plain)
        left -= plain.cost
    buy("fan_factor", 5)
    draft = Draft(race.name, extras=dict(extras))
    for position in sorted(side, key=dearest_first.index):
        draft.add(position.name)
    draft.fill_names(random)
    return draft
