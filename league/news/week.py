"""The week's story: what the seven days up to the latest result gave the club to talk about."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from league.core.models import League
from league.core.rules.terms import term
from league.core.rules.translation import Translated
from league.news.matches import MatchNews, reports_of, result_in_words
from league.news.results import newest_results, points_from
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


KICKERS = Translated(
    {
        HeadlineKind.WINNERS: gettext_noop("Winners"),
        HeadlineKind.CLOSED: gettext_noop("Ground closed"),
        HeadlineKind.RECORD: gettext_noop("New record"),
        HeadlineKind.NEW_LEADER: gettext_noop("New leader"),
        HeadlineKind.UPSET: gettext_noop("Upset"),
        HeadlineKind.DEATH: gettext_noop("Death"),
        HeadlineKind.CROWD_TROUBLE: gettext_noop("Crowd trouble"),
    }
)


class Headline(NamedTuple):
    kind: HeadlineKind
    title: str
    words: str
    url: str
    # Among those of its kind, the larger is told first.
    size: int = 0

    @property
    def kicker(self) -> str:
        return KICKERS[self.kind]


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
                words = _("Ahead of %(team)s.") % {"team": placings[2]} if 2 in placings else ""
                url = self.league.page("competition", event)
                title = _("%(team)s win %(competition)s") % {"team": winners, "competition": event}
                yield Headline(HeadlineKind.WINNERS, title, words, url)

    def _closures(self) -> Iterator[Headline]:
        for wear in self.wear:
            # A match that is being played may yet undo its riot.
            if wear.closes and not wear.ground.playing_id:
                url = self.league.page("ground", wear.ground)
                title = _("%(ground)s is closed") % {"ground": wear.ground}
                words = _("%(wear)s. Its matches move to other grounds.") % {"wear": wear.moved}
                yield Headline(HeadlineKind.CLOSED, title, words, url)

    def _records(self) -> Iterator[Headline]:
        for new, old in fallen_since(History(self.league).results, self.start):
            words = _(
                "%(team)s: %(amount)s, in %(match)s. The record was %(old)s, by %(holder)s."
            ) % {
                "team": new.holder,
                "amount": f"{new.figure:.0f} {new.unit}",
                "match": new.words,
                "old": f"{old.figure:.0f}",
                "holder": old.holder,
            }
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
                    _("%(team)s go top of %(division)s") if division.name else _("%(team)s go top")
                ) % {"team": leader, "division": division.name}
                points = points_from(row.points, row.played)
                words = (
                    _("%(points)s, above %(team)s.") % {"points": points, "team": was}
                    if was
                    else f"{points}."
                )
                yield Headline(HeadlineKind.NEW_LEADER, title, words, self.league.page("standings"))

    def _of_match(self, line: FixtureLine, report: MatchNews) -> Iterator[Headline]:
        match, result = line.match, f"{line.home} {line.score} {line.away}"
        url = self.league.page("match", match)
        winners, losers = line.names_from("home" if match.winner == "home" else "away")
        if match.winner and (match.stage, match.tie) == (Stage.PLAYOFF, FINAL):
            title = _("%(team)s are the champions") % {"team": winners}
            yield Headline(HeadlineKind.WINNERS, title, f"{result}.", url)
        if match.winner and not match.conceded and (odds := report.odds or self._odds(line)):
            title = _("%(winners)s topple %(losers)s") % {"winners": winners, "losers": losers}
            yield Headline(HeadlineKind.UPSET, title, f"{result}. {odds}", url)
        for death in report.deaths:
            title = _("%(player)s is dead") % {"player": death.victim.who}
            words = _("%(position)s of %(team)s, in %(result)s.") % {
                "position": term(death.victim.position) or _("Coach"),
                "team": death.team,
                "result": result,
            }
            yield Headline(HeadlineKind.DEATH, title, f"{words} {death.cause}", url)
        if report.unrest:
            worst, cut = max(report.unrest), sum(each.cut for each in report.unrest)
            title = (
                _("%(event)s at %(ground)s")
                if report.ground
                else _("%(event)s at a borrowed field")
            ) % {"event": worst.name, "ground": report.ground}
            words = _("%(result)s. Its kick-offs added %(levels)s to Cut.") % {
                "result": result,
                "levels": cut,
            }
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
                return ngettext(
                    "%(team)s were %(count)s place below them.",
                    "%(team)s were %(count)s places below them.",
                    gap,
                ) % {"team": winners.team, "count": gap}
        return ""

    @property
    def text(self) -> str:
        """All of it, to paste into a group chat."""
        moments = (line.match.played_at or self.start for line, report in self.results)
        days = sorted({evening_of(moment, self.league.zone) for moment in moments})
        ends = [date_format(day, "WEEKDAY_FORMAT") for day in days[:1] + days[1:][-1:]]
        span = (
            _("%(first_day)s to %(last_day)s") % {"first_day": ends[0], "last_day": ends[1]}
            if ends[1:]
            else "".join(ends)
        )
        full = len(self.results) == MOST_RESULTS
        more = _played(self.league, self.start).count() - MOST_RESULTS if full else 0
        rest = ngettext("And %(count)s more result.", "And %(count)s more results.", more)
        paragraphs = [
            [f"{self.league}, {span}"],
            [f"{headline.title}. {headline.words}" for headline in self.headlines],
            *([result_in_words(line), *report.lines] for line, report in self.results),
            [rest % {"count": more}] if more > 0 else [],
        ]
        return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _leader(division: Division) -> str:
    """Nobody leads while the top two are level on points."""
    first, *others = division.rows
    return first.team if first.played and all(first.points > r.points for r in others) else ""
