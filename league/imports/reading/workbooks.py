"""XLSX, XLS and ODS workbooks."""

import json
import re
import subprocess
import sys
from pathlib import Path

from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext_noop
from league.imports.reading.sheets import Sheet, gather

READER = [sys.executable, "-P", str(Path(__file__).with_name("workbook_cells.py"))]
MOST_SECONDS = 60
UNREADABLE = gettext_noop(
    "This is not a readable workbook: it is damaged, has a password, or has too many cells, as "
    "when one lies far outside the table. Save the table alone as XLSX or CSV."
)
# calamine reads an error, and a formula with no value, as an empty cell, which would turn a result
# into a fixture. These make text of them: two in XLSX, and one in ODS.
AS_TEXT = {
    rb' t="e"': rb' t="str"',
    rb'(<c r="\w+")(?: s="\d+"| t="n"){0,2}><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>': (
        rb'\1 t="str"><v>#UNCALCULATED!</v></c>'
    ),
    rb'(?: office:[\w-]+="\w*"){1,3} calcext:value-type="error"': rb' office:value-type="string"',
}


def with_errors_as_text(part: bytes) -> bytes:
    for pattern, text in AS_TEXT.items():
        part = re.sub(pattern, text, part)
    return part


def read_workbook(data: bytes, form: str) -> list[Sheet]:
    try:
        read = subprocess.run(
            READER, input=data, capture_output=True, timeout=MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        raise Refusal(UNREADABLE) from error
    return [Sheet(tidy(name), gather(rows), form) for name, rows in json.loads(read.stdout).items()]
