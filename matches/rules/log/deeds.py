"""What each kind of deed is called."""

from typing import NamedTuple

from matches.rules.log.teams import DeedKind


class DeedName(NamedTuple):
    one: str
    many: str
    # As a column of a score sheet.
    short: str

    @property
    def heading(self) -> str:
        return self.many[0].upper() + self.many[1:]


DEEDS: dict[DeedKind, DeedName] = {
    "touchdowns": DeedName("touchdown", "touchdowns", "TD"),
    "casualties": DeedName("casualty", "casualties caused", "Cas"),
    "completions": DeedName("completion", "completions", "Cp"),
    "interceptions": DeedName("interception", "interceptions", "Int"),
    "throws": DeedName("superb team-mate throw", "superb team-mate throws", "Thr"),
    "landings": DeedName("safe landing", "safe landings", "Lnd"),
    "catches": DeedName("catch", "catches", "Ca"),
    "mvps": DeedName("Most Valuable Player", "Most Valuable Player", "MVP"),
}
