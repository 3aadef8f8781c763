"""Which column of a results table is which: by title, by content, or as the person says."""

import re
from collections.abc import Callable
from itertools import combinations

from league.core.rules.translation import gettext as _
from league.imports.reading.dates import readings
from league.imports.reading.findings import Choices, Findings, quoted, some
from league.imports.reading.result_titles import DECIDERS, FIELDS, SUBJECTS, titled_columns
from league.imports.reading.rounds import read_heading
from league.imports.reading.scores import (
    REMARKS,
    Score,
    is_unplayed,
    looks_like_a_score,
    typed_score,
)
from league.imports.reading.sheets import SAMPLE, Sheet, SheetRow, letter
from league.imports.reading.tables import MappedSheet, columns_called
from league.imports.reading.text import same_name, squash, words
from league.imports.reading.values import FLAGS, is_number

# In order of trust: a name may hold a dash, but hardly a "vs".
VERSUS = r" (vs?\.?|versus|gegen|contre|contra) "
A_SCORE = r" (\d{1,2} ?[-–—:] ?\d{1,2}) "
A_DASH = r" ([-–—:]) "


def split_match(text: str, *, with_score: bool = True) -> tuple[list[str], Score | None]:
    """The teams in one cell, with the score if it stands between them: "Mudlarks 2-1 Ravens"."""
    for between in (VERSUS, A_SCORE, A_DASH) if with_score else (VERSUS, A_DASH):
        if len(parts := re.split(between, text, flags=re.IGNORECASE)) > 1:
            return parts[::2], typed_score(parts[1])
    return [text], None


def _is_figure(text: str) -> bool:
    return is_number(text) or bool(typed_score(text) or looks_like_a_score(text) or readings(text))


def _is_fixture(row: SheetRow, sheet: Sheet) -> bool:
    """Two names alone, which have results elsewhere in the file: "Team A, , , Team B"."""
    played = (other for other in sheet.rows[:SAMPLE] if any(map(_is_figure, other.filled)))
    return len(row.filled) == 2 and any(set(row.filled) & set(other.cells) for other in played)


def results_header(sheet: Sheet) -> SheetRow | None:
    """The row that names most fields. "Team 1, 2, 0, Team 2" is a result, and no header."""
    best, most = None, 0
    for row in sheet.rows[:40]:
        has_labels_and_values = len({cell.endswith(":") for cell in row.filled}) > 1
        if has_labels_and_values or any(map(_is_figure, row.filled)) or _is_fixture(row, sheet):
            continue
        named = set(titled_columns(row))
        has_teams = {"home", "away"} <= named or {"home_coach", "away_coach"} <= named
        has_match = "match" in named and ("score" in named or len(named) == len(row.filled) > 1)
        if (has_teams or has_match or len(named) > 2) and len(named) > most:
            best, most = row, len(named)
    return best


def results_table(sheet: Sheet, choices: Choices, found: Findings) -> MappedSheet:
    header = results_header(sheet) or _foreign_header(sheet)
    table = MappedSheet(sheet, header, {}, FIELDS, choices, found)
    _take_titles(table)
    table.choose()
    by_title = set(table.columns)
    _find_teams(table)
    _find_scores(table)
    _find_the_rest(table)
    guessed = [
        f"{letter(column)} ({FIELDS[name]})"
        for name, column in sorted(table.columns.items(), key=lambda item: item[1])
        if name not in by_title
    ]
    if guessed:
        found.note(
            "", _("Columns known by their content: %(columns)s.") % {"columns": some(guessed)}
        )
    table.note_unused()
    _note_remarks(table)
    return table


def _foreign_header(sheet: Sheet) -> SheetRow | None:
    """A first row that has words wherever the rows below it have figures."""
    rows = [row for row in sheet.rows[:SAMPLE] if len(row.filled) > 2]
    if len(rows) < 2 or any(map(_is_figure, rows[0].filled)):
        return None
    figures = [column for column, cell in enumerate(rows[1].cells) if _is_figure(cell)]
    titles = [rows[0][column] for column in figures]
    return rows[0] if titles and not any(map(is_unplayed, titles)) else None


