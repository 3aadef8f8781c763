"""A team sheet: a table of players, with the team's details in labelled cells around it."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from league.core.rules.refusal import Refusal
from league.office.imports.reading import values
from league.office.imports.reading.clubs import CLUB_TITLES, COUNTS
from league.office.imports.reading.findings import Choices, Findings, quoted
from league.office.imports.reading.sheets import Row, Sheet
from league.office.imports.reading.tables import TOTALS, Table, named_columns
from league.office.imports.reading.text import same_name, squash, vocabulary, words
from league.rulebooks.rules.base import STATS

FIELDS = {
    "team": "Team",
    "number": "Number",
    "name": "Name",
    "position": "Position",
    **{str(stat): name for stat, name in STATS.items()},
    "skills": "Skills",
    "learned": "More skills",
    "completions": "Completions",
    "touchdowns": "Touchdowns",
    "interceptions": "Interceptions",
    "casualties": "Casualties",
    "mvps": "Most valuable player awards",
    "spp": "Star player points",
    "value": "Value",
    "niggles": "Niggling injuries",
    "missing": "Misses the next match",
    "injuries": "Injuries",
    "status": "Status (fit, missing, dead, gone)",
    "journeyman": "Is a journeyman",
}
TITLES = vocabulary(
    team="team teamname mannschaft equipe equipo",
    number="# no nr n num number nummer numero dorsal",
    name="name player playername playersname spieler spielername nom joueur nomdujoueur nombre "
    "jugador",
    position="position pos type poste posicion",
    ma="ma mv move movement bw be m mo mov",
    st="st str strength f fo fu",
    ag="ag agi agility ge",
    av="av armour armor rw rs ar",
    skills="skills skill startingskills skillstraits fertigkeiten fahigkeiten competences "
    "habilidades",
    learned="improvements upgrades newskills learnedskills extraskills additionalskills "
    "advancements ameliorations mejoras",
    completions="completions comp cp cmp",
    touchdowns="touchdowns td tds",
    interceptions="interceptions int ints",
    casualties="casualties cas sorties bajas",
    mvps="mvps mvp jpv",
    spp="spp spps starplayerpoints ssp xp exp psp pe px",
    value="value cost price playervalue currentvalue wert kosten preis valeur cout prix valor "
    "coste precio",
    niggles="niggles nigglings niggling nigglinginjuries ni",
    missing="mng injured missing missnextgame",
    injuries="injuries injury inj verletzungen blessures lesiones",
    status="status",
    journeyman="journeyman",
)
FIGURES = ("completions", "touchdowns", "interceptions", "casualties", "mvps", "spp", "niggles")
STATUSES = vocabulary(
    fit="fit ok active ready", missing="missing mng injured", dead="dead", gone="gone retired fired"
)
# No player costs less, so a smaller figure is in thousands.
LEAST_IN_GOLD = 1000
MOST_PLAYERS = 5000


@dataclass
class SheetPlayer:
    where: str
    number: int | None
    name: str
    position: str
    # By account; only those that the sheet states.
    figures: dict[str, int]
    skills: list[str]


@dataclass
class SheetTeam:
    name: str
    race: str = ""
    coach: str = ""
    ground: str = ""
    accounts: dict[str, int] = field(default_factory=dict)
    team_value: int | None = None
    players: list[SheetPlayer] = field(default_factory=list)


def roster_header(sheet: Sheet) -> Row | None:
    for row in sheet.rows[:60]:
        named = named_columns(row, TITLES)
        if len(named) > 1 and ("position" in named or {"name", "ma", "av"} <= set(named)):
            return row
    return None


def roster_table(sheet: Sheet, choices: Choices, found: Findings) -> Table:
    header = roster_header(sheet)
    if not header:
        raise Refusal("No table of players was found. It needs a header with Name and Position.")
    table = Table(sheet, header, named_columns(header, TITLES), FIELDS, found)
    if "learned" in table.columns and all(
        map(str.isdecimal, table.sample(table.columns["learned"]))
    ):
        del table.columns["learned"]
    table.choose(choices)
    if "position" not in table.columns:
        found.problem("", "No column was found for the players' positions. Say which it is.")
    # An untitled column holds the values of the labels around the table.
    table.note_unused(titled_only=True)
    return table


def read_teams(table: Table, choices: Choices) -> list[SheetTeam]:
    """One team, or with a column of teams as many as it names."""
    found = table.found
    if found.problems:
        return []
    details: dict[str, tuple[str, str]] = {}
    players: list[tuple[str, SheetPlayer]] = []
    for row in _with_values_beside(table.above):
        if not _take_labels(table, row, details):
            table.skip(row, "a title")
    for row in _with_values_beside(table.body):
        if not table.is_data(row):
            continue
        if _is_player(table, row):
            players.append((table.read(row, "team", values.name) or "", _player(table, row)))
            _take_labels(table, row, details, beside=True)
        elif not _take_labels(table, row, details):
            _skip(table, row)
    if not 0 < len(players) <= MOST_PLAYERS:
        raise Refusal(f"The file has {len(players):,} players. It needs 1 to {MOST_PLAYERS:,}.")
    thousands = _scale_values(table, [player for _, player in players], choices)
    teams: dict[str, SheetTeam] = {}
    for name, player in players:
        teams.setdefault(same_name(name), SheetTeam(name)).players.append(player)
    if len(teams) == 1:
        _fill_in(next(iter(teams.values())), details, thousands, choices, found)
    elif "" in teams:
        for player in teams.pop("").players:
            found.problem(player.where, "the player has no team.")
    return list(teams.values())


def _is_label(text: str) -> bool:
    return text.endswith(":") or (squash(text) in CLUB_TITLES and squash(text) != "name")


def _with_values_beside(rows: list[Row]) -> Iterator[Row]:
    """Some sheets put a row of labels above a row of their values."""
    waiting = deque(rows)
    while waiting:
        row = waiting.popleft()
        has_only_labels = len(row.filled) > 1 and all(map(_is_label, row.filled))
        if has_only_labels and waiting and not any(map(_is_label, waiting[0].filled)):
            below = waiting.popleft()
            for column, label in enumerate(row.cells):
                if label:
                    yield Row(
                        below.number, [*[""] * column, f"{label.rstrip(':')}: {below[column]}"]
                    )
        else:
            yield row


def _is_player(table: Table, row: Row) -> bool:
    position = table.text(row, "position")
    if values.is_blank(position) or values.is_number(position) or _is_label(position):
        return False
    labels = (cell for cell in (row.filled[0], row.filled[-1]) if cell.endswith(":"))
    has_stats = all(table.text(row, stat)[:1].isdecimal() for stat in STATS)
    return has_stats or not any(squash(label) in CLUB_TITLES for label in labels)


def _skip(table: Table, row: Row) -> None:
    name = table.text(row, "name")
    has_figures = any(table.text(row, stat) not in ("", "0") for stat in STATS)
    if TOTALS.intersection(word for cell in row.filled for word in words(cell).split()):
        table.skip(row, "a total")
    elif has_figures or (name and values.is_number(table.text(row, "number"))):
        table.found.problem(table.where(row, "position"), f"{row.text} has no position.")
    else:
        table.skip(row, "a row with no player")


def _take_labels(
    table: Table, row: Row, details: dict[str, tuple[str, str]], *, beside: bool = False
) -> bool:
    """Each label's value is the next cell that holds anything, or what follows its colon."""
    used = set(table.columns.values()) if beside else ()
    cells = [(c, table.clean(text)) for c, text in enumerate(row.cells) if text and c not in used]
    colons = [text.endswith(":") for _, text in cells]
    if colons == [False, True] * (len(cells) // 2):
        # Each value stands before its label.
        cells.reverse()
    taken = False
    while cells:
        column, text = cells.pop(0)
        label, _, value = (part.strip() for part in text.partition(":"))
        meaning = CLUB_TITLES.get(squash(label))
        if not meaning:
            continue
        taken = True
        # Among labels with colons, one without is a value: a team may be called Gold.
        is_next_label = _is_label if not text.endswith(":") else lambda cell: cell.endswith(":")
        if not value and cells and not is_next_label(cells[0][1]):
            column, value = cells.pop(0)
        if value and details.setdefault(meaning, (value, row.where(column)))[0] != value:
            first = quoted(details[meaning][0])
            table.found.note(row.where(column), f"{label} is given twice; {first} is used.")
    return taken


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


def _player(table: Table, row: Row) -> SheetPlayer:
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
        table.read(row, "name", values.name) or "",
        table.read(row, "position", values.name) or "",
        {account: int(figure) for account, figure in figures.items() if figure is not None},
        skills,
    )


def _scale_values(table: Table, players: list[SheetPlayer], choices: Choices) -> bool:
    """Bring the players' values to gold pieces. True if the sheet counts in thousands."""
    small = [p for p in players if 0 < p.figures.get("value", 0) < LEAST_IN_GOLD]
    if choices.money == "gold" or table.ours or not small:
        return choices.money == "thousands"
    example = small[0].figures["value"]
    table.found.note(small[0].where, f"money is in thousands: {example} is {example * 1000:,}.")
    for player in small:
        player.figures["value"] *= 1000
    return True


def _fill_in(
    team: SheetTeam,
    details: dict[str, tuple[str, str]],
    thousands: bool,
    choices: Choices,
    found: Findings,
) -> None:
    for meaning, (text, where) in details.items():
        with found.at(where):
            if meaning in COUNTS:
                team.accounts[meaning] = int(COUNTS[meaning](text) or 0)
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
    team.name, team.race = values.name(choices.name) or team.name, choices.race or team.race
