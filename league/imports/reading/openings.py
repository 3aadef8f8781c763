"""Opening values of all teams or all grounds, in the layout of those two tables."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import cast

from league.core.rules.refusal import Refusal
from league.imports.reading import values
from league.imports.reading.clubs import COUNTS, LEAST_IN_GOLD, UNITS
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.sheets import Sheet, SheetRow
from league.imports.reading.tables import MappedSheet, is_total, named_columns
from league.imports.reading.text import same_name, squash
from league.imports.reading.vocabulary import column_names, vocabulary
from league.rulebooks.rules.base import ROOFS, TRACKS, UNUSABLE, Roof

_ONLY_HERE = {
    "retired": "Has left the league",
    **{n: n.title() for n in ("roof", "climate", *TRACKS)},
}
FIELDS = column_names("club") | _ONLY_HERE
TITLES = vocabulary("club") | {name: name for name in _ONLY_HERE}
_ROOF_WORDS = cast(dict[str, Roof], vocabulary("roofs"))
_roof = partial(values.one_of, _ROOF_WORDS, "not a roof. Write open, dome or indoor")
LONGEST_GROUND_NAME = 80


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
        figures = (
            f"{FIELDS[name]} {'yes' if amount else 'no'}"
            if name == "apothecary"
            else f"{FIELDS['owed' if amount < 0 else name]} {abs(amount):,}"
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
    table = MappedSheet(sheet, header, named_columns(header, TITLES), FIELDS, choices, found)
    table.choose()
    table.note_unused()
    return table


def read_openings(table: MappedSheet) -> list[Opening]:
    for row in table.above:
        table.skip(row, "a title")
    thousands = _counts_in_thousands(table)
    return table.sound_rows(partial(_row, table, thousands, {}), "rows below its header")


def _row(
    table: MappedSheet, thousands: bool, first: dict[tuple[str, str], str], row: SheetRow
) -> Opening | None:
    """`first` keeps the row in which each team and ground was first named."""
    names = {kind: table.text(row, kind) for kind in ("team", "ground")}
    is_sum = is_total(row) and all(squash(name) in ("", "total") for name in names.values())
    if is_sum or len(row.filled) == 1:
        table.skip(row, "a total" if is_sum else "a heading")
        return None
    opening = _opening(table, row, thousands)
    if not names["team"] and (opening.accounts or not names["ground"]):
        wanted = "team" if opening.accounts else "team or ground"
        table.found.problem(row.where(), f"{row.text} names no {wanted}.")
    for kind, name in names.items():
        earlier = first.setdefault((kind, same_name(name)), row.where())
        if name and earlier != row.where():
            table.found.problem(row.where(), f"{quoted(name)} is also in {earlier.lower()}.")
    return opening


def _counts_in_thousands(table: MappedSheet) -> bool:
    if table.choices.money or table.ours:
        return table.choices.money == "thousands"
    for row in table.body:
        for column in ("treasury", "owed"):
            with suppress(Refusal):
                amount, has_unit = values.gold(table.text(row, column)) or (0, False)
                if 0 < amount < LEAST_IN_GOLD and not has_unit:
                    question = f"{amount} can be {amount} or {amount * 1000:,} gold pieces."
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
