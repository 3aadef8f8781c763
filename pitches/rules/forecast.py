"""How long a pitch will last.

A future is a run of dealt matches. A higher level never ends a match lower, so each future has,
for each track, a lowest starting level from which that track closes the ground in time. Those
are worked out once for a rulebook, roof and kick-off rate; any pitch is then only counted
against them. docs/grounds.md has the measured error.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, islice
from operator import getitem
from random import Random
from typing import Literal, NamedTuple

from league.core.rules.translation import Translated, gettext_noop, ngettext
from league.core.rules.translation import gettext as _
from league.core.rules.words import listed, with_note
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, UNUSABLE, Track
from league.rulebooks.rules.book import Rules
from pitches.rules.levels import Pitch
from pitches.rules.wear import Conditions, TooIntricate, deal_matches

FUTURES = 12_000
# No forecast looks further ahead than this many matches.
HORIZON = 60
SOON = 5
USUAL_KICKOFFS = 4.8
SEASON_RUNS = 200
# A season of thousands of fixtures gets fewer runs. It also varies less from one to the next.
FIXTURES_RUN, FEWEST_RUNS = 600_000, 20
NO_FORECAST = gettext_noop("No forecast: this rulebook's tables are too complex to simulate")
# A smaller difference between two chances may be noise.
NOTICEABLE = 0.03

# For each level, a translation of a lowest closing level into 1 if that level reaches it.
_REACHES = [bytes(level >= lowest for lowest in range(256)) for level in range(UNUSABLE)]
# By the way that it changes, and whether it still comes to the same number of matches.
_CHANGES_OF_LIFE = Translated(
    {
        ("shorter", False): gettext_noop(
            "This would shorten this pitch's life, from %(before)s to %(life)s."
        ),
        ("longer", False): gettext_noop(
            "This would lengthen this pitch's life, from %(before)s to %(life)s."
        ),
        ("shorter", True): gettext_noop(
            "This would shorten this pitch's life a little, though it would still last %(life)s."
        ),
        ("longer", True): gettext_noop(
            "This would lengthen this pitch's life a little, though it would still last %(life)s."
        ),
    }
)


def _between(fewest: int, most: int) -> str:
    return _("%(fewest)s to %(most)s") % {"fewest": fewest, "most": most}


class Verdict(NamedTuple):
    tone: Literal["good", "bad", ""]
    words: str


class _Futures:
    def __init__(self, conditions: Conditions) -> None:
        self._needs: list[list[bytes]] = []
        for outcomes in deal_matches(conditions, FUTURES).values():
            # For each level to be reached by the whistle, the lowest start that reaches it.
            starts = {
                outcome: bytes(
                    bisect_left(outcome, end, hi=UNUSABLE) for end in range(UNUSABLE + 1)
                )
                for outcome in set(outcomes)
            }
            self._needs.append([starts[outcome] for outcome in outcomes])
        self._offsets = Random(2).sample(range(FUTURES), HORIZON)
        self._lowest = {0: [bytes([UNUSABLE]) * FUTURES] * len(TRACKS)}

    def lowest_closing(self, matches: int) -> list[bytes]:
        """By track and future, the lowest level that closes within so many matches; 20 if none."""
        if matches not in self._lowest:
            # Each future gains a match at its front, from a place of its own among those dealt.
            offset = self._offsets[matches - 1]
            self._lowest[matches] = [
                bytes(map(getitem, needs[offset:] + needs[:offset], later))
                for needs, later in zip(self._needs, self.lowest_closing(matches - 1), strict=True)
            ]
        return self._lowest[matches]


@dataclass(frozen=True, eq=False)
class Forecast:
    """The future of one pitch if nobody repairs it."""

    conditions: Conditions
    levels: tuple[int, ...]
    _chances: dict[int, float] = field(default_factory=dict, init=False, repr=False)

    @property
    def closed(self) -> bool:
        return UNUSABLE in self.levels

    @cached_property
    def known(self) -> bool:
        """If not, its chances are 0 and mean nothing."""
        return self.closed or _futures(self.conditions) is not None

    def chance_within(self, matches: int) -> float:
        """The chance that it is closed once it has hosted so many more matches."""
        if self.closed:
            return 1.0
        matches = min(matches, HORIZON)
        if matches not in self._chances:
            dry, wet, icy, cut = self._closings(matches)
            self._chances[matches] = (dry | wet | icy | cut).bit_count() / FUTURES
        return self._chances[matches]

    @property
    def closing_chance(self) -> float:
        return round(self.chance_within(SOON), 3)

    def matches_until(self, chance: float) -> int | None:
        """How many matches bring the chance of closing up to this; None if past the horizon."""
        # In stages, so that a short life does not pay for looking far ahead.
        for far in range(10, HORIZON + 1, 10):
            if self.chance_within(far) >= chance:
                return bisect_left(range(far), chance, key=self.chance_within)
        return None

    @cached_property
    def matches_left(self) -> int | None:
        """The median number of matches that it will still host, the last one included."""
        return self.matches_until(0.5)

    @cached_property
    def culprits(self) -> tuple[Track, ...]:
        """The track most likely to close it, and a second if that runs it close."""
        if self.closed:
            return tuple(t for t, at in zip(TRACKS, self.levels, strict=True) if at == UNUSABLE)
        counts = [each.bit_count() for each in self._closings(self.matches_left or HORIZON)]
        ranked = sorted(zip(counts, TRACKS, strict=True), reverse=True)[:2]
        return tuple(track for count, track in ranked if count > max(counts) / 2)

    # A forecast is kept for readers of every language, so none of its words is cached.
    @property
    def life(self) -> str:
        """Its life in words, such as "about 6 matches"."""
        if not self.known:
            return _("an unknown time")
        left = self.matches_left
        if left is None:
            return _("more than %(most)s matches") % {"most": HORIZON}
        if left == 0:
            return _("no matches")
        return ngettext("about %(count)s match", "about %(count)s matches", left) % {"count": left}

    @property
    def words(self) -> str:
        """The forecast as a sentence, without its last full stop."""
        if not self.known:
            return _(NO_FORECAST)
        tracks = [TRACK_NAMES[track] for track in self.culprits]
        if self.closed:
            return ngettext(
                "Closed: %(tracks)s reached 20", "Closed: %(tracks)s reached 20", len(tracks)
            ) % {"tracks": listed(tracks)}
        if (left := self.matches_left) is None:
            return _("More than %(most)s matches left") % {"most": HORIZON}
        life = ngettext("About %(count)s match left", "About %(count)s matches left", left)
        if len(tracks) == 1:
            blame = _("%(track)s is most likely to close it") % {"track": tracks[0]}
        else:
            blame = _("%(track)s or %(other)s is most likely to close it") % {
                "track": tracks[0],
                "other": tracks[1],
            }
        return f"{life % {'count': left}}. {blame}"

    @property
    def likely_range(self) -> str:
        """Where its life ends eight times in ten, such as: 3 to 9."""
        fewest, most = self.matches_until(0.1), self.matches_until(0.9)
        if fewest is None:
            return _("more than %(most)s") % {"most": HORIZON}
        if most is None:
            return _("%(fewest)s or more") % {"fewest": fewest}
        return str(most) if fewest == most else _between(fewest, most)

    def against(self, now: "Forecast") -> "Verdict":
        """What it does to a pitch's life to go from `now` to this."""
        if self.closed:
            return Verdict("", _("The ground would stay closed."))
        lives = {"before": now.life, "life": self.life}
        if now.closed:
            return Verdict("good", _("The ground would reopen, for %(life)s.") % lives)
        if not (self.known and now.known):
            return Verdict("", _(NO_FORECAST) + ".")
        # Compared where the shorter life is half over, which parts even two of the same length.
        matches = min(self.matches_left or HORIZON, now.matches_left or HORIZON)
        worse_by = self.chance_within(matches) - now.chance_within(matches)
        same = self.matches_left == now.matches_left
        if same and abs(worse_by) < NOTICEABLE:
            return Verdict("", _("This would hardly change this pitch's life: %(life)s.") % lives)
        words = _CHANGES_OF_LIFE["shorter" if worse_by > 0 else "longer", same] % lives
        # A dome can put off the usual end and yet make an early one likelier.
        sooner_by = round(100 * self.closing_chance) - round(100 * now.closing_chance)
        if sooner_by * worse_by < 0:
            if sooner_by > 0:
                but = _("But it would be more likely to close within five matches.")
            else:
                but = _("But it would be less likely to close within five matches.")
            return Verdict("", f"{words} {but}")
        return Verdict("bad" if worse_by > 0 else "good", words)

    def _closings(self, matches: int) -> list[int]:
        """For each track, one set bit for each future in which it reaches 20."""
        if (futures := _futures(self.conditions)) is None:
            return [0] * len(TRACKS)
        lowest = futures.lowest_closing(matches)
        return [
            int.from_bytes(needed.translate(_REACHES[level]))
            for needed, level in zip(lowest, self.levels, strict=True)
        ]


