"""Players who are hired for one match: stars, mercenaries and journeymen."""

from collections.abc import Collection, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from league.core.rules.refusal import CountedRefusal, Refusal
from league.core.rules.terms import race_name, term
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.hired import Star
from league.rulebooks.rules.rosters import Position, Race, base_skill
from league.teams.rules.careers import barred_by
from league.teams.rules.names import player_name
from league.teams.rules.value import MOST_PLAYERS
from matches.rules.log.steps import Guest
from matches.rules.log.team_sheets import Bought, Person, PersonRole, TeamSheet, profile_of


def star_key(name: str) -> str:
    """The same however a coach spells out Morg 'n' Thorg."""
    return "".join(filter(str.isalnum, name.casefold())) or name


class StarOffer(NamedTuple):
    """One pick: a star, or a pair."""

    stars: tuple[Star, ...]

    @property
    def name(self) -> str:
        return listed(each.name for each in self.stars)

    @property
    def price(self) -> int:
        return sum(each.cost for each in self.stars)


def star_offers(sheet: TeamSheet, rules: Rules) -> list[StarOffer]:
    """The cheapest first."""
    picks = map(StarOffer, rules.star_picks(sheet.marks))
    return sorted(picks, key=lambda pick: (pick.price, pick.stars[0].name))


