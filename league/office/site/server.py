"""The web server inside `serve`."""

from socket import socket
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask

THREADS = 8
# Every open page keeps a connection. Windows cannot watch more than 512.
CONNECTIONS = 500


class _Task(WSGITask):
    def set_close_on_finish(self) -> None:
        # waitress hangs up after a reply with no length, even one that can have no body. Every
        # poll that finds nothing new gets such a reply, and would cost a new connection.
        asked_to = getattr(self.request, "connection_close", True)
        if self.has_body or self.version != "1.1" or asked_to:
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


def web_server(listening: socket) -> Any:
    server: Any = create_server(
        get_wsgi_application(),
        sockets=[listening],
        ident="Turfwar",
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        # Above our own limit, so that a file that is somewhat too big gets our own page.
        max_request_body_size=2 * settings.LARGEST_REQUEST,
        clear_untrusted_proxy_headers=not settings.BEHIND_PROXY,
    )
    server.channel_class = _Channel
    return server
