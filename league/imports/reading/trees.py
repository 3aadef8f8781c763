"""XML and JSON, laid out as sheets so that one reader checks every format."""

import json
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.imports.reading.findings import quoted
from league.imports.reading.sheets import Sheet, SheetRow, gather
from league.imports.reading.team_files import json_team_sheets, xml_team_sheets
from league.imports.reading.text import same_name, squash

NAF_CASUALTIES = ("badlyhurt", "seriouslyinjured", "seriousinjuries", "dead", "killed")
# The NAF's one name for everybody who is not a member.
NON_MEMBER = "Non-NAF"
LONGEST_JSON = 1_000_000


def read_xml(text: str) -> list[Sheet]:
    if re.search(r"<(html|table)\b", text[:2000], re.IGNORECASE):
        raise Refusal("This is a web page. Copy its table into a spreadsheet and save that.")
    try:
        root: Element = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", text))
    except DefusedXmlException:
        raise Refusal("The XML declares entities of its own, which are not read.") from None
    except ParseError as error:
        raise Refusal("The XML is damaged or incomplete: %(error)s.", error=error) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return [_naf_sheet(root)] if root.find(".//game") is not None else xml_team_sheets(root)


def read_json(text: str) -> list[Sheet]:
    if len(text) > LONGEST_JSON:
        raise Refusal("A JSON file can have at most %(size)s MB.", size=LONGEST_JSON // 10**6)
    try:
        return json_team_sheets(json.loads(text))
    except json.JSONDecodeError as error:
        if not text[error.pos :]:
            raise Refusal(
                "The JSON cannot be read from line %(line)s, column %(column)s, at its end. Remove "
                "any comment, code fence or extra comma, and check that the file is complete.",
                line=error.lineno,
                column=error.colno,
            ) from None
        raise Refusal(
            "The JSON cannot be read from line %(line)s, column %(column)s, at %(text)s. Remove "
            "any comment, code fence or extra comma, and check that the file is complete.",
            line=error.lineno,
            column=error.colno,
            text=quoted(tidy(text[error.pos : error.pos + 20])),
        ) from None
    except (ValueError, RecursionError):
        raise Refusal("The JSON is nested too deeply, or has far too long a number.") from None


def _text(element: Element, name: str) -> str:
    return tidy(element.findtext(name) or element.get(name) or "")


def _naf_sheet(report: Element) -> Sheet:
    """A report names coaches, and its `team` is the race, so a team takes its coach's name."""
    races = {same_name(_text(c, "name")): _text(c, "team") for c in report.iter("coach")}
    # Some programs give 0 to every coach who is not a member.
    names = {_text(c, "number"): _text(c, "name") for c in report.iter("coach")} | {"": "", "0": ""}
    games, odd = [], []
    for number, game in enumerate(report.iter("game"), 1):
        cells = [_text(game, "timestamp")]
        for record in (records := game.findall("playerrecord")):
            name = _text(record, "name") or names.get(_text(record, "number"), "")
            race, team = _text(record, "team") or races.get(same_name(name), ""), name
            if squash(name) == squash(NON_MEMBER):
                # Only their races tell non-members apart.
                name, race = "", "" if race == "Multiple Races" else race
                team = f"{NON_MEMBER} {race}".strip()
                team += " 2" if team in cells else ""
            cells += [team, name, race, _text(record, "touchdowns"), _casualties(record)]
        games.append(cells)
        if len(records) != 2:
            fault = _("Game %(number)s needs two player records and has %(records)s.")
            odd.append(fault % {"number": number, "records": len(records)})
    if odd:
        raise Refusal(" ".join(odd[:100]))
    fields = ("team", "coach", "race", "TD", "casualties")
    header = ["date", *(f"{side} {field}" for side in ("home", "away") for field in fields)]
    return Sheet("", [SheetRow(0, header), *gather(games, "game")], _("a NAF tournament report"))


def _casualties(record: Element) -> str:
    counts = [text for tag in NAF_CASUALTIES if (text := _text(record, tag))]
    odd = [text for text in counts if not (text.isdecimal() and len(text) < 9)]
    return odd[0] if odd else str(sum(map(int, counts)))
