"""XML and JSON, laid out as sheets so that one reader checks every format."""

import json
import re
from collections import defaultdict
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from league.core.rules.refusal import Refusal
from league.core.rules.text import tidy
from league.imports.reading.clubs import CLUB_TITLES
from league.imports.reading.findings import quoted
from league.imports.reading.players import LISTS, TITLES
from league.imports.reading.sheets import MOST_SHEETS, Sheet, SheetRow, gather
from league.imports.reading.text import meaning_of, same_name

NAF_CASUALTIES = ("badlyhurt", "seriouslyinjured", "seriousinjuries", "dead", "killed")
LONGEST_JSON = 1_000_000


def read_xml(text: str) -> list[Sheet]:
    if re.search(r"<(html|table)\b", text[:2000], re.IGNORECASE):
        raise Refusal("This is a web page. Copy its table into a spreadsheet and save that.")
    try:
        root: Element = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", text))
    except DefusedXmlException:
        raise Refusal("The XML declares entities of its own, which are not read.") from None
    except ParseError as error:
        raise Refusal(f"The XML is damaged or cut short: {error}.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return [_naf_sheet(root)] if root.find(".//game") is not None else _team_sheets(root)


def read_json(text: str) -> list[Sheet]:
    if len(text) > LONGEST_JSON:
        raise Refusal(f"JSON is read up to {LONGEST_JSON // 10**6} MB, which holds many teams.")
    try:
        return _team_sheets(_as_xml("teams", json.loads(text)))
    except json.JSONDecodeError as error:
        met = quoted(tidy(text[error.pos : error.pos + 20])) if text[error.pos :] else "its end"
        raise Refusal(
            f"The JSON cannot be read from line {error.lineno}, column {error.colno}, at {met}. "
            "Take out any comment, code fence or spare comma, and see that it is not cut short."
        ) from None
    except (ValueError, RecursionError):
        raise Refusal("The JSON is nested too deeply, or has far too long a number.") from None


def _as_xml(tag: str, value: object) -> Element:
    element = Element(tag.lower())
    if isinstance(value, dict):
        element.extend([_as_xml(*item) for item in value.items()])
    elif isinstance(value, list):
        element.extend([_as_xml(tag.removesuffix("s"), each) for each in value])
    # FUMBBL's numbered statuses are its own affair.
    elif value is not None and not (tag == "status" and isinstance(value, int)):
        element.text = str(value)
    return element


def _text(element: Element, name: str) -> str:
    return tidy(element.findtext(name) or element.get(name) or "")


def _naf_sheet(report: Element) -> Sheet:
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
    return Sheet("", [SheetRow(0, header), *gather(games, "Game")], "a NAF tournament report")


def _casualties(record: Element) -> str:
    counts = [text for tag in NAF_CASUALTIES if (text := _text(record, tag))]
    odd = [text for text in counts if not (text.isdecimal() and len(text) < 9)]
    return odd[0] if odd else str(sum(map(int, counts)))


def _team_sheets(root: Element) -> list[Sheet]:
    rosters = ((e, [*e.findall("player"), *e.findall("players/player")]) for e in root.iter())
    teams = [
        (e, players) for e, players in rosters if players and ("team" in e.tag or _text(e, "name"))
    ]
    if not 0 < len(teams) <= MOST_SHEETS:
        raise Refusal(
            f"This is neither a NAF report with games, nor 1 to {MOST_SHEETS} teams from FUMBBL, "
            "OBBLM or NAFLM."
        )
    return [_team_sheet(*each) for each in teams]


def _team_sheet(team: Element, players: list[Element]) -> Sheet:
    """Tags are read as a sheet's labels and titles are, so each program may spell its own."""
    labels: dict[str, str] = {}
    for tag, text in (*team.items(), *((e.tag, _text(e, "name") or _listed(e)) for e in team)):
        if (label := meaning_of(tag, CLUB_TITLES)) and labels.get(label, "") in ("", "0"):
            labels[label] = text
    # The unit is stated, since a small bare figure would be taken for thousands.
    labels["treasury"] = labels.get("treasury", "") and f"{labels['treasury']} gp"
    records = [_record(player) for player in players]
    titles = list(dict.fromkeys(["name", "position", *(t for each in records for t in each)]))
    rows = [
        *gather([[f"{label}:", value] for label, value in labels.items()], "Team detail"),
        SheetRow(0, titles),
        *gather(([", ".join(each[title]) for title in titles] for each in records), "Player"),
    ]
    return Sheet(_text(team, "name"), rows, "a team from FUMBBL, OBBLM or NAFLM")


def _listed(element: Element) -> str:
    return ", ".join(filter(None, map(tidy, element.itertext())))


def _record(player: Element) -> dict[str, list[str]]:
    said = [item for element in (player, *player) for item in element.items()]
    for element in player.iter():
        text = element.text or ""
        # FUMBBL lists healed injuries too, and marks the one that is not.
        if element.tag == "injury":
            text = text.replace("(MNG)", "")
        if element.get("recovering") == "true":
            text += ", MNG"
        # Among its statistics, passing is a count of squares.
        if element.tag != "passing":
            said.append((element.tag, text))
    record = defaultdict(list)
    for tag, text in said:
        if text.strip() and (title := meaning_of(tag, TITLES)):
            record[title].append(text)
    return defaultdict(list, {t: v if t in LISTS else v[:1] for t, v in record.items()})
