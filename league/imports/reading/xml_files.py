"""NAF reports and OBBLM teams, laid out as sheets so that one reader checks every format."""

from xml.etree.ElementTree import Element

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.imports.reading.sheets import Row, Sheet, gather
from league.imports.reading.text import same_name

NAF_CASUALTIES = ("badlyhurt", "seriouslyinjured", "seriousinjuries", "dead", "killed")
TEAM_LABELS = ("race", "coach", "rerolls", "fanfactor", "assistants", "cheerleaders", "apothecary")
PLAYER_TAGS = ("name", "position", "ma", "st", "ag", "av", "spp", "nigglings", "injured", "value")


def _text(element: Element, name: str) -> str:
    return tidy(element.findtext(name) or element.get(name) or "")


def naf_sheet(report: Element) -> Sheet:
    """A report names coaches, and its `team` is the race, so a team takes its coach's name."""
    races = {same_name(_text(c, "name")): _text(c, "team") for c in report.iter("coach")}
    # 0 stands for a coach who is not a member.
    names = {_text(c, "number"): _text(c, "name") for c in report.iter("coach")} | {"": "", "0": ""}
    games, odd = [], []
    for number, game in enumerate(report.iter("game"), 1):
        cells = [_text(game, "timestamp")]
        for record in (records := game.findall("playerrecord")):
            name = _text(record, "name") or names.get(_text(record, "number"), "")
            race = races.get(same_name(name), "")
            cells += [name, name, race, _text(record, "touchdowns"), _casualties(record)]
        games.append(cells)
        if len(records) != 2:
            odd.append(f"Game {number} needs two player records and has {len(records)}.")
    if odd:
        raise Refusal(" ".join(odd[:100]))
    fields = ("team", "coach", "race", "TD", "casualties")
    header = ["date", *(f"{side} {field}" for side in ("home", "away") for field in fields)]
    return Sheet("", [Row(0, header), *gather(games, "Game")], "a NAF tournament report")


def _casualties(record: Element) -> str:
    counts = [text for tag in NAF_CASUALTIES if (text := _text(record, tag))]
    odd = [text for text in counts if not (text.isdecimal() and len(text) < 9)]
    return odd[0] if odd else str(sum(map(int, counts)))


def team_export_sheet(team: Element) -> Sheet:
    labels = {"team": _text(team, "name"), **{tag: _text(team, tag) for tag in TEAM_LABELS}}
    # The unit is stated, since a small bare figure would be taken for thousands.
    labels["treasury"] = _text(team, "treasury") and f"{_text(team, 'treasury')} gp"
    players = [
        [
            _text(player, "number"),
            *(_text(player, tag) for tag in PLAYER_TAGS),
            ", ".join(skill.text or "" for skill in player.iter("skill")),
        ]
        for player in team.iterfind("players/player")
    ]
    rows = [
        *gather([[f"{label}:", value] for label, value in labels.items()], "Team detail"),
        Row(0, ["number", *PLAYER_TAGS, "skills"]),
        *gather(players, "Player"),
    ]
    return Sheet("", rows, "an OBBLM or NAFLM team export")
