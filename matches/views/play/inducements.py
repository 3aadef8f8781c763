"""Inducements on the match page: the form that orders them, and the buttons that spend them."""

from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from league.core.forms import MOST_GOLD
from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from league.teams.queries.mistakes import at_stake
from matches.models import Match
from matches.queries.play.orders import MERCENARY_ROWS, STAR_ROWS, order_of
from matches.queries.play.posted import PostedFields
from matches.queries.play.team_sheets import team_sheet
from matches.rules.log.state import State
from matches.rules.log.steps import Order
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.play.guests import star_offers
from matches.rules.play.inducements import Bill, bills, offers
from matches.rules.play.spending import spendables, why_not_now
from matches.rules.sides import SIDES, Side, by_side


class OrderStepper(NamedTuple):
    """One stepper."""

    field: str
    typed: str
    name: str
    price: int
    most: int
    hints: list[str]
    rare: bool = False
    # Of each star whom it hires: his profile, his skills and his special rule.
    stars: tuple[tuple[str, tuple[str, ...], str], ...] = ()


class OrderForm:
    """One team's part of the form, with what either phone has typed into it."""

    def __init__(self, match: Match, side: Side, rules: Rules) -> None:
        self.side, self.team, self._kept = side, match.team(side), match.orders
        # Only the fields on show, since those are all that the start will be sent.
        self._shown = QueryDict(mutable=True)
        race = rules.race(self.team.race)
        self.journeyman_positions = race.journeyman_positions if race else ()
        picked = self._kept.get(f"{side}_journeymen")
        self.journeymen_as = next(
            (p.name for p in self.journeyman_positions if p.name == picked), ""
        )
        self.sheet = team_sheet(self.team, rules, self.journeymen_as)
        self.gold_at_stake = at_stake(self.team, rules) if match.counts else 0
        self.journeymen = sum(person.role == "journeyman" for person in self.sheet.people)

        self.petty_cash = (
            self._typed("petty_cash") if rules.words.has("declared_petty_cash") else ""
        )
        rows = self._inducements(self.sheet, rules)
        self.common = [row for row in rows if not row.rare]
        self.rare = [row for row in rows if row.rare]
        self.stars = self._stars(self.sheet, rules)
        self.common += self._withdrawn("induce:")
        self.stars += self._withdrawn("hire:")
        self.typed_stars = [
            (n, self._typed(f"star{n}"), self._typed(f"star{n}_price")) for n in range(STAR_ROWS)
        ]
        self.hirelings = [
            (n, self._typed(f"mercenary{n}"), self._typed(f"mercenary{n}_skill"))
            for n in range(MERCENARY_ROWS)
        ]
        positions, fee = race.positions if race else (), rules.prices.mercenary_fee
        normal = {category for position in positions for category in position.normal}
        self.mercenaries = [(each.name, each.cost + fee) for each in positions]
        self.skills = sorted(
            (skill.name for skill in rules.skills if skill.category in normal), key=term
        )
        try:
            self.order, self.unreadable = order_of(PostedFields(self._shown), side), ""
        except Refusal as refusal:
            self.order, self.unreadable = Order(), str(refusal)

    def _typed(self, name: str) -> str:
        field = f"{self.side}_{name}"
        self._shown[field] = typed = str(self._kept.get(field, ""))
        return typed

    def _withdrawn(self, kind: str) -> list[OrderStepper]:
        """What was ordered, and is no longer on offer."""
        prefix, rows = f"{self.side}_{kind}", []
        for field in self._kept:
            if field.startswith(prefix) and field not in self._shown:
                name, hint = field.removeprefix(prefix), _("No longer on offer. Set it to 0.")
                rows.append(
                    OrderStepper(kind + name, self._typed(kind + name), term(name), 0, 0, [hint])
                )
        return rows

    def _inducements(self, sheet: TeamSheet, rules: Rules) -> list[OrderStepper]:
        rows = []
        for each, price, most in offers(sheet, rules):
            field, rare = f"induce:{each.name}", each.rare or each.gives == "card"
            name, hints = term(each.name), [term(each.text)]
            rows.append(OrderStepper(field, self._typed(field), name, price, most, hints, rare))
        return rows

    def _stars(self, sheet: TeamSheet, rules: Rules) -> list[OrderStepper]:
        rows = []
        for offer in star_offers(sheet, rules):
            field, stars = f"hire:{offer.stars[0].name}", []
            for star in offer.stars:
                who = f"{star.name}: " if len(offer.stars) > 1 else ""
                stars.append((who + rules.words.profile_line(star), star.skills, star.special_rule))
            row = OrderStepper(field, self._typed(field), offer.name, offer.price, 1, [])
            rows.append(row._replace(stars=tuple(stars)))
        return rows

    @property
    def ordered(self) -> bool:
        return any(self._shown.dict().values())

    @property
    def has_rare(self) -> bool:
        return any(row.typed for row in self.rare)

    @property
    def has_typed_star(self) -> bool:
        return any(name or price for _, name, price in self.typed_stars)


def order_forms(match: Match, rules: Rules) -> dict[str, Any]:
    forms = by_side(lambda side: OrderForm(match, side, rules))
    both = bills(by_side(lambda s: forms[s].sheet), by_side(lambda s: forms[s].order), rules)
    owed = {s: both[s]._replace(illegal=forms[s].unreadable or both[s].illegal) for s in SIDES}
    refused = next(filter(None, (bill.refusal for bill in owed.values())), "")
    sums = "; ".join(filter(None, map(_in_short, owed.values())))
    return {
        "camps": [(forms[side], owed[side]) for side in SIDES],
        "refused": refused,
        "bill": _("Correct the order first") if refused else sums or _("No inducements"),
        "prices": rules.prices,
        "limits": rules.limits,
        "lists_stars": bool(rules.stars),
        "most_gold": MOST_GOLD,
    }


def _in_short(bill: Bill) -> str:
    if bill.sheet.spent and bill.unspent:
        text = _("%(team)s spend %(spent)s and leave %(unspent)s free gold unspent")
    elif bill.sheet.spent:
        text = _("%(team)s spend %(spent)s")
    elif bill.unspent:
        text = _("%(team)s leave %(unspent)s free gold unspent")
    else:
        return ""
    return text % {
        "team": bill.sheet.name,
        "spent": gold(bill.sheet.spent),
        "unspent": gold(bill.unspent),
    }


def hired_in_play(state: State, rules: Rules) -> dict[str, Any]:
    """A team that has hired nothing is not listed: its apothecary is offered at an injury."""
    left = {side: spendables(state[side], rules) for side in SIDES if state[side].hired}
    return {
        "to_spend": [
            {
                "side": side,
                "name": state[side].name,
                "things": [(each, why_not_now(each.item, state, side)) for each in things],
            }
            for side, things in left.items()
            if things
        ],
        "ejected": [(s, state[s].find(serial)) for s in SIDES for serial in state[s].ejected],
    }
