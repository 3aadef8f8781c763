"""The web server inside `serve`.

It reaches into waitress where waitress has no setting. So pyproject.toml caps the version,
and tests/config/test_server.py says whether a newer one will do.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from socket import socket
from threading import Event
from time import monotonic
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher, WSGITask

# Each kind of request has threads of its own. A thread keeps some 5 MB that it has once used.
THREADS = 3
LANES = {"polls": 1, "long": 2, "reads": THREADS, "writes": THREADS}
# What can take seconds in a large league: files in and out, and drawing or removing a season.
_LONG = re.compile(r"/(import/.+|tables/.+|(seasons/new|redraw|remove|archive|load|download)/)$")
# A tap gives way at each query, and then waits this long for a thread that is doing long work.
SWITCH_SECONDS = 0.001
# Every open page keeps a connection. Windows cannot watch more than 512.
CONNECTIONS = 500
# Longer than Caddy's two minutes, or it could send a request down a connection as we close it.
IDLE_SECONDS = 150
# A poll stands aside for a write's first moments, and no longer: the write may wait for the lock.
HEAD_START_SECONDS = 0.1
_writes_under_way: dict[Event, float] = {}


@contextmanager
def _head_start() -> Iterator[None]:
    done = Event()
    _writes_under_way[done] = monotonic() + HEAD_START_SECONDS
    try:
        yield
    finally:
        del _writes_under_way[done]
        done.set()


class _Task(WSGITask):
    def service(self) -> None:
        lane = _lane_of(self.request)
        if lane == "polls":
            for write, until in _writes_under_way.copy().items():
                write.wait(until - monotonic())
        with _head_start() if lane == "writes" else nullcontext():
            super().service()

    def set_close_on_finish(self) -> None:
        # waitress hangs up after a reply with no length, even one that can have no body. Every
        # poll that finds nothing new gets such a reply, and would cost a new connection.
        asked_to = getattr(self.request, "connection_close", True)
        if self.has_body or self.version != "1.1" or asked_to:
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


def _lane_of(request: Any) -> str:
    path = getattr(request, "path", "")
    if path.endswith(("/poll/", "/live/")):
        return "polls"
    if _LONG.search(path):
        return "long"
    return "writes" if getattr(request, "command", "") == "POST" else "reads"


def _give_each_kind_its_lane(server: Any) -> None:
    """A tap never queues behind watchers or long work, nor a page behind taps that are waiting."""
    lanes = {name: ThreadedTaskDispatcher() for name in LANES} | {"writes": server.task_dispatcher}
    for name, lane in lanes.items():
        lane.set_thread_count(LANES[name])
    server.add_task = lambda channel: lanes[_lane_of(channel.requests[0])].add_task(channel)


def web_server(application: WSGIApplication, listening: socket) -> Any:
    server: Any = create_server(
        application,
        sockets=[listening],
        ident="Turfwar",
        threads=0,
        connection_limit=CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        asyncore_use_poll=True,
        # Above our own limit, so that a file that is somewhat too big gets our own page.
        max_request_body_size=2 * settings.LARGEST_REQUEST,
        clear_untrusted_proxy_headers=not settings.BEHIND_PROXY,
    )
    server.channel_class = _Channel
    _give_each_kind_its_lane(server)
    sys.setswitchinterval(SWITCH_SECONDS)
    return server
