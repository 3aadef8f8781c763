"""What the commissioner does to run a cup or a Swiss event."""

from collections.abc import Callable
from typing import Any

from django.forms import BaseForm
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from league.core.acting import Act
from league.core.forms import ReasonForm
from league.core.models import Role
from league.core.stamps import Shown, stamp, stamp_fields
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import attempt, form_page, is_repeat, posted, submit
from league.rulebooks.queries import current_rules
from matches.actions.season import competitions, entrants, swiss
from matches.actions.season.cups import let_cup_stand
from matches.models import Competition, Format
from matches.queries.season.competitions import contest_of
from matches.queries.season.seasons import latest_season
from matches.views.removal import removal_button
from matches.views.season import competition_forms as forms
from matches.views.season.competitions import rounds_paired
from matches.views.season.terms_form import TermsForm

NEW: dict[str, type[forms.CupForm | forms.SwissForm]] = {
    Format.CUP: forms.CupForm,
    Format.SWISS: forms.SwissForm,
}


@league_view(Role.COMMISSIONER, FORM)
def new(request: LeagueRequest, format: str) -> HttpResponse:
    if format not in NEW:
        raise Http404
    back = request.league.page("competitions")
    if (season := latest_season(request.league)) is None:
        return redirect(back)
    form, made = NEW[format](posted(request), request.league), []

    def open_it(act: Act) -> None:
        typed: dict[str, Any] = form.cleaned_data | {"teams": list(form.cleaned_data["teams"])}
        made.append(competitions.open_competition(act, season, format=format, **typed))

    if submit(request, form, open_it):
        return redirect(request.league.page("competition", made[0]) if made else back)
    lead = f"{form.lead} It runs beside {season}, and stays out of its table."
    template = "matches/season/competition_form.html"
    return form_page(request, form, form.title, form.button, template, lead=lead, back=back)


def _form(
    request: LeagueRequest,
    competition: Competition,
    form: BaseForm,
    do: Callable[[Act], object],
    **page: Any,
) -> HttpResponse:
    back = request.league.page("competition", competition)
    if submit(request, form, do):
        return redirect(back)
    return form_page(request, form, back=back, **page)


@league_view(Role.COMMISSIONER, FORM)
def settings(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    form = forms.CompetitionSettingsForm(posted(request), competition)
    stamp_fields(request, competition, form)
    return _form(
        request,
        competition,
        form,
        lambda act: competitions.edit_competition(act, competition, **form.cleaned_data),
        title=f"Settings of {competition}",
        button="Save",
    )


@league_view(Role.COMMISSIONER, FORM)
def terms(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    rules = current_rules(request.league)
    form = TermsForm(posted(request), competition.terms, rules)
    stamp(
        request,
        competition,
        lambda now: {"Points": now.terms.words, "A forfeit": now.terms.forfeit_prize(rules).words},
    )
    return _form(
        request,
        competition,
        form,
        lambda act: competitions.set_competition_terms(act, competition, form.terms),
        title="Points and tie-breaks",
        button="Save",
        template="matches/season/terms.html",
        lead=f"For the whole of {competition}, matches already played included.",
    )


@league_view(Role.COMMISSIONER, FORM)
def add(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    form = forms.AddForm(posted(request), competition)
    lead = "A team that dropped out can come back."
    if competition.is_swiss:
        lead += (
            " A late team starts on no points. It plays the team that has this round's bye, "
            "or else joins in the next round."
        )
    return _form(
        request,
        competition,
        form,
        lambda act: entrants.add_entrant(act, competition, **form.cleaned_data),
        title=f"Add a team to {competition}",
        button="Add the team",
        lead=lead,
    )


@league_view(Role.COMMISSIONER, FORM)
def drop(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    form = forms.DropForm(posted(request), competition)
    stamp(request, competition, rounds_paired)
    in_swiss = (
        "If it has a match to play, the team with the bye takes its place, or else it forfeits. "
        "To pair the round afresh without it, undo the pairings first."
    )
    follows = in_swiss if competition.is_swiss else "Its next opponent goes through."
    return _form(
        request,
        competition,
        form,
        lambda act: entrants.drop_entrant(act, competition, **form.cleaned_data),
        title=f"Drop a team from {competition}",
        button="Drop the team",
        lead=f"Its results stay. {follows}",
    )


def _tables(event: Competition) -> Shown:
    tables = {f"Table {match.table}": str(match) for match in contest_of(event).latest_round}
    return {**rounds_paired(event), **tables}


@league_view(Role.COMMISSIONER, FORM)
def swap(request: LeagueRequest, competition_id: int) -> HttpResponse:
    event = load(request, Competition, competition_id)
    form = forms.SwapForm(posted(request), event)
    stamp(request, event, _tables)
    return _form(
        request,
        event,
        form,
        lambda act: swiss.swap_teams(act, event, **form.cleaned_data),
        title="Swap a pairing",
        button="Swap them",
        lead=f"In the latest round of {event}, each takes the other's table, or its bye.",
    )


def _naf_details(competition: Competition) -> Shown:
    held = competition.entrants.values_list("team__name", "naf_name", "naf_number")
    return {team: f"{name} {number or ''}".strip() for team, name, number in held}


@league_view(Role.COMMISSIONER, FORM)
def naf_details(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    form = forms.NafForm(posted(request), competition)
    stamp(request, competition, _naf_details)
    return _form(
        request,
        competition,
        form,
        lambda act: entrants.set_naf_details(act, competition, form.details),
        title="NAF names and numbers",
        button="Save",
        template="matches/season/naf_details.html",
        lead=f"For the report of {competition}. A coach with no number is reported as no member.",
    )


def _troubles(cup: Competition) -> Shown:
    bracket = contest_of(cup).bracket
    return {"To settle": bracket and " ".join(each.words for each in bracket.match_troubles())}


@league_view(Role.COMMISSIONER, FORM)
def let_stand(request: LeagueRequest, competition_id: int) -> HttpResponse:
    cup, form = load(request, Competition, competition_id), ReasonForm(posted(request))
    stamp(request, cup, _troubles)
    return _form(
        request,
        cup,
        form,
        lambda act: let_cup_stand(act, cup, **form.cleaned_data),
        title="Let the bracket stand",
        button="Let it stand",
        lead=f"{cup} stays as it was played, although an earlier result has changed.",
    )


@league_view(Role.COMMISSIONER, POST)
def pair(request: LeagueRequest, competition_id: int) -> HttpResponse:
    event = load(request, Competition, competition_id)
    stamp(request, event, rounds_paired)
    done = "The round is paired."
    attempt(request, lambda act: swiss.pair_next_round(act, event), done)
    return redirect("competition", request.league.slug, event.pk)


@league_view(Role.COMMISSIONER, POST)
def unpair(request: LeagueRequest, competition_id: int) -> HttpResponse:
    event = load(request, Competition, competition_id)
    stamp(request, event, rounds_paired)
    return removal_button(
        request,
        lambda act: swiss.unpair_round(act, event),
        "Undo the pairings",
        "The pairings are undone.",
        request.league.page("competition", event),
    )


@league_view(Role.COMMISSIONER, POST)
def scrap(request: LeagueRequest, competition_id: int) -> HttpResponse:
    # After the first tap there is nothing left to load.
    if is_repeat(request):
        return redirect("competitions", request.league.slug)
    competition = load(request, Competition, competition_id)
    return removal_button(
        request,
        lambda act: competitions.scrap_competition(act, competition),
        f"Scrap {competition}",
        "It is scrapped.",
        request.league.page("competition", competition),
        then=request.league.page("competitions"),
    )
