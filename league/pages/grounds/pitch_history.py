"""One ground's page: its pitch today, its history and its forecast."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from league.core.caching import cached, fragment
from league.core.web.access import LeagueRequest, league_view
from league.core.web.loading import load, whole_number
from league.pages.grounds import hosting
from league.pages.grounds.access import GROUNDS, keeps
from league.pages.grounds.history_queries import PitchHistory, season_starts
from league.pages.grounds.takings import takings_of
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import Rules
from matches.models import Match, Status
from matches.queries.season.ground_forecasts import Forecasts
from matches.queries.season.venues import Grounds
from pitches.chart import chart
from pitches.drawing import Memorials
from pitches.models import Ground
from pitches.rules.levels import levels_in_words, next_readings, reading, readings
from pitches.rules.works import anything_for_sale

LAST_PAGE = 999
MOST_FIXTURES = 12
MOST_ALTERATIONS = 20
MOST_REMEMBERED = 12
AT_RISK = 0.25


@league_view()
def ground_page(request: LeagueRequest, ground_id: int) -> HttpResponse:
    ground = load(request, GROUNDS, ground_id)

    def tell() -> tuple[str, str]:
        story = _story(request, ground_id)
        return fragment(request.league, "pages/grounds/_ground.html", story), story[
            "forecast"
        ].words

    if any(name in request.GET for name in ("season", "track", "page")):
        story, ahead = tell()
    else:
        story, ahead = cached(request.league, f"ground:{ground.pk}", tell)
    keeper = keeps(request, ground)
    whose = _("Home of %(team)s") % {"team": ground.team} if ground.team else _("A neutral ground")
    if ground.reserved:
        whose = _("A competition's own pitch")
    levels = levels_in_words(ground.levels)
    page = {
        "ground": ground,
        "keeps": keeper,
        "sells": keeper and anything_for_sale(current_rules(request.league).prices),
        "story": story,
        "preview": f"{whose}. {levels}. {ahead}.",
    }
    return render(request, "pages/grounds/ground.html", page)


def _story(request: LeagueRequest, ground_id: int) -> dict[str, Any]:
    """All of the page that is the same for every reader."""
    grounds = Grounds(request.league)
    ground = grounds.by_id[ground_id]
    forecasts = Forecasts(request.league)
    rules, forecast = forecasts.rules, forecasts.of(ground)
    here, moved = hosting.bookings(ground, grounds, forecast)
    ahead = {each.track: each for each in next_readings(ground.levels, rules)}
    alterations = ground.alterations.filter(cause__stands=True).order_by("-pk")
    deaths, finals = hosting.deaths(ground), hosting.finals(ground)
    live = Match.objects.filter(ground=ground, status=Status.LIVE) if ground.playing_id else None
    return {
        "ground": ground,
        "sells_pitch": ground.team_id and rules.prices.new_pitch is not None,
        "live": None if live is None else live.select_related("home", "away").first(),
        "tracks": [(now, ahead.get(now.track)) for now in readings(ground.levels, rules)],
        "stacked": rules.options.stack_pitch_rows,
        "forecast": forecast,
        "assumptions": forecasts.assumptions,
        "at_risk": sum(each.risk >= AT_RISK for each in here),
        "here": here[:MOST_FIXTURES],
        "moved_count": len(moved),
        "moved": moved[:MOST_FIXTURES],
        "more_fixtures": sum(len(each[MOST_FIXTURES:]) for each in (here, moved)),
        "record": hosting.record(ground),
        "form": hosting.home_and_away(ground),
        "takings": takings_of(ground, forecasts),
        "memorials": Memorials(deaths.count(), finals.count()),
        "deaths": deaths[:MOST_REMEMBERED],
        "finals": finals[:MOST_REMEMBERED],
        "worst": hosting.worst_day(ground),
        "alterations": alterations.values_list("cause__effective_at", "cause__words")[
            :MOST_ALTERATIONS
        ],
        **_history(request, ground, rules),
    }


def _history(request: LeagueRequest, ground: Ground, rules: Rules) -> dict[str, object]:
    """The chart and the table. A filter that names nothing is left out."""
    seasons, asked = season_starts(ground.league_id), request.GET
    season = next((each for each in seasons if str(each.pk) == asked.get("season")), None)
    track = next((each for each in TRACKS if each == asked.get("track")), None)
    history = PitchHistory(ground, seasons, season, track, asked.get("season") == "all")
    period = season.pk if season else "all" if history.everything else ""
    page = whole_number(asked.get("page"), len(str(LAST_PAGE))) or 1
    listed, has_older = history.page(page)

    def address(**changes: object) -> str:
        query = {"season": period, "track": track} | changes
        return "?" + urlencode({name: value for name, value in query.items() if value})

    link = partial(request.league.page, "cause")
    steps, opening = history.charted
    return {
        "history": history,
        "chart": SafeString(chart(steps, opening, rules.pitch, link)) if steps else "",
        "charted": steps,
        "any_lent": any(c.beneath is not None for step in steps for c in step.changes),
        "track_tabs": [(each, address(track=each)) for each in (None, *TRACKS)],
        "all_time": address(season="all"),
        "steps": [
            (
                step,
                link(step.occasion.cause_id),
                [(each, reading(each.track, each.after, rules).name) for each in step.changes],
            )
            for step in listed
        ],
        "newer": page > 1 and address(page=page - 1),
        "older": has_older and page < LAST_PAGE and address(page=page + 1),
    }
