"""The web server inside `serve`.

It reaches into waitress twice, where waitress has no setting. So pyproject.toml caps the version,
and tests/config/test_server.py says whether a newer one will do.
"""

from socket import socket
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher, WSGITask

# Besides the one for polls. Each thread keeps some 5 MB that it has once used.
THREADS = 4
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


def _give_polls_their_own_lane(server: Any) -> None:
    """However many people watch, a tap never queues behind them, and shares Python with one."""
    polls, others = ThreadedTaskDispatcher(), server.task_dispatcher
    polls.set_thread_count(1)

    def add_task(channel: Any) -> None:
        is_poll = getattr(channel.requests[0], "path", "").endswith(("/poll/", "/live/"))
        (polls if is_poll else others).add_task(channel)

    server.add_task = add_task


def web_server(application: WSGIApplication, listening: socket) -> Any:
    server: Any = create_server(
        application,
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
    _give_polls_their_own_lane(server)
    return server
