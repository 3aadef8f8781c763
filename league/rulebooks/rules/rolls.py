"""Sets of rolls as people write them: "2-4, 7"."""

import re
from collections.abc import Iterable
from itertools import groupby

from league.core.rules.dice import parse_dice
from league.core.rules.refusal import Refusal

HIGHEST_ROLL = 1000


def totals_of(dice: str) -> tuple[int, ...]:
    """What these dice can show; nothing, if they cannot be rolled."""
    try:
        return parse_dice(dice).totals
    except Refusal:
        return ()


def write_rolls(rolls: Iterable[int], dice: str = "") -> str:
    """Given the dice, a range runs over what they cannot show: 11-38 on a d68."""
    held = set(rolls)
    totals = totals_of(dice)
    order = totals if held <= set(totals) else range(min(held), max(held) + 1)
    runs = [list(run) for inside, run in groupby(order, held.__contains__) if inside]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def read_rolls(text: str, dice: str = "") -> tuple[int, ...]:
    totals = set(totals_of(dice))
    rolls: set[int] = set()
    for piece in re.sub(r" ?[-–] ?", "-", " ".join(re.split(r"[\s,;]+", text))).split():
        found = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", piece)
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (1, 0)
        if not low <= high <= HIGHEST_ROLL:
            raise Refusal(
                "“%(text)s” is not a roll or a range. Write them like 2-4, 7.", text=piece[:20]
            )
        span = set(range(low, high + 1))
        rolls |= span & totals if {low, high} <= totals else span
    return tuple(sorted(rolls))
