import re
from datetime import timedelta
from html import unescape

from django.core.cache import cache
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.rules.log import steps
from tests.playing import Scripted


def html(route, user=None):
    client = Client()
    if user:
        client.force_login(user)
    reply = client.get(reverse(route, args=["mud"]))
    assert reply.status_code == 200
    return reply.text


def words(markup):
    """Without the race, coach and form that follow a team's name."""
    markup = re.sub(r'<small class="byline">.*?</small>|<span class="form".*?</span>', "", markup)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def card(markup, heading):
    """The words from a heading up to the next one of its rank."""
    return words(re.split("<h2", markup.split(f">{heading}</h2>")[1])[0])


def play(cast, match=None, scorer="home"):
    """A 1-0 with its after-match rolls, which nobody has confirmed."""
    game = Scripted(match or cast.match).start().kickoff().touchdown(scorer, 4).finish()
    take_step(cast.act(), game.match, steps.Aftermath(), take_defaults=True)
    game.match.refresh_from_db()
    return game.match


def return_match(cast, **details):
    return add_fixture(cast.act(), cast.season, cast.away, cast.home, round=2, **details)


def pass_time(monkeypatch, by=timedelta(0)):
    """Move the clock on, and stop it there."""
    later = timezone.now() + by
    monkeypatch.setattr(timezone, "now", lambda: later)
    # The cache has a clock of its own, by which its pages would have timed out.
    cache.clear()
