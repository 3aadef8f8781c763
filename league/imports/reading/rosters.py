"""A team sheet: a table of players, with the team's details in labelled cells around it."""

from dataclasses import dataclass, field

from league.core.rules.refusal import Refusal
from league.imports.reading import values
from league.imports.reading.clubs import CLUB_TITLES, COUNTS, LEAST_IN_GOLD
from league.imports.reading.findings import Choices, Findings
from league.imports.reading.labels import is_label, take_labels, with_values_beside
from league.imports.reading.players import FIELDS, TITLES, SheetPlayer, read_player
from league.imports.reading.sheets import Sheet, SheetRow
from league.imports.reading.tables import TOTALS, MappedSheet, named_columns
from league.imports.reading.text import meaning_of, same_name, words
from league.rulebooks.rules.base import STATS

MOST_PLAYERS = 5000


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
    table = MappedSheet(sheet, header, named_columns(header, TITLES), FIELDS, choices, found)
    learned = table.columns.get("learned")
    if learned is not None and all(map(str.isdecimal, table.sample(learned))):
        del table.columns["learned"]
    table.choose()
    if "position" not in table.columns:
        found.problem("", "No column was found for the players' positions. Say which it is.")
    # An untitled column holds the values of the labels around the table.
    table.note_unused(titled_only=True)
    return table


def read_teams(table: MappedSheet) -> list[SheetTeam]:
    """One team, or with a column of teams as many as it names."""
    found = table.found
    if "position" not in table.columns:
        return []
    details: dict[str, tuple[str, str]] = {}
    players: list[tuple[str, SheetPlayer]] = []
    for row in with_values_beside(table.above):
        if not take_labels(table, row, details):
            table.skip(row, "a title")
    for row in filter(table.is_data, with_values_beside(table.body)):
        if _is_player(table, row):
            players.append((table.name(row, "team"), read_player(table, row)))
            take_labels(table, row, details, beside=True)
        elif not take_labels(table, row, details):
            _skip(table, row)
    if not 0 < len(players) <= MOST_PLAYERS:
        raise Refusal(f"The file has {len(players):,} players. It needs 1 to {MOST_PLAYERS:,}.")
    thousands = _scale_values(table, [player for _, player in players])
    teams: dict[str, SheetTeam] = {}
    for name, player in players:
        teams.setdefault(same_name(name), SheetTeam(name)).players.append(player)
    if len(teams) == 1:
        _fill_in(table, next(iter(teams.values())), details, thousands)
    elif "" in teams:
        for player in teams.pop("").players:
            found.problem(player.where, "the player has no team.")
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
    if TOTALS.intersection(word for cell in row.filled for word in words(cell).split()):
        table.skip(row, "a total")
    elif has_figures or (name and values.is_number(table.text(row, "number"))):
        table.found.problem(table.where(row, "position"), f"{row.text} has no position.")
    else:
        table.skip(row, "a row with no player")


def _scale_values(table: MappedSheet, players: list[SheetPlayer]) -> bool:
    """Bring the players' values to gold pieces. True if the sheet counts in thousands."""
    small = [p for p in players if 0 < p.figures.get("value", 0) < LEAST_IN_GOLD]
    if table.choices.money == "gold" or table.ours or not small:
        return table.choices.money == "thousands"
    example = small[0].figures["value"]
    table.found.note(small[0].where, f"money is in thousands: {example} is {example * 1000:,}.")
    for player in small:
        player.figures["value"] *= 1000
    return True


def _fill_in(
    table: MappedSheet, team: SheetTeam, details: dict[str, tuple[str, str]], thousands: bool
) -> None:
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
                        found.note(where, f"{text} is read as {amount:,} gold pieces.")
                if meaning == "team_value":
                    team.team_value = amount
                else:
                    owned = amount if meaning == "treasury" else -amount
                    team.accounts["treasury"] = team.accounts.get("treasury", 0) + owned
    # Among several, a sheet that names its players and not its team goes by its own name.
    own_name = table.sheet.rows[0].sheet if "name" in table.columns else ""
    team.name = values.name(choices.name or team.name or own_name)
    team.race = choices.race or team.race