def _mostly(table: MappedSheet, column: int, test: Callable[[str], object]) -> bool:
    values = [value for value in table.sample(column) if not is_unplayed(value)]
    return sum(bool(test(value)) for value in values) > len(values) / 2


def _is_pairing(text: str) -> bool:
    return len(split_match(text)[0]) > 1 and not _is_figure(text)


# Titles that other columns bear too: a match's number, penalty points, whether it went to overtime.
TESTS: dict[str, Callable[[str], object]] = {
    "match": _is_pairing,
    **dict.fromkeys(("score", *DECIDERS), typed_score),
    **{f"{side}_{how}": is_number for side in ("home", "away") for how in DECIDERS},
}


def _away_first(table: MappedSheet) -> bool:
    """Whether a row above the header, as in merged cells, names the away side before the home."""
    over = titled_columns(table.above[-1]) if table.above else {}
    if "home" not in over or "away" not in over or over["home"] < over["away"]:
        return False
    table.found.note(table.above[-1].where(), _("This row puts the away team first."))
    return True


def _take_titles(table: MappedSheet) -> None:
    if not table.header:
        return
    for name, columns in titled_columns(table.header, away_first=_away_first(table)).items():
        fitting = [c for c in columns if name not in TESTS or _mostly(table, c, TESTS[name])]
        if fitting or name == "score":
            table.columns[name] = (fitting or columns)[0]
        same = [c for c in fitting if squash(table.title(c)) == squash(table.title(fitting[0]))]
        if len(same) > 1 and len({tuple(table.sample(column)) for column in same}) > 1:
            others = columns_called([letter(column) for column in same])
            table.found.note(others, _("These have the same title, and the first is used."))
    columns_of = table.columns
    for pair, figure in (("score", "td"), ("cas", "cas")):
        if (column := columns_of.get(pair)) is None:
            continue
        if f"home_{figure}" in columns_of and f"away_{figure}" in columns_of:
            if not _mostly(table, column, typed_score):
                del columns_of[pair]
        elif _mostly(table, column, is_number):
            # One title over merged cells: "2 | 1" or "2 | - | 1".
            beside = [c for c in (column + 1, column + 2) if _mostly(table, c, is_number)]
            if beside and not table.title(beside[0]):
                columns_of[f"home_{figure}"], columns_of[f"away_{figure}"] = column, beside[0]
            if pair == "cas" or "home_td" in columns_of:
                del columns_of[pair]
    if "home" in columns_of and "away" in columns_of:
        columns_of.pop("match", None)


def _find_teams(table: MappedSheet) -> None:
    columns = table.columns
    if "match" in columns or {"home", "away"} <= set(columns):
        return
    if {"home_coach", "away_coach"} <= set(columns) and not {"home", "away"} & set(columns):
        columns["home"], columns["away"] = columns["home_coach"], columns["away_coach"]
        table.found.note("", _("The file names no teams, so each takes its coach's name."))
        return
    if not {"home", "away"} & set(columns):
        spare = table.spare()
        names = {
            column: set(map(same_name, table.sample(column)))
            for column in spare
            if _mostly(table, column, _is_name)
        }
        # The two columns of teams are those that share most names.
        pairs = sorted(combinations(names, 2), key=lambda p: -len(names[p[0]] & names[p[1]]))
        if pairings := [column for column in spare if _mostly(table, column, _is_pairing)]:
            columns["match"] = pairings[0]
            return
        if pairs and (not table.header or names[pairs[0][0]] & names[pairs[0][1]]):
            columns["home"], columns["away"] = pairs[0]
            return
    if "home" in columns:
        lacking = _("No column was found for the away team.")
    elif "away" in columns:
        lacking = _("No column was found for the home team.")
    else:
        lacking = _("No column was found for the home team or the away team.")
    advice = _("Title the columns Home and Away, or say which column is which.")
    table.found.problem("", f"{lacking} {advice}")