# These take up to 3 MB each, and are needed only for a pitch that has changed since its last
# forecast. So they are kept for the few leagues that are playing, and the forecasts for all.
@lru_cache(maxsize=18)
def _futures(conditions: Conditions) -> _Futures | None:
    try:
        return _Futures(conditions)
    except TooIntricate:
        return None


# Enough for 50 leagues of 60 grounds.
_forecast = lru_cache(maxsize=4096)(Forecast)


def forecast(rules: Rules, pitch: Pitch, kickoffs: float = USUAL_KICKOFFS) -> Forecast:
    levels = tuple(pitch.levels[track] for track in TRACKS)
    return _forecast(Conditions.under(rules, pitch, kickoffs), levels)


class Losses(NamedTuple):
    """How many of the open grounds close over a run of fixtures."""

    # None if there is no forecast.
    expected: float | None
    # Eight times in ten, the number lies between these.
    fewest: int
    most: int
    open_now: int

    @property
    def words(self) -> str:
        """The losses in words, such as "about 4 of its 12 open grounds (2 to 6)"."""
        count, lost, note = self.open_now, round(self.expected or 0), ""
        if self.expected is None:
            words = ngettext(
                "an unknown number of its %(count)s open ground",
                "an unknown number of its %(count)s open grounds",
                count,
            )
        elif lost:
            words = ngettext(
                "about %(lost)s of its %(count)s open ground",
                "about %(lost)s of its %(count)s open grounds",
                count,
            )
            note = _between(self.fewest, self.most) if self.fewest < self.most else ""
        else:
            words = ngettext(
                "none of its %(count)s open ground", "none of its %(count)s open grounds", count
            )
            note = _("at worst %(most)s") % {"most": self.most} if self.most else ""
        return with_note(words % {"count": count, "lost": lost}, note)


