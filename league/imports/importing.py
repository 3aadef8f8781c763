"""An import from start to end, the same for the commands and the browser.

`read_file` needs no database, and `carry_out` runs under the league's lock.
"""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.acting import Act
from league.core.languages import current_speech, speaking
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.imports.reading.files import open_file
from league.imports.reading.findings import Choices, Findings
from league.imports.reading.openings import openings_header, openings_table, read_openings
from league.imports.reading.result_columns import results_header, results_table
from league.imports.reading.results import read_meetings
from league.imports.reading.rosters import read_teams, roster_header, roster_table
from league.imports.reading.sheets import Sheet, SheetRow, pick_sheets
from league.imports.reading.tables import MappedSheet
from league.imports.records import recorded
from league.imports.saving import Summary
from league.imports.saving.openings import import_openings
from league.imports.saving.results import import_meetings
from league.imports.saving.rosters import import_teams
from league.imports.saving.teams import Directory

# More would hold the lock for longer than a tap should wait.
MOST_ROWS_IN_BROWSER = 5_000


@dataclass(frozen=True)
class FileKind:
    """One kind of file, and its steps."""

    label: str
    header: Callable[[Sheet], SheetRow | None]
    table: Callable[[Sheet, Choices, Findings], MappedSheet]
    read: Callable[[MappedSheet], list[Any]]
    names: Callable[[Any], tuple[str, ...]]
    # It gives the summary unworded, since its reader and its league may differ in language.
    save: Callable[[Act, list[Any], Directory, Choices, Findings], Summary]


# In the order in which a file is tried, from the most telling header to the least.
KINDS = {
    "roster": FileKind(
        gettext_noop("A team sheet"),
        roster_header,
        roster_table,
        read_teams,
        lambda team: (team.name,),
        import_teams,
    ),
    "results": FileKind(
        gettext_noop("Results and fixtures"),
        results_header,
        results_table,
        read_meetings,
        lambda meeting: (meeting.home, meeting.away),
        import_meetings,
    ),
    "openings": FileKind(
        gettext_noop("Opening values of teams or grounds"),
        openings_header,
        openings_table,
        read_openings,
        lambda opening: (opening.team,),
        import_openings,
    ),
}


@dataclass
class Import:
    kind: str
    choices: Choices
    found: Findings = field(default_factory=Findings)
    # What reading alone found, for when it is carried out a second time.
    as_read: Findings | None = None
    sheets: list[str] = field(default_factory=list)
    # None where several sheets are read, each with its own columns.
    table: MappedSheet | None = None
    # Whether saying what its columns hold would let the reading go on.
    columns_in_doubt: bool = False
    rows: list[Any] = field(default_factory=list)
    # What carrying it out did, or would do.
    summary: list[str] = field(default_factory=list)

    @property
    def outcome(self) -> tuple[list[str], list[str]]:
        """What its preview shows, once it has been carried out."""
        return self.summary, self.found.notes

    @property
    def can_be_tried(self) -> bool:
        """Whether a dry run can be made. It can with bad rows, so that all problems are listed."""
        return bool(self.rows) and not self.found.questions


def read_file(data: bytes, kind: str, choices: Choices, *, in_browser: bool = False) -> Import:
    """Read a file of this kind or, with none given, of the kind that its header suggests."""
    job = Import(kind or "results", choices)
    with job.found.at(""):
        sheets = open_file(data, choices, job.found)
        job.sheets = [sheet.name for sheet in sheets]
        suggested = [name for name in KINDS if any(map(KINDS[name].header, sheets))]
        job.kind = kind or next(iter(suggested), job.kind)
        steps = KINDS[job.kind]
        fitting = list(filter(steps.header, sheets))
        picked = pick_sheets(sheets, fitting, job.kind == "roster", choices, job.found)
        if suggested and job.kind not in suggested and not choices.columns:
            raise Refusal(
                "The file looks like another kind: %(kind)s (`%(command)s`).",
                kind=_(KINDS[suggested[0]].label),
                command=f"import_{suggested[0]}",
            )
        records = 0
        for sheet in picked:
            with job.found.at(sheet.rows[0].sheet):
                table = steps.table(sheet, choices, job.found)
                records += len(table.records)
                if in_browser and records > MOST_ROWS_IN_BROWSER:
                    job.rows.clear()
                    raise Refusal(
                        "The file has more than %(most)s rows. Import it in parts, or ask the "
                        "site's owner to import it with a command.",
                        most=gold(MOST_ROWS_IN_BROWSER),
                    )
                if len(picked) == 1:
                    job.table, job.columns_in_doubt = table, bool(job.found.problems)
                job.rows += steps.read(table)
    return job


def _directory(act: Act, job: Import, found: Findings) -> Directory:
    directory = Directory(act, job.choices, found, exactly=bool(job.table and job.table.ours))
    directory.learn(name for row in job.rows for name in KINDS[job.kind].names(row))
    return directory


def unknown_names(act: Act, job: Import) -> dict[str, str]:
    """Each name that is not a team's own, with the team that it is taken for, if any."""
    with suppress(Refusal):
        return _directory(act, job, Findings()).doubtful
    return {}


def carry_out(act: Act, job: Import, *, save: bool, name: str = "a file") -> None:
    """All or nothing. Without `save`, the real actions run and are rolled back.

    The findings and the summary are in the caller's language, and the record in the league's.
    """
    job.as_read = job.as_read or job.found
    job.found = found = deepcopy(job.as_read)
    job.summary = []
    if not job.can_be_tried:
        return
    reader, for_the_record = current_speech(), list[str]()
    with found.at(""), act.locked() if save else act.preview(), transaction.atomic():
        with recorded(act, name, for_the_record) if save else nullcontext(), speaking(*reader):
            directory = _directory(act, job, found)
            summary = KINDS[job.kind].save(act, job.rows, directory, job.choices, found)
            if not found.stops:
                directory.remember()
                job.summary = summary()
                with speaking(act.league.language):
                    for_the_record[:] = summary()
        if found.stops:
            transaction.set_rollback(True)
