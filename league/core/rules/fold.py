"""How ledger rows add up to a value."""

from typing import Literal, NamedTuple, TypeAlias

# lend: show this level for now, and remember the real one beneath it.
# lift: end the loan and go back to the level beneath. settle: end the loan at this level.
Op: TypeAlias = Literal["add", "set", "lend", "lift", "settle"]


class Bounds(NamedTuple):
    lowest: int | None = None
    highest: int | None = None
    # Wider limits for a "set", which is how a commissioner overrules a stat's floor or ceiling.
    overruled: tuple[int, int] | None = None

    def hold(self, value: int) -> int:
        if self.lowest is not None:
            value = max(value, self.lowest)
        return value if self.highest is None else min(value, self.highest)

    def add(self, value: int, amount: int) -> int:
        """A value that was set out of range moves no further out, and is not pulled back in."""
        low, high = sorted((value, value + amount))
        return min(max(self.hold(value + amount), low), high)


class Balance(NamedTuple):
    value: int
    # While a level is lent: what it would be without the loan.
    beneath: int | None = None


def fold_row(balance: Balance, op: Op, amount: int, bounds: Bounds) -> Balance:
    value, beneath = balance
    match op:
        case "add":
            beneath = None if beneath is None else bounds.hold(beneath + amount)
            return Balance(bounds.add(value, amount), beneath)
        case "set":
            return Balance(Bounds(*bounds.overruled or bounds[:2]).hold(amount), beneath)
        case "lend":
            return Balance(bounds.hold(amount), value if beneath is None else beneath)
        case "lift":
            return Balance(value if beneath is None else beneath)
        case "settle":
            return Balance(bounds.hold(amount))
