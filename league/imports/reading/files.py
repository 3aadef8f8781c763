"""The one way in for a file: its limits, and what it is by its content, whatever its name."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from league.core.rules.refusal import Refusal
from league.imports.reading.encodings import decode
from league.imports.reading.findings import Choices, Findings
from league.imports.reading.sheets import Sheet, read_csv
from league.imports.reading.workbooks import read_workbook
from league.imports.reading.xml_files import naf_sheet, team_export_sheet

MOST_BYTES = 10_000_000
TOO_LARGE = f"The file is larger than {MOST_BYTES // 10**6} MB. Import it in parts."
OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old Excel workbook (XLS), or one with a password",
    rb"PK.{28}mimetypeapplication/vnd.oasis": "an OpenDocument file",
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb"\x1f\x8b": "a compressed file",
    rb'\s*(\[\s*)?\{\s*"': "JSON",
}


def open_file(data: bytes, choices: Choices, found: Findings) -> list[Sheet]:
    """The file's sheets, at least one. XML is laid out as a sheet too."""
    if len(data) > MOST_BYTES:
        raise Refusal(TOO_LARGE)
    for start, what in OTHER_FORMATS.items():
        if re.match(start, data[:200], re.DOTALL):
            raise Refusal(f"This is {what}. Save the table as XLSX or CSV.")
    if data.startswith(b"PK\x03\x04"):
        sheets = read_workbook(data)
    else:
        text = decode(data, choices.encoding, found)
        is_xml = re.match(r"\s*<[?!a-zA-Z]", text)
        sheets = [_read_xml(text) if is_xml else read_csv(text, choices.separator)]
    if not any(sheet.rows for sheet in sheets):
        raise Refusal("The file is empty.")
    return sheets


def _read_xml(text: str) -> Sheet:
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
    if root.find(".//game") is not None:
        return naf_sheet(root)
    teams = [team for team in root.iter("team") if team.find("players") is not None]
    if len(teams) == 1:
        return team_export_sheet(teams[0])
    raise Refusal("This XML is neither a NAF report with games nor one team from OBBLM or NAFLM.")
