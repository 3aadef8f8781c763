"""The labelled cells around a team sheet's players: “Treasury: 20”."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.imports.reading import values
from league.imports.reading.clubs import CLUB_TITLES, COUNTS
from league.imports.reading.findings import quoted
from league.imports.reading.sheets import SheetRow
from league.imports.reading.tables import MappedSheet
from league.imports.reading.text import meaning_of, squash


def is_label(text: str) -> bool:
    return text.endswith(":") or bool(meaning_of(text, CLUB_TITLES) and squash(text) != "name")


def counted_purchase(row: SheetRow) -> tuple[str, str] | None:
    """The label and the count of a row such as “3, Re-rolls, 50000, 150000”."""
    if len(row.filled) != 4 or not row.filled[0].isdecimal() or values.is_number(row.filled[1]):
        return None
    count, label, *sums = row.filled
    with suppress(Refusal):
        price, total = (values.gold(text) or (0, False) for text in sums)
        if price[0] and (values.whole(count, 99) or 0) * price[0] == total[0]:
            return label, count
    return None


def with_values_beside(rows: list[SheetRow]) -> Iterator[SheetRow]:
    """Some sheets put a row of labels above a row of their values."""
    waiting = deque(rows)
    while waiting:
        row = waiting.popleft()
        has_only_labels = len(row.filled) > 1 and all(map(is_label, row.filled))
        if has_only_labels and waiting and not any(map(is_label, waiting[0].filled)):
            below = waiting.popleft()
            for column, label in enumerate(row.cells):
                if label:
                    cell = f"{label.rstrip(':')}: {below[column]}"
                    yield replace(below, cells=[*[""] * column, cell])
        else:
            yield row


def take_labels(
    table: MappedSheet, row: SheetRow, details: dict[str, tuple[str, str]], *, beside: bool = False
) -> bool:
    """Each label's value is the next cell that holds anything, or what follows its colon."""
    used = set(table.columns.values()) if beside else ()
    cells = [(c, table.clean(text)) for c, text in enumerate(row.cells) if text and c not in used]
    colons = [text.endswith(":") for _, text in cells]
    if colons == [False, True] * (len(cells) // 2):
        # Each value stands before its label.
        cells.reverse()
    if (purchase := counted_purchase(row)) and meaning_of(purchase[0], CLUB_TITLES) in COUNTS:
        cells = [(row.cells.index(text), text) for text in purchase]
    taken, unknown = False, []
    while cells:
        column, text = cells.pop(0)
        label, value = (part.strip() for part in text.partition(":")[::2])
        meaning = meaning_of(label, CLUB_TITLES)
        if not meaning:
            if text.endswith(":") and cells and not is_label(cells[0][1]):
                unknown.append((column, f"{text} {cells[0][1]}"))
            continue
        taken = True
        # Among labels with colons, one without is a value: a team may be called Gold.
        is_next_label = is_label if not text.endswith(":") else lambda cell: cell.endswith(":")
        if not value and cells and not is_next_label(cells[0][1]):
            column, value = cells.pop(0)
        if value and details.setdefault(meaning, (value, row.where(column)))[0] != value:
            first = quoted(details[meaning][0])
            note = _("%(label)s is given twice; %(value)s is used.")
            table.found.note(row.where(column), note % {"label": label, "value": first})
    # A row with no known label is reported whole by the caller.
    for column, text in unknown if taken else ():
        note = _("%(text)s is not a known label, and is left out.")
        table.found.note(row.where(column), note % {"text": quoted(text)})
    return taken
