"""What we change in waitress, over real HTTP. Run these before allowing a newer version."""

import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.urls import reverse

from league.config.server import HEAD_START_SECONDS, THREADS, web_server

held, released = threading.Event(), threading.Event()


def name_the_thread(environ, start_response):
    path = environ["PATH_INFO"]
    if path == "/hold/":
        held.set()
        released.wait()
    elif path == "/once-held/":
        held.wait()
    elif path == "/release/":
        released.set()
    start_response("204 No Content", [("Thread", str(threading.get_ident()))])
    return []


def serve():
    listening = socket.create_server(("127.0.0.1", 0))
    server = web_server(name_the_thread, listening)
    print(listening.getsockname()[1], flush=True)
    server.run()


@pytest.fixture(scope="module")
def port():
    command = [sys.executable, "-c", f"from {__name__} import serve; serve()"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as server:
        try:
            yield int(server.stdout.readline())
        finally:
            server.kill()


@pytest.fixture
def phone(port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        yield connection


def get(phone, path, **headers):
    phone.request("GET", path, headers=headers)
    with phone.getresponse() as reply:
        return reply.headers


def test_a_reply_with_no_body_keeps_the_connection_unless_the_phone_asks(phone):
    phone.connect()
    first = phone.sock
    assert [get(phone, "/")["Connection"] for _ in range(3)] == [None] * 3
    assert phone.sock is first
    assert get(phone, "/", Connection="close")["Connection"] == "close"


def test_polls_share_one_thread_that_serves_nothing_else(phone):
    def threads(*paths):
        return {get(phone, path)["Thread"] for path in paths * 3 * THREADS}

    poll, scores = reverse("match_poll", args=["mud", 1]), reverse("live_scores", args=["mud"])
    (lane,) = threads(f"{poll}?revision=1", scores)
    assert lane not in threads(reverse("match", args=["mud", 1]))


def test_a_poll_stands_aside_for_a_write_but_does_not_wait_for_its_end(phone, port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as writer:
        sent = time.monotonic()
        writer.request("POST", "/hold/")
        get(phone, "/once-held/")
        get(phone, reverse("match_poll", args=["mud", 1]))
        assert time.monotonic() - sent >= HEAD_START_SECONDS
        get(phone, "/release/")
        with writer.getresponse() as reply:
            assert reply.status == 204


def test_pages_taps_and_long_work_share_no_thread(phone):
    def threads(method, *paths):
        found = set()
        for path in paths * 3 * THREADS:
            phone.request(method, path)
            with phone.getresponse() as reply:
                found.add(reply.headers["Thread"])
        return found

    match = reverse("match", args=["mud", 1])
    routes = ("import_file", "take_back_import", "redraw_season", "remove_season")
    slow = [reverse(name, args=["mud", 1]) for name in routes]
    slow += [reverse(name, args=["mud"]) for name in ("new_season", "archive")]
    long = threads("POST", *slow) | threads("GET", reverse("table", args=["mud", "teams", "csv"]))
    reads, writes = threads("GET", match, "/healthz"), threads("POST", match)
    assert not (long & reads or long & writes or reads & writes)
