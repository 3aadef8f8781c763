"""A coach's page: their teams, their record, and how they have fared against each other coach.

A coach is an account or, as imports and archives bring them, only a name.
"""

from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.accounts.actions.members import change_contact
from league.core.acting import Act, digest_of
from league.core.caching import cached_fragment
from league.core.forms import LineField
from league.core.models import Membership, Role
from league.core.models.people import LONGEST_CONTACT
from league.core.rules.names import alphabetical
from league.core.stamps import stamp_fields
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, submit
from league.teams.models import Team
from league.teams.rules.charts import steps
from matches.queries.history.results import History
from matches.rules.history.ratings import START
from matches.rules.history.results import Coach, coach_of, records_by, win_record


class ContactForm(forms.Form):
    contact = LineField(label=gettext_lazy("Contact"), max_length=LONGEST_CONTACT, required=False)

    def __init__(self, data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["contact"].help_text = _(
            "A phone number, a chat name, the evenings when you can play: up to %(most)s "
            "characters. Only the league’s members see it."
        ) % {"most": LONGEST_CONTACT}


def _member(request: LeagueRequest, user_id: int) -> Membership:
    return get_object_or_404(request.league.memberships.select_related("user"), user=user_id)


def _may_edit(request: LeagueRequest, member: Membership) -> bool:
    return request.role == Role.COMMISSIONER or request.person == member.user


@league_view()
def coach(request: LeagueRequest, user_id: int) -> HttpResponse:
    member, history = _member(request, user_id), History(request.league)
    known = history.coach("", user_id)
    # The list of members is not public, so a visitor knows only of those who have had a team.
    if request.role < Role.COACH and not known:
        raise Http404
    return _page(request, history, known or Coach(str(member.user), user_id), member)


@league_view()
def coach_of_team(request: LeagueRequest, team_id: int) -> HttpResponse:
    team, history = load(request, Team, team_id), History(request.league)
    if present := history.club(team.pk).coach:
        return _page_or_account(request, history, present)
    return redirect(request.league.page("team", team))


@league_view()
def coach_by_name(request: LeagueRequest) -> HttpResponse:
    history = History(request.league)
    if named := history.coach(request.GET.get("name", "")):
        return _page_or_account(request, history, named)
    return redirect(request.league.page("all_time"))


def _page_or_account(request: LeagueRequest, history: History, coach: Coach) -> HttpResponse:
    if coach.account:
        return redirect(request.league.page("coach", coach.account))
    return _page(request, history, coach, None)


def _page(
    request: LeagueRequest, history: History, coach: Coach, member: Membership | None
) -> HttpResponse:
    body = cached_fragment(
        request.league, "pages/team/_coach.html", lambda: _career(history, coach), digest_of(coach)
    )
    page = {
        "coach": coach,
        "is_known": coach in history.coaches,
        "member": member if request.role >= Role.COACH else None,
        "may_edit": member and _may_edit(request, member),
        "body": body,
    }
    return render(request, "pages/team/coach.html", page)


def _career(history: History, coach: Coach) -> dict[str, object]:
    results = [result for result in history.results if coach_of(result) == coach]
    by_team = records_by(lambda result: result.own.team_id, results)
    today = {pk for pk in history.teams if history.club(pk).coach == coach}
    teams = sorted(
        today | by_team.keys(), key=lambda pk: (pk not in today, history.teams[pk].retired, -pk)
    )
    rivals = records_by(lambda result: result.other.coach, results)
    ratings = [
        round(START),
        *(round(each.after) for each in history.ratings.careers.get(coach, [])),
    ]
    return {
        "career": win_record(results),
        "rating": ratings[-1],
        "chart": steps(ratings, ratings[0]),
        "titles": [title for title in history.titles if title.club.coach == coach],
        "teams": [
            (history.teams[pk], by_team.get(pk, win_record([])), pk in today) for pk in teams
        ],
        "rivals": sorted(rivals.items(), key=lambda r: (-r[1].played, alphabetical(r[0].name))),
    }


@league_view(Role.COACH, FORM)
def edit_contact(request: LeagueRequest, user_id: int) -> HttpResponse:
    member = _member(request, user_id)
    if not _may_edit(request, member):
        raise PermissionDenied(
            _("Only %(coach)s or a commissioner can do that.") % {"coach": member.user}
        )
    form = ContactForm(posted(request), initial={"contact": member.contact})
    stamp_fields(request, member, form)

    def save(act: Act) -> None:
        change_contact(act, member.user, form.cleaned_data["contact"])

    back = request.league.page("coach", user_id)
    if submit(request, form, save):
        return redirect(back)
    title = _("How to reach %(coach)s") % {"coach": member.user}
    return form_page(request, form, title, _("Save"), back=back)
