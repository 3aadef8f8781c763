"""Discord's and Slack's webhooks: their addresses, what they take and what they answer."""

import json
import re
import textwrap
from collections.abc import Iterator
from datetime import timedelta
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from django.conf import settings

from league.core.rules.refusal import Refusal

KNOWN = {
    "https://discord.com": "Discord",
    "https://discordapp.com": "Discord",
    "https://ptb.discord.com": "Discord",
    "https://canary.discord.com": "Discord",
    "https://hooks.slack.com": "Slack",
}
PATIENCE = timedelta(seconds=10)
# Slack takes one post a second. Discord says what it takes in each answer.
BETWEEN_POSTS = timedelta(seconds=1)
LONGEST_WAIT = timedelta(hours=24)
# Discord takes 2,000 characters, and a link must fit as well.
ROOM = 1600

_ADDRESS = re.compile(r"https?://[!-~]+")
_DISCORD_PATH = re.compile(r"/api(?:/v\d+)?(?P<webhook>/webhooks/\d+/[\w-]+)")
# With no version Discord answers as version 6, whose waits may be in milliseconds.
_DISCORD_API = "/api/v10"
# Discord's error code for a post to a forum channel that names no thread.
_NEEDS_A_THREAD = b"220001"
# A link is left as it is, since Discord shows a backslash inside one.
_LINK_OR_MARKDOWN = re.compile(r"(?P<link>https?://[^\s<>\[\]`|\\]+)|[\\*_~`|<>#@\[\]()-]")


class ServiceReply(NamedTuple):
    # None: there was none.
    status: int | None
    # How long the service asks us to leave it alone.
    wait: timedelta = BETWEEN_POSTS
    # With no status: the post went out, and only the answer did not come in time.
    too_slow: bool = False
    needs_a_thread: bool = False


def _origin(url: SplitResult) -> str:
    return f"{url.scheme}://{url.netloc.lower()}"


def service_of(address: str) -> str:
    """Its name, or for another host that the site's owner allows, that host."""
    url = urlsplit(address)
    return KNOWN.get(_origin(url), url.netloc)


def checked_address(address: str) -> str:
    try:
        url = urlsplit(address if _ADDRESS.fullmatch(address) else "")
    except ValueError:
        url = urlsplit("")
    if not url.netloc:
        raise Refusal("That is not an address. A webhook’s address begins with https://")
    service = KNOWN.get(_origin(url))
    if not service and _origin(url) not in settings.CHAT_HOSTS:
        raise Refusal(
            "Only Discord’s and Slack’s webhooks are accepted. The site’s owner can allow "
            "another host with TURFWAR_CHAT_HOSTS."
        )
    is_webhook = {
        "Discord": _DISCORD_PATH.fullmatch(url.path),
        "Slack": url.path.startswith("/services/"),
    }
    if service and not is_webhook[service]:
        raise Refusal(
            "That is an address at %(service)s, but not the whole address of a webhook.",
            service=service,
        )
    return address


def _escaped(text: str) -> str:
    return _LINK_OR_MARKDOWN.sub(lambda found: found["link"] or f"\\{found[0]}", text)


def in_parts(text: str) -> Iterator[str]:
    """Each short enough for one post, broken between lines where that can be done."""
    part = ""
    for line in text.splitlines():
        fits = len(_escaped(line)) <= ROOM
        for piece in [line] if fits else textwrap.wrap(line, ROOM // 2, break_on_hyphens=False):
            if part and len(_escaped(f"{part}\n{piece}")) > ROOM:
                yield part.strip()
                part = ""
            part += f"\n{piece}" if part else piece
    yield part.strip()


def _request(address: str, text: str, link: str) -> Request:
    url = urlsplit(address)
    body: dict[str, Any]
    if discord := _DISCORD_PATH.fullmatch(url.path):
        # Without `wait`, a post that Discord could not save is answered as a success.
        query = urlencode(dict(parse_qsl(url.query), wait="true"))
        url = url._replace(path=_DISCORD_API + discord["webhook"], query=query)
        content = f"{_escaped(text)}\n<{link}>" if link else _escaped(text)
        body = {"content": content, "allowed_mentions": {"parse": []}}
    else:
        plain = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        # Some services that take Slack's format call everyone at a bare @channel.
        plain = plain.replace("@", "@\N{ZERO WIDTH SPACE}")
        body = {"text": f"{plain}\n{link}".strip(), "mrkdwn": False, "unfurl_links": False}
    # Discord may block a request whose agent does not begin like this.
    headers = {"Content-Type": "application/json", "User-Agent": "DiscordBot (Turfwar, 1)"}
    return Request(url.geturl(), json.dumps(body).encode(), headers)


class _StayPut(HTTPRedirectHandler):
    """A redirect could lead to any host."""

    def redirect_request(self, *arguments: Any) -> None:
        return None


def send(address: str, text: str, link: str) -> ServiceReply:
    """An error's own words are not kept, since they can repeat the address."""
    try:
        reply = build_opener(_StayPut).open(
            _request(address, text, link), timeout=PATIENCE.total_seconds()
        )
    except HTTPError as error:
        reply = error
    except TimeoutError:
        # A timeout while connecting or sending comes wrapped in a `URLError`.
        return ServiceReply(None, too_slow=True)
    except (OSError, HTTPException):
        return ServiceReply(None)
    with reply:
        spent = reply.headers.get("X-RateLimit-Remaining") == "0"
        asked = reply.headers.get("Retry-After") or (
            reply.headers.get("X-RateLimit-Reset-After", "") if spent else ""
        )
        seconds = float(asked) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", asked) else 0
        wait = min(max(timedelta(seconds=seconds), BETWEEN_POSTS), LONGEST_WAIT)
        is_forum = reply.status == 400 and _NEEDS_A_THREAD in _start_of(reply)
        return ServiceReply(reply.status, wait, needs_a_thread=is_forum)


def _start_of(reply: Any) -> bytes:
    try:
        return bytes(reply.read(500))
    except (OSError, HTTPException):
        return b""
