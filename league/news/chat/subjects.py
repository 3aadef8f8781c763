"""What there may be to post about, given the causes that a chat has not yet heard."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.words import listed, with_note
from league.news.announcements import announcements_of
from league.news.matches import reports_of, result_in_words
from league.news.models import Chat, ChatTopic
from league.news.results import newest_results, points_from
from league.rulebooks.rules.base import TRACK_NAMES
from matches.actions.season.dates import FURTHEST_AHEAD
from matches.models import Event, Match, Status
from matches.queries.season.fixtures import FixtureLine, fixture_lines
from matches.queries.season.ground_forecasts import DUE_ORDER
from matches.queries.season.playable import playable
from matches.queries.season.seasons import latest_season
from matches.queries.season.standings import table_of
from matches.queries.season.venues import Grounds
from matches.rules.history.results import versus
from pitches.models import Ground, PitchEntry

WEEKLY_AT = timedelta(hours=9)
MOST_LISTED = 20


class Subject(NamedTuple):
    topic: ChatTopic
    name: str
    # Empty for what needs no telling unless something else was told: unplayed, open, undated.
    # It holds no translated word, so a change of the league's language is no news.
    state: str
    # Empty for what is no news, such as an import.
    text: str
    path: str
    # Takes the place of the text if another state has been posted.
    again: str = ""


def latest_monday(league: League, now: datetime) -> date:
    day = (now.astimezone(league.zone) - WEEKLY_AT).date()
    return day - timedelta(days=day.weekday())


def _some(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    if more <= 0:
        return lines
    rest = ngettext("And %(count)s more.", "And %(count)s more.", more) % {"count": more}
    return [*lines[:MOST_LISTED], rest]


def _new_venue(line: FixtureLine) -> str:
    named = {"match": versus(line.home, line.away), "ground": line.venue.ground}
    if line.venue.ground:
        return _("%(match)s moves to %(ground)s.") % named
    return _("%(match)s has no ground.") % named


class Subjects:
    def __init__(self, chat: Chat, now: datetime) -> None:
        self.chat, self.league, self.now = chat, chat.league, now

    def __iter__(self) -> Iterator[Subject]:
        yield from self._results()
        yield from self._grounds()
        yield from self._dates()
        yield from self._announcements()
        yield from self._weekly()

    @cached_property
    def grounds(self) -> Grounds:
        return Grounds(self.league)

    @cached_property
    def unplayed(self) -> list[FixtureLine]:
        return fixture_lines(self.league, playable(self.league).order_by(*DUE_ORDER), self.grounds)

    def _results(self) -> Iterator[Subject]:
        events = Event.objects.filter(league=self.league, cause__gt=self.chat.heard)
        touched = Match.objects.filter(pk__in=events.values("match")).exclude(source="import")
        newer = touched.exclude(reported_at__lt=self.chat.connected_at)
        for line in fixture_lines(self.league, newer.order_by("played_at", "pk"), self.grounds):
            match = line.match
            name, path = f"result {match.pk}", self.league.page("match", match)
            if match.status != Status.PLAYED:
                text = _("The result of %(match)s has been taken back.") % {
                    "match": versus(line.home, line.away)
                }
                yield Subject(ChatTopic.RESULTS, name, "", text, path)
                continue
            (report,) = reports_of(self.league, [line])
            text = "\n".join([result_in_words(line), *report.lines])
            state = f"{line.score} {match.winner} {match.conceded} {len(report.deaths)}"
            state += "".join(f" {death.side[0]}{death.victim.serial}" for death in report.deaths)
            again = _("Corrected: %(news)s") % {"news": text}
            yield Subject(ChatTopic.RESULTS, name, state[:80], text, path, again)

    def _grounds(self) -> Iterator[Subject]:
        """One that is being played on waits for the whistle, since a kick-off can be undone."""
        for ground in self.grounds.by_id.values():
            if not ground.playing_id:
                name, path = f"ground {ground.pk}", self.league.page("ground", ground)
                if ground.closed:
                    yield Subject(ChatTopic.GROUNDS, name, "closed", self._closure(ground), path)
                else:
                    text = _("%(ground)s is open again, and its matches come back.") % {
                        "ground": ground
                    }
                    yield Subject(ChatTopic.GROUNDS, name, "", text, path)

    def _closure(self, ground: Ground) -> str:
        rows = PitchEntry.objects.filter(owner=ground, cause__stands=True).order_by("-pk")
        if rows.values_list("cause__kind", flat=True).first() == CauseKind.OPENING:
            return ""
        ruined = listed(f"{TRACK_NAMES[track]} 20" for track in ground.ruined_tracks)
        closed = _("%(ground)s is closed: %(levels)s.") % {"ground": ground, "levels": ruined}
        moved = [
            _new_venue(line) for line in self.unplayed if self.grounds.due_at(line.match) == ground
        ]
        return "\n".join([closed, *_some(moved)])

    def _dates(self) -> Iterator[Subject]:
        """One that has come, or whose match has begun, passes with no post."""
        posts = self.chat.posts.filter(subject__startswith="date ").order_by("pk")
        lately = posts.filter(made_at__gte=self.now - FURTHEST_AHEAD)
        told = {int(post.subject.split()[1]): post for post in lately}
        ahead = {pk for pk, post in told.items() if post.state > self._moment(self.now)}
        # A new draw deletes the fixtures that it replaces.
        for pk in ahead.difference(Match.objects.filter(pk__in=ahead).values_list("pk", flat=True)):
            gone = _("The fixture was deleted, so this no longer applies: “%(news)s”")
            text = told[pk].text and gone % {"news": told[pk].text}
            yield Subject(ChatTopic.DATES, f"date {pk}", "", text, self.league.page("fixtures"))
        matches = Match.objects.filter(
            Q(agreed_for__gte=self.now) | Q(pk__in=ahead),
            league=self.league,
            status__in=(Status.SCHEDULED, Status.CANCELLED),
        )
        for line in fixture_lines(self.league, matches.order_by("agreed_for", "pk"), self.grounds):
            name, path = f"date {line.match.pk}", self.league.page("match", line.match)
            named = {"match": with_note(versus(line.home, line.away), line.occasion)}
            if when := line.agreed:
                named |= {"day": date_format(when, "WEEKDAY_FORMAT"), "time": f"{when:%H:%M}"}
                text = _("%(match)s is on %(day)s at %(time)s.") % named
                again = _("New date: %(news)s") % {"news": text}
                yield Subject(ChatTopic.DATES, name, self._moment(when), text, path, again)
            else:
                text = (
                    _("%(match)s has no date now.")
                    if line.unplayed
                    else _("%(match)s is called off.")
                )
                yield Subject(ChatTopic.DATES, name, "", text % named, path)

    @staticmethod
    def _moment(moment: datetime) -> str:
        """These sort as their times do."""
        return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M}"

    def _announcements(self) -> Iterator[Subject]:
        for each in announcements_of(self.league).filter(cause__gt=self.chat.heard).reverse():
            author = each.cause.author_name
            heading = (
                _("From %(author)s") % {"author": author} if author else _("From the commissioner")
            )
            text = f"{heading}:\n{each.text}"
            path = self.league.page("league")
            yield Subject(ChatTopic.ANNOUNCEMENTS, f"announcement {each.pk}", "posted", text, path)

    def _weekly(self) -> Iterator[Subject]:
        monday = latest_monday(self.league, self.now)
        if monday <= self.chat.week or not (season := latest_season(self.league)):
            return
        lately = Q(played_at__gte=self.now - timedelta(weeks=1))
        # Between seasons there is nothing to say.
        if not (self.unplayed or newest_results(self.league).filter(lately).exists()):
            return
        today = date_format(self.now.astimezone(self.league.zone), "MONTH_DAY_FORMAT")
        lines = [
            _("%(league)s: %(season)s on %(day)s")
            % {"league": self.league, "season": season, "day": today}
        ]
        for division in table_of(season).divisions:
            rows = [
                f"{row.rank}. {row.team}: {points_from(row.points, row.played)}"
                for row in division.rows
            ]
            lines += ["", *filter(None, [division.name]), *_some(rows)]
        overdue = [
            _("%(match)s, since %(day)s")
            % {
                "match": versus(line.home, line.away),
                "day": date_format(line.match.deadline, "MONTH_DAY_FORMAT"),
            }
            for line in self.unplayed
            if line.overdue and line.match.deadline
        ]
        lines += ["", _("Overdue fixtures"), *_some(overdue)] if overdue else []
        path = self.league.page("standings")
        yield Subject(ChatTopic.WEEKLY, "week", str(monday), "\n".join(lines), path)
