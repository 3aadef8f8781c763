"""Finding every kind of page and form by following links, and filling the forms in."""

import re
from collections import deque
from io import BytesIO
from typing import NamedTuple
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve
from django.utils import timezone

from league.backups.archives import write_archive
from league.core.models import League
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.files import write_file
from tests.builders import FOUNDED, PASSWORD, make_league
from tests.live.pages import Page
from tests.walk.asking import Asker
from tests.walk.expected import OWNER, RIGHTS, address_of
from tests.walk.world import RESULTS

_BY_NAME = {"current": PASSWORD, "password": "seven soggy goblins", "again": "seven soggy goblins"}
_BY_NAME |= {"slug": "fresh", "username": "nia"}


class Ask(NamedTuple):
    """A request that the pages offer."""

    asker: Asker
    method: str
    path: str
    # Those in the address, and those in the body.
    query: list
    fields: list

    @property
    def route(self):
        return resolve(self.path).view_name


def kind_of_field(name):
    """Fields that differ only in their side or their row are read by the same code."""
    return re.sub(r"\d+", "0", re.sub("home|away", "side", name.partition(":")[0]))


def kind_of_page(path):
    """Pages that differ only in whose they are, or in which part of the rulebook they edit."""
    found = resolve(path)
    named = (found.kwargs.get(part) for part in ("name", "extension", "kind"))
    return found.view_name, *named, str(found.kwargs.get("place", "")).partition(".")[0]


class Crawl:
    def __init__(self, world):
        self.world = world
        self.askers = {"visitor": Asker(), "owner": Asker(world.owner)}
        self.askers["commissioner"] = Asker(world.commissioner)
        # Each page's reply, each control of a form with its page, and the requests on offer.
        self.replies, self.controls, self.asks = {}, [], []
        self.buttons = set()
        starts = [address_of(world, route) for route in RIGHTS if "GET" in RIGHTS[route][1]]
        for match in (world.played, world.live, world.waiting):
            for route in ("match", "paper_result"):
                starts.append(address_of(world, route, match_id=match.pk))
        starts += [
            address_of(world, "match_form", match_id=world.live.pk, name=name)
            for name in ("more", "redraw", "sheet", "concede")
        ]
        starts.append(address_of(world, "buy_repair") + "?track=dry&levels=1")
        self.queue, self.seen = deque(starts), set()
        while self.queue:
            self._visit(self.queue.popleft())

    def _asker(self, path):
        route = resolve(path).view_name
        if route in ("login", "join", "reset"):
            return self.askers["visitor"]
        return self.askers["owner" if RIGHTS[route][0] == OWNER else "commissioner"]

    def _offer(self, method, address, fields=()):
        url = urlsplit(address)
        query = parse_qsl(url.query)
        if method == "GET":
            query, fields = [*query, *fields], []
        self.asks.append(Ask(self._asker(url.path), method, url.path, query, list(fields)))

    def _visit(self, address):
        path = urlsplit(address).path
        reply = self.replies[address] = self._asker(path).ask("GET", address)
        self._offer("GET", address)
        self.seen.add(self._kind(address))
        if "html" not in reply.get("Content-Type", ""):
            return
        page = Page(reply.words, address)
        for link in (urljoin(address, link) for link in page.links):
            inside = link.startswith("/") and not link.startswith(("/static/", "/leagues/far/"))
            if inside and (kind := self._kind(link)) not in self.seen:
                self.seen.add(kind)
                self.queue.append(link.partition("#")[0])
        for form in page.forms:
            self.controls += [(address, control) for control in form.controls]
            self.buttons |= {button.get("name") for button in form.buttons}
            entered = self._filled_in(form, resolve(path).view_name)
            for button in form.buttons or [{}]:
                action, fields = form.press(button, **entered)
                self._offer(form.method, urljoin(address, action), fields)

    def _kind(self, address):
        url = urlsplit(address)
        return kind_of_page(url.path), frozenset(name for name, _ in parse_qsl(url.query))

    def _filled_in(self, form, route):
        """Enough for most forms to be taken, so that one odd field gets as far as it can."""
        entered, sent = {}, dict(form.untouched())
        for control in form.controls:
            name, kind = control["name"], control.get("type", "text")
            if kind == "file":
                entered[name] = SimpleUploadedFile("sent", self._file_for(route))
            elif sent.get(name) or name in entered:
                continue
            elif "required" in control or kind == "radio" or name == "reason":
                offered = [*filter(None, form.offered(name))]
                by_type = {"number": control.get("min", "1"), "date": str(timezone.localdate())}
                typed = _BY_NAME.get(name) or by_type.get(kind, "Fresh")
                # The last, since the first of two lists of teams is often already taken.
                entered[name] = offered[-1 if name == "away" else 0] if offered else typed
            elif kind == "checkbox" and name not in sent:
                entered[name] = ""
        return entered

    def _file_for(self, route):
        if route == "load_league":
            league = League.objects.filter(slug="packed").first() or make_league("packed")
            write_archive(packed := BytesIO(), league, FOUNDED)
            return packed.getvalue()
        return write_file(default_rules(), "Far", 1) if route == "load_rules" else RESULTS
