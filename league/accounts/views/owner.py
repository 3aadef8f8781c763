"""What only the site's owner does: found leagues, and help where no commissioner can."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from league.accounts.actions import accounts, members
from league.accounts.forms.leagues import FoundingForm
from league.accounts.models import Purpose
from league.accounts.views.links import show_link, token_for
from league.core.acting import Act
from league.core.models import League, Membership, Role, User
from league.core.rules.refusal import Refusal
from league.core.web.access import FORM, POST, READ, View
from league.core.web.submitting import form_page, posted, succeeds
from league.rulebooks.actions import founding_rules, open_league
from league.rulebooks.queries import current_rules

ACCOUNTS_ON_A_PAGE = 100
RULE_FIELDS = ("edition", "tables", "gate_money", "worn_grounds")


def owner_view(methods: tuple[str, ...]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @require_http_methods(methods)
        @never_cache
        @wraps(view)
        def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
            if not isinstance(request.user, User):
                return redirect_to_login(request.path if "GET" in methods else reverse("site"))
            if not request.user.is_owner:
                raise PermissionDenied(_("Only the site’s owner can do that."))
            return view(request, request.user, **kwargs)

        return guarded

    return decorate


@owner_view(READ)
def site(request: HttpRequest, owner: User) -> HttpResponse:
    commissioners = Membership.objects.filter(league=OuterRef("pk"), role=Role.COMMISSIONER)
    leagues = League.objects.annotate(
        mine=Exists(commissioners.filter(user=owner)), run=Exists(commissioners)
    )
    people = User.objects.filter(demo_league=None).prefetch_related("memberships__league")
    people = people.order_by("name__alphabetical", "username__alphabetical")
    page = {
        "leagues": leagues.order_by("name__alphabetical"),
        "people": Paginator(people, ACCOUNTS_ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "accounts/site.html", page)


@owner_view(FORM)
def found_league(request: HttpRequest, owner: User) -> HttpResponse:
    form = FoundingForm(posted(request))

    def found() -> None:
        details = form.cleaned_data.copy()
        chosen = {name: details.pop(name) for name in RULE_FIELDS}
        rules = founding_rules(**chosen)
        # A form that is sent twice finds its own league there.
        own = League.objects.filter(**details, memberships__user=owner).first()
        if not own or current_rules(own) != rules:
            open_league(owner, timezone.now(), rules=rules, **details)

    if succeeds(form, found):
        done = _("%(league)s is founded. You are its commissioner.")
        messages.success(request, done % {"league": form.cleaned_data["name"]})
        return redirect("dashboard", form.cleaned_data["slug"])
    lead = _("All of this can be changed later, except the address and the edition.")
    back = reverse("home")
    return form_page(
        request, form, _("Create a league"), _("Create the league"), lead=lead, back=back
    )


@owner_view(POST)
def take_charge(request: HttpRequest, owner: User, slug: str) -> HttpResponse:
    league = get_object_or_404(League, slug=slug)
    members.take_charge(Act(league, owner, timezone.now()), owner)
    messages.success(request, _("You are a commissioner of %(league)s.") % {"league": league})
    return redirect("people", slug)


@owner_view(POST)
def reset_account(request: HttpRequest, owner: User, user_id: int) -> HttpResponse:
    token = token_for(request)
    try:
        accounts.offer_reset(owner, get_object_or_404(User, pk=user_id), token, timezone.now())
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("site")
    return show_link(request, Purpose.RESET, token, reverse("site"))
