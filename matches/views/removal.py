"""Removing something, only after its page has listed all that goes with it."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.acting import Act, digest_of
from league.core.forms import ReasonForm
from league.core.languages import current_speech, speaking
from league.core.rules.refusal import Refusal
from league.core.web.access import LeagueRequest
from league.core.web.submitting import act_of, attempt, form_page, posted, submit
from matches.queries.losses import Losses, losses_from


class NotAgreed(Exception):
    """More would go, or other things, than the commissioner has been shown."""

    def __init__(self, losses: Losses) -> None:
        self.losses = losses


def _if_agreed(request: LeagueRequest, act: Act, remove: Callable[[Act], object]) -> None:
    agreed, reader = request.POST.get("agreed"), current_speech()
    # The digest is of the list as it was shown, which was in the reader's language.
    with act.locked(), speaking(*reader):
        losses = losses_from(act.league, lambda: remove(act))
        if (agreed or losses.contributions) and agreed != digest_of(losses):
            raise NotAgreed(losses)


def _page(
    request: LeagueRequest, form: forms.Form, losses: Losses | None, **page: Any
) -> HttpResponse:
    page |= {"losses": losses, "agreed": losses and digest_of(losses)}
    return form_page(request, form, template="matches/removal.html", **page)


def removal_page(
    request: LeagueRequest, remove: Callable[[Act, str], object], done: str, then: str, **page: Any
) -> HttpResponse:
    """A page that asks for a reason. Its view `previews`, and `page` is as for `form_page`."""
    form = ReasonForm(posted(request))

    def for_the_reason(act: Act) -> None:
        remove(act, form.cleaned_data["reason"])

    try:
        if submit(request, form, lambda act: _if_agreed(request, act, for_the_reason)):
            messages.success(request, done)
            return redirect(then)
    except NotAgreed as changed:
        form.add_error(
            None, _("Nothing was removed, because the list above has changed. Read it again.")
        )
        return _page(request, form, changed.losses, **page)
    act = Act(request.league, request.person, act_of(request).at)
    try:
        with act.preview():
            losses = losses_from(request.league, lambda: remove(act, _("A preview")))
    except Refusal as refusal:
        return _page(request, form, None, why_not=str(refusal), hides_form=not form.errors, **page)
    return _page(request, form, losses, **page)


def removal_button(
    request: LeagueRequest,
    remove: Callable[[Act], object],
    title: str,
    done: str,
    back: str,
    then: str = "",
) -> HttpResponse:
    """A button that acts at once, unless something that a person put in would go."""
    try:
        removed = attempt(request, lambda act: _if_agreed(request, act, remove), done)
    except NotAgreed as unseen:
        return _page(request, forms.Form(), unseen.losses, title=title, button=title, back=back)
    return redirect(then if removed and then else back)
