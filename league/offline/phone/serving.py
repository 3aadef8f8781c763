"""Answering the match page's requests. The page keeps the log: here is only what it adds up to."""

from random import SystemRandom
from typing import Any

import msgspec
from django.db import connection
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from league.core.languages import Speech, speaking
from league.core.rules.refusal import Refusal
from league.core.rules.translation import ENGLISH
from league.core.rules.words import gold
from league.offline.kits import taken_on_trust
from league.offline.playing import LocalMatch
from league.offline.rules.dice import NotedDice
from league.offline.rules.logs import MOST_STEPS, EarlierLog, RecordedPost
from matches.models import Event
from matches.rules.log.records import Record


class Asked(Struct):
    kit: str
    # The whole log so far.
    steps: list[RecordedPost]
    host: str
    path: str
    htmx: bool = False
    # None for a GET.
    fields: tuple[tuple[str, str], ...] | None = None
    at: int = 0
    after: tuple[EarlierLog, ...] = ()
    # The reader's, as it was when the kit was made.
    speech: Speech = Speech(ENGLISH)

    @property
    def start(self) -> tuple[str, tuple[EarlierLog, ...]]:
        """All that the steps are played on."""
        return self.kit, self.after


class Phone:
    def __init__(self) -> None:
        self.random: Any = SystemRandom()
        # What the database was built from. None while it cannot be relied on.
        self._start: tuple[str, tuple[EarlierLog, ...]] | None = None
        self._steps: list[RecordedPost] = []

    def answer(self, question: str) -> str:
        """JSON in and out. The reply has a `step` if one must be stored before it is shown."""
        asked = msgspec.json.decode(question, type=Asked)
        with speaking(*asked.speech):
            return self._answer(asked)

    def _answer(self, asked: Asked) -> str:
        step = None
        self._catch_up(asked)
        try:
            if asked.fields is None:
                response = self.local.get(asked.path, htmx=asked.htmx)
            else:
                response, step = self._post(asked, RecordedPost(asked.path, asked.fields, asked.at))
        except Refusal as refusal:
            response = _refused(refusal)
        reply = {"status": response.status_code, "headers": dict(response.headers), "step": step}
        return msgspec.json.encode(reply | {"body": response.content.decode()}).decode()

    def _catch_up(self, asked: Asked) -> None:
        """Replay what the database lacks after a reload, another tab's taps or a failed step."""
        start, self._start = self._start, None
        if start != asked.start or self._steps != asked.steps[: len(self._steps)]:
            # Django keeps a database in memory open, whoever asks.
            connection.ensure_connection()
            connection.connection.close()
            connection.connection = None
            after = [(taken_on_trust(earlier.kit), earlier.steps) for earlier in asked.after]
            self.local, self._steps = LocalMatch(taken_on_trust(asked.kit), asked.host, after), []
        for step in asked.steps[len(self._steps) :]:
            self.local.replay(step)
            self._steps.append(step)
        self._start = asked.start

    def _post(self, asked: Asked, step: RecordedPost) -> tuple[HttpResponse, RecordedPost | None]:
        if len(self._steps) >= MOST_STEPS:
            raise Refusal(
                "A phone can hold %(most)s steps of a match. It needs signal now.",
                most=gold(MOST_STEPS),
            )
        before, dice = self.local.progress(), NotedDice(source=self.random)
        # If the view fails after it has written, the database is built again from the log.
        self._start = None
        response = self.local.post(step, dice, htmx=asked.htmx)
        self._start = asked.start
        if self.local.progress().revision == before.revision:
            return response, None
        events = Event.objects.filter(match=self.local.kit.match, number__gt=before.last_event)
        bodies = events.values_list("body", flat=True)
        told = tuple(msgspec.json.decode(body, type=Record).title for body in bodies)
        refused = response.status_code >= 400
        self._steps.append(replace(step, dice=tuple(dice.fallen), told=told, refused=refused))
        return response, self._steps[-1]


def _refused(refusal: Refusal) -> HttpResponse:
    page = {"status": 403, "title": _("The referee says no"), "words": str(refusal)}
    notice = render_to_string("config/errors/_notice.html", page)
    return HttpResponse(notice, status=403, headers={"HX-Retarget": "#trouble"})
