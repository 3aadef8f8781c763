"""A phone with no browser: the phone's own Python, and a coach who taps whatever its page shows."""

import json
import time
from contextlib import contextmanager
from random import Random
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from league.core.empty_database import throwaway_database
from league.offline.phone.serving import Phone
from tests.live.pages import Page

# These end a match early, or make it final.
_SELDOM = ("concede", "suspend", "walkover", "dispute", "confirm", "forms/stop", "share", "rosters")


def client_of(person):
    client = Client()
    client.force_login(person)
    return client


class Cellar:
    """Made with signal. `with cellar.no_signal():` its taps go to the phone's own database."""

    def __init__(self, match, person, seed=1, cookies=None):
        self.after = []
        self.client, self.match = client_of(person), match
        self.client.cookies.load(cookies or {})
        self.kit = self.client.get(match.league.page("match_kit", match)).json()
        self.id, self.steps, self.taps = str(uuid4()), [], []
        self.dice, self.whim = Random(seed), Random(f"whim {seed}")
        # Milliseconds by which the phone's clock is wrong.
        self.clock = 0

    @contextmanager
    def no_signal(self):
        with throwaway_database():
            self.phone = Phone()
            self.phone.random = self.dice
            self.page = Page(self.ask("", htmx=False)["body"])
            yield self

    def follow(self, earlier):
        """As the page does, for a match that begins while the `earlier` one waits to be sent."""
        self.after = [*earlier.after, {"kit": earlier.kit["sealed"], "steps": earlier.steps}]
        return self

    def ask(self, address, fields=None, htmx=True):
        path = address.removeprefix(self.kit["path"])
        asked = {"kit": self.kit["sealed"], "steps": self.steps, "host": "localhost", "path": path}
        asked |= {"fields": fields, "htmx": htmx, "at": int(time.time() * 1000) + self.clock}
        asked |= {"after": self.after, "speech": self.kit["speech"]}
        reply = json.loads(self.phone.answer(json.dumps(asked)))
        if fields is not None:
            self.taps.append((self.kit["path"] + path, fields))
        if reply["step"]:
            self.steps.append(reply["step"])
            self.page = Page(self.ask("poll/")["body"] if reply["status"] == 204 else reply["body"])
        return reply

    def tap(self, path, **fields):
        seen = self.page.ids["now"]["data-have"]
        sent = {"key": uuid4().hex, "seen": seen, **fields}
        reply = self.ask(path, [(name, str(value)) for name, value in sent.items()])
        assert reply["step"], reply["body"]
        return self

    def step(self, kind, **fields):
        """With the first answer to every question."""
        self.tap(f"steps/{kind}/", **fields)
        while form := next((f for f in self.page.forms if f.offered("question")), None):
            self.ask(*form.press(form.buttons[0]))
        return self

    def play_at_random(self, most=400):
        for _ in range(most):
            following = self.page.ids.get("next", {})
            if self.page.ids["now"]["data-status"] == "played" and self.whim.random() < 0.25:
                return
            buttons = [(form, button) for form in self.page.forms for button in form.buttons]
            onwards = [e for e in buttons if e[1] is following or "end_half" in str(e[1])]
            luck = self.whim.random()
            if onwards and luck < (0.15 if "href" in following else 0.8):
                self._press(*onwards[0])
            elif "href" in following and luck < 0.35:
                self._open(following["href"])
            else:
                self._any_of(self.page)

    def _any_of(self, page):
        sheets = [link for link in page.links if "/forms/" in link]
        buttons = [(form, button) for form in page.forms for button in form.buttons]
        usual = [each for each in (*sheets, *buttons) if not self._is_seldom(each)]
        if picked := usual and self.whim.choice(usual):
            self._open(picked) if isinstance(picked, str) else self._press(*picked)

    @staticmethod
    def _is_seldom(control):
        to = control if isinstance(control, str) else control[0].press(control[1])[0]
        return any(word in to for word in _SELDOM)

    def _open(self, link):
        self._any_of(Page(self.ask(link)["body"]))

    def _press(self, form, button):
        radios = {each["name"] for each in form.controls if each.get("type") == "radio"}
        picked = {name: self.whim.choice(form.offered(name)) for name in sorted(radios)}
        self.ask(*form.press(button, **picked))

    def log(self, **instead):
        log = {"format": "turfwar-phone-log-1", "id": self.id, "kit": self.kit["sealed"]}
        return json.dumps(log | {"steps": self.steps, "after": self.after} | instead).encode()

    def send(self, content=None, client=None, to=None):
        file = SimpleUploadedFile("log.json", content or self.log())
        return (client or self.client).post(to or self.kit["send"], {"log": file})
