"""A team sheet: a table of players, with the team's details in labelled cells around it."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypeAlias

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold
from league.imports.reading import values
from league.imports.reading.clubs import CLUB_FIELDS, CLUB_TITLES, COUNTS, LEAST_IN_GOLD
from league.imports.reading.findings import Choices, Findings
from league.imports.reading.labels import (
    counted_purchase,
    is_label,
    take_labels,
    with_values_beside,
)
from league.imports.reading.players import TITLES, SheetPlayer, player_fields, read_player
from league.imports.reading.sheets import Sheet, SheetRow
from league.imports.reading.tables import TOTALS, MappedSheet, named_columns
from league.imports.reading.text import meaning_of, same_name, words
from league.rulebooks.rules.base import STATS

MOST_PLAYERS = 5000
# A team's details that a sheet may repeat beside each of its players.
_REPEATED = ("race", "coach", "treasury", *COUNTS)
_TITLES = {word: name for word, name in CLUB_TITLES.items() if name in _REPEATED} | TITLES
# By its meaning, a detail's text and where it stands.
Details: TypeAlias = dict[str, tuple[str, str]]


@dataclass
class SheetTeam:
    name: str
    race: str = ""
    coach: str = ""
    ground: str = ""
    home_league: str = ""
    patron: str = ""
    accounts: dict[str, int] = field(default_factory=dict)
    team_value: int | None = None
    players: list[SheetPlayer] = field(default_factory=list)


def roster_header(sheet: Sheet) -> SheetRow | None:
    for row in sheet.rows[:60]:
        named = named_columns(row, TITLES)
        if len(named) > 1 and ("position" in named or {"name", "ma", "av"} <= set(named)):
            return row
    return None


def roster_table(sheet: Sheet, choices: Choices, found: Findings) -> MappedSheet:
    header = roster_header(sheet)
    if not header:
        raise Refusal("No table of players was found. It needs a header with Name and Position.")
    fields = player_fields() | {name: CLUB_FIELDS[name] for name in _REPEATED}
    table = MappedSheet(sheet, header, named_columns(header, _TITLES), fields, choices, found)
    _take_french_passing(table.columns)
    _drop_labels_taken_for_columns(table)
    learned = table.columns.get("learned")
    if learned is not None and all(map(str.isdecimal, table.sample(learned))):
        del table.columns["learned"]
    table.choose()
    if "position" not in table.columns:
        found.problem("", _("No column was found for the players' positions. Say which it is."))
    # An untitled column holds the values of the labels around the table.
    table.note_unused(titled_only=True)
    return table


def _take_french_passing(columns: dict[str, int]) -> None:
    """CP is completions in English. Between AG and AV it is the French for PA."""
    column = columns.get("completions", -1)
    if "pa" not in columns and (columns.get("ag"), columns.get("av")) == (column - 1, column + 1):
        columns["pa"] = columns.pop("completions")


def _drop_labels_taken_for_columns(table: MappedSheet) -> None:
    """A detail's column says the same of every player of a team, and never holds another label."""
    rows = [row for row in table.body if _is_player(table, row)]
    for name in (name for name in ("coach", *_REPEATED) if name in table.columns):
        cells = {(_team_of(table, row), table.text(row, name)) for row in rows}
        is_steady = len(cells) == len(dict(cells))
        if not is_steady or any(is_label(text) or not (text or team) for team, text in cells):
            del table.columns[name]


def _team_of(table: MappedSheet, row: SheetRow) -> str:
    """With no column of teams, each is known by its coach."""
    return table.text(row, "team" if "team" in table.columns else "coach")


