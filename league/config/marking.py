"""How a page's script tells our reply from a proxy's or a wifi portal's: see js/wire.js."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def mark_as_ours(get_response: Handler) -> Handler:
    def marked(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Turfwar"] = "1"
        return response

    return marked
