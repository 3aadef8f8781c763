"""Expensive mistakes: what becomes of a treasury that is left too full after a match."""

from typing import NamedTuple

from league.core.rules.cup import Cup, Question
from league.core.rules.words import gold
from league.rulebooks.rules.book import Rules

FIRST_DIE = Question("roll", "mistake", "The d6", "d6")
NAMES = {
    "catastrophe": "A catastrophe",
    "major": "A major incident",
    "minor": "A minor incident",
    None: "Nothing goes wrong",
}


class Mistake(NamedTuple):
    loss: int
    words: str


def roll_mistake(treasury: int, cup: Cup, rules: Rules) -> Mistake:
    table = rules.mistakes
    if (band := table.band(treasury)) is None:
        return Mistake(0, "Too little gold is left to lose")
    roll = cup.roll(FIRST_DIE.key, FIRST_DIE.dice, FIRST_DIE.label)
    outcome, kept, dice = band.outcome(roll), treasury, f"d6: {roll}"
    if outcome == "major":
        kept = treasury // 2 // rules.words.gold_step * rules.words.gold_step
    elif outcome == "minor":
        points = cup.roll("lost", table.minor_dice, f"A minor incident: the {table.minor_dice}")
        kept, dice = treasury - points * table.gold_a_point, f"{dice}, {table.minor_dice}: {points}"
    elif outcome == "catastrophe":
        points = cup.roll("kept", table.kept_dice, f"A catastrophe: the {table.kept_dice}")
        kept, dice = points * table.gold_a_point, f"{dice}, {table.kept_dice}: {points}"
    loss = treasury - min(max(kept, 0), treasury)
    cost = f" costs {gold(loss)} of" if outcome else " with"
    return Mistake(loss, f"{NAMES[outcome]}{cost} {gold(treasury)} gold ({dice})")


def risks(treasury: int, rules: Rules) -> list[tuple[str, str]]:
    """Each outcome that this treasury can meet, after the rolls that give it."""
    table = rules.mistakes
    if (band := table.band(treasury)) is None:
        return []
    each = f"× {gold(table.gold_a_point)}"
    effects = {
        "catastrophe": f": only {table.kept_dice} {each} is left",
        "major": ": half is lost",
        "minor": f": {table.minor_dice} {each} is lost",
        None: "",
    }
    found = []
    for outcome, effect in effects.items():
        if rolls := [roll for roll in range(1, 7) if band.outcome(roll) == outcome]:
            span = f"{rolls[0]}–{rolls[-1]}" if rolls[1:] else str(rolls[0])
            found.append((span, NAMES[outcome] + effect))
    return found
