"""A finished match as the club talks of it: on the front page, in copied text and in the chat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.core.models import League
from league.core.rules.terms import race_name, term
from league.core.rules.words import gold, listed, times, with_note
from league.news.wear import kickoff_name, moves_in_words
from matches.queries.log.events import MatchLog, logs_of
from matches.queries.season.fixtures import FixtureLine
from matches.rules.log.field import PitchChanged
from matches.rules.log.steps import KickOff
from matches.rules.results.story import Victim, story_of
from matches.rules.sides import SIDES, Side, other
from pitches.rules.levels import reading

# The winners were underdogs if they were worth this much less, or were this many tiers lower.
UPSET_GOLD, UPSET_TIERS = 150_000, 2


class Death(NamedTuple):
    victim: Victim
    team: str
    side: Side

    @property
    def words(self) -> str:
        return _("%(player)s (%(position)s) of %(team)s") % {
            "player": self.victim.who,
            "position": term(self.victim.position) or _("staff"),
            "team": self.team,
        }

    @property
    def cause(self) -> str:
        return _("Cause: %(cause)s.") % {"cause": self.victim.how}


class Unrest(NamedTuple):
    """A kick-off that cut the pitch."""

    cut: int
    name: str


class MatchNews(NamedTuple):
    """What a match's log adds to its result."""

    scorers: list[str]
    deaths: list[Death]
    unrest: list[Unrest]
    ground: str
    wear: str
    # Why the winners were not expected to win, if they were not.
    odds: str

    @property
    def lines(self) -> Iterator[str]:
        yield from self.scorers
        for death in self.deaths:
            yield " ".join([_("Killed: %(player)s.") % {"player": death.words}, death.cause])
        if self.wear:
            names = listed(dict.fromkeys(each.name for each in self.unrest))
            named = {"ground": self.ground, "wear": self.wear, "events": names}
            yield (
                _("%(ground)s: %(wear)s, after %(events)s.")
                if names
                else _("%(ground)s: %(wear)s.")
            ) % named


def result_in_words(line: FixtureLine) -> str:
    notes = (line.occasion, line.ending, _("disputed") if line.match.disputed else "")
    return with_note(f"{line.home} {line.score} {line.away}", "; ".join(filter(None, notes)))


def reports_of(league: League, lines: Sequence[FixtureLine]) -> list[MatchNews]:
    return [_report(log) for log in logs_of(league, [line.match for line in lines])]


def _report(log: MatchLog) -> MatchNews:
    state, setting = log.state, log.state.setting
    effects = [effect for event in log.standing for effect in event.record.effects]
    stories = {side: story_of(state[side], side, effects) for side in SIDES}
    scorers = [
        _("For %(team)s: %(scorers)s.")
        % {
            "team": state[side].name,
            "scorers": listed(times(each.who, each.times) for each in story.scorers),
        }
        for side, story in stories.items()
        if story.scorers
    ]
    if not setting.wears:
        return MatchNews(scorers, [], [], setting.ground, "", "")
    deaths = [Death(dead, state[side].name, side) for side in SIDES for dead in stories[side].dead]
    worn = state.wear if setting.ground else {}
    moves = [(was, reading(track, now, log.rules)) for track, (was, now) in worn.items()]
    unrest, wear = list(_unrest(log)), moves_in_words(moves)
    if not setting.counts:
        return MatchNews(scorers, [], unrest, setting.ground, wear, "")
    return MatchNews(scorers, deaths, unrest, setting.ground, wear, _odds(log))


def _unrest(log: MatchLog) -> Iterator[Unrest]:
    for record in (event.record for event in log.standing):
        changes = (each for each in record.effects if isinstance(each, PitchChanged))
        cut = sum(each.amount for each in changes if (each.track, each.op) == ("cut", "add"))
        if cut > 0 and isinstance(record.step, KickOff):
            yield Unrest(cut, kickoff_name(record, log.rules, indoors=log.state.indoors))


def _odds(log: MatchLog) -> str:
    state = log.state
    if state.winner is None or state.setting.source not in ("live", "paper"):
        return ""
    winners, losers = state[state.winner].sheet, state[other(state.winner)].sheet
    if winners.value and (gap := losers.value - winners.value) >= UPSET_GOLD:
        return _("%(team)s were worth %(amount)s less.") % {
            "team": winners.name,
            "amount": gold(gap),
        }
    tiers = {race.name: race.tier for race in log.rules.races}
    low, high = tiers.get(winners.race), tiers.get(losers.race)
    if low and high and low - high >= UPSET_TIERS:
        return _("%(winners)s, of tier %(low)s, beat %(losers)s, of tier %(high)s.") % {
            "winners": race_name(winners.race),
            "low": low,
            "losers": race_name(losers.race),
            "high": high,
        }
    return ""
