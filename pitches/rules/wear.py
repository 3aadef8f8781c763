"""What one match does to a pitch, dealt out over many matches at once.

The rows and figures are the rulebook's own. Dice are dealt, not thrown: each total goes to its
exact share of the matches that roll it, which leaves far less noise than throwing would.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from league.core.rules.dice import parse_dice
from league.rulebooks.rules.base import TEMPERATE, TRACKS, UNUSABLE, Roof, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.happenings import (
    ChaosRoll,
    FieldOfTheGods,
    Happening,
    Wear,
    WeatherChange,
)
from league.rulebooks.rules.tables import EventTable, WeatherTable
from pitches.rules.levels import Pitch

T = TypeVar("T")

# For one track in one match: at each level that it could start on, the level that it ends on.
PackedWear: TypeAlias = bytes
UNTOUCHED: PackedWear = bytes(range(UNUSABLE + 1))
WIPED: PackedWear = bytes(UNUSABLE + 1)

# The Field of the Gods' d6: None makes every track Standard, and a track is lent a level.
FIELD_ODDS: Mapping[Track | None, float] = {None: 2 / 6} | dict.fromkeys(TRACKS, 1 / 6)
WEARING = (Wear, WeatherChange, ChaosRoll, FieldOfTheGods)
# Half a second of work, or so. Rows that call rows multiply it.
MOST_STEPS = 3_000_000


class TooIntricate(Exception):
    """Dealing these tables would take too long."""


class Conditions(NamedTuple):
    """All that decides how a match wears a pitch."""

    kickoff: EventTable
    chaos: EventTable
    weather: WeatherTable
    chaos_restores_level: bool
    roof: Roof
    kickoffs: float

    @classmethod
    def under(cls, rules: Rules, pitch: Pitch, kickoffs: float) -> "Conditions":
        restores = rules.options.chaos_restores_level
        weather = rules.weather_in(pitch.climate if pitch.roof == "open" else TEMPERATE)
        return cls(rules.kickoff, rules.chaos, weather, restores, pitch.roof, kickoffs)


def deal_matches(conditions: Conditions, count: int) -> dict[Track, list[PackedWear]]:
    """For each track, what each of `count` matches does to it. The same every time."""
    return _Matches(conditions, count).play()


@cache
def _adding(amount: int) -> bytes:
    return bytes(min(max(level + amount, 0), UNUSABLE) for level in range(256))


class _Matches:
    def __init__(self, conditions: Conditions, count: int) -> None:
        self.conditions = conditions
        self.random = Random(1)
        self.everyone = range(count)
        self.steps = 0
        self.dice: set[str] = set()
        # Worked out once, since any number of kick-off rows may call on them.
        self.kickoff_odds = self.wearing_odds(conditions.kickoff)
        # By the track that the weather wears, and its level if that is fixed.
        self.weather_odds: dict[tuple[Track | None, int | None], float] = defaultdict(float)
        for roll, chance in self.odds(conditions.weather.dice).items():
            if (row := conditions.weather.row(roll)).has_level:
                self.weather_odds[row.track, row.fixed_level] += chance
        self.chaos_odds = self.wearing_odds(conditions.chaos)
        self.outcomes = {track: [UNTOUCHED] * count for track in TRACKS}
        self.lent: dict[Track, set[int]] = {track: set() for track in TRACKS}
        self.worst_weather: dict[int, tuple[int, Track | None]] = {}

    def play(self) -> dict[Track, list[PackedWear]]:
        self.roll_weather(self.everyone, "")
        whole, part = divmod(self.conditions.kickoffs, 1)
        for _ in range(int(whole)):
            self.roll_on(self.conditions.kickoff, self.everyone)
        with_one_more = self.random.sample(self.everyone, round(part * len(self.everyone)))
        self.roll_on(self.conditions.kickoff, with_one_more)

        for match, (level, track) in self.worst_weather.items():
            if track:
                self.add((match,), track, level)
        if not self.conditions.chaos_restores_level:
            for track, matches in self.lent.items():
                self.wipe(matches, track)
        return self.outcomes

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise TooIntricate

    def odds(self, name: str) -> Mapping[int, float]:
        dice = parse_dice(name)
        if name not in self.dice:
            self.dice.add(name)
            self.spend(sum(map(len, dice.faces)) ** 2 // 2)
        return dice.odds

    def deal(
        self, matches: Sequence[int], odds: Mapping[T, float]
    ) -> Iterator[tuple[T, list[int]]]:
        """Each result with its share of the matches. The odds may leave some without a result."""
        taken = min(int(sum(odds.values()) * len(matches)) + 1, len(matches))
        self.spend(50 + 5 * taken + 2 * len(odds))
        shuffled = self.random.sample(matches, taken)
        edge, start = self.random.random(), 0
        for result, chance in odds.items():
            edge += chance * len(matches)
            if share := shuffled[start : int(edge)]:
                yield result, share
            start = int(edge)

    def wearing_odds(self, table: EventTable) -> dict[tuple[Happening, ...], float]:
        odds: dict[tuple[Happening, ...], float] = {}
        for roll, chance in self.odds(table.dice).items():
            row = table.row_played(roll, indoors=self.conditions.roof != "open")
            if effects := tuple(each for each in row.effects if isinstance(each, WEARING)):
                odds[effects] = odds.get(effects, 0) + chance
        return odds

    def roll_on(self, table: EventTable, matches: Sequence[int]) -> None:
        odds = self.chaos_odds if table is self.conditions.chaos else self.kickoff_odds
        for happenings, share in self.deal(matches, odds):
            for effect in happenings:
                if not isinstance(effect, ChaosRoll):
                    self.apply(effect, share)
                elif table is not self.conditions.chaos:
                    self.roll_on(self.conditions.chaos, share)

    def apply(self, effect: Happening, matches: list[int]) -> None:
        self.spend(20 + 2 * len(matches))
        match effect:
            case WeatherChange():
                self.roll_weather(matches, effect.level_dice)
            case Wear():
                fixed = effect.amount + (effect.dome_bonus if self.conditions.roof == "dome" else 0)
                odds = self.odds(effect.dice) if effect.dice else {0: 1.0}
                for total, share in self.deal(matches, odds):
                    self.add(share, effect.track, fixed + total)
            case FieldOfTheGods():
                # A lent level ends with the match, so only the real one beneath it is followed.
                for lent, share in self.deal(matches, FIELD_ODDS):
                    if lent:
                        self.lent[lent].update(share)
                    else:
                        for track in TRACKS:
                            self.wipe(set(share) - self.lent[track], track)

    def roll_weather(self, matches: Sequence[int], level_dice: str) -> None:
        if self.conditions.roof != "open":
            return
        table = self.conditions.weather
        for (track, fixed), rolled in self.deal(matches, self.weather_odds):
            levels = {fixed: 1.0} if fixed else self.odds(level_dice or table.level_dice)
            for level, share in self.deal(rolled, levels):
                for match in share:
                    if level > self.worst_weather.get(match, (0, None))[0]:
                        self.worst_weather[match] = level, track

    def add(self, matches: Iterable[int], track: Track, amount: int) -> None:
        outcomes, adding = self.outcomes[track], _adding(amount)
        for match in matches:
            outcomes[match] = outcomes[match].translate(adding)

    def wipe(self, matches: Iterable[int], track: Track) -> None:
        for match in matches:
            self.outcomes[track][match] = WIPED
