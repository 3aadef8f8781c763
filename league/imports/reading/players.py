"""One row of a team sheet as a player."""

import re
from dataclasses import dataclass
from functools import partial

from league.core.rules.refusal import Refusal
from league.imports.reading import values
from league.imports.reading.findings import quoted
from league.imports.reading.sheets import Row
from league.imports.reading.tables import MappedSheet
from league.imports.reading.text import squash, vocabulary
from league.rulebooks.rules.base import STATS

FIGURES = ("completions", "touchdowns", "interceptions", "casualties", "mvps", "spp", "niggles")
STATUSES = vocabulary(
    fit="fit ok active ready", missing="missing mng injured", dead="dead", gone="gone retired fired"
)


@dataclass
class SheetPlayer:
    where: str
    number: int | None
    name: str
    position: str
    # By account; only those that the sheet states.
    figures: dict[str, int]
    skills: list[str]


def _stat(stat: str, text: str) -> int | None:
    """Later editions write the roll that is needed: AG 3+ is AG 3, and AV 9+ is AV 8."""
    if stat in ("ag", "av") and re.fullmatch(r"\d\d?\+", text):
        target = int(text[:-1])
        return min(max(6 - target if stat == "ag" else target - 1, 1), 10)
    return values.whole(text, 10, least=1)


def _status(text: str) -> str:
    if not values.is_blank(text) and squash(text) not in STATUSES:
        raise Refusal(f"{quoted(text)} is none of fit, missing, dead and gone.")
    return STATUSES.get(squash(text), "fit")


def _misses(text: str) -> bool | None:
    return squash(text) in ("m", "mng") or values.flag(text)


def read_player(table: MappedSheet, row: Row) -> SheetPlayer:
    figures: dict[str, int | None] = {
        **{stat: table.read(row, stat, partial(_stat, stat)) for stat in STATS},
        **{name: table.read(row, name, partial(values.whole, most=9999)) for name in FIGURES},
        "missing": table.read(row, "missing", _misses),
        "journeyman": table.read(row, "journeyman", values.flag),
    }
    if (status := table.read(row, "status", _status)) not in (None, "fit"):
        figures[str(status)] = 1
    if value := table.read(row, "value", values.gold):
        figures["value"] = value[0]
    if table.text(row, "ag").endswith("+"):
        table.found.note(row.where(), f"AG {table.text(row, 'ag')} is read as {figures['ag']}.")
    listed = ",".join(table.text(row, name) for name in ("skills", "learned", "injuries"))
    skills = [skill.strip() for skill in re.split(r"[,;|]", listed) if not values.is_blank(skill)]
    return SheetPlayer(
        row.where(),
        table.read(row, "number", lambda text: values.whole(text.strip("#."), 99)),
        table.name(row, "name"),
        table.name(row, "position"),
        {account: int(figure) for account, figure in figures.items() if figure is not None},
        skills,
    )
