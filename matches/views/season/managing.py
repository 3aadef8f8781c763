"""The commissioner's page for a season, and its settings."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import Role
from league.core.stamps import stamp, stamp_fields
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import attempt, form_page, posted, submit
from league.rulebooks.queries import current_rules
from matches.actions.season.fixtures import set_deadlines
from matches.actions.season.points import dock_points, lift_docking, set_terms
from matches.actions.season.seasons import can_be_redrawn, edit_season, set_open_play
from matches.models import Docking, Playoff, Season, Stage, Status
from matches.queries.season.seasons import latest_season
from matches.queries.season.standings import table_of
from matches.views.season.access import page_of
from matches.views.season.fixture_forms import DeadlinesForm
from matches.views.season.season_forms import DockingForm, SeasonSettingsForm
from matches.views.season.terms_form import TermsForm


@league_view(Role.COMMISSIONER)
def manage_season(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    fixtures = season.matches.filter(stage=Stage.LEAGUE).exclude(status=Status.CANCELLED)
    context = {
        "season": season,
        "table": table_of(season),
        "is_latest": season == latest_season(request.league),
        "can_be_redrawn": can_be_redrawn(season),
        "has_playoffs": Playoff.objects.filter(season=season).exists(),
        "withdrawn": season.entries.exclude(withdrawal=None).select_related("team", "withdrawal"),
        **fixtures.aggregate(drawn=Count("pk"), played=Count("pk", filter=Q(status=Status.PLAYED))),
    }
    return render(request, "matches/season/manage.html", context)


@league_view(Role.COMMISSIONER, FORM)
def settings(request: LeagueRequest, season_id: int) -> HttpResponse:
    season, back = load(request, Season, season_id), request.league.page("manage_season", season_id)
    form = SeasonSettingsForm(posted(request), season)
    stamp_fields(request, season, form)

    def save(act: Act) -> None:
        name, open_play = form.cleaned_data["name"], form.cleaned_data["open_play"]
        terms = {
            key: form.cleaned_data[key] for key in ("challenges", "most_games", "most_meetings")
        }
        with act.locked():
            edit_season(act, season, name, open_play, form.division_names)
            if any(getattr(season, key) != value for key, value in terms.items()):
                set_open_play(act, season, **terms)

    if submit(request, form, save):
        messages.success(request, _("The season's settings are saved."))
        return redirect(back)
    return form_page(
        request, form, _("Settings of %(name)s") % {"name": season}, _("Save"), back=back
    )


@league_view(Role.COMMISSIONER, FORM)
def deadlines(request: LeagueRequest, season_id: int) -> HttpResponse:
    season, form = load(request, Season, season_id), DeadlinesForm(posted(request))
    if submit(request, form, lambda act: set_deadlines(act, season, **form.cleaned_data)):
        messages.success(request, _("The deadlines are saved."))
        return redirect(page_of(request, "fixtures", season_id))
    lead = _("For the unplayed matches of one round, or of that round and all that follow.")
    back = request.league.page("manage_season", season_id)
    return form_page(request, form, _("Round deadlines"), _("Save"), lead=lead, back=back)


@league_view(Role.COMMISSIONER, FORM)
def terms(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    rules = current_rules(request.league)
    form = TermsForm(posted(request), season.terms, rules)
    stamp(
        request,
        season,
        lambda now: {
            _("Points"): now.terms.words,
            _("A forfeit"): now.terms.forfeit_prize(rules).words,
        },
    )
    if submit(request, form, lambda act: set_terms(act, season, form.terms)):
        messages.success(request, _("The table is worked out with the new points and tie-breaks."))
        return redirect(page_of(request, "standings", season_id))
    lead = _(
        "This applies to all of %(season)s, including matches already played. Other "
        "seasons do not change."
    ) % {"season": season}
    back = request.league.page("manage_season", season_id)
    return form_page(
        request,
        form,
        _("Points and tie-breaks"),
        _("Save"),
        "matches/season/terms.html",
        lead=lead,
        back=back,
    )


@league_view(Role.COMMISSIONER, FORM)
def dock(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    form = DockingForm(posted(request), season)
    if submit(request, form, lambda act: dock_points(act, season, **form.cleaned_data)):
        return redirect(page_of(request, "standings", season_id))
    lead, back = (
        _("The reason is shown under the table of %(season)s.") % {"season": season},
        request.league.page("manage_season", season_id),
    )
    return form_page(
        request, form, _("Deduct points"), _("Deduct the points"), lead=lead, back=back
    )


@league_view(Role.COMMISSIONER, POST)
def lift(request: LeagueRequest, docking_id: int) -> HttpResponse:
    docking = load(request, Docking, docking_id)
    attempt(
        request,
        lambda act: lift_docking(act, docking),
        _("The change to the points is taken back."),
    )
    return redirect(request.league.page("manage_season", docking.season_id))
