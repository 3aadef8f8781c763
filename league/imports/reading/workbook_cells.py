"""A program: a workbook on its input, and each sheet's name and rows as JSON on its output.

calamine lays a sheet out whole, and ends the process if memory runs out, as it does for one stray
cell in the far corner. So it is kept out of the server's.
"""

import io
import json
import sys
from datetime import datetime, time, timedelta

from python_calamine import SheetTypeEnum, load_workbook

MOST_MEMORY = 250_000_000


def _text(value: object) -> str:
    match value:
        case datetime():
            return value.date().isoformat()
        case time():
            return f"{value.hour}:{value.minute:02}:00"
        case timedelta():
            hours, minutes = divmod(round(value.total_seconds() / 60), 60)
            return f"{hours}:{minutes:02}:00"
        case float() if value.is_integer():
            return str(int(value))
    return str(value)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    book, sheets = load_workbook(io.BytesIO(sys.stdin.buffer.read())), {}
    for name in (s.name for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet):
        rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        sheets[name] = [[*map(_text, row)] if row.count("") < len(row) else () for row in rows]
    sys.stdout.write(json.dumps(sheets))
