"""Adding one fixture, and everything that can be done to one before it is played."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.forms import ReasonForm
from league.core.models import Role
from league.core.stamps import Shown, stamp, stamp_fields
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import asked_id
from league.core.web.submitting import attempt, form_page, posted, submit
from league.rulebooks.queries import current_rules
from matches.actions.results.forfeits import forfeit, prize_for
from matches.actions.season import fixtures as actions
from matches.models import Match, Status
from matches.queries.season.fixtures import fixture_lines, return_fixture
from matches.queries.season.playable import takes_late_result, why_unplayable
from matches.rules.sides import SIDES
from matches.views.play.access import load_match, load_own_match
from matches.views.play.stamps import sides_of, with_their_teams
from matches.views.season.access import asked_season, page_of
from matches.views.season.fixture_forms import ArrangeForm, ForfeitForm, MoveForm


@league_view(Role.COACH, FORM)
def arrange_match(request: LeagueRequest) -> HttpResponse:
    season = asked_season(request)
    if season is None:
        return redirect("fixtures", request.league.slug)
    by_coach = request.role == Role.COACH
    form = ArrangeForm(
        posted(request), request.league, season, request.person if by_coach else None
    )
    form.initial.update({side: pk for side in SIDES if (pk := asked_id(request, side))})
    back = page_of(request, "fixtures", season.pk)

    def arrange(act: Act) -> None:
        match = actions.arrange_match(act, season, by_coach=by_coach, **form.cleaned_data)
        done = _("%(match)s is on the fixture list.") % {"match": match}
        if match.is_challenge:
            done += " " + _("It can be played once the other coach accepts.")
        messages.success(request, done)

    if submit(request, form, arrange):
        return redirect(back)
    title = _("Arrange a match") if by_coach else _("Add a fixture")
    button = _("Add the fixture")
    due = _("This match is part of %(season)s. It is due at the home team's ground.") % {
        "season": season
    }
    lead = f"{due} {season.caps_in_words}"
    if by_coach and season.open_play and season.challenges:
        title, button = _("Challenge a team"), _("Send the challenge")
        waits = _("A league match waits for the other coach to accept; a friendly does not.")
        lead = f"{waits} {lead}"
    return form_page(request, form, title, button, lead=lead, back=back)


def _occasion(match: Match) -> Shown:
    held = {name: getattr(match, name) for name in ("round", "deadline", "counts")}
    return held | {"ground": match.set_ground}


@league_view(Role.COMMISSIONER, FORM)
def edit_fixture(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load_match(request, match_id)
    if request.method != "POST" and match.status not in (Status.SCHEDULED, Status.CANCELLED):
        return redirect("match", request.league.slug, match.pk)
    form = MoveForm(posted(request), match)
    stamp_fields(request, match, form, _occasion, also=sides_of)
    back = page_of(request, "fixtures", match.season_id)
    if submit(request, form, lambda act: actions.move_fixture(act, match, **form.cleaned_data)):
        messages.success(request, _("%(match)s is changed.") % {"match": match})
        return redirect(back)
    return form_page(
        request,
        form,
        _("Change the fixture"),
        _("Save"),
        "matches/season/edit_fixture.html",
        back=back,
        match=match,
        line=fixture_lines(request.league, Match.objects.filter(pk=match.pk))[0],
        return_fixture=return_fixture(match),
        unplayable=why_unplayable(match),
        takes_result=takes_late_result(request.person, match),
    )


@league_view(Role.COMMISSIONER, POST)
def swap_sides(request: LeagueRequest, match_id: int) -> HttpResponse:
    match, both = load_match(request, match_id), "with_return" in request.POST
    stamp(request, match, sides_of)
    done = _("It is now %(home)s v %(away)s.") % {"home": match.away, "away": match.home}
    attempt(request, lambda act: actions.swap_sides(act, match, with_return=both), done)
    return redirect(page_of(request, "fixtures", match.season_id))


@league_view(Role.COACH, FORM)
def call_off(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load_own_match(request, match_id)
    if request.role == Role.COACH and not match.is_arranged:
        raise PermissionDenied(_("Only the commissioner can call off a match of the schedule."))
    form, back = ReasonForm(posted(request)), page_of(request, "fixtures", match.season_id)
    if submit(request, form, lambda act: actions.call_off_fixture(act, match, **form.cleaned_data)):
        messages.success(request, _("%(match)s is called off.") % {"match": match})
        return redirect(back)
    lead = _("It counts for neither team. The commissioner can put it back.")
    return form_page(
        request,
        form,
        _("Call off %(match)s") % {"match": match},
        _("Call it off"),
        lead=lead,
        back=back,
    )


@league_view(Role.COMMISSIONER, POST)
def put_back(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load_match(request, match_id)
    done = _("%(match)s is back on the fixture list.") % {"match": match}
    attempt(request, lambda act: actions.put_back_fixture(act, match), done)
    return redirect(page_of(request, "fixtures", match.season_id))


@league_view(Role.COMMISSIONER, FORM)
def forfeit_match(request: LeagueRequest, match_id: int) -> HttpResponse:
    match = load_match(request, match_id)
    form = ForfeitForm(with_their_teams(posted(request), stamp(request, match, sides_of)), match)

    def record(act: Act) -> None:
        sides = tuple(side for side in SIDES if form.cleaned_data["side"] in (side, "both"))
        forfeit(act, match, sides, form.cleaned_data["reason"])

    if submit(request, form, record):
        messages.success(request, _("The forfeit of %(match)s is recorded.") % {"match": match})
        return redirect(page_of(request, "fixtures", match.season_id))
    prize = prize_for(match, current_rules(request.league))
    lead = " ".join((prize.words, _("If both forfeit, both lose. No pitch is worn.")))
    back = request.league.page("edit_fixture", match)
    return form_page(
        request,
        form,
        _("Forfeit: %(match)s") % {"match": match},
        _("Record the forfeit"),
        lead=lead,
        back=back,
    )
