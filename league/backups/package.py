"""The file that a backup and an archive both are: a ZIP of a manifest and one part a table."""

import os
import struct
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import IO, Annotated, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.rules.refusal import Refusal
from league.core.rules.words import decimal, gold

FORMAT = 1
MANIFEST = "manifest.json"
MEGABYTE = 2**20
# What `zipfile` raises on a damaged file, depending on where the damage lies.
_BROKEN_ZIP = (BadZipFile, zlib.error, struct.error, EOFError, RuntimeError, ValueError, OSError)


class PackageKind(NamedTuple):
    name: str
    # What to say to someone who offers a file of this kind where the other is wanted.
    belongs: str
    # Its other refusals.
    is_damaged: str
    is_too_new: str
    is_foreign: str
    longest_line: int
    most_packed: int | None = None
    most_unpacked: int | None = None
    most_rows: int | None = None

    @property
    def tag(self) -> str:
        return f"turfwar-{self.name}"

    def damaged(self, fault: str, **values: object) -> Refusal:
        """`fault` is a translated clause, and `values` are for its placeholders."""
        return Refusal(self.is_damaged, fault=fault % values if values else fault)

    def too_new(self) -> Refusal:
        return Refusal(self.is_too_new)


# Only a command reads a backup, so only what the archive's page can say of one is translated.
BACKUP = PackageKind(
    "backup",
    belongs=gettext_noop("This is a backup of a whole site, which `restore` reads."),
    is_damaged="This backup is damaged: %(fault)s. Nothing was changed.",
    is_too_new="This backup was made by a newer release of Turfwar. "
    "Upgrade this installation, then try again.",
    is_foreign="This file is not a Turfwar backup. Nothing was changed.",
    longest_line=64 * MEGABYTE,
)
ARCHIVE = PackageKind(
    "archive",
    belongs="This is one league's archive, which `import_league` reads.",
    is_damaged=gettext_noop("This archive is damaged: %(fault)s. Nothing was changed."),
    is_too_new=gettext_noop(
        "This archive was made by a newer release of Turfwar. "
        "Upgrade this installation, then try again."
    ),
    is_foreign=gettext_noop("This file is not a Turfwar archive. Nothing was changed."),
    longest_line=BACKUP.longest_line,
)
# The command reads an archive of any size. One that comes through the browser is held to these.
UPLOADED_ARCHIVE = ARCHIVE._replace(
    longest_line=MEGABYTE,
    most_packed=50 * MEGABYTE,
    most_unpacked=500 * MEGABYTE,
    most_rows=3_000_000,
)


class PackedTable(msgspec.Struct):
    columns: list[str]
    rows: Annotated[int, msgspec.Meta(ge=0)]
    sha256: str


class ManifestHeader(msgspec.Struct):
    """What the manifest of every format, later ones too, begins with."""

    kind: str
    format: int


class Manifest(ManifestHeader):
    made_at: datetime
    migrations: list[str]
    tables: dict[str, PackedTable]


class Content(NamedTuple):
    table: str
    columns: list[str]
    rows: Iterable[Sequence[Any]]


def write_package(
    file: IO[bytes],
    kind: PackageKind,
    at: datetime,
    migrations: list[str],
    contents: Iterable[Content],
) -> Manifest:
    manifest = Manifest(kind.tag, FORMAT, at, migrations, {})
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        for table, columns, rows in contents:
            digest, count = sha256(), 0
            with package.open(f"{table}.jsonl", "w", force_zip64=True) as part:
                for row in rows:
                    line = msgspec.json.encode(row) + b"\n"
                    part.write(line)
                    digest.update(line)
                    count += 1
            manifest.tables[table] = PackedTable(columns, count, digest.hexdigest())
        package.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


