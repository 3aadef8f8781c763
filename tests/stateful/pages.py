"""What the pages owe to their readers, checked as the league is run at random."""

from contextlib import contextmanager
from html import unescape
from unittest.mock import patch

from matches.models import Award, Docking, WriteUp
from matches.queries.losses import contributions, gone
from matches.queries.results.write_ups import write_ups
from tests.live.pages import Page
from tests.walk.asking import Asker


def things_put_in(world):
    """Counted from the rows, each with a word that a preview must have to have named it."""
    dated = world.matches.filter(status="scheduled", agreed_for__isnull=False)
    kinds = {
        "award": Award.objects.all(),
        "points": Docking.objects.filter(cause__stands=True),
        "write-up": WriteUp.objects.filter(pk__in=write_ups().values("pk")),
        "crest": world.teams.filter(crest__isnull=False),
        "motto": world.teams.exclude(motto=""),
        "date": dated,
    }
    return {(word, pk) for word, rows in kinds.items() for pk in rows.values_list("pk", flat=True)}


# These moves are made on a page that previews them.
PREVIEWED = {
    *("void", "correct", "take_a_correction_back", "take_an_import_back", "remove_a_mistake"),
    *("next_season", "change_the_season", "settle", "organise", "withdraw"),
}
# These are asked for in order to take such a thing away.
MEANT = {"dress_up", "write", "agree_a_date", "change_a_fixture"}


@contextmanager
def nothing_goes_unnamed(world, move):
    before, listed = things_put_in(world), contributions(world.league)
    yield
    named = " ".join(gone(listed, contributions(world.league))) * (move in PREVIEWED)
    begun = world.matches.exclude(status__in=("scheduled", "cancelled")).values_list("pk")
    spent = {("date", pk) for (pk,) in begun}
    for word, pk in before - things_put_in(world) - spent:
        assert move in MEANT or word in named, f"{move} took away a {word} ({pk}) without a word"


def buttons_are_accepted(world):
    """On the pages of the match that changed last, and of its home team, as a coach sees them."""
    match = world.matches.order_by("events__cause").exclude(last_event=0).last()
    person = match and match.home.coach
    if not person:
        return
    reader, page_of = Asker(person), world.league.page
    with patch("django.utils.timezone.now", lambda: world.now):
        for address in (
            page_of("match", match),
            page_of("match_date", match),
            page_of("team", match.home),
        ):
            for form in Page(reader.ask("GET", address).words, address).forms:
                _press_each(reader, form)


def _press_each(reader, form):
    """A button that needs something to be typed or ticked first is left alone."""
    needs = (c.get("type") in ("checkbox", "radio") or "required" in c for c in form.controls)
    if form.method != "POST" or any(needs):
        return
    for button in (each for each in form.buttons if "disabled" not in each):
        address, fields = form.press(button)
        with patch("django.contrib.messages.error") as refused:
            reply = reader.ask("POST", address, fields)
        why = refused.call_args.args[1] if refused.called else unescape(reply.words)[:200]
        assert reply.status_code < 400 and not refused.called, f"{address} is offered: {why}"
