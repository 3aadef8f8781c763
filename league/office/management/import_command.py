"""What the three import commands share."""

import codecs
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import ngettext

from league.core.acting import Act
from league.core.models import League
from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.core.rules.translation import ENGLISH, LANGUAGES
from league.imports.importing import MOST_ROWS_IN_BROWSER, Import, carry_out, read_file
from league.imports.reading.files import MOST_BYTES, as_one
from league.imports.reading.findings import Choices, ImportQuestion, some
from league.imports.reading.sheets import SEPARATORS, letter
from league.imports.reading.tables import IGNORE
from league.office.management.base import Command, content_of
from league.rulebooks.actions import open_league
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.editions import DEFAULT_EDITION, EDITIONS, EditionName

HOLDS_THE_DATABASE = (
    "This file is large, and the import holds the database until it is done. Meanwhile the site "
    "can be read, but changes to it may have to wait."
)


def _pair(text: str) -> tuple[str, str]:
    left, equals, right = tidy(text).rpartition("=")
    if not (equals and left):
        raise ArgumentTypeError("write it as THIS=THAT")
    return left.strip(), right.strip()


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ArgumentTypeError(f"{name} is not a known encoding") from None


class ImportCommand(Command):
    kind: str

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE", nargs="+" if self.kind == "roster" else 1)
        add("--league", required=True, metavar="SLUG", help="made if it is missing")
        add("--edition", choices=EDITIONS, help=f"of a league that is made: {DEFAULT_EDITION}")
        add("--language", choices=LANGUAGES, help=f"of a league that is made: {ENGLISH}")
        add("--public", action="store_true", help="anyone can read a league that is made")
        add("--dry-run", action="store_true", help="say what would happen, and save nothing")
        add("--encoding", type=_encoding, help="such as utf-8 or cp1252")
        add("--separator", choices=list(SEPARATORS))
        add("--sheet", metavar="NAME", help="which sheet of a workbook")
        pairs: dict[str, Any] = {"type": _pair, "action": "append"}
        add("--column", metavar="LETTER=FIELD", help="such as C=home or H=ignore", **pairs)
        add("--team", metavar="NAME=TEAM", help="match a name in the file to a team", **pairs)

    def handle(self, *args: Any, **options: Any) -> None:
        given = {each.name: options.get(each.name) for each in fields(Choices)}
        answers: dict[str, Any] = {name: tidy(str(value)) for name, value in given.items() if value}
        answers["columns"] = {name.upper(): meaning for name, meaning in options["column"] or ()}
        answers["teams"] = dict(options["team"] or ())
        files = [(path.name, content_of(path, MOST_BYTES + 1)) for path in options["file"]]
        job = read_file(as_one(files), self.kind, Choices(**answers))
        if job.can_be_tried:
            name = tidy(some([name for name, _ in files], 2))[-120:]

            if len(job.rows) > MOST_ROWS_IN_BROWSER:
                self._say(HOLDS_THE_DATABASE)
            with transaction.atomic():
                league, is_new = _league(
                    options["league"], options["edition"], options["language"], options["public"]
                )
                carry_out(Act(league, None, timezone.now()), job, save=True, name=name)
                transaction.set_rollback(options["dry_run"] or job.found.stops)
            if is_new:
                readers = "Anyone can read it" if league.public else "It is private, to its members"
                job.summary.insert(0, f"The league {league} is new. {readers}.")
        self._report(job, options["dry_run"])

    def _report(self, job: Import, dry_run: bool) -> None:
        if table := job.table:
            columns = sorted(table.columns.items(), key=lambda item: item[1])
            read_as = ", ".join(f"{letter(column)}={name}" for name, column in columns)
            self._say(f"Read as {table.sheet.form}. Columns: {read_as or 'none known'}.")
        for note in (*job.found.warnings, *job.found.notes):
            self._say(f"Note: {note}")
        if job.found.stops:
            faults = [*job.found.problems, *map(_with_option, job.found.questions.values())]
            problems = ngettext("%(count)s problem", "%(count)s problems", len(faults))
            heading = f"Nothing was imported. {problems % {'count': len(faults)}}:"
            if job.table and job.columns_in_doubt:
                known = ", ".join([*job.table.fields, IGNORE])
                faults.append(f"Give --column LETTER=FIELD, where FIELD is one of: {known}.")
            raise Refusal("\n".join([heading, *faults]))
        for line in job.summary:
            self._say(line)
        self._say("A dry run: nothing was saved." if dry_run else "Saved.")

    def _say(self, line: str) -> None:
        # A terminal that cannot show a name must not turn a saved import into an error.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(line.encode(encoding, "backslashreplace").decode(encoding))


def _with_option(question: ImportQuestion) -> str:
    option = f"--{question.option}"
    if not 0 < len(question.answers) <= 3:
        return f"{question.text} Give {option} {'2026' if option == '--year' else 'NAME'}."
    ways = (f"{option} {answer} ({text})" for answer, text in question.answers.items())
    return f"{question.text} Give {' or '.join(ways)}."


def _league(
    slug: str, edition: EditionName | None, language: str | None, public: bool
) -> tuple[League, bool]:
    try:
        League._meta.get_field("slug").clean(slug, None)
    except ValidationError:
        raise Refusal("A league's slug is up to 60 letters, digits and hyphens.") from None
    if league := League.objects.filter(slug=slug).first():
        if edition not in (None, (rules := current_rules(league)).edition):
            raise Refusal(f"{league} plays the {rules.words.title}. --edition is for a new league.")
        if language not in (None, league.language):
            raise Refusal(
                f"{league} is in {LANGUAGES[league.language]}. --language is for a new league."
            )
        if public and not league.public:
            raise Refusal(f"{league} is private. --public is for a new league.")
        return league, False
    name = slug.replace("-", " ").replace("_", " ").strip().title() or slug
    details = {"name": name, "slug": slug, "language": language or ENGLISH, "public": public}
    return open_league(None, timezone.now(), edition or DEFAULT_EDITION, None, **details), True
