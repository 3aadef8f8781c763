"""The fields that each address reads and the causes that are written, found by sending every form.

A field counts if the view looks it up, so it does not matter which code does that.
"""

import re
import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import resolve
from django.utils.datastructures import MultiValueDict

from league.core.models import Cause
from tests.walk.crawling import Crawl
from tests.walk.world import make_world

from .unlinked import rare_actions, unlinked

# Looked up in passing, by Django or by code that several addresses share, and of no effect there.
_IDLE = re.compile(r".* (file-clear|csrfmiddlewaretoken)|.*/steps/start/ (amends|another)")


def take():
    world, fields, kinds = make_world(), defaultdict(set), set()
    for asker, method, address, sent, headers in _requests(world):
        with _reading(dict(sent)) as read:
            reply = asker.ask(method, address, sent, inspect=_cause_kinds, **headers)
        if reply.status_code not in (404, 405):
            shape = f"{method} {_shape(address)}"
            named = {_unnumbered(name) for name in read if not _IDLE.fullmatch(f"{shape} {name}")}
            fields[shape] |= named
            kinds |= reply.found or set()
    rare_actions(world)
    # The walk's world makes up the kind "wear".
    return SimpleNamespace(
        league=world.league,
        fields={shape: sorted(names) for shape, names in fields.items()},
        cause_kinds={kind: [] for kind in (kinds | _cause_kinds()) - {"wear"}},
    )


def _requests(world):
    crawl, seen = Crawl(world), set()
    for ask in (ask for ask in crawl.asks if ask.method == "POST" and "/far/" not in ask.path):
        pairs = [pair for pair in ask.fields if pair[0] not in ("key", "csrfmiddlewaretoken")]
        if (kind := (_shape(ask.path), _unnumbered(str([*ask.query, *pairs])))) not in seen:
            seen.add(kind)
            yield ask.asker, "POST", f"{ask.path}?{urlencode(ask.query)}", ask.fields, {}
    for request in unlinked(world):
        yield crawl.askers["commissioner"], *request


def _cause_kinds():
    return set(Cause.objects.values_list("kind", flat=True).distinct())


def _shape(address):
    path = address.partition("?")[0]
    if token := resolve(path).kwargs.get("token"):
        path = path.replace(token, "TOKEN")
    return re.sub(r"/\d+", "/N", path.replace("/mud/", "/SLUG/"))


def _unnumbered(name):
    return re.sub(r"(?<=team_)[0-9a-f]+|\d+", "N", name)


@contextmanager
def _reading(sent):
    read = set()

    def watched(method):
        def look_up(data, name, *rest, **options):
            # Parsing a request looks up each of its names, too.
            parsing = sys._getframe(1).f_code.co_name == "setlistdefault"
            if not parsing and (isinstance(data, QueryDict) or name in sent):
                read.add(name)
            return method(data, name, *rest, **options)

        return look_up

    with ExitStack() as stack:
        for method in ("__getitem__", "__contains__", "getlist"):
            spy = watched(getattr(MultiValueDict, method))
            stack.enter_context(patch.object(MultiValueDict, method, spy))
        yield read