@lru_cache(maxsize=64)
def losses(
    grounds: tuple[Forecast, ...],
    fixtures: tuple[tuple[int, ...], ...],
    spare: tuple[int, ...] = (),
) -> Losses:
    """Each fixture lists, by their place in `grounds`, those that it tries before the `spare` ones.

    A closed ground's matches wear the grounds that take them in, so one loss brings on the next.
    """
    open_now = sum(not ground.closed for ground in grounds)
    if not all(ground.known for ground in grounds):
        return Losses(None, 0, open_now, open_now)
    random, tried = Random(3), Counter(chain.from_iterable(fixtures))
    lives = []
    for place, ground in enumerate(grounds):
        most = min(len(fixtures) if place in spare else tried[place], HORIZON)
        lives.append(random.sample(_even_lives(ground, most, len(fixtures) + 1), SEASON_RUNS))
    played = islice(zip(*lives, strict=True), max(FIXTURES_RUN // (len(fixtures) + 1), FEWEST_RUNS))
    runs = sorted(_closures(list(run), fixtures, spare) for run in played) or [0]
    tail = len(runs) // 10
    return Losses(sum(runs) / len(runs), runs[tail], runs[-1 - tail], open_now)


def _even_lives(ground: Forecast, most: int, forever: int) -> list[int]:
    """Lives in matches, each as common as the forecast makes it."""
    lives: list[int] = []
    for matches in range(most + 1):
        lives += [matches] * (round(ground.chance_within(matches) * SEASON_RUNS) - len(lives))
        if len(lives) == SEASON_RUNS:
            break
    return lives + [forever] * (SEASON_RUNS - len(lives))


def _closures(lives: list[int], fixtures: Sequence[Sequence[int]], spare: Sequence[int]) -> int:
    closed_before, left = lives.count(0), list(reversed(spare))
    for order in fixtures:
        for place in order:
            if lives[place]:
                lives[place] -= 1
                break
        else:
            while left and not lives[left[-1]]:
                left.pop()
            if left:
                lives[left[-1]] -= 1
    return lives.count(0) - closed_before