def read_teams(table: MappedSheet) -> list[SheetTeam]:
    """One team, or with a column of teams or coaches as many as it names."""
    if "position" not in table.columns:
        return []
    # Those under "" stand around the table.
    details: dict[str, Details] = defaultdict(dict)
    teams: dict[str, SheetTeam] = {}
    for row in with_values_beside(table.above):
        if not take_labels(table, row, details[""]):
            table.skip(row, "title")
    past_the_players = False
    for row in filter(table.is_data, with_values_beside(table.body)):
        key, bought = same_name(_team_of(table, row)), counted_purchase(row)
        if _is_player(table, row) and not (bought and (past_the_players or bought[1] != "1")):
            name = table.name(row, "team" if "team" in table.columns else "coach")
            teams.setdefault(key, SheetTeam(name)).players.append(read_player(table, row))
            take_labels(table, row, details[""], beside=True)
            for meaning in (each for each in _REPEATED if table.text(row, each)):
                stated = table.text(row, meaning), table.where(row, meaning)
                details[key].setdefault(meaning, stated)
        elif take_labels(table, row, details[key if key in teams else ""]):
            past_the_players = past_the_players or bool(bought)
        else:
            _skip(table, row)
    players = [player for team in teams.values() for player in team.players]
    if not 0 < len(players) <= MOST_PLAYERS:
        raise Refusal(
            "The file must have 1 to %(most)s players, and it has %(number)s.",
            most=gold(MOST_PLAYERS),
            number=gold(len(players)),
        )
    thousands = _scale_values(table, players)
    if len(teams) == 1:
        ((key, team),) = teams.items()
        _fill_in(table, team, details[key] | details[""], thousands)
        _name_as_chosen(table, team)
        return [team]
    for player in teams.pop("", SheetTeam("")).players:
        table.found.problem(player.where, _("The player has no team."))
    for key, team in teams.items():
        _fill_in(table, team, details[key], thousands)
    return list(teams.values())


def _is_player(table: MappedSheet, row: SheetRow) -> bool:
    position = table.text(row, "position")
    if values.is_blank(position) or values.is_number(position) or is_label(position):
        return False
    labels = (cell for cell in (row.filled[0], row.filled[-1]) if cell.endswith(":"))
    has_stats = all(table.text(row, stat)[:1].isdecimal() for stat in STATS)
    return has_stats or not any(meaning_of(label, CLUB_TITLES) for label in labels)


def _skip(table: MappedSheet, row: SheetRow) -> None:
    name = table.text(row, "name")
    has_figures = any(table.text(row, stat) not in ("", "0") for stat in STATS)
    if counted_purchase(row):
        table.skip(row, "purchase")
    elif TOTALS.intersection(word for cell in row.filled for word in words(cell).split()):
        table.skip(row, "total")
    elif has_figures or (name and values.is_number(table.text(row, "number"))):
        table.found.problem(
            table.where(row, "position"), _("%(row)s has no position.") % {"row": row.text}
        )
    else:
        table.skip(row, "no_player")


def _scale_values(table: MappedSheet, players: list[SheetPlayer]) -> bool:
    """Bring the players' values to gold pieces. True if the sheet counts in thousands."""
    small = [p for p in players if 0 < p.figures.get("value", 0) < LEAST_IN_GOLD]
    if table.choices.money == "gold" or table.ours or not small:
        return table.choices.money == "thousands"
    example = small[0].figures["value"]
    note = _("Money is in thousands: %(amount)s is %(thousands)s.")
    table.found.note(small[0].where, note % {"amount": example, "thousands": gold(example * 1000)})
    for player in small:
        player.figures["value"] *= 1000
    return True


def _fill_in(table: MappedSheet, team: SheetTeam, details: Details, thousands: bool) -> None:
    choices, found = table.choices, table.found
    for meaning, (text, where) in details.items():
        with found.at(where):
            values.refuse_error(text)
            if meaning in COUNTS:
                team.accounts[meaning] = int(COUNTS[meaning](text) or 0)
            elif meaning in ("home_league", "patron"):
                setattr(team, meaning, text)
            elif meaning in ("team", "race", "coach", "ground"):
                setattr(team, "name" if meaning == "team" else meaning, values.name(text))
            elif stated := values.gold(text):
                amount, has_unit = stated
                small = 0 < amount < (10 * LEAST_IN_GOLD if thousands else LEAST_IN_GOLD)
                if small and not has_unit and choices.money != "gold":
                    amount *= 1000
                    if not thousands:
                        note = _("%(text)s is read as %(amount)s gold pieces.")
                        found.note(where, note % {"text": text, "amount": gold(amount)})
                if meaning == "team_value":
                    team.team_value = amount
                else:
                    owned = amount if meaning == "treasury" else -amount
                    team.accounts["treasury"] = team.accounts.get("treasury", 0) + owned


def _name_as_chosen(table: MappedSheet, team: SheetTeam) -> None:
    choices = table.choices
    # Among several, a sheet that names its players and not its team goes by its own name.
    own_name = table.sheet.rows[0].sheet if "name" in table.columns else ""
    team.name = values.name(choices.name or team.name or own_name)
    team.race = choices.race or team.race
