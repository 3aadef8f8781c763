"""Expensive mistakes: what becomes of a treasury that is left too full after a match."""

from typing import NamedTuple

from league.core.rules.cup import Cup, Question
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules

_OUTCOMES = Translated(
    {
        "catastrophe": gettext_noop("A catastrophe costs %(loss)s of %(treasury)s gold"),
        "major": gettext_noop("A major incident costs %(loss)s of %(treasury)s gold"),
        "minor": gettext_noop("A minor incident costs %(loss)s of %(treasury)s gold"),
        None: gettext_noop("Nothing goes wrong with %(treasury)s gold"),
    }
)


class Mistake(NamedTuple):
    loss: int
    words: str


def first_die() -> Question:
    return Question("roll", "mistake", _("The d6"), "d6")


def roll_mistake(treasury: int, cup: Cup, rules: Rules) -> Mistake:
    table = rules.mistakes
    if (band := table.band(treasury)) is None:
        return Mistake(0, _("Too little gold is left to lose"))
    die = first_die()
    roll = cup.roll(die.key, die.dice, die.label)
    outcome, kept, dice = band.outcome(roll), treasury, f"d6: {roll}"
    if outcome == "major":
        kept = treasury // 2 // rules.words.gold_step * rules.words.gold_step
    elif outcome == "minor":
        label = _("A minor incident: the %(dice)s") % {"dice": table.minor_dice}
        points = cup.roll("lost", table.minor_dice, label)
        kept, dice = treasury - points * table.gold_a_point, f"{dice}, {table.minor_dice}: {points}"
    elif outcome == "catastrophe":
        label = _("A catastrophe: the %(dice)s") % {"dice": table.kept_dice}
        points = cup.roll("kept", table.kept_dice, label)
        kept, dice = points * table.gold_a_point, f"{dice}, {table.kept_dice}: {points}"
    loss = treasury - min(max(kept, 0), treasury)
    words = _OUTCOMES[outcome] % {"loss": gold(loss), "treasury": gold(treasury)}
    return Mistake(loss, f"{words} ({dice})")


def risks(treasury: int, rules: Rules) -> list[tuple[str, str]]:
    """Each outcome that this treasury can meet, after the rolls that give it."""
    table = rules.mistakes
    if (band := table.band(treasury)) is None:
        return []
    each = gold(table.gold_a_point)
    effects = {
        "catastrophe": _("A catastrophe: only %(dice)s × %(gold)s is left")
        % {"dice": table.kept_dice, "gold": each},
        "major": _("A major incident: half is lost"),
        "minor": _("A minor incident: %(dice)s × %(gold)s is lost")
        % {"dice": table.minor_dice, "gold": each},
        None: _("Nothing goes wrong"),
    }
    found = []
    for outcome, effect in effects.items():
        if rolls := [roll for roll in range(1, 7) if band.outcome(roll) == outcome]:
            span = f"{rolls[0]}–{rolls[-1]}" if rolls[1:] else str(rolls[0])
            found.append((span, effect))
    return found
