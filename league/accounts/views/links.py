"""The pages that secret links lead to. Opening one changes nothing; only its form does."""

from collections.abc import Callable
from functools import wraps

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import activate
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from league.accounts.actions import accounts, members
from league.accounts.actions.links import find_link, new_token
from league.accounts.forms.accounts import NewAccountForm, NewPasswordForm
from league.accounts.models import Link, Purpose
from league.accounts.views.sessions import real_person, welcome
from league.core.acting import Act
from league.core.keys import key_of
from league.core.languages import chosen_language
from league.core.web.access import FORM, View
from league.core.web.addresses import on_this_machine, public_address
from league.core.web.submitting import form_page, posted, succeeds

LinkView = Callable[[HttpRequest, Link], HttpResponse]


def link_view(purpose: Purpose) -> Callable[[LinkView], View]:
    def decorate(view: LinkView) -> View:
        @require_http_methods(FORM)
        @never_cache
        @wraps(view)
        def opened(request: HttpRequest, token: str) -> HttpResponse:
            link = find_link(purpose, token, timezone.now())
            if link and link.league:
                activate(chosen_language(request) or link.league.language)
            return view(request, link) if link else _dead(request, purpose)

        return opened

    return decorate


def _dead(request: HttpRequest, purpose: Purpose) -> HttpResponse:
    return render(request, "accounts/dead_link.html", {"purpose": purpose}, status=410)


@link_view(Purpose.SET_UP)
def set_up(request: HttpRequest, link: Link) -> HttpResponse:
    if accounts.site_owner():
        return _dead(request, Purpose.SET_UP)
    form = NewAccountForm(posted(request))
    if succeeds(form, lambda: accounts.take_ownership(link, form.person, timezone.now())):
        return welcome(request, form.person, reverse("found_league"))
    lead = _("Create the account of this site’s owner. Next you will create your league.")
    return form_page(request, form, _("Welcome to Turfwar"), _("Make my account"), lead=lead)


@link_view(Purpose.INVITATION)
def join(request: HttpRequest, link: Link) -> HttpResponse:
    league, known = link.league, real_person(request)
    assert league
    if known and not link.team and known.memberships.filter(league=league).exists():
        messages.info(request, _("You are already in %(league)s.") % {"league": league})
        return redirect(league)
    account = NewAccountForm(posted(request))
    form, person = (forms.Form(posted(request)), known) if known else (account, account.person)

    def accept() -> None:
        # A newcomer cannot be the author of anything until this has saved their account.
        members.accept_invitation(Act(league, known, timezone.now()), link, person)

    names = {"league": league, "team": link.team, "person": known}
    if succeeds(form, accept):
        if link.team:
            messages.success(request, _("Welcome to %(league)s. You now coach %(team)s.") % names)
        else:
            messages.success(
                request, _("Welcome to %(league)s. Start by making your team.") % names
            )
        return welcome(request, person, league.page("help"))
    title = (_("Take over %(team)s") if link.team else _("Join %(league)s")) % names
    button = _("Accept as %(person)s") % names if known else _("Make my account and join")
    return form_page(request, form, title, button, "accounts/join.html", link=link, known=known)


@link_view(Purpose.RESET)
def reset(request: HttpRequest, link: Link) -> HttpResponse:
    person = link.person
    # Asked again, since they may have joined another league after the link was made.
    if person is None or accounts.why_no_reset(link.maker, person, link.league):
        return _dead(request, Purpose.RESET)
    form = NewPasswordForm(posted(request), person)
    if succeeds(form, lambda: accounts.store_password(person, timezone.now(), link)):
        messages.success(request, _("Your new password is saved, and you are signed in."))
        return welcome(request, person, reverse("home"))
    names = {"person": person, "username": person.username}
    lead = _("This is for %(person)s, whose username is %(username)s.") % names
    return form_page(request, form, _("Choose a new password"), _("Save and sign in"), lead=lead)


def token_for(request: HttpRequest) -> str:
    """The token of the link that this form makes: the same one if the form is sent again."""
    key, csrf = key_of(request), request.POST.get("csrfmiddlewaretoken")
    return new_token(f"{key} {csrf}" if key else "")


def show_link(request: HttpRequest, purpose: Purpose, token: str, back: str) -> HttpResponse:
    """The only time that a link can be read."""
    link = find_link(purpose, token, timezone.now())
    if link is None:
        messages.error(request, _("That link is no longer open. Make a new one."))
        return redirect(back)
    path = reverse("join" if purpose == Purpose.INVITATION else "reset", args=[token])
    address = public_address(request, path)
    page = {
        "link": link,
        "address": address,
        "back": back,
        "only_here": on_this_machine(request) and address == request.build_absolute_uri(path),
    }
    return render(request, "accounts/new_link.html", page)