class Package:
    """A file that has been read to its end and found whole."""

    def __init__(self, file: IO[bytes], kind: PackageKind) -> None:
        self.kind = kind
        too_big = _("An archive may be %(most)s MB as it is, and this one is %(size)s MB.")
        _hold_to(kind.most_packed, file.seek(0, os.SEEK_END), too_big)
        try:
            self._zip = ZipFile(file)
        except _BROKEN_ZIP:
            file.seek(0)
            cut_short = file.read(2) == b"PK"
            raise (
                kind.damaged(_("its end is missing")) if cut_short else self._foreign()
            ) from None
        members = self._zip.infolist()
        too_big = _("An archive may be %(most)s MB unpacked, and this one is %(size)s MB.")
        _hold_to(kind.most_unpacked, sum(each.file_size for each in members), too_big)
        # Only these two can be unpacked a little at a time.
        if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
            raise kind.damaged(_("it is packed by an unknown method"))
        self.manifest = self._read_manifest()
        if kind.most_rows and self.rows > kind.most_rows:
            raise _too_large(
                _("An archive may have %(most)s rows at most.") % {"most": gold(kind.most_rows)}
            )
        for table, part in self.manifest.tables.items():
            digest, count = sha256(), 0
            for line in self.lines(table):
                digest.update(line)
                count += 1
            if (count, digest.hexdigest()) != (part.rows, part.sha256):
                raise kind.damaged(_("%(table)s does not match its checksum"), table=table[:80])

    @property
    def rows(self) -> int:
        return sum(part.rows for part in self.manifest.tables.values())

    def lines(self, table: str) -> Iterator[bytes]:
        try:
            with self._zip.open(f"{table}.jsonl") as part:
                while line := part.readline(self.kind.longest_line):
                    if len(line) >= self.kind.longest_line:
                        raise self.kind.damaged(
                            _("%(table)s has a row that is too long"), table=table[:80]
                        )
                    yield line
        except KeyError:
            raise self.kind.damaged(_("%(table)s is missing"), table=table[:80]) from None
        except _BROKEN_ZIP:
            raise self.kind.damaged(_("%(table)s cannot be unpacked"), table=table[:80]) from None

    def _read_manifest(self) -> Manifest:
        if MANIFEST not in self._zip.namelist():
            raise self._foreign()
        try:
            with self._zip.open(MANIFEST) as member:
                text = member.read(MEGABYTE)
        except _BROKEN_ZIP:
            raise self.kind.damaged(_("its manifest cannot be unpacked")) from None
        try:
            heading = msgspec.json.decode(text, type=ManifestHeader)
            if heading.kind != self.kind.tag:
                other = [kind for kind in (BACKUP, ARCHIVE) if kind.tag == heading.kind]
                raise Refusal(other[0].belongs) if other else self._foreign()
            if heading.format > FORMAT:
                raise self.kind.too_new()
            return msgspec.json.decode(text, type=Manifest)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise self.kind.damaged(
                _("its manifest cannot be read (%(error)s)"), error=str(error)[:200]
            ) from None

    def _foreign(self) -> Refusal:
        return Refusal(self.kind.is_foreign)


def _hold_to(limit: int | None, size: int, words: str) -> None:
    if limit and size > limit:
        raise _too_large(words % {"most": limit // MEGABYTE, "size": decimal(size / MEGABYTE)})


def _too_large(why: str) -> Refusal:
    return Refusal("%(why)s The command import_league reads a larger one.", why=why)


@contextmanager
def reading(path: Path) -> Iterator[IO[bytes]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        if not file.seekable():
            raise Refusal(f"{path} is a stream. Save it as a file first.")
        yield file


@contextmanager
def writing(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes only, which takes the path once it is whole and on the disk."""
    try:
        target = path.resolve()
        own = target.parent == settings.DATA_DIR.resolve()
        if own and target.name.startswith(("secret", "turfwar.sqlite3")):
            raise Refusal(f"{path} is a file that Turfwar needs. Name another.")
        if target.exists() and not target.is_file():
            raise Refusal(f"{path} is not an ordinary file. Name a file to write.")
        handle, draft = tempfile.mkstemp(".part", ".", target.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                yield file
                file.flush()
                os.fsync(handle)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
    # Makes the new name last through a power cut, where a folder can be opened at all.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
