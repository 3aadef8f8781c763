"""A rulebook's tables as they are printed, with what the league has changed marked as its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from league.core.rules.dice import parse_dice
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import decimal, percent
from league.rulebooks.rules.additions import shipped_for, usual_for
from league.rulebooks.rules.base import TEMPERATE, UNUSABLE, Part, Roof, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.changes import shown, summary_of
from league.rulebooks.rules.describe import describe_row
from league.rulebooks.rules.game import CasualtyRow
from league.rulebooks.rules.labels import label_of
from league.rulebooks.rules.outline import dice_at, slots_in
from league.rulebooks.rules.rolls import write_rolls


class PrintedRow(NamedTuple):
    name: str
    text: str
    own: bool
    # The rolls, or the level.
    number: str = ""
    chance: float = 0
    # Of a figure that is a list: a line for each.
    parts: tuple[str, ...] = ()

    @property
    def odds(self) -> str:
        share = percent(decimal(max(self.chance * 100, 0.1)))
        return share if self.chance >= 0.001 else f"<{share}"


class PrintedTable(NamedTuple):
    dice: str
    lines: list[PrintedRow]
    own: bool


def event_table(rules: Rules, name: str, roof: Roof | None = None) -> PrintedTable:
    table, usual = getattr(rules, name), getattr(usual_for(rules), name)
    lines = _lines(
        table.rows, usual.rows, table.dice, lambda row: describe_row(row, rules.words, roof, table)
    )
    return PrintedTable(table.dice, lines, table != usual)


def weather_table(rules: Rules, climate: str = TEMPERATE) -> PrintedTable:
    table, usual = rules.weather_in(climate), usual_for(rules).weather_in(climate)
    lines = _lines(table.rows, usual.rows, table.dice, partial(summary_of, words=rules.words))
    return PrintedTable(table.dice, lines, table != usual)


def rolled_table(rules: Rules, section: str) -> PrintedTable:
    """A table of the base game: the casualties, the lasting injuries or the prayers."""
    rows, usual = getattr(rules, section), getattr(usual_for(rules), section)
    dice = dice_at(rules, (section,))
    lines = _lines(rows, usual, dice, partial(summary_of, words=rules.words))
    return PrintedTable(dice, lines, rows != usual)


def casualties_by_effect(rows: Sequence[CasualtyRow], dice: str, rules: Rules) -> dict[str, str]:
    """A table of injuries in brief: each lasting effect, by the rolls that bring it."""
    rolls: dict[str, list[int]] = {}
    for row in rows:
        effect = summary_of(row, rules.words) if row.lasts else term(row.name)
        rolls.setdefault(effect, []).extend(row.rolls)
    return {write_rolls(each, dice): effect for effect, each in rolls.items()}


def _lines(
    rows: Sequence[Any], usual: Sequence[Any], dice: str, describe: Callable[[Any], str]
) -> list[PrintedRow]:
    odds = parse_dice(dice).odds
    return [
        PrintedRow(
            term(row.name),
            describe(row),
            row not in usual,
            write_rolls(row.rolls, dice),
            sum(odds[roll] for roll in row.rolls),
        )
        for row in rows
    ]


def track_lines(
    rules: Rules, track: Track, lowest: int = 1, highest: int = UNUSABLE
) -> list[PrintedRow]:
    """Each level that has a name, or had one until the league removed it."""
    lines, shipped = [], shipped_for(rules).pitch
    for level in range(lowest, highest + 1):
        cell, usual = rules.pitch.cell(track, level), shipped.cell(track, level)
        if cell or usual:
            name, text = (cell.shown_name, cell.text) if cell else (_("No name"), "")
            lines.append(PrintedRow(name, text, cell != usual, str(level)))
    return lines


def figure_lines(rules: Rules, section: str) -> dict[str, PrintedRow]:
    """The fields of a section that is not a table, by name."""
    part: Part = getattr(rules, section)
    usual, lines = getattr(usual_for(rules), section), {}
    for slot in slots_in(type(part), rules.words):
        name, value = slot.name, getattr(part, slot.name)
        label, own = label_of(type(part), name, rules.words), value != getattr(usual, name)
        parts = tuple(summary_of(each, rules.words) for each in value) if slot.kinds else ()
        lines[name] = PrintedRow(label.text, shown(name, value, rules.words), own, parts=parts)
    return lines


def entry_lines(rules: Rules, section: str) -> list[PrintedRow]:
    usual = getattr(usual_for(rules), section)
    return [
        PrintedRow(term(entry.name), summary_of(entry, rules.words), entry not in usual)
        for entry in getattr(rules, section)
    ]
