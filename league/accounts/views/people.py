"""A league's members, its open links and its settings."""

from collections import defaultdict

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import override
from django.views.decorators.cache import never_cache

from league.accounts.actions import members
from league.accounts.forms.leagues import InvitationForm, LeagueSettingsForm, RemovalForm
from league.accounts.models import Link, Purpose
from league.accounts.views.links import show_link, token_for
from league.accounts.views.sessions import real_person
from league.core.acting import Act
from league.core.languages import chosen_language
from league.core.models import Membership, Role, User
from league.core.stamps import stamp_fields
from league.core.web.access import FORM, POST, LeagueRequest, league_view, refuse_demo_account
from league.core.web.submitting import attempt, form_page, is_repeat, posted, submit
from league.teams.models import Team


def _people_page(request: LeagueRequest) -> str:
    return request.league.page("people")


def _member(request: LeagueRequest, user_id: int) -> User:
    refuse_demo_account(request)
    return get_object_or_404(User, pk=user_id, memberships__league=request.league)


@league_view(Role.COACH)
def people(request: LeagueRequest) -> HttpResponse:
    league = request.league
    teams: dict[int | None, list[Team]] = defaultdict(list)
    for team in Team.objects.filter(league=league, retired=False):
        teams[team.coach_id].append(team)
    elsewhere = Membership.objects.filter(user=OuterRef("user")).exclude(league=league)
    memberships = league.memberships.select_related("user").annotate(elsewhere=Exists(elsewhere))
    in_order = memberships.order_by(
        "-role", "user__name__alphabetical", "user__username__alphabetical"
    )
    links = Link.objects.open(timezone.now()).filter(league=league)
    page = {
        "members": [(membership, teams[membership.user_id]) for membership in in_order],
        "uncoached": teams[None],
        "links": links.select_related("team", "person", "maker").order_by("-pk"),
        "may_manage": request.role == Role.COMMISSIONER and real_person(request),
    }
    return render(request, "accounts/people.html", page)


@never_cache
@league_view(Role.COMMISSIONER, FORM)
def invite(request: LeagueRequest) -> HttpResponse:
    refuse_demo_account(request)
    form = InvitationForm(posted(request), request.league, request.GET.get("team", ""))
    token, back = token_for(request), _people_page(request)

    def make(act: Act) -> None:
        asked = form.cleaned_data
        many = asked["who"] == "many"
        members.invite(act, token, asked["lasts"], for_many=many, team=asked["team"])

    if submit(request, form, make):
        return show_link(request, Purpose.INVITATION, token, back)
    lead = _("You get a link to send however you like. Turfwar sends no e-mail.")
    return form_page(request, form, _("Invite coaches"), _("Make the link"), lead=lead, back=back)


@league_view(Role.COMMISSIONER, POST)
def withdraw_link(request: LeagueRequest, link_id: int) -> HttpResponse:
    refuse_demo_account(request)
    link = get_object_or_404(Link, league=request.league, pk=link_id)
    attempt(request, lambda act: members.withdraw_link(act, link), _("That link no longer works."))
    return redirect(_people_page(request))


@league_view(Role.COMMISSIONER, POST)
def set_role(request: LeagueRequest, user_id: int, role: Role) -> HttpResponse:
    person = _member(request, user_id)
    if role == Role.COMMISSIONER:
        done = _("%(person)s is now a commissioner.") % {"person": person}
    else:
        done = _("%(person)s is now a coach.") % {"person": person}
    attempt(request, lambda act: members.set_role(act, person, role), done)
    return redirect(_people_page(request))


@league_view(Role.COMMISSIONER, FORM)
def remove_member(request: LeagueRequest, user_id: int) -> HttpResponse:
    refuse_demo_account(request)
    back = _people_page(request)
    # Sent twice, the form no longer finds its member.
    if is_repeat(request):
        return redirect(back)
    person = _member(request, user_id)
    form = RemovalForm(posted(request))
    names = {"person": person, "league": request.league}
    if submit(request, form, lambda act: members.remove_member(act, person, **form.cleaned_data)):
        messages.success(request, _("%(person)s is no longer in %(league)s.") % names)
        return redirect("home" if person == request.person else back)
    lead = _(
        "Their teams and results stay. You run those teams until you hand them to someone else, "
        "and a new invitation can bring them back."
    )
    return form_page(
        request, form, _("Remove %(person)s?") % names, _("Remove them"), lead=lead, back=back
    )


@never_cache
@league_view(Role.COMMISSIONER, POST)
def reset_member(request: LeagueRequest, user_id: int) -> HttpResponse:
    person, maker = _member(request, user_id), request.person
    assert maker
    token, back = token_for(request), _people_page(request)
    if attempt(request, lambda act: members.offer_member_reset(act, maker, person, token)):
        return show_link(request, Purpose.RESET, token, back)
    return redirect(back)


@league_view(Role.COMMISSIONER, FORM)
def league_settings(request: LeagueRequest) -> HttpResponse:
    league = request.league
    if request.method == "POST":
        refuse_demo_account(request)
    now = {name: getattr(league, name) for name in LeagueSettingsForm.base_fields}
    form = LeagueSettingsForm(posted(request), initial=now)
    stamp_fields(request, league, form)
    if submit(request, form, lambda act: members.change_settings(act, **form.cleaned_data)):
        chosen = chosen_language(request) or form.cleaned_data["language"] or league.language
        with override(chosen):
            messages.success(request, _("The settings are saved."))
        return redirect("league_settings", league.slug)
    return form_page(request, form, _("League settings"), _("Save"), "accounts/settings.html")
