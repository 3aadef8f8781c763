"""Requests to the match page's own views, on a kit's database. For the phone and the replay."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.messages import get_messages
from django.contrib.messages.middleware import MessageMiddleware
from django.core.exceptions import BadRequest, PermissionDenied, SuspiciousOperation
from django.core.handlers.wsgi import WSGIRequest
from django.http import Http404, HttpResponse
from django.urls import resolve
from django_htmx.middleware import HtmxDetails

from league.core.keys import key_of
from league.core.models import League, User
from league.core.rules.refusal import Refusal
from league.core.rules.translation import active_language
from league.offline.kits import Kit
from league.offline.rules.dice import Die, NotedDice
from league.offline.rules.logs import RecordedPost
from league.offline.unpacking import create_tables, instance, unpack
from matches.models import Match

PLAY_VIEWS = "matches.views.play."
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class LocalMatch:
    """Call it with an empty SQLite as this thread's database. It speaks the active language."""

    def __init__(
        self,
        kit: Kit,
        host: str = "localhost",
        after: Sequence[tuple[Kit, Sequence[RecordedPost]]] = (),
        language: str | None = None,
    ) -> None:
        """`after` has the matches that come before it on the same phone, in the order played.

        The log is written in `language`, or else in that of the kit's league.
        """
        kits = [*(earlier for earlier, _ in after), kit]
        create_tables(kits)
        self.host, self.now, self.language = host, _EPOCH, language
        for number, (earlier, steps) in enumerate(after):
            self._take_up(earlier, kits[:number])
            for step in steps:
                self.replay(step)
        self._take_up(kit, kits[:-1])

    def _take_up(self, kit: Kit, earlier: Sequence[Kit]) -> None:
        unpack(kit, earlier)
        self.kit = kit
        self.person = instance(User, kit.row(User, kit.person))
        self.league = instance(League, kit.row(League, kit.league))
        self.league.language = self.language or self.league.language
        League.objects.update(language=self.league.language)
        self.address = self.league.page("match", kit.match)
        self.now = max(self.now, kit.made_at)
        # The keys of the steps so far, as the log has them.
        self.keys: set[str | None] = set()
        # Those of the dice that no event holds, as for expensive mistakes that a start settles.
        self.team_dice: dict[int, list[Die]] = {team: [] for team in kit.teams}

    def progress(self) -> Any:
        """The match's revision, last event and waiting step."""
        fields = ("revision", "last_event", "pending")
        return Match.objects.values_list(*fields, named=True).get(pk=self.kit.match)

    def get(self, path: str, *, htmx: bool = False) -> HttpResponse:
        return self._answer(self._request("GET", path, b"", htmx))

    def post(self, step: RecordedPost, dice: NotedDice, *, htmx: bool = False) -> HttpResponse:
        request = self._request("POST", step.path, urlencode(step.fields).encode(), htmx)
        self.now = max(self.now, _EPOCH + timedelta(milliseconds=step.at))
        own = {team: NotedDice(source=dice) for team in self.kit.teams}
        request.recorded = self.now, dice, own, self.kit.rules_revision
        response = self._answer(request)
        # A view leaves its refusal as a message, if the request is not from htmx.
        if said := [str(message) for message in get_messages(request)]:
            if step.refused:
                return response
            raise Refusal(said[0])
        for team, noted in own.items():
            self.team_dice[team] += noted.fallen
        self.keys.add(key_of(request))
        return response

    def replay(self, step: RecordedPost) -> None:
        """A step is in a log only if it changed the match, with just these dice."""
        before, dice = self.progress(), NotedDice(step.dice)
        self.post(step, dice)
        if self.progress().revision == before.revision:
            raise Refusal("It changes nothing.")
        if dice.left:
            raise Refusal("It has more dice than the rules roll.")

    def _request(self, method: str, path: str, body: bytes, htmx: bool) -> Any:
        path, _, query = path.partition("?")
        request: Any = WSGIRequest(
            {
                "REQUEST_METHOD": method,
                "PATH_INFO": (self.address + path).encode().decode("latin-1"),
                "QUERY_STRING": query.encode().decode("latin-1"),
                "CONTENT_TYPE": "application/x-www-form-urlencoded",
                "CONTENT_LENGTH": len(body),
                "HTTP_HOST": self.host,
                "HTTP_HX_REQUEST": "true" if htmx else "",
                "wsgi.input": BytesIO(body),
                "wsgi.url_scheme": "https",
            }
        )
        request.user, request.htmx = self.person, HtmxDetails(request)
        request.session = {}
        # Or the view would switch to the league's language, and leave it on.
        request.COOKIES = {settings.LANGUAGE_COOKIE_NAME: active_language()}
        return request

    def _answer(self, request: WSGIRequest) -> HttpResponse:
        try:
            found = request.resolver_match = resolve(request.path_info)
            if not found.func.__module__.startswith(PLAY_VIEWS):
                raise Http404
            MessageMiddleware(found.func).process_request(request)
            response: HttpResponse = found.func(request, **found.kwargs)
        except Http404:
            raise Refusal("That is not part of the match page.") from None
        except (PermissionDenied, BadRequest, SuspiciousOperation) as error:
            raise Refusal(str(error)) from None
        return response
