"""Error pages in the product's look: whole, or as a fragment for htmx."""

import sys

from django.conf import settings
from django.core.exceptions import (
    BadRequest,
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.config.faults import Outage, outage
from league.core.rules.translation import Translated
from league.core.rules.words import gold

TITLES = Translated(
    {
        400: gettext_noop("That did not make sense"),
        403: gettext_noop("The referee says no"),
        404: gettext_noop("Out of bounds"),
        405: gettext_noop("That is not how this page is used"),
        413: gettext_noop("That is too big"),
        500: gettext_noop("A fumble, and it was ours"),
        503: gettext_noop("Play is suspended"),
    }
)
OUTAGES: Translated[Outage] = Translated(
    {
        "disk": gettext_noop("The server’s disk is full, so nothing new can be saved."),
        "database": gettext_noop("The server cannot reach its database."),
        "busy": gettext_noop("The server is busy with a long job."),
    }
)
RETRY_SECONDS = 5
GARBLED = gettext_noop(
    "The request holds something that this page cannot use. Nothing was changed."
)
TOO_BIG = gettext_noop(
    "Nothing was changed. An import can be up to 10 MB, a crest up to 20 MB, "
    "an archive up to 50 MB, and any other form up to 2.5 MB."
)


def error_page(
    request: HttpRequest, status: int, words: str, title: str = "", **more: object
) -> HttpResponse:
    fragment = request.headers.get("HX-Request") == "true"
    # The page for a fault knows nothing of the request, so it needs no session and no database.
    bare = status >= 500
    page = {"status": status, "title": title or TITLES[status], "words": words, "bare": bare}
    template = "config/errors/_notice.html" if fragment else "config/errors/page.html"
    response = HttpResponse(render_to_string(template, page | more, None if bare else request))
    response.status_code = status
    if fragment:
        # Beside the page and not in place of it, so that its buttons and what was typed remain.
        response["HX-Retarget"], response["HX-Reswap"] = "#trouble", "innerHTML"
    add_never_cache_headers(response)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django reports a session that could not be saved as a bad request.
    if outage(exception):
        return server_error(request)
    if isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        limits = {
            "fields": gold(settings.DATA_UPLOAD_MAX_NUMBER_FIELDS),
            "files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        }
        words = _(
            "Nothing was changed. A form can have up to %(fields)s fields and %(files)s files."
        )
        return error_page(request, 413, words % limits)
    if isinstance(exception, RequestDataTooBig):
        return error_page(request, 413, _(TOO_BIG))
    if isinstance(exception, DisallowedHost):
        words = _(
            "This site does not answer to that address. Whoever runs it can name the address "
            "in TURFWAR_URL, or start it with --lan."
        )
        return error_page(request, 400, words)
    words = (type(exception) is BadRequest and str(exception)) or _(GARBLED)
    return error_page(request, 400, words)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, str(exception) or _("You do not have the right to do that."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    words = _(
        "Nothing was changed. Go back, load the page again and send it once more. "
        "If this keeps happening, let this site keep cookies."
    )
    return error_page(request, 403, words, _("That form has expired"))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    words = _("There is no such page, or it belongs to a private league that you are not in.")
    if request.path.startswith("/api/"):
        detail = {"detail": "/api/v1/openapi.json lists the addresses."}
        return JsonResponse(detail, status=404, headers={"Access-Control-Allow-Origin": "*"})
    return error_page(request, 404, words)


def server_error(request: HttpRequest) -> HttpResponse:
    failed = outage(sys.exception())
    if not failed:
        words = _("Something went wrong on the server, and its log says what. Please try again.")
        return error_page(request, 500, words)
    if failed == "busy":
        return _busy(request)
    if pool := getattr(connection, "pool", None):
        # Drop the other dead connections now, or each would fail a request of its own.
        pool.check()
    advice = _(
        "All that was saved before is safe. Tell whoever runs the site, "
        "and try again when it is back: nothing will count twice."
    )
    response = error_page(request, 503, f"{OUTAGES[failed]} {advice}")
    response["Retry-After"] = RETRY_SECONDS
    return response


def _busy(request: HttpRequest) -> HttpResponse:
    """The page sends the form again as it came, unless it had a file or a password."""
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    private = request.FILES or any("password" in name for name, _value in fields)
    advice = _("Nothing was saved yet. Try again: nothing will count twice.")
    again = {"fields": [] if private else fields, "seconds": RETRY_SECONDS}
    response = error_page(request, 503, f"{OUTAGES['busy']} {advice}", _("Busy"), **again)
    response["Retry-After"], response["Turfwar-Busy"] = RETRY_SECONDS, "true"
    return response
