"""Odd input in every field, query and address, and users' text on every page."""

import re
from urllib.parse import quote, urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.walk.asking import Asker
from tests.walk.crawling import Crawl, kind_of_field, kind_of_page
from tests.walk.editions import hold_to_its_words
from tests.walk.expected import PARTS, RIGHTS, address_of
from tests.walk.world import FOREIGN, SECRET, foreign_rows

LONG = "x" * 10_000
ODD = ("a\0b", "9" * 30, LONG)
# Read by the same code for every form.
SHARED = ("csrfmiddlewaretoken", "key", "stamp")
# What the pages' scripts and other programs send, which no link shows.
UNLINKED = {
    "match_poll": ("revision", "have"),
    "team_feed": ("token",),
    "table": ("season", "ground"),
    "api:standings": ("season", "limit", "offset"),
    "api:pitch_history": ("ground",),
    **dict.fromkeys(
        ("teams", "statement", "former_players", "graveyard", "player", "ground"), ("page",)
    ),
    **dict.fromkeys(("rule_versions", "site", "corrections"), ("page",)),
}


def each_field(crawl):
    """One request for each kind of field on each kind of page."""
    seen = set()
    for ask in crawl.asks:
        named = [("query", name) for name in (*dict(ask.query), *UNLINKED.get(ask.route, ()))]
        for place, name in named + [("fields", name) for name in dict(ask.fields)]:
            kind = (ask.method, kind_of_page(ask.path), kind_of_field(name))
            kind = name if name in SHARED else kind
            if kind not in seen:
                seen.add(kind)
                yield ask, place, name


def send(ask, place, name, value):
    pairs = getattr(ask, place)
    if isinstance(dict(pairs).get(name), SimpleUploadedFile):
        value = SimpleUploadedFile(value, value.encode())
    ask = ask._replace(**{place: [*(pair for pair in pairs if pair[0] != name), (name, value)]})
    address = f"{ask.path}?{urlencode(ask.query)}"
    return ask.asker.ask(ask.method, address, ask.fields, inspect=foreign_rows)


# This league has none of these forms.
OF_THE_THIRD_SEASON = ("expensive_mistakes", "recovery", "redraft")


def faults_of(reply, theirs):
    if reply.status_code >= 500:
        yield f"error {reply.status_code}"
    if "<zq>" in reply.words and "html" in reply["Content-Type"]:
        yield "shows a name as markup"
    if LONG in str(reply.wrote):
        yield "stores 10,000 characters"
    if reply.found not in (None, theirs) or SECRET in str(reply.wrote):
        yield "reaches into another league"


@pytest.mark.slow
@pytest.mark.walk
def test_odd_input_or_another_leagues_id_in_any_field_does_no_harm(world, odd=ODD):
    crawl, theirs, wrong = Crawl(world), foreign_rows(), []
    fields = list(each_field(crawl))
    for ask, place, name in fields:
        outsider = ask.asker.person == world.owner
        for value in (*odd, str(FOREIGN)):
            reply = send(ask, place, name, value)
            faults = list(faults_of(reply, theirs))
            if SECRET in reply.words and not outsider:
                faults.append("shows another league")
            wrong += [f"{ask.method} {ask.path}, {name}={value[:12]!r}: {each}" for each in faults]
    assert not wrong, "\n".join(wrong)
    with_forms = {
        route for route, (_, methods) in RIGHTS.items() if methods[::2] == ("GET", "POST")
    }
    unsent = with_forms - {ask.route for ask in crawl.asks if ask.method == "POST"}
    assert unsent == {"set_up", *OF_THE_THIRD_SEASON}


def test_an_odd_part_of_any_address_is_never_a_server_error(world):
    askers, wrong = {"owner": Asker(world.owner), "commissioner": Asker(world.commissioner)}, []
    for route, (who, methods) in RIGHTS.items():
        asker = askers["owner" if who == ("owner",) else "commissioner"]
        # Every route of a league but the feeds and the API loads it in the same way.
        own_slug = route.startswith(("api:", "team_feed", "match_poll", "take_charge", "league"))
        for part in (part for part in PARTS[route] if part != "slug" or own_slug):
            address = address_of(world, route, **{part: 7777777})
            for value in ODD:
                odd = address.replace("7777777", quote(value)) + "?revision=1"
                if (status := asker.ask(methods[-1], odd).status_code) >= 500:
                    wrong.append(f"{route}, {part}={value[:12]!r}: error {status}")
    assert not wrong, "\n".join(wrong)


def test_names_stay_text_and_every_field_states_its_limit(world):
    crawl, wrong = Crawl(world), set()
    for address, reply in crawl.replies.items():
        kind, headers = reply.get("Content-Type", ""), str(dict(reply.headers))
        assert reply.status_code < 500, address
        if "<zq>" in headers or ("<zq>" in reply.words and re.search("html|svg", kind)):
            wrong.add(f"{address} shows a name as markup")
        if re.search(r'"/static/[^"?]*"', reply.words):
            wrong.add(f"{address} names a static file without its version")
        if "&amp;lt;zq" in reply.words:
            wrong.add(f"{address} escapes a name twice")
        if 'type="file"' in reply.words and not re.search(r"up to [\d.,]+ [kM]B", reply.words):
            wrong.add(f"{address} states no limit for its file")
    for address, control in crawl.controls:
        kind = control.get("type", "text") if control["tag"] != "select" else "select"
        limit = {"text": "maxlength", "password": "maxlength", "number": "max"}.get(kind)
        if limit and limit not in control:
            wrong.add(f"{address}: {kind_of_field(control['name'])} states no limit")
    assert not wrong, "\n".join(sorted(wrong))
    assert sum("&lt;zq&gt;" in reply.words for reply in crawl.replies.values()) > 100
    hold_to_its_words(crawl, "crp")
