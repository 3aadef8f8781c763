"""Petty cash and what it buys."""

from typing import NamedTuple

from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.hired import Inducement
from league.teams.rules.value import MOST_PLAYERS
from matches.rules.log.steps import Guest, Order
from matches.rules.log.team_sheets import Bought, Person, TeamSheet
from matches.rules.play.edition import edition_of
from matches.rules.sides import BySide, Side, other

MOST_STARS = 2
MOST_CARDS = 5


class Offer(NamedTuple):
    inducement: Inducement
    price: int


def offers(sheet: TeamSheet, rules: Rules) -> list[Offer]:
    race = rules.race(sheet.race)
    return [
        Offer(each, each.race_costs.get(sheet.race, each.cost))
        for each in rules.inducements
        if each.most and each.apothecary_races in (None, race.apothecary if race else True)
    ]


def induce(
    side: Side, teams: BySide[TeamSheet], orders: BySide[Order], rules: Rules
) -> tuple[TeamSheet, int]:
    """The sheet with all that was ordered, and how much of it the treasury pays."""
    sheet, order = teams[side], orders[side]
    if not 0 <= order.petty_cash <= sheet.treasury:
        raise Refusal(f"{sheet.name} have only {gold(sheet.treasury)} gold for petty cash.")
    if len(order.stars) > MOST_STARS:
        raise Refusal(f"A team can hire at most {MOST_STARS} star players.")
    sheet = replace(sheet, inducements=_bought(sheet, order, rules))
    rivals = {star.name.casefold() for star in orders[other(side)].stars}
    for star in order.stars:
        if star.name.casefold() in rivals:
            sheet = _with(
                sheet, Bought(f"{star.name} (hired by both, plays for neither)", 1, star.price)
            )
        else:
            person = Person(0, star.name, position="Star player", role="star", skills=("Loner",))
            sheet = _with(sheet, Bought(star.name, 1, star.price), person)
    for guest in order.mercenaries:
        sheet = _with(sheet, *_mercenary(sheet, guest, rules))
    free = edition_of(rules).free_gold(side, teams, orders)
    spent = sum(bought.gold for bought in sheet.inducements)
    if spent > (funds := free + order.petty_cash):
        raise Refusal(
            f"{sheet.name} have ordered {gold(spent)} gold of inducements and can spend "
            f"{gold(funds)} ({gold(free)} free, {gold(order.petty_cash)} petty cash)."
        )
    return sheet, max(spent - free, 0)


def _bought(sheet: TeamSheet, order: Order, rules: Rules) -> tuple[Bought, ...]:
    on_offer = {offer.inducement.name: offer for offer in offers(sheet, rules)}
    bought = []
    for name, count in order.inducements.items():
        if name not in on_offer:
            raise Refusal(f"{sheet.name} cannot induce {name}.")
        inducement, price = on_offer[name]
        if not 0 < count <= inducement.most:
            raise Refusal(f"{sheet.name} can have at most {inducement.most} of {name}.")
        bought.append(Bought(name, count, count * price, inducement.gives or ""))
    if sum(each.count for each in bought if each.gives == "card") > MOST_CARDS:
        raise Refusal(f"{sheet.name} can have at most {MOST_CARDS} cards.")
    return tuple(bought)


def _mercenary(sheet: TeamSheet, guest: Guest, rules: Rules) -> tuple[Bought, Person]:
    race = rules.race(sheet.race)
    position = race.position(guest.position) if race else None
    if position is None:
        raise Refusal(f"{sheet.name} have no position called {guest.position}.")
    if sum(person.position == position.name for person in sheet.people) >= position.most:
        raise Refusal(f"{sheet.name} can field at most {position.most} of {position.name}.")
    price, skills = position.cost + rules.prices.mercenary_fee, [*position.skills, "Loner"]
    if guest.skill:
        normal = {skill.name for skill in rules.skills if skill.category in position.normal}
        if guest.skill not in normal - set(skills):
            raise Refusal(f"{guest.skill} is not a normal skill that a {position.name} can add.")
        price += rules.prices.mercenary_skill
        skills.append(guest.skill)
    name = f"Mercenary {position.name}"
    stats = (position.ma, position.st, position.ag, position.av)
    person = Person(0, name, 0, position.name, "mercenary", *stats, tuple(dict.fromkeys(skills)))
    return Bought(name, 1, price), person


def _with(sheet: TeamSheet, bought: Bought, person: Person | None = None) -> TeamSheet:
    sheet = replace(sheet, inducements=(*sheet.inducements, bought))
    if person is None:
        return sheet
    if len(sheet.people) >= MOST_PLAYERS:
        raise Refusal(f"{sheet.name} cannot bring more than {MOST_PLAYERS} players.")
    serial = min(0, *(each.serial for each in sheet.people), 0) - 1
    number = max((each.number for each in sheet.people + sheet.sitting_out), default=0) + 1
    return replace(sheet, people=(*sheet.people, replace(person, serial=serial, number=number)))
