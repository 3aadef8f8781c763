"""Which column of a team sheet is which, in English, German, French and Spanish."""

from league.core.rules.refusal import Refusal
from league.imports.reading.findings import Choices, Findings
from league.imports.reading.sheets import Row, Sheet
from league.imports.reading.tables import MappedSheet, named_columns
from league.imports.reading.text import vocabulary
from league.rulebooks.rules.base import STAT_NAMES

FIELDS = {
    "team": "Team",
    "number": "Number",
    "name": "Name",
    "position": "Position",
    **{str(stat): name for stat, name in STAT_NAMES.items()},
    "skills": "Skills",
    "learned": "More skills",
    "completions": "Completions",
    "touchdowns": "Touchdowns",
    "interceptions": "Interceptions",
    "casualties": "Casualties",
    "mvps": "Most valuable player awards",
    "spp": "Star player points",
    "spp_spent": "Star player points spent",
    "value": "Value",
    "niggles": "Niggling injuries",
    "missing": "Misses the next match",
    "injuries": "Injuries",
    "status": "Status (fit, missing, dead, gone)",
    "journeyman": "Is a journeyman",
}
# The columns that hold several entries.
LISTS = ("skills", "learned", "injuries")
TITLES = vocabulary(
    team="team teamname mannschaft equipe equipo",
    number="no nr n num number nummer numero dorsal",
    name="name player playername spieler spielername nom joueur nomdujoueur nombre jugador",
    position="position pos type poste posicion",
    ma="ma mv move movement bw be m mo mov",
    st="st str strength f fo fu",
    ag="ag agi agility ge",
    pa="pa passing wg",
    av="av armour armor rw rs ar",
    skills="skills skill startingskills skillstraits fertigkeiten fahigkeiten competences "
    "habilidades",
    learned="learned improvements upgrades newskills learnedskills extraskills additionalskills "
    "advancements ameliorations mejoras",
    completions="completions comp cp cmp pc",
    touchdowns="touchdowns td tds",
    interceptions="interceptions int ints",
    casualties="casualties cas sorties bajas",
    mvps="mvps mvp jpv",
    spp="spp spps unspentspp starplayerpoints ssp xp exp psp pe px",
    spp_spent="sppspent spentspp spent sppused usedspp",
    value="value cost price playervalue currentvalue wert kosten preis valeur cout prix valor "
    "coste precio",
    niggles="niggles nigglings niggling nigglinginjuries ni",
    missing="mng mn injured missing missnextgame",
    injuries="injuries injury inj verletzungen blessures lesiones",
    status="status",
    journeyman="journeyman",
)


def roster_header(sheet: Sheet) -> Row | None:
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
    if "learned" in table.columns and all(
        map(str.isdecimal, table.sample(table.columns["learned"]))
    ):
        del table.columns["learned"]
    table.choose()
    if "position" not in table.columns:
        found.problem("", "No column was found for the players' positions. Say which it is.")
    # An untitled column holds the values of the labels around the table.
    table.note_unused(titled_only=True)
    return table
