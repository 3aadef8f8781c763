"""What is logged, and what is kept out of the log."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.encoding import escape_uri_path

from league.config.faults import outage

# Whatever looks random in a path or a query, so that a mistyped link is hidden as well.
TOKEN = re.compile(r"(?<=[/=])(?=[a-z_-]*[A-Z0-9])[A-Za-z0-9_-]{20,}")

requests = logging.getLogger("turfwar.requests")


class Formatter(logging.Formatter):
    """Hides tokens, and gives an outage one line in place of a traceback for every request."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if error and (outage(error) or record.name.startswith("django.security")):
            reason = " ".join(str(error).split())
            line = record.getMessage()
            brief = {"msg": line if reason in line else f"{line} ({reason})", "args": None}
            record = logging.makeLogRecord(
                vars(record) | brief | {"exc_info": None, "exc_text": None}
            )
        return TOKEN.sub("[hidden]", super().format(record))


class RequestLog:
    """One line for each request that tried to change something, or that failed."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        response = self.get_response(request)
        if request.method not in ("GET", "HEAD") or response.status_code >= 400:
            person = getattr(request, "person", None)
            requests.info(
                "%s %.200s %d %.0f ms%s",
                request.method,
                escape_uri_path(request.path),
                response.status_code,
                (time.perf_counter() - started) * 1000,
                f" by {person.username}" if person else "",
            )
        return response
