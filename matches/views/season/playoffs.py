"""The bracket, and drawing it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.forms import ReasonForm
from league.core.models import Role
from league.core.rules.words import listed
from league.core.stamps import Shown, stamp
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load
from league.core.web.submitting import form_page, posted, submit
from matches.actions.season import playoffs as actions
from matches.models import Season, Stage, Status
from matches.queries.season.bracket_page import sheet_of
from matches.queries.season.playoffs import playoff_troubles
from matches.queries.season.seasons import latest_season
from matches.views.removal import removal_button
from matches.views.season.playoff_form import PlayoffForm
from matches.views.season.previews import Previewed


def _seeds(season: Season) -> Shown:
    seeded = season.entries.exclude(seed=None).order_by("seed")
    return {_("Seeds"): listed(seeded.values_list("team__name", flat=True))}


def _troubles(season: Season) -> Shown:
    return {_("To settle"): " ".join(trouble.words for trouble in playoff_troubles(season))}


@league_view()
def playoffs(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    stamp(request, season, _seeds)
    context = {
        "season": season,
        "sheet": sheet_of(request.league, season),
        "is_latest": season == latest_season(request.league),
    }
    return render(request, "matches/season/playoffs.html", context)


@league_view(Role.COMMISSIONER, FORM)
def draw(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    form = PlayoffForm(posted(request), season)

    def draw_them(act: Act) -> None:
        options = ("third_place", "final_ground", "first_deadline")
        chosen = {name: form.cleaned_data[name] for name in options}
        actions.draw_playoffs(act, season, form.seeds, prizes=form.prizes, **chosen)

    previewed = Previewed(
        request, form, draw_them, lambda done: {"sheet": sheet_of(request.league, season)}
    )
    if previewed.saved():
        messages.success(request, _("The play-offs are drawn."))
        return redirect("playoffs", request.league.slug, season_id)
    fixtures = season.matches.filter(stage=Stage.LEAGUE)
    return previewed.page(
        _("Draw the play-offs"),
        _("Save the bracket"),
        "matches/season/draw_playoffs.html",
        lead=_("The higher seed is at home. A level match continues until it has a winner."),
        back=request.league.page("manage_season", season_id),
        unplayed=fixtures.exclude(status__in=(Status.PLAYED, Status.CANCELLED)).count(),
    )


@league_view(Role.COMMISSIONER, POST)
def scrap(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    stamp(request, season, _seeds)
    return removal_button(
        request,
        lambda act: actions.scrap_playoffs(act, season),
        _("Delete the bracket"),
        _("The bracket is deleted."),
        request.league.page("playoffs", season_id),
    )


@league_view(Role.COMMISSIONER, FORM)
def let_stand(request: LeagueRequest, season_id: int) -> HttpResponse:
    season, form = load(request, Season, season_id), ReasonForm(posted(request))
    back = request.league.page("playoffs", season_id)
    stamp(request, season, _troubles)
    if submit(request, form, lambda act: actions.let_stand(act, season, **form.cleaned_data)):
        return redirect(back)
    lead = _("The play-offs stay as they were seeded and played, although a result has changed.")
    return form_page(
        request, form, _("Keep the bracket as it is"), _("Keep it as it is"), lead=lead, back=back
    )
