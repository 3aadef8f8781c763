"""Buying work on a ground, with the price and the forecast shown first."""

from collections.abc import Callable
from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import Role
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.core.stamps import stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import attempt
from league.pages.grounds import hosting
from league.pages.grounds.access import load_own_ground, pitch_of
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Roof
from league.rulebooks.rules.game import Prices
from matches.actions.play.preparing import buy_preparation
from matches.queries.play.groundwork import levels_prepared
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.venues import Grounds
from matches.rules.play.pitch_and_teams import pitch_rules
from pitches.actions.groundskeeping import buy_dome, buy_new_pitch, buy_repair
from pitches.models import Ground
from pitches.rules import works
from pitches.rules.forecast import Verdict
from pitches.rules.levels import STANDARD, Pitch, readings
from pitches.rules.scenes import scene_of
from pitches.rules.works import Work


class LevelsForm(forms.Form):
    track = forms.ChoiceField(choices=[(track, track) for track in TRACKS])
    levels = forms.IntegerField(min_value=1, max_value=UNUSABLE)


class QuoteForm(forms.Form):
    price = forms.IntegerField(min_value=0)


class WorkOffer(NamedTuple):
    work: Work | None = None
    verdict: Verdict | None = None
    why_not: str = ""
    # The gold that the treasury lacks.
    short: int = 0


def offer_of(ground: Ground, forecasts: Forecasts, quote: Callable[[Prices], Work]) -> WorkOffer:
    try:
        work = quote(forecasts.rules.prices)
    except Refusal as refusal:
        return WorkOffer(why_not=str(refusal))
    verdict = forecasts.of_pitch(work.after).against(forecasts.of(ground))
    treasury = ground.team.treasury if ground.team else 0
    return WorkOffer(work, verdict, short=max(work.price - treasury, 0))


def _later_pitches(ground: Ground, forecasts: Forecasts) -> str:
    """A dome outlasts the pitch that it is built over."""
    roofs: tuple[Roof, ...] = ("dome", "open")
    domed, bare = (forecasts.of_pitch(Pitch(STANDARD, roof, ground.climate)).life for roof in roofs)
    return _("A new pitch lasts %(domed)s under a dome, and %(bare)s in the open air.") % {
        "domed": domed,
        "bare": bare,
    }


def obstacle_to_work(ground: Ground) -> str:
    if ground.team is None:
        return _(
            "A neutral ground has no treasury. The commissioner adjusts it or lays a new pitch."
        )
    if ground.playing_id or ground.team.playing_id:
        return _("Nothing can be bought while the ground or its team is in a match.")
    return ""


@league_view(Role.COACH, FORM)
def repair(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load_own_ground(request, ground_id)
    form = LevelsForm(request.GET)
    if not form.is_valid():
        return _turn_back(request, ground, _("Choose a track, and how many levels to repair."))
    track, levels = form.cleaned_data["track"], form.cleaned_data["levels"]
    return _purchase(
        request,
        ground,
        works.repair_in_words(track, levels),
        lambda prices: works.repair(ground.pitch, track, levels, prices),
        lambda act, price: buy_repair(act, ground, track, levels, price),
    )


@league_view(Role.COACH, FORM)
def prepare(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load_own_ground(request, ground_id)
    form = LevelsForm(request.GET)
    if not form.is_valid() or form.cleaned_data["track"] not in works.PREPARATIONS:
        return _turn_back(
            request, ground, _("Choose a level to water, bake or freeze the pitch to.")
        )
    track, levels = form.cleaned_data["track"], form.cleaned_data["levels"]
    return _purchase(
        request,
        ground,
        works.preparation_in_words(track, levels),
        lambda prices: works.preparation(
            ground.pitch, track, levels, levels_prepared(ground), prices
        ),
        lambda act, price: buy_preparation(act, ground, track, levels, price),
    )


@league_view(Role.COACH, FORM)
def new_pitch(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load_own_ground(request, ground_id)
    return _purchase(
        request,
        ground,
        _("a new pitch"),
        lambda prices: works.new_pitch(ground.pitch, prices),
        lambda act, price: buy_new_pitch(act, ground, price),
    )


@league_view(Role.COACH, FORM)
def dome(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load_own_ground(request, ground_id)
    return _purchase(
        request,
        ground,
        _("a dome"),
        lambda prices: works.dome(ground.pitch, prices),
        lambda act, price: buy_dome(act, ground, price),
    )


def _purchase(
    request: LeagueRequest,
    ground: Ground,
    thing: str,
    quote: Callable[[Prices], Work],
    buy: Callable[[Act, int], object],
) -> HttpResponse:
    stamp(request, ground, pitch_of)
    if request.method == "POST":
        form = QuoteForm(request.POST)
        if not form.is_valid():
            return _turn_back(request, ground, _("The price was missing. Nothing was bought."))
        price = form.cleaned_data["price"]
        done = _("%(team)s bought %(thing)s for %(price)s gold.") % {
            "team": ground.team,
            "thing": thing,
            "price": gold(price),
        }
        bought = attempt(request, lambda act: buy(act, price), done)
        return redirect(request.league.page("ground" if bought else "groundskeeping", ground))

    forecasts = Forecasts(request.league)
    work, verdict, why_not, short = offer_of(ground, forecasts, quote)
    if ground.team is None or obstacle_to_work(ground):
        return redirect(request.league.page("groundskeeping", ground))
    if work is None:
        return _turn_back(request, ground, why_not)
    now, after = forecasts.of(ground), forecasts.of_pitch(work.after)
    visit = hosting.next_visit(ground, forecasts.rules)
    reopens = now.closed and not after.closed
    page = {
        "ground": ground,
        "thing": thing,
        "price": work.price,
        "left": ground.team.treasury - work.price,
        "short": short,
        "sides": [
            (
                label,
                pitch,
                scene_of(pitch.roof, pitch.climate, forecasts.rules),
                readings(pitch.levels, forecasts.rules),
                forecast,
            )
            for label, pitch, forecast in (
                (_("Now"), ground.pitch, now),
                (_("After"), work.after, after),
            )
        ],
        "verdict": verdict,
        "roofed": work.after.roof != ground.roof and _later_pitches(ground, forecasts),
        "visit": visit,
        "pitch_rules": visit
        and pitch_rules(work.after.levels, forecasts.rules, visit.teams, visit.host),
        "returning": reopens and len(hosting.bookings(ground, Grounds(request.league), now)[1]),
        "assumptions": forecasts.assumptions,
    }
    return render(request, "pages/grounds/purchase.html", page)


def _turn_back(request: LeagueRequest, ground: Ground, why: str) -> HttpResponse:
    messages.error(request, why)
    return redirect(request.league.page("groundskeeping", ground))
