"""This very release, and the libraries under it, as one file for the phone.

Each language's catalogues are a file of their own, since a phone needs few of them.
"""

import gzip
import re
from collections.abc import Iterator
from fnmatch import translate
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

import msgspec
from django.conf import settings
from django.templatetags.static import static
from django.urls import URLResolver, get_resolver

from league.core.rules.translation import LANGUAGES
from league.core.web.scripts import messages_address
from league.offline import runtime
from league.offline.playing import PLAY_VIEWS
from league.offline.unpacking import APPS

_PACKAGES = (
    "league",
    "matches",
    "pitches",
    "django",
    "django_htmx",
    "asgiref",
    "segno",
    "sqlparse",
)
_UNUSED = (
    *(f"league/{part}/*" for part in ("accounts", "backups", "demo", "exports", "imports")),
    *(f"django/contrib/{app}/*" for app in ("admin*", "gis", "postgres", "flatpages", "sitemaps")),
    *(f"django/db/backends/{engine}/*" for engine in ("mysql", "oracle", "postgresql")),
    "*/management/commands/*",
    "django/conf/locale/*/*",
    "league/office/*",
    "league/*/migrations/*",
)
_SETTINGS = (
    *("TEMPLATES", "FORM_RENDERER", "STATIC_URL", "PUBLIC_URL", "LOCAL_HOSTS"),
    *("AUTH_USER_MODEL", "DEFAULT_AUTO_FIELD"),
    *("LANGUAGE_CODE", "LANGUAGES", "USE_I18N", "USE_TZ", "TIME_ZONE", "FORMAT_MODULE_PATH"),
)


def _sources() -> Iterator[tuple[str, Path]]:
    unused = re.compile("|".join(map(translate, _UNUSED)))
    for package in _PACKAGES:
        root = Path(str(files(package)))
        for file in sorted((*root.rglob("*.py"), *root.rglob("*.toml"), *root.rglob("*.csv"))):
            name = file.relative_to(root.parent).as_posix()
            if not unused.match(name):
                yield name, file
    for file in sorted((settings.ASSETS / "templates").rglob("*.html")):
        yield file.relative_to(settings.ASSETS).as_posix(), file


def _catalogues(language: str) -> Iterator[tuple[str, Path]]:
    """Ours and Django's, with Django's formats."""
    for package, folder in (("league", "locale"), ("django", "conf/locale")):
        root = Path(str(files(package)))
        for file in sorted((root / folder / language).rglob("*")):
            if file.suffix in (".mo", ".py"):
                yield file.relative_to(root.parent).as_posix(), file


def _routes(resolver: URLResolver, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    """Every page can be linked to. Only the match page's views are there to be called."""
    for each in resolver.url_patterns:
        route = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from () if each.namespace else _routes(each, route)
        elif each.name:
            yield (
                route,
                each.name,
                each.lookup_str if each.lookup_str.startswith(PLAY_VIEWS) else "",
            )


@cache
def assets() -> dict[str, str]:
    """The address of each stylesheet, script and drawing."""
    root = settings.ASSETS / "static"
    found = sorted(file for file in root.rglob("*") if file.suffix in (".css", ".js", ".svg"))
    names = [file.relative_to(root).as_posix() for file in found]
    addresses = {name: static(name) for name in (*names, "django_htmx/htmx-2.min.js")}
    return addresses | {f"messages/{each}": messages_address(each) for each in LANGUAGES}


@cache
def packed() -> bytes:
    """JSON, gzipped: each file's text by its path."""
    return gzip.compress(_texts(), 6, mtime=0)


@cache
def packed_language(language: str) -> bytes:
    """A ZIP, gzipped, to unpack over the rest."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in _catalogues(language):
            archive.writestr(ZipInfo(name), file.read_bytes())
    return gzip.compress(content.getvalue(), mtime=0)


def _texts() -> bytes:
    site: dict[str, Any] = {
        "settings": {name: getattr(settings, name) for name in _SETTINGS},
        "routes": list(_routes(get_resolver())),
        "assets": assets(),
        "apps": APPS,
        "runtime": runtime.VERSION,
    }
    texts = {name: file.read_text("utf-8") for name, file in _sources()}
    texts["site.json"] = msgspec.json.encode(site, enc_hook=str).decode()
    return msgspec.json.encode(texts)


@cache
def version() -> str:
    catalogues = (file.read_bytes() for each in LANGUAGES for _, file in _catalogues(each))
    return sha256(b"".join((_texts(), *catalogues))).hexdigest()[:10]
