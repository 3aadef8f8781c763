"""Every form, sent again under one key: as it was, and then with other values."""

from itertools import islice
from urllib.parse import urlencode

import pytest
from django.contrib.messages import ERROR
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from matches.actions.play.undo import undo
from matches.actions.results.corrections import void
from tests.builders import act_in
from tests.live.pages import Page
from tests.walk.crawling import Crawl, kind_of_page
from tests.walk.expected import RIGHTS

# Signing in or out, or a new password, ends the session that the walk is using.
OF_THE_SESSION = ("login", "logout", "join", "reset", "change_password")
# No change to one field makes a roster legal, so the builder's own tests send it twice.
OF_THE_BUILDER = ("new_team", "build_roster")
MOST_TRIES = 3
# A button that stands among fields which it does not read, and asks for what is then already so.
READS_NO_FIELD = {("match_dice", "switches"), ("improve", "roll")}


def send(ask):
    """The request as it was last sent, and its reply. A preview is agreed to."""
    address = f"{ask.path}?{urlencode(ask.query)}"
    reply = ask.asker.ask("POST", address, ask.fields, keep=True)
    buttons = (button for form in Page(reply.words).forms for button in form.buttons)
    agreeing = next((each for each in buttons if each.get("name") in ("save", "agreed")), None)
    if agreeing is None or agreeing["name"] in dict(ask.fields):
        return ask, reply
    return send(ask._replace(fields=[*ask.fields, (agreeing["name"], agreeing.get("value", ""))]))


def claims_success(reply):
    said = reply.wsgi_request._messages._queued_messages
    shows_a_link = reply.status_code == 200 and "data-copy" in reply.words
    return (reply.status_code == 302 or shows_a_link) and all(each.level < ERROR for each in said)


def other_values(value, control):
    if isinstance(value, SimpleUploadedFile):
        value.seek(0)
        return [SimpleUploadedFile(value.name, value.read() + b"\n")]
    if control.get("type") == "number":
        start, step = int(value or control.get("min") or 0), int(control.get("step", 1))
        return [str(start + step), str(start + 2 * step)]
    if control.get("type") == "text":
        return [value + "er", value + "est"]
    return [each for each in control.get("options", ()) if each and each != value][:2]


def variants(ask, crawl):
    """The form with one field changed, and then with another of its buttons pressed."""
    controls = {control["name"]: control for _, control in crawl.controls}
    controls |= {c["name"]: c for address, c in crawl.controls if address.startswith(ask.path)}
    for name, value in sorted(ask.fields, key=lambda field: field[0] == "reason"):
        for other in other_values(value, controls.get(name, {})):
            yield ask._replace(fields=[(n, other if n == name else was) for n, was in ask.fields])
    key = ("key", dict(ask.fields)["key"])
    yield from (each for each in crawl.asks if each != ask and key in each.fields)


def each_form(crawl):
    """One of each route, kind of step and named button."""
    found = {}
    for ask in crawl.asks:
        keyed = "key" in dict(ask.fields) and "POST" in RIGHTS[ask.route][1]
        if keyed and ask.route not in OF_THE_SESSION + OF_THE_BUILDER:
            button = next((name for name, _ in ask.fields[-1:] if name in crawl.buttons), None)
            found.setdefault((kind_of_page(ask.path)[:-1], button), ask)
    return [(ask, button) for (_, button), ask in found.items()]


def first_saved(tries):
    """As it stands, a form that edits something has nothing to save."""
    sent = map(send, tries)
    return next((ask for ask, reply in sent if reply.stored and claims_success(reply)), None)


def clear_the_tables(world):
    """Seasons cannot be begun or drawn again while a match is being played."""
    for match in (world.live, world.played):
        void(act_in(world.league), match, "To clear the tables")
    undo(act_in(world.league), world.waiting)


@pytest.mark.slow
@pytest.mark.walk
def test_a_key_that_comes_again_never_claims_a_success_that_stored_nothing(world):
    crawl, wrong, saved, saved_twice = Crawl(world), [], set(), set()
    for form, button in each_form(crawl):
        tries = iter([form, *islice(variants(form, crawl), MOST_TRIES)])
        with transaction.atomic():
            if form.route in ("new_season", "redraw_season"):
                clear_the_tables(world)
            if first := first_saved(tries):
                saved.add(form.route)
                _, same = send(first)
                if same.status_code >= 400 or "INSERT" in same.stored:
                    wrong.append(f"{form.path}, repeated: {same.status_code}, wrote {same.wrote}")
            if first and (form.route, button) not in READS_NO_FIELD and (then := next(tries, None)):
                second, other = send(then)
                if other.status_code >= 500 or (claims_success(other) and not other.stored):
                    changed = [each for each in second.fields if each not in first.fields]
                    wrong.append(f"{form.path}, again with {changed}: stored nothing")
                elif claims_success(other):
                    saved_twice.add(form.route)
            transaction.set_rollback(True)
    assert not wrong, "\n".join(wrong)
    # Some are refused in the walk's league as it stands. Too many would make this test hollow.
    refused = {form.route for form, _ in each_form(crawl)} - saved
    assert len(refused) < len(saved) / 4, sorted(refused)
    assert saved_twice >= {"adjust_team", "adjust_ground", "edit_player", "invite", "import"}
