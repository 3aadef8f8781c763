"""Opening values of all teams or all grounds, in the layout of those two tables."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import cast

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop
from league.core.rules.words import gold
from league.imports.reading import values
from league.imports.reading.clubs import CLUB_FIELDS, COUNTS, LEAST_IN_GOLD, UNITS
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.sheets import Sheet, SheetRow
from league.imports.reading.tables import MappedSheet, is_total, named_columns
from league.imports.reading.text import same_name, squash
from league.imports.reading.vocabulary import vocabulary
from league.rulebooks.rules.base import ROOFS, TRACK_NAMES, TRACKS, UNUSABLE, Roof

TITLES = vocabulary("club") | vocabulary("openings")
_ROOF_WORDS = cast(dict[str, Roof], vocabulary("roofs"))
_roof = partial(
    values.one_of, _ROOF_WORDS, gettext_noop("%(text)s is not a roof. Write open, dome or indoor.")
)
LONGEST_GROUND_NAME = 80


def opening_fields() -> dict[str, str]:
    only_here = {"retired": _("Has left the league"), "roof": _("Roof"), "climate": _("Climate")}
    return {**CLUB_FIELDS, **only_here, **{str(track): TRACK_NAMES[track] for track in TRACKS}}


@dataclass
class Opening:
    """One row: a team, a ground, or a team with its ground."""

    where: str
    team: str
    race: str
    coach: str
    retired: bool | None
    accounts: dict[str, int]
    ground: str
    roof: Roof | None
    levels: dict[str, int]
    climate: str = ""

    @property
    def stated(self) -> list[str]:
        fields = opening_fields()
        figures = (
            (fields[name] if amount else _("No apothecary"))
            if name == "apothecary"
            else f"{fields['owed' if amount < 0 else name]} {gold(abs(amount))}"
            for name, amount in (self.accounts | self.levels).items()
            # The page puts the edition's word to it.
            if name != "fan_factor"
        )
        return [
            *filter(None, (self.race, self.coach, self.roof and ROOFS[self.roof], self.climate)),
            *figures,
        ]


def openings_header(sheet: Sheet) -> SheetRow | None:
    for row in sheet.rows[:40]:
        named = set(named_columns(row, TITLES))
        is_label_row = any(cell.endswith(":") for cell in row.cells)
        if named & {"team", "ground"} and len(named) > 1 and not is_label_row:
            return row
    return None


def openings_table(sheet: Sheet, choices: Choices, found: Findings) -> MappedSheet:
    header = openings_header(sheet)
    if not header:
        raise Refusal(
            "No header was found. It needs Team or Ground, and columns such as Treasury, "
            "Re-rolls or Cut."
        )
    columns = named_columns(header, TITLES)
    table = MappedSheet(sheet, header, columns, opening_fields(), choices, found)
    table.choose()
    table.note_unused()
    return table


def read_openings(table: MappedSheet) -> list[Opening]:
    for row in table.above:
        table.skip(row, "title")
    thousands = _counts_in_thousands(table)
    nothing = _("The file has no rows below its header, so there is nothing to import.")
    return table.sound_rows(partial(_row, table, thousands, {}), nothing)


def _row(
    table: MappedSheet, thousands: bool, first: dict[tuple[str, str], str], row: SheetRow
) -> Opening | None:
    """`first` keeps the row in which each team and ground was first named."""
    names = {kind: table.text(row, kind) for kind in ("team", "ground")}
    is_sum = is_total(row) and all(squash(name) in ("", "total") for name in names.values())
    if is_sum or len(row.filled) == 1:
        table.skip(row, "total" if is_sum else "heading")
        return None
    opening = _opening(table, row, thousands)
    if not names["team"] and (opening.accounts or not names["ground"]):
        problem = (
            _("%(row)s names no team.")
            if opening.accounts
            else _("%(row)s names no team or ground.")
        )
        table.found.problem(row.where(), problem % {"row": row.text})
    for kind, name in names.items():
        earlier = first.setdefault((kind, same_name(name)), row.where())
        if name and earlier != row.where():
            problem = _("%(name)s is also in an earlier row (%(place)s).")
            table.found.problem(row.where(), problem % {"name": quoted(name), "place": earlier})
    return opening


def _counts_in_thousands(table: MappedSheet) -> bool:
    if table.choices.money or table.ours:
        return table.choices.money == "thousands"
    for row in table.body:
        for column in ("treasury", "owed"):
            with suppress(Refusal):
                amount, has_unit = values.gold(table.text(row, column)) or (0, False)
                if 0 < amount < LEAST_IN_GOLD and not has_unit:
                    question = _("%(amount)s can be %(amount)s or %(thousands)s gold pieces.") % {
                        "amount": amount,
                        "thousands": gold(amount * 1000),
                    }
                    table.found.ask("money", table.where(row, column), question, UNITS)
    return False


def _opening(table: MappedSheet, row: SheetRow, thousands: bool) -> Opening:
    counts = {account: table.read(row, account, reader) for account, reader in COUNTS.items()}
    for column, sign in (("treasury", 1), ("owed", -1)):
        if stated := table.read(row, column, values.gold):
            amount = stated[0] * (1000 if thousands and not stated[1] else 1)
            counts["treasury"] = (counts.get("treasury") or 0) + sign * amount
    levels = {t: table.read(row, t, partial(values.whole, most=UNUSABLE)) for t in TRACKS}
    return Opening(
        row.where(),
        team=table.name(row, "team"),
        race=table.name(row, "race"),
        coach=table.name(row, "coach"),
        retired=table.read(row, "retired", values.flag),
        accounts={account: int(count) for account, count in counts.items() if count is not None},
        ground=table.read(row, "ground", partial(values.name, longest=LONGEST_GROUND_NAME)) or "",
        roof=table.read(row, "roof", _roof),
        levels={track: level for track, level in levels.items() if level is not None},
        climate="" if values.is_blank(table.text(row, "climate")) else table.name(row, "climate"),
    )
