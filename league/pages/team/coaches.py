"""A coach's page: his teams, his record, and how he has fared against each other coach.

A coach is an account or, as imports and archives bring him, only a name.
"""

from collections import defaultdict

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from league.accounts.actions.members import change_contact
from league.core.acting import Act
from league.core.forms import LineField
from league.core.models import Membership, Role
from league.core.models.people import LONGEST_CONTACT
from league.core.rules.names import alphabetical
from league.core.stamps import stamp_fields
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, submit
from league.teams.models import Team
from matches.queries.season.careers import results_of
from matches.rules.season.careers import PastResult, win_record


class ContactForm(forms.Form):
    contact = LineField(
        max_length=LONGEST_CONTACT,
        required=False,
        help_text=f"A phone number, a chat name, the nights that suit: up to {LONGEST_CONTACT} "
        "characters. Only the league’s members see it.",
    )


def _member(request: LeagueRequest, user_id: int) -> Membership:
    return get_object_or_404(request.league.memberships.select_related("user"), user=user_id)


def _may_edit(request: LeagueRequest, member: Membership) -> bool:
    return request.role == Role.COMMISSIONER or request.person == member.user


@league_view()
def coach(request: LeagueRequest, user_id: int) -> HttpResponse:
    member = _member(request, user_id)
    # The list of members is not public, so a visitor knows only of those who have a team.
    if request.role < Role.COACH and not member.user.teams.filter(league=request.league).exists():
        raise Http404
    return _page(request, str(member.user), member)


@league_view()
def coach_of_team(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = load(request, Team, team_id)
    if not (team.coach_id or team.coach_name):
        return redirect(request.league.page("team", team))
    known_as = _coaches(list(Team.objects.filter(league=request.league)))[team.pk]
    if isinstance(known_as, int):
        return redirect(request.league.page("coach", known_as))
    return _page(request, team.coach_name, None)


def _coaches(teams: list[Team]) -> dict[int, int | str]:
    """Each team's coach: an account's id, or else a name.

    A name that an account has is that account.
    """
    accounts = {team.coach_name.casefold(): team.coach_id for team in teams if team.coach_id}
    names = {team.pk: team.coach_name.casefold() for team in teams}
    return {t.pk: t.coach_id or accounts.get(names[t.pk]) or names[t.pk] for t in teams}


def _page(request: LeagueRequest, name: str, member: Membership | None) -> HttpResponse:
    every = list(Team.objects.filter(league=request.league).order_by("retired", "-pk"))
    coaches, he = _coaches(every), member.user_id if member else name.casefold()
    teams = [team for team in every if coaches[team.pk] == he]
    results = [r for r in results_of({team.pk for team in teams}) if coaches[r.opponent_id] != he]
    by_team: dict[int, list[PastResult]] = defaultdict(list)
    by_rival: dict[int | str, list[PastResult]] = defaultdict(list)
    for result in results:
        by_team[result.team_id].append(result)
        by_rival[coaches[result.opponent_id]].append(result)
    by_rival.pop("", None)
    team_of = {coaches[team.pk]: team for team in reversed(every)}
    rivals = [(team_of[rival], win_record(met)) for rival, met in by_rival.items()]
    page = {
        "name": name,
        "member": member if request.role >= Role.COACH else None,
        "may_edit": member and _may_edit(request, member),
        "career": win_record(results),
        "teams": [(team, win_record(by_team[team.pk])) for team in teams],
        "rivals": sorted(rivals, key=lambda r: (-r[1].played, alphabetical(r[0].coach_name))),
    }
    return render(request, "pages/team/coach.html", page)


@league_view(Role.COACH, FORM)
def edit_contact(request: LeagueRequest, user_id: int) -> HttpResponse:
    member = _member(request, user_id)
    if not _may_edit(request, member):
        raise PermissionDenied(f"Only {member.user} or a commissioner can do that.")
    form = ContactForm(posted(request), initial={"contact": member.contact})
    stamp_fields(request, member, form)

    def save(act: Act) -> None:
        change_contact(act, member.user, form.cleaned_data["contact"])

    back = request.league.page("coach", user_id)
    if submit(request, form, save):
        return redirect(back)
    return form_page(request, form, f"How to reach {member.user}", "Save", back=back)
