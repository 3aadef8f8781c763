import csv
import io
from collections import defaultdict
from pathlib import Path

from openpyxl import Workbook

from league.core.ledger import audit_ledgers
from league.imports.importing import carry_out, read_file
from league.imports.reading.findings import Choices
from matches.models import Match
from matches.queries.log.events import audit_matches
from tests.builders import act_in

SAMPLES = Path(__file__).parent / "samples"
# Played, won, drawn, lost, touchdowns for and against.
FIVE = {
    "Mudlarks": [2, 2, 0, 0, 4, 2],
    "Höllenhunde": [2, 1, 0, 1, 4, 2],
    "Les Écorchés": [2, 0, 1, 1, 1, 2],
    "Rust, Dust & Bone": [2, 0, 1, 1, 0, 3],
}


def sample(name):
    return (SAMPLES / name).read_bytes()


def grid_of(name):
    return list(csv.reader(io.StringIO(sample(name).decode())))


def csv_of(grid, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(grid)
    return out.getvalue()


def workbook_of(**sheets):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def read(data, kind="results", **choices):
    return read_file(data.encode() if isinstance(data, str) else data, kind, Choices(**choices))


def bring(league, data, kind="results", at=None, **choices):
    job = read(data, kind, **{"season": "Spring", **choices})
    carry_out(act_in(league, at=at), job, save=True)
    return job


def faults(job):
    return [*job.found.problems, *(question.text for question in job.found.questions.values())]


def notes(job):
    return "\n".join(job.found.notes)


def totals(league, casualties=False):
    table = defaultdict(lambda: [0] * 8)
    played = Match.objects.filter(league=league, status="played", stage="league")
    for match in played.select_related("home", "away"):
        for own, other in (("home", "away"), ("away", "home")):
            row = [1, match.winner == own, not match.winner, match.winner == other]
            row += [getattr(match, f"{s}_{what}") for what in ("td", "cas") for s in (own, other)]
            name = match.team(own).name
            table[name] = [sum(pair) for pair in zip(table[name], row, strict=True)]
    return {name: row if casualties else row[:6] for name, row in table.items()}


def audit(league):
    return [*audit_ledgers(league), *audit_matches(league)]
