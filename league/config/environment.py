"""Reading the environment variables. A mistake in one ends the program with a sentence."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs

DEFAULT_PORTS = {"http": 80, "https": 443}


def data_folder() -> tuple[Path, str]:
    """The folder, made if it is missing, and the secret that is kept in it."""
    named = os.environ.get("TURFWAR_DATA") or platformdirs.user_data_dir("turfwar", appauthor=False)
    folder = Path(named).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = _secret(folder / "secret")
    except OSError as error:
        reason = error.strerror
    else:
        if os.access(folder, os.W_OK):
            return folder, secret
        reason = "it is read-only"
    sys.exit(
        f"Turfwar cannot write to its data folder {folder} ({reason}): "
        "set TURFWAR_DATA to a folder that it can write to."
    )


def _secret(file: Path) -> str:
    with suppress(FileNotFoundError):
        if kept := file.read_text().strip():
            return kept
        file.unlink()
    # Written aside, for its owner's eyes only, and then linked into place: of several workers
    # that start at once, one wins, and none can read half a secret.
    handle, draft = tempfile.mkstemp(dir=file.parent)
    try:
        with os.fdopen(handle, "w") as stream:
            stream.write(secrets.token_urlsafe(50))
            stream.flush()
            os.fsync(handle)
        try:
            os.link(draft, file)
        except FileExistsError:
            pass
        except OSError:  # A file system without links, as on a USB stick.
            Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)
    return file.read_text().strip()


def public_url() -> str:
    """TURFWAR_URL as a browser would name its origin, or "" if it is not set."""
    given = os.environ.get("TURFWAR_URL", "").strip()
    return given and _origin(given, "TURFWAR_URL")


def chat_hosts() -> list[str]:
    """Where a league's news may be posted, besides Discord and Slack."""
    given = os.environ.get("TURFWAR_CHAT_HOSTS", "").replace(",", " ").split()
    return [_origin(each, "Each of TURFWAR_CHAT_HOSTS") for each in given]


def _origin(given: str, what: str) -> str:
    with suppress(ValueError):
        url = urlsplit(given)
        beyond = url.path.strip("/") or url.query or url.fragment or url.username
        if url.scheme in DEFAULT_PORTS and url.hostname and not beyond:
            host = url.hostname.encode("idna").decode()
            port = "" if url.port in (None, DEFAULT_PORTS[url.scheme]) else f":{url.port}"
            return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    sys.exit(f"{what} must be an address with no path, such as https://league.example.org.")


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        return _postgres(url)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "turfwar.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _postgres(url: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    with suppress(ValueError):
        found = dict(dj_database_url.parse(url, conn_health_checks=True))
    if found.get("ENGINE") != "django.db.backends.postgresql":
        # The value is not repeated, since it may hold a password.
        sys.exit("DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME.")
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        sys.exit("DATABASE_URL is set, but Turfwar was installed without its `postgres` extra.")
    options = found.setdefault("OPTIONS", {})
    options.setdefault("connect_timeout", 5)
    # Short waits: while the database is away a page should say so, and the pool should not have
    # backed off for minutes by the time that it returns.
    options["pool"] = {"min_size": 1, "max_size": 20, "timeout": 5, "reconnect_timeout": 3}
    return found
