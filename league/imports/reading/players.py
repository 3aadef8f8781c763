"""One row of a team sheet as a player."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, pgettext
from league.imports.reading import values
from league.imports.reading.sheets import SheetRow
from league.imports.reading.tables import MappedSheet
from league.imports.reading.text import squash
from league.imports.reading.vocabulary import vocabulary
from league.rulebooks.rules.base import STAT_NAMES, STATS

TITLES = vocabulary("player")
# The columns that hold several entries.
LISTS = ("skills", "learned", "injuries")
DEEDS = ("completions", "touchdowns", "interceptions", "casualties", "mvps")
_status = partial(
    values.one_of,
    vocabulary("statuses"),
    gettext_noop("%(text)s is not a status. Write fit, missing, dead or gone."),
)


def player_fields() -> dict[str, str]:
    return {
        "team": _("Team"),
        "number": pgettext("of a player", "Number"),
        "name": _("Name"),
        "position": _("Position"),
        **{str(stat): name for stat, name in STAT_NAMES.items()},
        "skills": _("Skills"),
        "learned": _("More skills"),
        "completions": _("Completions"),
        "touchdowns": _("Touchdowns"),
        "interceptions": _("Interceptions"),
        "casualties": _("Casualties"),
        "mvps": _("Most valuable player awards"),
        "spp": _("Star player points"),
        "spp_spent": _("Star player points spent"),
        "value": pgettext("of a player", "Value"),
        "niggles": _("Niggling injuries"),
        "missing": _("Misses the next match"),
        "injuries": _("Injuries"),
        "status": _("Status (fit, missing, dead, gone)"),
        "journeyman": _("Is a journeyman"),
    }


@dataclass
class SheetPlayer:
    where: str
    number: int | None
    name: str
    position: str
    # By account; only those that the sheet states.
    figures: dict[str, int]
    skills: list[str]
    injuries: list[str]
    # Those of AG and AV that are written as the roll that is needed: 3+.
    in_targets: list[str]

    @property
    def profile(self) -> str:
        stats = (stat for stat in ("ma", "st", "ag", "pa", "av") if stat in self.figures)
        targets = (*self.in_targets, "pa") if self.in_targets else ()
        return ", ".join(
            f"{term(s.upper())} {self.figures[s]}{'+' if s in targets else ''}" for s in stats
        )


def _stat(text: str) -> int | None:
    """A stat, as the sheet writes it. The league's edition sets its limits."""
    return values.whole(text.removesuffix("+"), 12, least=1)


def _entries(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"[,;|]", text) if not values.is_blank(each)]


# The accounts that a sheet can state, each with its reader.
FIGURES: dict[str, Callable[[str], int | None]] = {
    **dict.fromkeys(STATS, _stat),
    "pa": lambda text: None if text == "0" else _stat(text),
    **dict.fromkeys((*DEEDS, "spp", "spp_spent", "niggles"), partial(values.whole, most=9999)),
    "missing": lambda text: squash(text) in ("m", "mng") or values.flag(text),
    "journeyman": values.flag,
}


def read_player(table: MappedSheet, row: SheetRow) -> SheetPlayer:
    figures = {account: table.read(row, account, reader) for account, reader in FIGURES.items()}
    if (status := table.read(row, "status", _status)) not in (None, "fit"):
        figures[str(status)] = 1
    if value := table.read(row, "value", values.gold):
        figures["value"] = value[0]
    skills, learned, injuries = (_entries(table.text(row, name)) for name in LISTS)
    return SheetPlayer(
        row.where(),
        table.read(row, "number", lambda text: values.whole(text.strip("#."), 99)),
        table.name(row, "name"),
        table.name(row, "position"),
        {account: int(figure) for account, figure in figures.items() if figure is not None},
        skills + learned,
        injuries,
        [stat for stat in ("ag", "av") if figures[stat] and table.text(row, stat).endswith("+")],
    )
