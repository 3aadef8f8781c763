"""What is checked of every request, whichever view it is for."""

import re
from collections.abc import Callable
from urllib.parse import urlencode

from django.conf import settings
from django.db import DataError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from league.config.errors import GARBLED, TOO_BIG, error_page

# What a database cannot hold: a NUL, half a character, or a number far beyond any id.
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]|\d{16}")


class Guards:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if _too_big(request):
            return error_page(request, 413, _(TOO_BIG))
        response = self.get_response(request)
        if response.status_code == 405 and response["Content-Type"].startswith("text/html"):
            words = _("Nothing was changed. Go back, and use the page’s own links and buttons.")
            allowed, response = response.get("Allow", ""), error_page(request, 405, words)
            response["Allow"] = allowed
        elif response.status_code == 302 and (htmx := HtmxDetails(request)):
            # Left to itself, htmx would swap the whole sign-in page into a corner of this one.
            sign_in = reverse("login")
            if response["Location"].startswith(sign_in):
                back = urlencode({"next": htmx.current_url_abs_path or "/"})
                return HttpResponseClientRedirect(f"{sign_in}?{back}")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Forms check their fields. This is the net under whatever a view reads directly."""
        if isinstance(error, ValueError | OverflowError | DataError) and _holds_junk(request):
            return error_page(request, 400, _(GARBLED))
        return None


def _too_big(request: HttpRequest) -> bool:
    length = request.META.get("CONTENT_LENGTH", "")
    size = int(length[:20]) if length.isascii() and length.isdigit() else 0
    if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return False
    may_upload = request.user.is_authenticated and not request.user.demo_league_id
    return size > settings.LARGEST_REQUEST or not may_upload


def _holds_junk(request: HttpRequest) -> bool:
    fields = (*request.GET.lists(), *request.POST.lists())
    random = ("key", "stamp", "csrfmiddlewaretoken")
    values = [value for name, values in fields if name not in random for value in values]
    return any(map(UNSTORABLE.search, [request.path, *values]))
