"""The week's story: what the seven days up to the latest result gave the club to talk about."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.dateformat import format as formatted

from league.core.models import League
from league.core.rules.words import counted
from league.news.matches import MatchNews, reports_of, result_in_words
from league.news.results import newest_results
from league.news.wear import WearNews, wear_since
from league.rulebooks.rules.book import Rules
from matches.models import Competition, Match, Season, Stage
from matches.queries.history.results import History
from matches.queries.season.competitions import contests_of
from matches.queries.season.fixtures import FixtureLine, fixture_lines
from matches.queries.season.nights import dawn_of, evening_of
from matches.queries.season.standings import Division, LeagueTable, tables_of
from matches.queries.season.venues import Grounds
from matches.rules.history.records import fallen_since
from matches.rules.season.bracket import FINAL

MOST_RESULTS, MOST_HEADLINES, MOST_OF_A_KIND = 20, 5, 2
# A table says who is favourite once both teams have played so often.
FORM_SHOWS_AFTER = 2


class HeadlineKind(IntEnum):
    """The biggest news first."""

    WINNERS = 1
    CLOSED = 2
    RECORD = 3
    NEW_LEADER = 4
    UPSET = 5
    DEATH = 6
    CROWD_TROUBLE = 7


class Headline(NamedTuple):
    kind: HeadlineKind
    title: str
    words: str
    url: str
    # Among those of its kind, the larger is told first.
    size: int = 0

    @property
    def kicker(self) -> str:
        return self.kind.name.replace("_", " ").capitalize()


def _played(league: League, since: datetime) -> QuerySet[Match]:
    return newest_results(league).filter(played_at__gte=since)


class Week:
    def __init__(
        self, league: League, rules: Rules, grounds: Grounds, season: Season | None, end: datetime
    ) -> None:
        self.league, self.rules, self.grounds, self.season = league, rules, grounds, season
        self.start = dawn_of(evening_of(end, league.zone) - timedelta(days=6), league.zone)

    @cached_property
    def results(self) -> list[tuple[FixtureLine, MatchNews]]:
        """The week's results, oldest first.

        If there are too many, those in which nothing lasted give way.
        """
        told = _played(self.league, self.start).order_by("-counts", "-played_at", "-pk")
        lines = fixture_lines(self.league, told[:MOST_RESULTS], self.grounds)
        lines.sort(key=lambda line: (line.match.played_at, line.match.pk))
        return list(zip(lines, reports_of(self.league, lines), strict=True))

    @cached_property
    def wear(self) -> list[WearNews]:
        return wear_since(self.league, self.rules, self.grounds, self.start)

    @cached_property
    def _table_before(self) -> LeagueTable | None:
        return tables_of([self.season], until=self.start)[0] if self.season else None

    @cached_property
    def headlines(self) -> list[Headline]:
        found = [*self._winners(), *self._closures(), *self._records(), *self._new_leaders()]
        for line, report in reversed(self.results):
            found += self._of_match(line, report)
        found.sort(key=lambda headline: (headline.kind, -headline.size))
        # One of each kind before a second of any, so that a bloody week is not all deaths.
        turn = {
            each: [h.kind for h in found[:at]].count(each.kind) for at, each in enumerate(found)
        }
        chosen = sorted(
            (each for each in found if turn[each] < MOST_OF_A_KIND), key=turn.__getitem__
        )
        return chosen[:MOST_HEADLINES]

    def _winners(self) -> Iterator[Headline]:
        played_in = _played(self.league, self.start).values("competition")
        for contest in contests_of(Competition.objects.filter(pk__in=played_in)):
            event, placings = contest.competition, contest.placings
            if winners := placings.get(1):
                words = f"Ahead of {placings[2]}." if 2 in placings else ""
                url = self.league.page("competition", event)
                yield Headline(HeadlineKind.WINNERS, f"{winners} win {event}", words, url)

    def _closures(self) -> Iterator[Headline]:
        for wear in self.wear:
            # A match that is being played may yet undo its riot.
            if wear.closes and not wear.ground.playing_id:
                url = self.league.page("ground", wear.ground)
                words = f"{wear.moved}. Its games go elsewhere."
                yield Headline(HeadlineKind.CLOSED, f"{wear.ground} is closed", words, url)

    def _records(self) -> Iterator[Headline]:
        for new, old in fallen_since(History(self.league).results, self.start):
            words = (
                f"{new.holder}: {new.figure:.0f} {new.unit}, in {new.words}. "
                f"The record was {old.figure:.0f}, by {old.holder}."
            )
            url = self.league.page("match", new.match_id or 0)
            yield Headline(HeadlineKind.RECORD, new.title, words, url)

    def _new_leaders(self) -> Iterator[Headline]:
        if not (self.season and self._table_before):
            return
        were = {division.number: _leader(division) for division in self._table_before.divisions}
        for division in tables_of([self.season])[0].divisions:
            leader = _leader(division)
            if leader and leader != (was := were.get(division.number)):
                row = division.rows[0]
                title = (
                    f"{leader} go top of {division.name}" if division.name else f"{leader} go top"
                )
                words = (
                    f"{counted(row.points, 'point')} from {counted(row.played, 'match', 'matches')}"
                )
                words += f", above {was}." if was else "."
                yield Headline(HeadlineKind.NEW_LEADER, title, words, self.league.page("standings"))

    def _of_match(self, line: FixtureLine, report: MatchNews) -> Iterator[Headline]:
        match, result = line.match, f"{line.home} {line.score} {line.away}"
        url = self.league.page("match", match)
        winners, losers = line.names_from("home" if match.winner == "home" else "away")
        if match.winner and (match.stage, match.tie) == (Stage.PLAYOFF, FINAL):
            yield Headline(HeadlineKind.WINNERS, f"{winners} are the champions", f"{result}.", url)
        if match.winner and not match.conceded and (odds := report.odds or self._odds(line)):
            yield Headline(
                HeadlineKind.UPSET, f"{winners} topple {losers}", f"{result}. {odds}", url
            )
        for death in report.deaths:
            victim = death.victim
            words = f"The {victim.position or 'coach'} of {death.team} fell to {victim.how}"
            yield Headline(
                HeadlineKind.DEATH, f"{victim.who} is dead", f"{words}, in {result}.", url
            )
        if report.unrest:
            worst, cut = max(report.unrest), sum(each.cut for each in report.unrest)
            title = f"{worst.name} at {report.ground or 'a borrowed field'}"
            words = f"{result}. Its kick-offs added {cut} to Cut."
            yield Headline(HeadlineKind.CROWD_TROUBLE, title, words, url, cut)

    def _odds(self, line: FixtureLine) -> str:
        """Why it was an upset: as the week began, the winners were half the table below."""
        match, table = line.match, self._table_before
        if not table or match.stage != Stage.LEAGUE or match.season_id != table.season.pk:
            return ""
        pair = [match.home_id, match.away_id]
        if match.winner != "home":
            pair.reverse()
        for division in table.divisions:
            rows = {row.team_id: row for row in division.rows if row.played >= FORM_SHOWS_AFTER}
            winners, losers = map(rows.get, pair)
            if not (winners and losers and winners.points < losers.points):
                continue
            if (gap := winners.rank - losers.rank) >= max(len(division.rows) / 2, 2):
                return f"{winners.team} were {counted(gap, 'place')} below them."
        return ""

    @property
    def text(self) -> str:
        """All of it, to paste into a group chat."""
        moments = (line.match.played_at or self.start for line, _ in self.results)
        days = sorted({evening_of(moment, self.league.zone) for moment in moments})
        span = " to ".join(formatted(day, "l j F") for day in dict.fromkeys(days[:1] + days[-1:]))
        full = len(self.results) == MOST_RESULTS
        more = _played(self.league, self.start).count() - MOST_RESULTS if full else 0
        paragraphs = [
            [f"{self.league}, {span}"],
            [f"{headline.title}. {headline.words}" for headline in self.headlines],
            *([result_in_words(line), *report.lines] for line, report in self.results),
            [f"And {counted(more, 'more result')}."] if more > 0 else [],
        ]
        return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _leader(division: Division) -> str:
    """Nobody leads while the top two are level on points."""
    first, *others = division.rows
    return first.team if first.played and all(first.points > r.points for r in others) else ""
