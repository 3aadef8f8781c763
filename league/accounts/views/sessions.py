"""Signing in and out."""

from datetime import timedelta

from django.contrib.auth import login, logout
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from league.accounts import throttle
from league.accounts.forms.accounts import THROTTLED, SignInForm
from league.core.models import User
from league.core.web.access import FORM
from league.core.web.submitting import form_page, posted

DEMO_VISIT = timedelta(days=1)


def real_person(request: HttpRequest) -> User | None:
    """Who is signed in, unless it is a demo account, which is nobody outside its league."""
    person = request.user
    return person if isinstance(person, User) and not person.demo_league_id else None


def sign_in_as(request: HttpRequest, person: User) -> None:
    SessionStore.clear_expired()
    login(request, person)
    if person.demo_league_id:
        request.session.set_expiry(DEMO_VISIT)


def welcome(request: HttpRequest, person: User, address: str) -> HttpResponse:
    """Sign in someone who has shown who they are, and send them on."""
    sign_in_as(request, person)
    response = redirect(address)
    throttle.remember_device(response, person.username)
    return response


@require_http_methods(FORM)
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    if form.is_valid():
        return welcome(request, form.person, way_back(request))
    response = form_page(request, form, _("Sign in"), _("Sign in"), "accounts/sign_in.html")
    if form.has_error(NON_FIELD_ERRORS, THROTTLED):
        response.status_code = 429
        response["Retry-After"] = throttle.WINDOW.seconds
    return response


def way_back(request: HttpRequest) -> str:
    asked = request.GET.get("next", "")
    here = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
    return asked if here and asked.isprintable() and not asked.startswith(request.path) else "/"


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return redirect(way_back(request))
