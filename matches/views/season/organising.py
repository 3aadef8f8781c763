"""What the commissioner does to run a cup or a Swiss event."""

from collections.abc import Callable
from typing import Any

from django.forms import BaseForm
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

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
    beside = _("It runs beside %(season)s, and stays out of its table.") % {"season": season}
    title, button, lead = str(form.title), str(form.button), f"{form.lead} {beside}"
    template = "matches/season/competition_form.html"
    return form_page(request, form, title, button, template, lead=lead, back=back)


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
        title=_("Settings of %(name)s") % {"name": competition},
        button=_("Save"),
    )


@league_view(Role.COMMISSIONER, FORM)
def terms(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    rules = current_rules(request.league)
    form = TermsForm(posted(request), competition.terms, rules)
    stamp(
        request,
        competition,
        lambda now: {
            _("Points"): now.terms.words,
            _("A forfeit"): now.terms.forfeit_prize(rules).words,
        },
    )
    return _form(
        request,
        competition,
        form,
        lambda act: competitions.set_competition_terms(act, competition, form.terms),
        title=_("Points and tie-breaks"),
        button=_("Save"),
        template="matches/season/terms.html",
        lead=_("This applies to all of %(competition)s, including matches already played.")
        % {"competition": competition},
    )


@league_view(Role.COMMISSIONER, FORM)
def add(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    form = forms.AddForm(posted(request), competition)
    lead = _("A team that dropped out can come back.")
    if competition.is_swiss:
        lead += " " + _(
            "A late team starts on no points. It plays the team that has this round's "
            "bye, or else joins in the next round."
        )
    return _form(
        request,
        competition,
        form,
        lambda act: entrants.add_entrant(act, competition, **form.cleaned_data),
        title=_("Add a team to %(competition)s") % {"competition": competition},
        button=_("Add the team"),
        lead=lead,
    )


@league_view(Role.COMMISSIONER, FORM)
def drop(request: LeagueRequest, competition_id: int) -> HttpResponse:
    competition = load(request, Competition, competition_id)
    form = forms.DropForm(posted(request), competition)
    stamp(request, competition, rounds_paired)
    in_swiss = _(
        "Its results stay. If it has a match to play, the team with the bye takes its "
        "place, or else it forfeits. To pair the round again without it, undo the "
        "pairings first."
    )
    lead = (
        in_swiss if competition.is_swiss else _("Its results stay. Its next opponent goes through.")
    )
    return _form(
        request,
        competition,
        form,
        lambda act: entrants.drop_entrant(act, competition, **form.cleaned_data),
        title=_("Drop a team from %(competition)s") % {"competition": competition},
        button=_("Drop the team"),
        lead=lead,
    )


def _tables(event: Competition) -> Shown:
    tables = {
        _("Table %(table)s") % {"table": match.table}: str(match)
        for match in contest_of(event).latest_round
    }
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
        title=_("Swap a pairing"),
        button=_("Swap them"),
        lead=_("In the latest round of %(competition)s, each takes the other's table, or its bye.")
        % {"competition": event},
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
        title=_("NAF names and numbers"),
        button=_("Save"),
        template="matches/season/naf_details.html",
        lead=_(
            "For the report of %(competition)s. A coach with no number is reported as a non-member."
        )
        % {"competition": competition},
    )


def _troubles(cup: Competition) -> Shown:
    bracket = contest_of(cup).bracket
    return {_("To settle"): bracket and " ".join(each.words for each in bracket.match_troubles())}


@league_view(Role.COMMISSIONER, FORM)
def let_stand(request: LeagueRequest, competition_id: int) -> HttpResponse:
    cup, form = load(request, Competition, competition_id), ReasonForm(posted(request))
    stamp(request, cup, _troubles)
    return _form(
        request,
        cup,
        form,
        lambda act: let_cup_stand(act, cup, **form.cleaned_data),
        title=_("Keep the bracket as it is"),
        button=_("Keep it as it is"),
        lead=_("%(competition)s stays as it was played, although an earlier result has changed.")
        % {"competition": cup},
    )


@league_view(Role.COMMISSIONER, POST)
def pair(request: LeagueRequest, competition_id: int) -> HttpResponse:
    event = load(request, Competition, competition_id)
    stamp(request, event, rounds_paired)
    done = _("The round is paired.")
    attempt(request, lambda act: swiss.pair_next_round(act, event), done)
    return redirect("competition", request.league.slug, event.pk)


@league_view(Role.COMMISSIONER, POST)
def unpair(request: LeagueRequest, competition_id: int) -> HttpResponse:
    event = load(request, Competition, competition_id)
    stamp(request, event, rounds_paired)
    return removal_button(
        request,
        lambda act: swiss.unpair_round(act, event),
        _("Undo the pairings"),
        _("The pairings are undone."),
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
        _("Delete %(competition)s") % {"competition": competition},
        _("The competition is deleted."),
        request.league.page("competition", competition),
        then=request.league.page("competitions"),
    )
