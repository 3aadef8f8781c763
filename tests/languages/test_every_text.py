"""All that a browser shows has gone through gettext."""

import re
import subprocess
import sys
from random import Random
from urllib.parse import urlencode

import pytest
from django.utils import timezone

from league.core.models import Cause, League, save_fields
from league.core.rules.translation import ENGLISH
from league.rulebooks.rules.editions import EDITIONS
from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.queries.log.events import MatchLog
from tests.builders import make_cast
from tests.languages.messages import ROOT
from tests.languages.pseudo import Proofreader, shown
from tests.live.pages import Page
from tests.playing import rough_step
from tests.walk.asking import Asker
from tests.walk.crawling import Crawl
from tests.walk.world import MARKUP, make_world

# A decimal comma where a browser reads a number.
BROKEN_NUMBER = re.compile(
    r'\b(?:style|[cr]?[xy][12]?|r|width|height|opacity|offset|value|max)="[^"(]*?\d,\d[^"]*"'
)
# What the walk types and uploads, and the teams in that file.
TYPED = (
    "Fresh",
    "fresh",
    "nia",
    "sent",
    "packed",
    "JSON is malformed: invalid character (byte 0)",
    "Höllenhunde",
    "Les Écorchés",
    "Rust, Dust & Bone",
)


def assert_none(faults):
    assert not faults, "\n".join(faults)


def faults_of(reader, replies):
    """Each piece of English, with the first page that shows it."""
    found = {}
    for address, reply in replies:
        assert reply.status_code < 500, address
        said = [str(each) for each in getattr(reply.wsgi_request, "_messages", ())]
        html = reply.words if "html" in reply.get("Content-Type", "") else ""
        for text in (*shown(html), *said):
            if english := reader.english_in(text):
                found.setdefault(english, f"{address}: {' '.join(text.split())[:80]}")
        found |= dict.fromkeys(BROKEN_NUMBER.findall(html), address)
    return [f"{english} <- {where}" for english, where in found.items()]


def in_causes(reader, league):
    words = Cause.objects.filter(league=league).values_list("words", flat=True)
    return sorted(
        {f"{english} <- {text}" for text in words if (english := reader.english_in(text))}
    )


@pytest.mark.parametrize("edition", [pytest.param("crp", marks=pytest.mark.slow), "bb2025"])
def test_every_page_and_the_answer_to_every_form(db, pseudo, edition):
    world = make_world(edition, pseudo)
    crawl = Crawl(world)
    replies = list(crawl.replies.items())
    forms = {ask.route: ask for ask in crawl.asks if ask.method == "POST"}
    # The form of the settings offers no pseudo-language, so it would choose English.
    del forms["league_settings"]
    for ask in forms.values():
        address = f"{ask.path}?{urlencode(ask.query)}"
        replies.append((f"POST {address}", ask.asker.ask("POST", address, ask.fields)))
    reader = Proofreader(
        MARKUP, f"{MARKUP}.csv", "Coach" + MARKUP, "Commissioner" + MARKUP, "Mudlarks", *TYPED
    )
    assert len(replies) > 250
    assert_none(faults_of(reader, replies) + in_causes(reader, world.league))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whole_match_with_each_of_its_sheets(db, pseudo, edition):
    cast = make_cast({"ground": {"cut": 13, "wet": 8}}, {"players": 9}, edition, pseudo)
    coach, random, replies = Asker(cast.coach), Random(edition), []
    page, log = cast.league.page("match", cast.match), MatchLog(cast.league, cast.match)
    opened = set()
    while step := rough_step(log, random, hires=True):
        log = take_step(cast.act(seed=random.random()), cast.match, step, take_defaults=True)
        replies.append((page, reply := coach.ask("GET", page)))
        for link in Page(reply.words).links:
            if link.startswith(page) and (link, log.state.phase) not in opened:
                opened.add((link, log.state.phase))
                replies.append((link, coach.ask("GET", link.partition("#")[0])))
    assert log.state.phase == "over"
    assert_none(faults_of(Proofreader(), replies))


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_logs_of_many_matches(db, pseudo, edition):
    cast, random, texts = make_cast(edition=edition, language=pseudo), Random(edition), set()
    for _ in range(12):
        match = add_fixture(cast.act(), cast.season, cast.home, cast.away)
        log = MatchLog(cast.league, match)
        while step := rough_step(log, random):
            act = cast.act(at=timezone.now(), seed=random.random())
            log = take_step(act, match, step, take_defaults=True)
        for record in (event.record for event in log.events):
            texts.update((record.title, *record.lines))
            texts.update(text for each in record.answers for text in (each.label, each.shown))
        cast.home, cast.away = cast.away, cast.home
    reader = Proofreader()
    assert_none([*filter(reader.english_in, texts), *in_causes(reader, cast.league)])


def test_the_walk_would_notice_english(db, pseudo):
    cast = make_cast(language=pseudo)
    save_fields(League.objects.get(pk=cast.league.pk), language=ENGLISH)
    page = cast.league.page("standings")
    assert "Standings" in " ".join(faults_of(Proofreader(), [(page, Asker().ask("GET", page))]))


def test_nothing_is_translated_while_it_is_imported():
    """It would stay in the language of whoever came first."""
    script = """
import traceback, django
django.setup()
from django.urls import get_resolver
from django.utils.translation import trans_real
from league.core.rules import translation as ours

def caught(*arguments):
    # A lazy text is looked at to see if it is empty, and stays lazy.
    if "functional.py" not in (stack := "".join(traceback.format_stack())):
        print(stack)
    return "en"

ours.follow(caught)
trans_real.DjangoTranslation.gettext = caught
get_resolver().url_patterns
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
