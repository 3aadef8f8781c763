"""The inducements that the coaches order before a match, read from the fields of their form."""

from collections.abc import Callable

import msgspec
from django.http import QueryDict
from django.utils.translation import gettext as _

from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import Rules
from league.teams.models import Team
from matches.models import Match
from matches.queries.play.posted import PostedFields
from matches.rules.log import steps
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.play.inducements import Bill, bills
from matches.rules.sides import SIDES, BySide, Side, by_side

# For stars who are typed in, and for mercenaries.
STAR_ROWS, MERCENARY_ROWS = 2, 3


def order_fields(match: Match, rules: Rules) -> set[str]:
    """They include what was ordered under earlier rules, so that it can be taken off."""
    names = [
        *("petty_cash", "journeymen", *(f"induce:{each.name}" for each in rules.inducements)),
        *(f"hire:{each.name}" for each in rules.stars),
        *(f"star{row}{part}" for row in range(STAR_ROWS) for part in ("", "_price")),
        *(f"mercenary{row}{part}" for row in range(MERCENARY_ROWS) for part in ("", "_skill")),
    ]
    return {*match.orders, *(f"{side}_{name}" for side in SIDES for name in names)}


def typed_orders(data: QueryDict, match: Match, rules: Rules) -> dict[str, str]:
    """The order fields that this phone has changed; all of them if it runs no script."""
    fields = [field for field in sorted(order_fields(match, rules)) if field in data]
    if touched := data.get("touched"):
        try:
            named = msgspec.json.decode(touched, type=set[str])
        except msgspec.DecodeError:
            raise Refusal("The form is damaged. Load the page again.") from None
        fields = [field for field in fields if field in named]
    return {field: PostedFields(data).text(field, _("an inducement")) for field in fields}


def _counts(posted: PostedFields, prefix: str) -> dict[str, int]:
    names = (name.removeprefix(prefix) for name in posted.data if name.startswith(prefix))
    label = _("the number ordered")
    counts = {name[:60]: posted.optional(prefix + name, label) for name in names}
    return {name: count for name, count in counts.items() if count}


def order_of(posted: PostedFields, side: Side) -> steps.Order:
    stars = []
    for name, count in _counts(posted, f"{side}_hire:").items():
        if count != 1:
            raise Refusal("There is only one %(star)s to hire.", star=name)
        stars.append(steps.Guest(name))
    for row in range(STAR_ROWS):
        name = posted.text(f"{side}_star{row}", _("a star player's name"))
        price = posted.gold(f"{side}_star{row}_price", _("a star player's price"))
        if price and not name:
            raise Refusal("A star player needs both a name and a price.")
        if name:
            stars.append(steps.Guest(name, price))
    mercenaries = [
        steps.Guest(
            position=position, skill=posted.text(f"{side}_mercenary{row}_skill", _("a skill"))
        )
        for row in range(MERCENARY_ROWS)
        if (position := posted.text(f"{side}_mercenary{row}", _("a mercenary")))
    ]
    return steps.Order(
        posted.gold(f"{side}_petty_cash", _("petty cash")),
        _counts(posted, f"{side}_induce:"),
        tuple(stars),
        tuple(mercenaries),
        posted.text(f"{side}_journeymen", _("the journeymen's position")),
    )


def kept_orders(match: Match) -> BySide[steps.Order]:
    """What has been ordered on the match page. It is a `Refusal` if that cannot be read."""
    fields = QueryDict(mutable=True)
    fields.update(match.orders)
    return by_side(lambda side: order_of(PostedFields(fields), side))


def bills_as_ordered(
    match: Match, rules: Rules, sheet_of: Callable[[Team, str], TeamSheet]
) -> BySide[Bill]:
    """Both teams with what they have ordered, for a match that is not started here.

    `sheet_of` gives a team's sheet, with journeymen of the position named.
    """
    try:
        orders = kept_orders(match)
        sheets = by_side(lambda side: sheet_of(match.team(side), orders[side].journeymen))
        return bills(sheets, orders, rules)
    except Refusal as refusal:
        why, plain = str(refusal), by_side(lambda side: sheet_of(match.team(side), ""))
        unordered = bills(plain, by_side(lambda side: steps.Order()), rules)
        return by_side(lambda side: unordered[side]._replace(illegal=why))
