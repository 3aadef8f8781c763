"""Running an action from a posted form or button."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from league.core.acting import Act, AlreadyDone
from league.core.keys import form_acted_last, key_of, saved_by
from league.core.rules.refusal import Refusal
from league.core.stamps import OutOfDate, stamp_of
from league.core.web.access import LeagueRequest

# Anyone can act in a demo, so it is kept too small to be slow.
DEMO_QUOTA = 30


def act_of(request: LeagueRequest) -> Act:
    key, check = key_of(request), partial(_check_stamp, request)
    quota = DEMO_QUOTA if request.person and request.person.demo_league_id else None
    act = Act(request.league, request.person, timezone.now(), key, check=check, quota=quota)
    if recorded := getattr(request, "recorded", None):
        # Made on a phone with no signal, and so with that phone's time and dice.
        act.at, act.random, act.team_dice, act.rules_revision = recorded
    return act


def is_repeat(request: HttpRequest) -> bool:
    """Whether this very request has been saved already."""
    return saved_by(key_of(request)) is not None


def _check_stamp(request: LeagueRequest) -> None:
    if not (stamp := stamp_of(request)):
        return
    try:
        stamp.refuse_if_changed()
    except OutOfDate:
        # One who went Back knows what he has just changed himself.
        if stamp.strict or not form_acted_last(request.league, key_of(request)):
            raise


def submit(request: LeagueRequest, form: BaseForm, do: Callable[[Act], object]) -> bool:
    """Run an action if the form was posted and is valid. A refusal becomes the form's error."""
    if request.method != "POST":
        return False
    if form.is_valid():
        return succeeds(form, lambda: do(act_of(request)))
    # Saving a form can take away a choice that it made.
    if is_repeat(request):
        return True
    # It goes back with a new stamp, so this is the last chance to say what has changed.
    try:
        _check_stamp(request)
    except OutOfDate as changed:
        form.add_error(None, str(changed))
    return False


def succeeds(form: BaseForm, do: Callable[[], object]) -> bool:
    """`submit` for a page outside any league."""
    if not form.is_valid():
        return False
    try:
        do()
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        return False
    except AlreadyDone:
        pass
    return True


def attempt(request: LeagueRequest, do: Callable[[Act], object], done: str = "") -> bool:
    """Run the action of a button that has no form. The outcome is a message on the next page."""
    try:
        do(act_of(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return False
    except AlreadyDone:
        pass
    if done:
        messages.success(request, done)
    return True


def posted_changes(request: LeagueRequest) -> Any:
    """`posted` for a form whose fields have hidden initial values, and save only what differs."""
    data = posted(request)
    if data and form_acted_last(request.league, key_of(request)):
        # After Back, those are of before its own change, which he may be undoing.
        data = data.copy()
        for name in [name for name in data if name.startswith("initial-")]:
            del data[name]
    return data


def posted(request: HttpRequest) -> Any:
    """What to bind a form to: the posted data, or None to leave it unbound."""
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest,
    form: BaseForm,
    title: str,
    button: str,
    template: str = "core/form_page.html",
    **context: object,
) -> HttpResponse:
    """A page that is one form. It also takes `lead`, a sentence, and `back`, an address."""
    page = {"form": form, "title": title, "button": button, **context}
    return render(request, template, page, status=422 if form.errors else 200)
