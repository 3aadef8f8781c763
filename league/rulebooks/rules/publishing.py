"""What a rulebook must hold to be published, beyond being playable.

One that is already stored, or comes in a file, opens without these checks.
"""

from collections.abc import Collection, Iterator

from msgspec import inspect

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.rulebooks.rules.base import MOST_GOLD_IN_RULES, Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.checks import problems_in
from league.rulebooks.rules.labels import label_of
from league.rulebooks.rules.outline import place_of, slots_of, walk
from league.rulebooks.rules.problems import Problem


def problems_in_publishing(
    rules: Rules, races_played: Collection[str], climates_in_use: Collection[str] = ()
) -> list[Problem]:
    problems = [*problems_in(rules, races_played), *_odd_prices(rules)]
    # With no climates at all every ground is Temperate, and keeps its own for when they return.
    lost = set(climates_in_use) - set(rules.climate_names) if rules.climates else ()
    for key in sorted(lost):
        text = _(
            "A ground of this league has the climate %(climate)s, so it must stay under that name."
        ) % {"climate": term(key.title())}
        problems.append(Problem(("climates",), place_of(rules, ("climates",)), text))
    return problems


def _odd_prices(rules: Rules) -> Iterator[Problem]:
    coin = rules.words.smallest_coin
    for path, part in walk(rules):
        if path and not rules.words.uses(f"Rules.{path[0]}"):
            continue
        for name, amount in _sums_of_gold(part):
            if amount % coin:
                label = label_of(type(part), name, rules.words).text
                text = _("“%(field)s” is %(gold)s, and must be a multiple of %(step)s.") % {
                    "field": label,
                    "gold": gold(amount),
                    "step": gold(coin),
                }
                yield Problem(path, place_of(rules, path), text)


def _sums_of_gold(part: Part) -> Iterator[tuple[str, int]]:
    for name, slot in slots_of(type(part)).items():
        value, info = getattr(part, name), slot.info
        if isinstance(info, inspect.DictType):
            amounts, info = value.values(), info.value_type
        else:
            amounts = value if slot.many else [value]
        if isinstance(info, inspect.IntType) and info.le == MOST_GOLD_IN_RULES:
            yield from ((name, amount) for amount in amounts if amount)