def _is_name(text: str) -> bool:
    is_word = squash(text) in ("v", "vs") or (len(text) > 1 and squash(text) in FLAGS)
    return not (is_word or _is_figure(text) or (read_heading(text) and len(text) > 1))


def _holds_scores(table: MappedSheet, column: int, teams: list[int]) -> bool:
    """A workbook keeps 2-1 as a whole date, so only its neighbours or its place give it away."""
    hinted = min(teams) < column < max(teams) or any(map(looks_like_a_score, table.sample(column)))

    def may_be_one(text: str) -> bool:
        days = readings(text).values() if hinted else ()
        return looks_like_a_score(text) or any(day.day <= 12 for day in days)

    return _mostly(table, column, may_be_one)


def _find_scores(table: MappedSheet) -> None:
    columns, found = table.columns, table.found
    for figure in ("td", "cas"):
        for has, lacks in (("home", "away"), ("away", "home")):
            if f"{has}_{figure}" in columns and f"{lacks}_{figure}" not in columns:
                problem = _("No column was found for %(field)s. Say which it is.")
                found.problem("", problem % {"field": quoted(FIELDS[f"{lacks}_{figure}"])})
    teams = [columns[name] for name in ("home", "away", "match") if name in columns]
    if not teams or {"score", "home_td", "away_td"} & set(columns):
        return
    spare = table.spare()
    pairs = [c for c in spare if _holds_scores(table, c, teams)]
    # What stands before the teams is a day, a round or a running number.
    pairs = [c for c in pairs if c > min(teams)] or pairs
    numbers = [c for c in spare if _mostly(table, c, lambda v: is_number(v) and not readings(v))]
    numbers = [c for c in numbers if c > min(teams)] or (numbers if len(numbers) > 1 else [])
    untitled = not any(table.title(column) for column in pairs or numbers)
    # A column of nothing but dates may be just that.
    if len(pairs) == 1 and untitled and any(map(typed_score, table.sample(pairs[0]))):
        columns["score"] = pairs[0]
    elif len(numbers) == 2 and not pairs and untitled:
        away_first = columns.get("away", table.width) < columns.get("home", 0)
        columns["home_td"], columns["away_td"] = reversed(numbers) if away_first else numbers
    elif names := [table.column_name(column) for column in sorted(pairs + numbers)]:
        found.problem(
            columns_called(names),
            _("The score may be here. Say which column is which, or that these are to be ignored."),
        )


def _find_the_rest(table: MappedSheet) -> None:
    """Dates and rounds under no title, or one with a word for them. Stages under any."""
    columns = table.columns
    first_team = min(columns.get(name, table.width) for name in ("home", "away", "match"))
    for column in table.spare():
        title, values = table.title(column), table.sample(column)
        hints = set(map(SUBJECTS.get, words(title).split())) if title else {"date", "round"}
        stages = {read_heading(said).stage for said in {r[column] for r in table.records} if said}
        # A running number never repeats; a round does.
        may_count = title or (column < first_team and len(set(values)) < len(values))
        is_round = _mostly(table, column, read_heading) and (may_count or not is_number(values[0]))
        if "date" in hints and _mostly(table, column, readings):
            columns.setdefault("date", column)
        elif "round" in hints and is_round and "round" not in columns:
            columns["round"] = column
        elif ("league" in stages or "stage" in hints) and stages and "" not in stages:
            columns.setdefault("stage", column)


def _note_remarks(table: MappedSheet) -> None:
    """A "friendly" among the notes would change the standings, had it been read."""
    if {"stage", "playoff", "friendly"} & set(table.columns):
        return
    for column in table.spare():
        for row in table.records[:SAMPLE]:
            text = row[column]
            said = (squash(text), *(word for word in words(text).split() if len(word) > 4))
            conceded = len(text) > 2 and "conceded" in map(REMARKS.get, said)
            if conceded or read_heading(text).stage:
                note = _("%(text)s is in a column that is not used, so it changes nothing.")
                table.found.note(row.where(column), note % {"text": quoted(text)})
