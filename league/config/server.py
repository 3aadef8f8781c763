"""The web server inside `serve`."""

from collections.abc import Iterable
from socket import socket
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from waitress.server import create_server

from league.config.background import start_background_work
from league.config.wsgi import application

# Enough for pages to be served while a few taps wait for the lock.
THREADS = 8
# Every open page keeps a connection. Windows cannot watch more than 512.
CONNECTIONS = 500
# Longer than Caddy's two minutes, or it could send a request down a connection as we close it.
IDLE_SECONDS = 150


def _application(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """Waitress would send a body after HEAD, which a client would take for its next reply."""
    response: Any = application(request, start_response)
    if request["REQUEST_METHOD"] != "HEAD":
        return cast(Iterable[bytes], response)
    response.close()
    return []


def web_server(listening: socket) -> Any:
    start_background_work()
    return create_server(
        _application,
        sockets=[listening],
        ident="Turfwar",
        threads=THREADS,
        connection_limit=CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        asyncore_use_poll=True,
        # Above our own limit, so that a file that is somewhat too big gets our own page.
        max_request_body_size=2 * settings.LARGEST_REQUEST,
        clear_untrusted_proxy_headers=not settings.BEHIND_PROXY,
    )
