"""The small chart of a statement or a rating."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT, MARGIN = 300, 60, 4


class Steps(NamedTuple):
    """SVG paths in a box of WIDTH by HEIGHT."""

    line: str
    area: str
    lowest: int
    highest: int


def steps(balances: Sequence[int], base: int = 0) -> Steps | None:
    """One step for each balance, oldest first, on a scale that includes `base`."""
    if len(set(balances)) < 2:
        return None
    bottom, top = min(base, *balances), max(base + 1, *balances)

    def height(balance: int) -> str:
        return f"{MARGIN + (HEIGHT - 2 * MARGIN) * (top - balance) / (top - bottom):.1f}"

    line = f"M0 {height(balances[0])}" + "".join(
        f"V{height(balance)}H{WIDTH * place / len(balances):.1f}"
        for place, balance in enumerate(balances, 1)
    )
    return Steps(line, f"{line}V{height(base)}H0Z", min(balances), max(balances))
