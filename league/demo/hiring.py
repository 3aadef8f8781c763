"""The underdog's star player."""

from league.rulebooks.rules.book import Rules
from matches.models import Match
from matches.queries.play.team_sheets import team_sheet
from matches.rules.log.steps import Guest, Order
from matches.rules.play.guests import star_offers
from matches.rules.play.inducements import bills
from matches.rules.sides import SIDES, BySide, by_side

NO_ORDERS = BySide(Order(), Order())


def star_for_free(match: Match, rules: Rules) -> BySide[Order]:
    """The cheapest who is no Secret Weapon, if the gap in value pays for him."""
    for side in SIDES:
        match.team(side).refresh_from_db()
    sheets = by_side(lambda side: team_sheet(match.team(side), rules))
    side = min(SIDES, key=lambda side: sheets[side].value)
    stars = (offer.stars[0] for offer in star_offers(sheets[side], rules))
    star = next(each for each in stars if "Secret Weapon" not in each.skills)
    orders = NO_ORDERS.put(side, Order(stars=(Guest(star.name),)))
    bill = bills(sheets, orders, rules)[side]
    return NO_ORDERS if bill.refusal or bill.from_treasury else orders
