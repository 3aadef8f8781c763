"""A browser's part in the talk with a `Site`: one kept connection, cookies and gzip."""

import gzip
import time
from dataclasses import dataclass
from email.message import Message
from functools import cached_property
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.live.pages import Page
from tests.live.seed import PASSWORD

# What a request raises if no whole reply came.
NO_ANSWER = (OSError, HTTPException)
# The server hangs up on a connection that has been idle for two minutes.
_IDLE = 60


@dataclass
class Reply:
    path: str
    status: int
    headers: Message
    # As it travelled, so compressed.
    body: bytes
    seconds: float

    @cached_property
    def text(self):
        packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()

    @cached_property
    def page(self):
        return Page(self.text, self.path)


class Phone:
    """For one thread at a time. It follows no redirect and repeats no request by itself."""

    def __init__(self, site):
        self.site = site
        self.cookies = {}
        self._connection = self._process = None
        self._used = 0

    def get(self, path, *, htmx=False):
        return self._request("GET", path, None, htmx)

    def post(self, path, fields, *, htmx=False):
        return self._request("POST", path, urlencode(fields).encode(), htmx)

    def upload(self, page, name, content):
        """Send a file with the one form of this page."""
        (form,) = page.page.forms
        parts = [(f'name="{field}"', value.encode()) for field, value in form.untouched()]
        parts.append((f'name="file"; filename="{name}"', content))
        heading = "--cut\r\nContent-Disposition: form-data; {}\r\n\r\n"
        body = b"".join(heading.format(what).encode() + data + b"\r\n" for what, data in parts)
        kind = "multipart/form-data; boundary=cut"
        return self._request("POST", form.action, body + b"--cut--\r\n", False, kind)

    def sign_in(self, username, password=PASSWORD):
        (form,) = self.get("/sign-in/").page.forms
        reply = self.post(*form.press({}, username=username, password=password))
        assert reply.status == 302, reply.text
        return self

    def play_as(self, slug, part):
        """Sign in to a demo league as "coach" or "commissioner"."""
        self.get("/sign-in/")
        token = {"csrfmiddlewaretoken": self.cookies["csrftoken"]}
        reply = self.post(f"/leagues/{slug}/play-as/{part}/", token)
        assert reply.status == 302, reply.text
        return self

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def _request(self, method, path, body, htmx, kind="application/x-www-form-urlencoded"):
        headers = {"Accept-Encoding": "gzip"}
        if self.cookies:
            headers["Cookie"] = "; ".join(map("=".join, self.cookies.items()))
        if body is not None:
            headers["Content-Type"] = kind
        if htmx:
            headers["HX-Request"] = "true"
        connection, started = self._connect(), time.perf_counter()
        try:
            connection.request(method, path, body, headers)
            with connection.getresponse() as response:
                content = response.read()
        except NO_ANSWER:
            self.close()
            raise
        self._used = time.perf_counter()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return Reply(path, response.status, response.headers, content, self._used - started)

    def _connect(self):
        port = self.site.port
        if self._process is not self.site.process or time.perf_counter() - self._used > _IDLE:
            self.close()
        if self._connection is None:
            self._connection = HTTPConnection("127.0.0.1", port, timeout=600)
            self._process = self.site.process
        return self._connection