def with_stars(
    sheet: TeamSheet, guests: Sequence[Guest], theirs: Sequence[Guest], rules: Rules
) -> TeamSheet:
    if len(guests) > rules.limits.stars:
        raise CountedRefusal(
            "%(team)s can hire at most %(count)s star player. A pair counts as one.",
            "%(team)s can hire at most %(count)s star players. A pair counts as one.",
            rules.limits.stars,
            team=sheet.name,
        )
    keys = [star_key(guest.name) for guest in guests]
    shared = () if rules.words.has("shared_stars") else {star_key(each.name) for each in theirs}
    for guest, key in zip(guests, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("%(team)s cannot hire %(star)s twice.", team=sheet.name, star=guest.name)
        star = next((each for each in rules.stars if star_key(each.name) == key), None)
        bought, people = _listed(sheet, star, guest, rules) if star else _typed(guest, rules)
        if key in shared:
            name = _("%(star)s (hired by both, plays for neither)") % {"star": bought.name}
            bought = replace(bought, name=name)
        sheet = _with(sheet, bought, [] if key in shared else people)
    return sheet


def _typed(guest: Guest, rules: Rules) -> tuple[Bought, list[Person]]:
    if not guest.price:
        raise Refusal(
            "%(star)s is not on the list of star players, so give his price too.", star=guest.name
        )
    person = Person(0, guest.name, 0, "Star player (typed in)", "star", skills=(rules.words.loner,))
    name = _("%(star)s (typed in)") % {"star": guest.name}
    return Bought(name, 1, guest.price, "star"), [person]


def _listed(
    sheet: TeamSheet, star: Star, guest: Guest, rules: Rules
) -> tuple[Bought, list[Person]]:
    if first := next((each for each in rules.stars if each.partner == star.name), None):
        raise Refusal(
            "%(star)s comes only with %(partner)s. Hire %(partner)s for both.",
            star=star.name,
            partner=first.name,
        )
    offer = StarOffer(rules.with_partner(star))
    pick, name, price = offer.stars, offer.name, offer.price
    if banned := [each.name for each in pick if each.banned]:
        raise Refusal("This league has banned %(stars)s.", stars=listed(banned))
    if not star.open_to(sheet.marks):
        barred = sorted(sheet.marks.intersection(star.not_for))
        raise Refusal(
            "%(team)s cannot hire %(star)s, who never plays for %(teams)s."
            if barred
            else "%(team)s cannot hire %(star)s, who plays only for %(teams)s.",
            team=sheet.name,
            star=star.name,
            teams=listed(
                race_name(mark) if rules.race(mark) else term(mark)
                for mark in barred or star.plays_for
            ),
        )
    if guest.price not in (0, price):
        raise Refusal(
            "The price of %(star)s is %(price)s gold, not %(typed)s.",
            star=name,
            price=gold(price),
            typed=gold(guest.price),
        )
    people = [Person(0, each.name, 0, "Star player", "star", **profile_of(each)) for each in pick]
    return Bought(name, 1, price, "star"), people


def with_mercenaries(sheet: TeamSheet, guests: Sequence[Guest], rules: Rules) -> TeamSheet:
    most = rules.limits.mercenaries
    if most is not None and len(guests) > most:
        raise CountedRefusal(
            "%(team)s can hire at most %(count)s mercenary.",
            "%(team)s can hire at most %(count)s mercenaries.",
            most,
            team=sheet.name,
        )
    for guest in guests:
        position = _open_position(sheet, guest.position, rules)
        name = _("Mercenary %(position)s") % {"position": term(position.name)}
        price = position.cost + rules.prices.mercenary_fee
        person = _loner(position, "mercenary", name, rules)
        skills = person.skills
        if guest.skill:
            if guest.skill not in skills_to_add(position, skills, rules):
                raise Refusal(
                    "%(skill)s is not a %(normal)s skill that a %(position)s can add.",
                    skill=term(guest.skill),
                    normal=rules.words.normal,
                    position=term(position.name),
                )
            skills, price = (*skills, guest.skill), price + rules.prices.mercenary_skill
        sheet = _with(sheet, Bought(name, 1, price, "mercenary"), [replace(person, skills=skills)])
    return sheet


def _open_position(sheet: TeamSheet, name: str, rules: Rules) -> Position:
    race = rules.race(sheet.race)
    position = race.position(name) if race else None
    if race is None or position is None:
        raise Refusal(
            "%(team)s have no position called %(position)s.", team=sheet.name, position=term(name)
        )
    fielded = [each for person in sheet.people if (each := race.position(person.position))]
    if fielded.count(position) >= position.most:
        raise Refusal(
            "%(team)s can field at most %(most)s of %(position)s.",
            team=sheet.name,
            most=position.most,
            position=term(position.name),
        )
    big_guys = sum(each.big_guy for each in fielded)
    if position.big_guy and race.big_guys is not None and big_guys >= race.big_guys:
        raise CountedRefusal(
            "%(team)s can field at most %(count)s Big Guy.",
            "%(team)s can field at most %(count)s Big Guys.",
            race.big_guys,
            team=sheet.name,
        )
    return position


def skills_to_add(position: Position, held: Collection[str], rules: Rules) -> list[str]:
    """The skills of a position's normal categories that go with those held."""
    normal = {skill.name for skill in rules.skills if skill.category in position.normal}
    return sorted(normal - barred_by(held, rules))


def stand_in(team: str, race: Race, name: str) -> Position:
    """The journeymen's position: the one named, or else the race's first."""
    for position in race.journeyman_positions:
        if name in ("", position.name):
            return position
    raise Refusal(
        "The journeymen of %(team)s cannot be of the position %(position)s.",
        team=team,
        position=term(name),
    )


def with_journeymen(sheet: TeamSheet, position: Position, how_many: int, rules: Rules) -> TeamSheet:
    """They wear the lowest free numbers."""
    for _each in range(how_many):
        everyone = sheet.people + sheet.sitting_out
        serial = max([sheet.last_serial, *(each.serial for each in everyone)]) + 1
        number = next(n for n in count(1) if all(each.number != n for each in everyone))
        # Seeded, so that he has one name on the page, on the printed sheet and in the match.
        dice = Random(f"{sheet.name} {serial}")
        name = player_name(sheet.race, dice, [each.name for each in everyone])
        person = replace(_loner(position, "journeyman", name, rules), serial=serial, number=number)
        sheet = replace(sheet, people=(*sheet.people, person))
    return sheet


def _loner(position: Position, role: PersonRole, name: str, rules: Rules) -> Person:
    """He has the edition's Loner, unless his own needs a higher roll."""
    person = Person(0, name, 0, position.name, role, **profile_of(position))
    own = [skill for skill in person.skills if base_skill(skill) == "Loner"]
    others = (skill for skill in person.skills if skill not in own)
    return replace(person, skills=(*others, max([rules.words.loner, *own])))


def _with(sheet: TeamSheet, bought: Bought, people: Sequence[Person]) -> TeamSheet:
    """Each wears the number after the team's highest."""
    if people and len(sheet.people) + len(people) > MOST_PLAYERS:
        raise Refusal(
            "%(team)s cannot bring more than %(most)s players.", team=sheet.name, most=MOST_PLAYERS
        )
    for person in people:
        serial = min([0, *(each.serial for each in sheet.people)]) - 1
        number = max((each.number for each in sheet.people + sheet.sitting_out), default=0) + 1
        guest = replace(person, serial=serial, number=number)
        sheet = replace(sheet, people=(*sheet.people, guest))
    return replace(sheet, inducements=(*sheet.inducements, bought))
