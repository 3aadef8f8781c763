"""One league as a file that any installation can load."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

import msgspec
from django.apps import apps
from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from league.accounts.forms.leagues import DEMO_SLUG
from league.backups import rows
from league.backups.package import (
    ARCHIVE,
    UPLOADED_ARCHIVE,
    Content,
    Manifest,
    Package,
    PackageKind,
    write_package,
)
from league.backups.schema import Schema, check_layout, rehearsal
from league.backups.vetting import vetted_league
from league.core.acting import Act
from league.core.languages import speaking
from league.core.models import InLeague, League, Membership, Role, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.snapshot import snapshot

LEAGUE = "core.league"
LEFT_OUT = {
    "core.user": "an account",
    "core.membership": "an account's role",
    "office.link": "a way in",
    "office.feedtoken": "a way in",
    "office.chat": "a secret address",
    "office.post": "goes with that address",
    "office.signinattempt": "no part of a league",
    "office.phonelog": "signed for this site alone; what counts of it is in the match's log",
    "office.upload": "not saved",
    "rulebooks.draft": "not published",
}
_OF_A_LEAGUE = {rows.label(model) for model in apps.get_models() if issubclass(model, InLeague)}
CARRIED = (LEAGUE, *sorted(_OF_A_LEAGUE - LEFT_OUT.keys()))
# Besides these, every column that names an account stays behind.
WITHHELD = {"core.league.is_demo", "core.league.revision", "core.cause.key"}


def layout() -> dict[str, list[str]]:
    return {
        table: [
            name
            for name, field in rows.fields_of(apps.get_model(table)).items()
            if field.related_model is not User and f"{table}.{name}" not in WITHHELD
        ]
        for table in CARRIED
    }


def write_archive(file: IO[bytes], league: League, at: datetime) -> Manifest:
    """Each table's rows are numbered from 1, in their order."""
    with snapshot():
        numberings = {}
        for table in CARRIED:
            ids = array("q", (pk for (pk,) in _select(league, table, ["id"])))
            numberings[table] = partial(_place_among, ids)
        contents = (
            Content(
                table, columns, _passed(table, columns, _select(league, table, columns), numberings)
            )
            for table, columns in layout().items()
        )
        return write_package(file, ARCHIVE, at, Schema.of_database().migrations, contents)


def load_archive(
    file: IO[bytes],
    commissioner: User | None,
    at: datetime,
    *,
    slug: str = "",
    name: str = "",
    key: str | None = None,
    kind: PackageKind = UPLOADED_ARCHIVE,
) -> League:
    """All is checked in a throwaway database first, so the real one is held only for the copy."""
    package = Package(file, kind)
    schema = Schema.of_package(package)
    if schema.is_current:
        check_layout(package, layout())
        slug = slug or _own_address(package)
    if slug:
        # Before the long part, since this is the likeliest refusal.
        _refuse_address(slug)
    with ExitStack() as files:
        with rehearsal(package, schema):
            league = vetted_league()
            if not schema.is_current:
                upgraded = files.enter_context(TemporaryFile(dir=settings.DATA_DIR))
                write_archive(upgraded, league, package.manifest.made_at)
                package = Package(upgraded, ARCHIVE)
        league.slug, league.name = slug or league.slug, name or league.name
        league.pk, league.is_demo = None, False
        _refuse_address(league.slug)
        with transaction.atomic():
            try:
                league.save(force_insert=True)
            except IntegrityError:
                raise _address_taken(league.slug) from None
            _copy_in(package, league)
            if commissioner:
                Membership.objects.create(league=league, user=commissioner, role=Role.COMMISSIONER)
            with speaking(league.language):
                words = _("%(league)s is loaded from an archive") % {"league": league}
            Act(league, commissioner, at, key).cause(CauseKind.LEAGUE, words)
    return league


def _own_address(package: Package) -> str:
    place = package.manifest.tables[LEAGUE].columns.index("slug")
    return next((row[place] for row in rows.decoded(package, League)), "")


def _refuse_address(slug: str) -> None:
    if slug == DEMO_SLUG:
        raise Refusal(
            "The address “%(address)s” is kept for the demo. Give the league another.", address=slug
        )
    if League.objects.filter(slug=slug).exists():
        raise _address_taken(slug)


def _address_taken(slug: str) -> Refusal:
    return Refusal(
        "A league already has the address “%(address)s”. Give this one another.", address=slug
    )


def _copy_in(package: Package, league: League) -> None:
    models = {table: apps.get_model(table) for table in CARRIED if table != LEAGUE}
    parts = package.manifest.tables
    ids = {table: rows.reserve_ids(model, parts[table].rows) for table, model in models.items()}
    numberings = {
        table: partial(_at_place, new) for table, new in (ids | {LEAGUE: [league.pk]}).items()
    }
    for table, model in models.items():
        columns = parts[table].columns
        rows.insert(
            model, columns, _passed(table, columns, rows.decoded(package, model), numberings)
        )


def _select(league: League, table: str, columns: Sequence[str]) -> Iterator[Any]:
    where = {"pk" if table == LEAGUE else "league": league.pk}
    return rows.select(apps.get_model(table), columns, **where)


def _place_among(ids: Sequence[int], pk: int) -> int:
    place = bisect_left(ids, pk)
    if place == len(ids) or ids[place] != pk:
        raise Refusal("This league cannot be archived: one of its rows points into another league.")
    return place + 1


def _at_place(ids: Sequence[int], place: int) -> int:
    return ids[place - 1]


def _without_keys(stored: Any) -> Any:
    return {name: value for name, value in stored.items() if name != "keys"}


def _body_without_keys(body: str) -> str:
    if '"keys"' not in body:
        return body
    return msgspec.json.encode(_without_keys(msgspec.json.decode(body))).decode()


# The once-only keys of forms are also kept inside these.
_SCRUBBED = {"matches.event.body": _body_without_keys, "matches.match.pending": _without_keys}


def _passed(
    table: str, columns: list[str], source: Iterator[Any], numberings: dict[str, Any]
) -> Iterator[list[Any]]:
    """Rows on their way in or out: renumbered, and with no once-only key."""
    fields = rows.fields_of(apps.get_model(table))
    changes: dict[int, Callable[[Any], Any]] = {}
    for place, name in enumerate(columns):
        if fields[name].is_relation:
            changes[place] = numberings[rows.label(fields[name].related_model)]
        elif fields[name].primary_key:
            changes[place] = numberings[table]
        elif scrub := _SCRUBBED.get(f"{table}.{name}"):
            changes[place] = scrub
    for row in map(list, source):
        for place, change in changes.items():
            if row[place] is not None:
                row[place] = change(row[place])
        yield row
