"""What a team orders before the match, what that costs, and whether it can pay."""

from typing import NamedTuple

from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.hired import Inducement
from matches.rules.editions import match_procedures
from matches.rules.log.steps import Order
from matches.rules.log.team_sheets import Bought, TeamSheet
from matches.rules.play.guests import with_mercenaries, with_stars
from matches.rules.play.procedures import Purse
from matches.rules.sides import BySide, Side, by_side, other

MOST_CARDS = 5


class InducementOffer(NamedTuple):
    inducement: Inducement
    price: int
    most: int


class Bill(NamedTuple):
    # With all that was ordered.
    sheet: TeamSheet
    purse: Purse
    # The rule that the order breaks, whatever it costs.
    illegal: str = ""

    @property
    def funds(self) -> int:
        return self.purse.own + self.purse.free

    @property
    def from_treasury(self) -> int:
        return max(self.sheet.spent - self.purse.free, 0)

    @property
    def unspent(self) -> int:
        return max(self.purse.free - self.sheet.spent, 0)

    @property
    def refusal(self) -> str:
        if self.illegal or self.sheet.spent <= self.funds:
            return self.illegal
        text = _(
            "%(team)s have ordered %(spent)s gold of inducements and can spend %(funds)s (%(why)s)."
        )
        amounts = {"spent": gold(self.sheet.spent), "funds": gold(self.funds)}
        return text % {"team": self.sheet.name, "why": self.purse.why, **amounts}


def offers(sheet: TeamSheet, rules: Rules) -> list[InducementOffer]:
    race, marks = rules.race(sheet.race), sheet.marks
    return [
        InducementOffer(each, each.cost_for(marks), each.most_for(marks))
        for each in rules.inducements
        if each.most_for(marks) and each.open_to(marks, race.apothecary if race else True)
    ]


def bills(teams: BySide[TeamSheet], orders: BySide[Order], rules: Rules) -> BySide[Bill]:
    """Both at once, since what one team spends can be the other's to spend."""

    def ordered(side: Side) -> tuple[TeamSheet, str]:
        try:
            return _with_order(teams[side], orders[side], orders[other(side)], rules), ""
        except Refusal as refusal:
            return teams[side], str(refusal)

    found, purse = by_side(ordered), match_procedures(rules).purse
    sheets = by_side(lambda side: found[side][0])
    return by_side(lambda s: Bill(sheets[s], purse(s, sheets, orders, rules), found[s][1]))


def induce(teams: BySide[TeamSheet], orders: BySide[Order], rules: Rules) -> BySide[Bill]:
    """The bills, unless either is refused."""
    both = bills(teams, orders, rules)
    if refusal := both.home.illegal or both.away.illegal or both.home.refusal or both.away.refusal:
        raise Refusal(refusal)
    return both


def _with_order(sheet: TeamSheet, order: Order, theirs: Order, rules: Rules) -> TeamSheet:
    if order.petty_cash and not rules.words.has("declared_petty_cash"):
        raise Refusal(
            "%(team)s do not declare petty cash: it follows from what is ordered.", team=sheet.name
        )
    if not 0 <= order.petty_cash <= max(sheet.treasury, 0):
        raise Refusal(
            "%(team)s have only %(gold)s gold for petty cash.",
            team=sheet.name,
            gold=gold(sheet.treasury),
        )
    sheet = replace(sheet, inducements=_bought(sheet, order, rules))
    sheet = with_stars(sheet, order.stars, theirs.stars, rules)
    stars = {person.name for person in sheet.people if person.role == "star"}
    for each in rules.inducements:
        if each.name in order.inducements and each.not_with_star in stars:
            raise Refusal(
                "%(team)s cannot have both the inducement %(name)s and the star player %(star)s.",
                team=sheet.name,
                name=term(each.name),
                star=each.not_with_star,
            )
    return with_mercenaries(sheet, order.mercenaries, rules)


def _bought(sheet: TeamSheet, order: Order, rules: Rules) -> tuple[Bought, ...]:
    on_offer = {offer.inducement.name: offer for offer in offers(sheet, rules)}
    bought = []
    for name, count in order.inducements.items():
        if name not in on_offer:
            raise Refusal(
                "%(team)s cannot induce %(name)s: it is not on offer to this team.",
                team=sheet.name,
                name=term(name),
            )
        inducement, price, most = on_offer[name]
        if not 0 < count <= most:
            raise Refusal(
                "%(team)s can have at most %(most)s of %(name)s.",
                team=sheet.name,
                most=most,
                name=term(name),
            )
        bought.append(Bought(name, count, count * price, inducement.gives or ""))
    if sum(each.count for each in bought if each.gives == "card") > MOST_CARDS:
        raise Refusal("%(team)s can have at most %(most)s cards.", team=sheet.name, most=MOST_CARDS)
    return tuple(bought)
