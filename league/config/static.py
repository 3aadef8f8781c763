"""Static files that browsers keep for good, and that are never stale after an upgrade.

They are served from where they lie, with no collectstatic step. `{% static %}` adds a hash of the
file's content to its address; a request without the present hash is checked on every use.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

FOR_GOOD = "public, max-age=31536000, immutable"


@cache
def version(name: str) -> str:
    found = finders.find(name)
    return sha256(Path(found).read_bytes()).hexdigest()[:10] if found else ""


class Storage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        address = super().url(name)
        return f"{address}?v={version(name)}" if name else address


class Middleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        name = request.path_info.removeprefix(self.static_prefix)
        current = request.GET.get("v") == version(name)
        response["Cache-Control"] = FOR_GOOD if current else "no-cache"
        return response
