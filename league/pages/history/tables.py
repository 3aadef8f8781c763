"""The all-time tables, and race against race. Both read the same for everyone."""

from collections.abc import Callable
from math import ceil
from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from league.core.caching import cached_fragment
from league.core.rules.names import alphabetical
from league.core.rules.terms import race_name
from league.core.rules.translation import Translated
from league.core.web.access import LeagueRequest, league_view
from matches.models import Season
from matches.queries.history import tables
from matches.queries.history.results import History
from matches.queries.history.tables import CareerRow
from matches.queries.season.seasons import newest_first
from matches.rules.history.results import WinRecord

SUBJECTS = {"coaches": tables.coach_rows, "teams": tables.team_rows, "races": tables.race_rows}
SUBJECT_NAMES = Translated(
    {
        "coaches": gettext_noop("Coaches"),
        "teams": gettext_noop("Teams"),
        "races": gettext_noop("Races"),
    }
)
MOST_ROWS = 200
# A cell that rests on fewer matches than this is drawn faint.
FEW_MATCHES = 5


class Column(NamedTuple):
    label: str
    name: str
    value: Callable[[CareerRow], float]
    # Whether a phone has no room for it, unless the table is sorted by it.
    wide: bool = False


def _columns() -> dict[str, Column]:
    return {
        "rating": Column(_("Rating"), _("Rating"), lambda row: row.rating or 0),
        "played": Column(pgettext("played", "P"), _("Played"), lambda row: row.record.played),
        "won": Column(pgettext("won", "W"), _("Won"), lambda row: row.record.won),
        "drawn": Column(
            pgettext("drawn", "D"), _("Drawn"), lambda row: row.record.drawn, wide=True
        ),
        "lost": Column(pgettext("lost", "L"), _("Lost"), lambda row: row.record.lost, wide=True),
        "share": Column(
            _("Won %"), _("Share won"), lambda row: 100 * row.record.won / row.record.played
        ),
        "touchdowns": Column(_("TD"), _("Touchdowns"), lambda row: row.record.scored, wide=True),
        "casualties": Column(_("Cas"), _("Casualties"), lambda row: row.record.caused, wide=True),
        "titles": Column(_("Titles"), _("Titles"), lambda row: row.titles, wide=True),
    }


def _seasons(request: LeagueRequest) -> tuple[list[Season], Season | None]:
    seasons = list(newest_first(request.league))
    return seasons, next((s for s in seasons if str(s.pk) == request.GET.get("season")), None)


@league_view()
def all_time(request: LeagueRequest) -> HttpResponse:
    league, (seasons, season) = request.league, _seasons(request)
    subject = asked if (asked := request.GET.get("of", "")) in SUBJECTS else "coaches"
    columns = {k: c for k, c in _columns().items() if k != "rating" or subject == "coaches"}
    usual = "rating" if subject == "coaches" else "won"
    order = asked if (asked := request.GET.get("sort", "")) in columns else usual

    def table() -> dict[str, object]:
        rows = SUBJECTS[subject](History(league), season)
        rows.sort(key=lambda row: (-columns[order].value(row), alphabetical(row.name)))
        shown = [(k, column, column.wide and k != order) for k, column in columns.items()]
        return {
            "columns": shown,
            "order": order,
            "address": f"?of={subject}&season={season.pk if season else ''}",
            "rows": [
                (row, [(round(column.value(row)), wide) for _, column, wide in shown])
                for row in rows[:MOST_ROWS]
            ],
            "unlisted": len(rows[MOST_ROWS:]),
            "subject": subject,
            "subject_name": SUBJECT_NAMES[subject],
        }

    vary = f"{subject}:{order}:{season and season.pk}"
    page = {
        "seasons": seasons,
        "season": season,
        "subjects": dict(SUBJECT_NAMES),
        "subject": subject,
        "columns": columns,
        "order": order,
        "body": cached_fragment(league, "pages/history/_table.html", table, vary),
    }
    return render(request, "pages/history/all_time.html", page)


class Cell(NamedTuple):
    against: str
    record: WinRecord | None

    @property
    def shade(self) -> int:
        """From 0, where the race nearly always loses, to 4. A draw counts as half a win."""
        if not self.record:
            return 2
        lead = (self.record.won - self.record.lost) / self.record.played
        steps = ceil(2 * abs(lead))
        return 2 + steps if lead > 0 else 2 - steps

    @property
    def is_thin(self) -> bool:
        return bool(self.record and self.record.played < FEW_MATCHES)


@league_view()
def matchups(request: LeagueRequest) -> HttpResponse:
    league, (seasons, season) = request.league, _seasons(request)

    def grid() -> dict[str, Any]:
        met = tables.matchups(History(league), season)
        races = sorted(
            {race for race, other in met}, key=lambda race: alphabetical(race_name(race))
        )
        rows = [(race, [Cell(other, met.get((race, other))) for other in races]) for race in races]
        return {"races": races, "rows": rows, "few": FEW_MATCHES}

    body = cached_fragment(league, "pages/history/_matchups.html", grid, season and season.pk)
    page = {"seasons": seasons, "season": season, "body": body}
    return render(request, "pages/history/matchups.html", page)
