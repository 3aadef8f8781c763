"""What grounds are remembered for, from the matches on them and the changes to their pitches."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from matches.rules.history.records import Best, unit_of

# A share or an average of fewer matches than this is no record.
FEWEST_MATCHES = 5
# Each state of a pitch, by the least that its worst track stands at.
STATES = Translated(
    {
        0: gettext_noop("Fresh (0 to 3)"),
        4: gettext_noop("Worn (4 to 9)"),
        10: gettext_noop("Rough (10 to 14)"),
        15: gettext_noop("Ruinous (15 to 19)"),
    }
)


class Hosted(NamedTuple):
    match_id: int
    name: str
    ground: str
    started_at: datetime
    home: str
    # Whether the ground was the home team's own.
    at_home: bool
    home_won: bool
    touchdowns: int
    casualties: int
    deaths: int


class PitchChange(NamedTuple):
    ground: str
    at: datetime
    track: str
    after: int
    # What a match added by wear; 0 for any other change.
    wear: int
    match_id: int | None
    is_new_pitch: bool


class PlayOn(NamedTuple):
    state: str
    matches: int
    touchdowns: float
    casualties: float


def _in_order(matches: list[Hosted], changes: list[PitchChange]) -> list[Hosted | PitchChange]:
    """A match comes before the changes of its own first moment."""
    timed: list[tuple[datetime, Hosted | PitchChange]] = [(m.started_at, m) for m in matches]
    timed += [(change.at, change) for change in changes]
    return [each for _, each in sorted(timed, key=lambda pair: pair[0])]


def _most(title: str, unit: str, figures: Iterable[tuple[float, str, Hosted]]) -> Iterator[Best]:
    best = max(figures, key=lambda each: each[0], default=None)
    if best and best[0] > 0:
        figure, holder, match = best
        yield Best(
            title,
            figure,
            unit_of(unit, figure),
            holder,
            match.name,
            match.match_id,
            match.started_at,
        )


def _deaths(matches: list[Hosted]) -> Iterator[tuple[float, str, Hosted]]:
    dead: Counter[str] = Counter()
    for match in matches:
        dead[match.ground] += match.deaths
        yield dead[match.ground], match.ground, match


def _lives(
    matches: list[Hosted], changes: list[PitchChange]
) -> Iterator[tuple[float, str, Hosted]]:
    hosted: Counter[str] = Counter()
    for each in _in_order(matches, changes):
        if isinstance(each, Hosted):
            hosted[each.ground] += 1
            yield hosted[each.ground], each.ground, each
        elif each.is_new_pitch:
            hosted[each.ground] = 0


def ground_records(matches: list[Hosted], changes: list[PitchChange]) -> list[Best]:
    """The matches are in the order played. Each record leads to the latest that added to it."""
    wear: Counter[int | None] = Counter()
    cut: Counter[int | None] = Counter()
    for change in changes:
        wear[change.match_id] += change.wear
        cut[change.match_id] += change.wear if change.track == "cut" else 0
    by_host: dict[str, list[Hosted]] = defaultdict(list)
    for match in matches:
        if match.at_home:
            by_host[match.home].append(match)
    homes = [games for games in by_host.values() if len(games) >= FEWEST_MATCHES]
    wins = ((100 * sum(m.home_won for m in g) / len(g), g[-1].ground, g[-1]) for g in homes)
    riots = ((sum(cut[m.match_id] for m in g) / len(g), g[-1].home, g[-1]) for g in homes)
    return [
        *_most(_("Deadliest ground"), "deaths", _deaths(matches)),
        *_most(_("Longest-lived pitch"), "matches", _lives(matches, changes)),
        *_most(_("Worst single day"), "wear", ((wear[m.match_id], m.ground, m) for m in matches)),
        *_most(_("Strongest home"), "home_wins", wins),
        *_most(_("Most riotous fans"), "cut", riots),
    ]


def play_by_state(matches: list[Hosted], changes: list[PitchChange]) -> list[PlayOn]:
    """Touchdowns and casualties a match, by the pitch's worst track at the start."""
    levels: dict[str, dict[str, int]] = defaultdict(dict)
    played: dict[int, list[Hosted]] = {least: [] for least in STATES}
    for each in _in_order(matches, changes):
        if isinstance(each, Hosted):
            worst = max(levels[each.ground].values(), default=0)
            played[max(least for least in STATES if least <= worst)].append(each)
        else:
            levels[each.ground][each.track] = each.after
    return [
        PlayOn(
            STATES[least],
            len(games),
            sum(match.touchdowns for match in games) / len(games),
            sum(match.casualties for match in games) / len(games),
        )
        for least, games in played.items()
        if games
    ]
