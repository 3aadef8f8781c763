"""Groundskeeping as one picture: each track is a ladder, and a coach picks a rung."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from league.core.models import Role
from league.core.rules.refusal import Refusal
from league.core.web.access import LeagueRequest, league_view
from league.pages.grounds.access import load_own_ground
from league.pages.grounds.hosting import Visit, next_visit
from league.pages.grounds.purchases import obstacle_to_work, offer_of
from league.pages.grounds.takings import takings_of
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Track
from matches.queries.play.groundwork import levels_prepared
from matches.queries.season.ground_forecasts import Forecasts
from matches.rules.play.pitch_and_teams import PitchRule, rules_at
from pitches.models import Ground
from pitches.rules import works
from pitches.rules.levels import reading

# How many rungs above and below the ground's own are in view. The others are folded away.
IN_VIEW = 2


class Move(NamedTuple):
    verb: str
    price: int
    # The matches that the pitch would have left; None if that is unknown or very many.
    life: int | None
    address: str
    affordable: bool


class Rung(NamedTuple):
    level: int
    name: str
    rules: list[PitchRule]
    is_here: bool
    move: Move | None


class Ladder(NamedTuple):
    """Each part runs from the top down."""

    track: Track
    is_the_danger: bool
    above: list[Rung]
    near: list[Rung]
    below: list[Rung]


@dataclass
class _Ladders:
    ground: Ground
    forecasts: Forecasts
    visit: Visit | None
    prepared: int
    can_buy: bool

    def of(self, track: Track) -> Ladder:
        here = self.ground.pitch.levels[track]
        reach = max(IN_VIEW, min(self.forecasts.rules.prices.prepare_levels, UNUSABLE))
        rungs = [self._rung(track, level, here) for level in range(UNUSABLE, -1, -1)]
        return Ladder(
            track,
            track in self.forecasts.of(self.ground).culprits,
            [rung for rung in rungs if rung.level > here + reach and rung.name],
            [rung for rung in rungs if here - IN_VIEW <= rung.level <= here + reach],
            [rung for rung in rungs if rung.level < here - IN_VIEW],
        )

    def _rung(self, track: Track, level: int, here: int) -> Rung:
        rules, visit = self.forecasts.rules, self.visit
        teams, host = (visit.teams, visit.host) if visit else (None, None)
        in_force = [] if level == UNUSABLE else list(rules_at(track, level, rules, teams, host))
        move = self._move(track, level - here) if self.can_buy and level != here else None
        return Rung(level, reading(track, level, rules).name, in_force, level == here, move)

    def _move(self, track: Track, change: int) -> Move | None:
        ground, prices = self.ground, self.forecasts.rules.prices
        try:
            if change < 0:
                work = works.repair(ground.pitch, track, -change, prices)
                verb, route = _("Repair"), "buy_repair"
            else:
                work = works.preparation(ground.pitch, track, change, self.prepared, prices)
                verb, route = works.PREPARATIONS[track].verb, "buy_preparation"
        except Refusal:
            return None
        query = urlencode({"track": track, "levels": abs(change)})
        return Move(
            verb,
            work.price,
            self.forecasts.of_pitch(work.after).matches_left,
            f"{self.forecasts.league.page(route, ground)}?{query}",
            bool(ground.team and work.price <= ground.team.treasury),
        )


@league_view(Role.COACH)
def groundskeeping(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground, forecasts = load_own_ground(request, ground_id), Forecasts(request.league)
    rules, obstacle, prepared = forecasts.rules, obstacle_to_work(ground), levels_prepared(ground)
    visit = next_visit(ground, rules) if ground.team else None
    ladders = _Ladders(ground, forecasts, visit, prepared, can_buy=not obstacle)
    sells_preparation = rules.prices.prepare is not None and rules.prices.prepare_levels
    page = {
        "ground": ground,
        "obstacle": obstacle,
        "now": forecasts.of(ground),
        "assumptions": forecasts.assumptions,
        "visit": visit,
        "ladders": [ladders.of(track) for track in TRACKS],
        "prices": rules.prices,
        "prepared": prepared if sells_preparation else None,
        "takings": takings_of(ground, forecasts),
        "new_pitch": offer_of(ground, forecasts, lambda p: works.new_pitch(ground.pitch, p)),
        "dome": offer_of(ground, forecasts, lambda p: works.dome(ground.pitch, p)),
    }
    return render(request, "pages/grounds/groundskeeping.html", page)
