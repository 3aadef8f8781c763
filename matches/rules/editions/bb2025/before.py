"""The day's Fan Factor."""

from matches.rules.log.teams import Gate
from matches.rules.play.table import Table
from matches.rules.sides import SIDES

FANS_A_POINT = 1000


def count_fans(table: Table) -> None:
    for side in SIDES:
        name, dedicated = table.name(side), table.state[side].sheet.fan_factor
        roll = table.cup.roll(f"gate_{side}", "d3", f"Fair-weather fans of {name}")
        table.do(Gate(side, (dedicated + roll) * FANS_A_POINT, fame=0, turnout=roll))
        table.say(
            f"Fan Factor of {name} today: {dedicated + roll} "
            f"(d3: {roll}, Dedicated Fans {dedicated})."
        )
