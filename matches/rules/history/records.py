"""The league's records. Of those that are level, the earliest holds it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from math import ceil
from typing import NamedTuple

from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, ngettext, npgettext
from matches.rules.history.ratings import Ratings
from matches.rules.history.results import PastResult

# With fewer matches than this behind it, a record that falls is no news.
MATCHES_BEFORE_NEWS = 10


class Best(NamedTuple):
    title: str
    figure: float
    unit: str
    holder: str
    # The match in which it was set, or else a few words on how.
    words: str
    match_id: int | None
    at: datetime | None = None


def unit_of(kind: str, figure: float) -> str:
    """The words that follow a record's figure."""
    count = ceil(figure)
    return {
        "touchdowns": npgettext("record", "touchdown", "touchdowns", count),
        "lead": ngettext("touchdown ahead", "touchdowns ahead", count),
        "casualties": npgettext("record", "casualty", "casualties", count),
        "spp": ngettext("star player point", "star player points", count),
        "rating": ngettext("rating point behind", "rating points behind", count),
        "matches": ngettext("match", "matches", count),
        "deaths": ngettext("death", "deaths", count),
        "wear": ngettext("level of wear", "levels of wear", count),
        "cut": ngettext("level of Cut a home match", "levels of Cut a home match", count),
        "home_wins": _("per cent of home matches won"),
    }[kind]


_OF_ONE_MATCH: dict[tuple[str, str], Callable[[PastResult], int]] = {
    (gettext_noop("Widest win"), "lead"): lambda result: result.scored - result.let_in,
    (gettext_noop("Most touchdowns by a team"), "touchdowns"): lambda result: result.scored,
    (gettext_noop("Most casualties by a team"), "casualties"): lambda result: result.caused,
}
# Each with the outcomes that keep it going.
_RUNS = {
    gettext_noop("Longest winning run"): "W",
    gettext_noop("Longest unbeaten run"): "WD",
    gettext_noop("Longest losing run"): "L",
}


def _best(title: str, unit: str, figures: Iterable[tuple[float, PastResult]]) -> Iterator[Best]:
    best = max(figures, key=lambda each: each[0], default=None)
    if best and best[0] > 0:
        figure, result = best
        yield Best(
            title,
            figure,
            unit_of(unit, figure),
            result.own.team,
            result.words,
            result.match_id,
            result.at,
        )


def _runs(results: list[PastResult], outcomes: str) -> Iterator[tuple[int, PastResult]]:
    lengths: Counter[int] = Counter()
    for result in results:
        team = result.own.team_id
        lengths[team] = lengths[team] + 1 if result.outcome in outcomes else 0
        yield lengths[team], result


def team_records(results: list[PastResult]) -> list[Best]:
    """A forfeit sets none, and neither lengthens a run nor ends one."""
    played = [result for result in results if not result.is_forfeit]
    found: list[Best] = []
    for (title, unit), figure in _OF_ONE_MATCH.items():
        found += _best(_(title), unit, ((figure(result), result) for result in played))
    rated = (each for career in Ratings(played).careers.values() for each in career)
    wins = sorted(
        (r for r in rated if r.result.scored > r.result.let_in), key=lambda r: r.result.at
    )
    found += _best(
        _("Greatest upset"),
        "rating",
        ((round(r.theirs - r.before), r.result) for r in wins),
    )
    for title, outcomes in _RUNS.items():
        found += _best(_(title), "matches", _runs(played, outcomes))
    return found


def fallen_since(results: list[PastResult], moment: datetime) -> list[tuple[Best, Best]]:
    """Each record that has been beaten since then, with the one that it replaced."""
    earlier = [result for result in results if result.at < moment]
    if len(earlier) < 2 * MATCHES_BEFORE_NEWS:
        return []
    were = {best.title: best for best in team_records(earlier)}
    return [
        (best, were[best.title])
        for best in team_records(results)
        if best.title in were and best.figure > were[best.title].figure
    ]
