"""The commissioner's to-do list. Every item is derived, so it goes as soon as it is done."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.dateformat import format as formatted
from django.utils.formats import date_format
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from league.core.models import League
from league.core.rules.words import listed
from league.core.todo import TodoItem
from league.news.models import Chat
from league.news.results import dispute_reasons, open_results, score_line
from league.offline.queries import waiting_logs
from league.pages.overview import LeagueOverview
from league.rulebooks.rules.base import TRACK_NAMES
from league.teams.queries.chores import owed_to
from matches.models import Event, Match, Status
from matches.models.fixtures import CONFIRMS_ITSELF_AFTER, UNDER_WAY
from matches.queries.results.loose_ends import loose_ends_of
from matches.queries.season.fixtures import FixtureLine
from matches.rules.history.results import versus

# A live match with no entry for this long has been left running.
LEFT_RUNNING = timedelta(hours=2)
SHOWN, MOST_LISTED = 3, 30


class TodoGroup(NamedTuple):
    title: str
    tone: str
    # The first `MOST_LISTED` of them.
    items: list[TodoItem]
    total: int

    @property
    def first(self) -> list[TodoItem]:
        return self.items[:SHOWN]

    @property
    def rest(self) -> list[TodoItem]:
        return self.items[SHOWN:]

    @property
    def unlisted(self) -> int:
        return self.total - len(self.items)

    @property
    def results(self) -> list[str]:
        return [item.result for item in self.items if item.result]


def _item(
    kind: str, title: object, words: str, *buttons: tuple[str, str], result: str = ""
) -> TodoItem:
    button, url = buttons[0]
    return TodoItem(kind, words, url, button, buttons[1:], str(title), result)


def _group(
    title: str, tone: str, things: Iterable[Any], item: Callable[[Any], TodoItem] = lambda it: it
) -> TodoGroup:
    """There can be thousands of things, and only those that are listed are made into items."""
    things = list(things)
    return TodoGroup(title, tone, [*map(item, things[:MOST_LISTED])], len(things))


def _under_way(league: League) -> QuerySet[Any]:
    last = Event.objects.filter(match=OuterRef("pk"), number=OuterRef("last_event"))
    matches = Match.objects.filter(league=league, status__in=UNDER_WAY).annotate(
        last_at=Subquery(last.values("cause__recorded_at"))
    )
    return matches.select_related("home", "away").order_by(F("last_at").asc())


class Todo:
    def __init__(self, overview: LeagueOverview, now: datetime) -> None:
        self.overview, self.league, self.now = overview, overview.league, now

    def groups(self) -> list[TodoGroup]:
        """The groups that have anything in them, the most pressing first."""
        results = open_results(self.league, self.now)
        disputed = [match for match in results if match.disputed]
        to_roll = [match for match in results if match.aftermath_due and not match.disputed]
        to_confirm = [match for match in results if not (match.aftermath_due or match.disputed)]
        homeless = [line for line in self.overview.unplayed if not line.venue.ground]
        overdue = [line for line in self.overview.unplayed if line.overdue]
        everything = (
            _group(_("Disputes"), "bad", self._disputes(disputed)),
            _group(_("Left unsettled"), "bad", self._loose_ends()),
            _group(_("Matches left unfinished"), "bad", self._unfinished()),
            _group(_("No ground to play on"), "bad", homeless, self._homeless),
            _group(_("Posts to the chat"), "bad", self._chat()),
            _group(_("The season"), "good", self._season()),
            _group(_("Cups and Swiss events"), "warn", self._competitions()),
            _group(_("Results to confirm"), "warn", to_confirm, self._to_confirm),
            _group(_("After-match rolls to make"), "warn", to_roll, self._to_roll),
            _group(_("Overdue fixtures"), "warn", overdue, self._overdue),
            _group(_("Grounds closed or close to 20"), "warn", self._grounds()),
            _group(_("Players to improve"), "", self._improvements()),
        )
        return [group for group in everything if group.items]

    def _button(self, words: str, route: str, *pk: int) -> tuple[str, str]:
        return words, self.league.page(route, *pk)

    def _disputes(self, matches: list[Match]) -> Iterator[TodoItem]:
        reasons = dispute_reasons(matches)
        for match in matches:
            yield _item(
                "dispute",
                score_line(match),
                _("“%(text)s”") % {"text": reasons[match.pk]},
                self._button(_("Correct"), "correct_match", match.pk),
                self._button(_("Read"), "match", match.pk),
                result=f"{match.pk}:{match.last_event}",
            )

    def _to_confirm(self, match: Match) -> TodoItem:
        due = timezone.localtime((match.reported_at or self.now) + CONFIRMS_ITSELF_AFTER)
        return _item(
            "confirm",
            score_line(match),
            _("It counts already, and confirms itself on %(day)s at %(time)s.")
            % {"day": formatted(due, "l"), "time": f"{due:%H:%M}"},
            self._button(_("Read"), "match", match.pk),
            result=f"{match.pk}:{match.last_event}",
        )

    def _to_roll(self, match: Match) -> TodoItem:
        fans = self.overview.rules.words.fans
        words = _("Most Valuable Players, winnings and %(fans)s are still to be rolled.") % {
            "fans": fans
        }
        return _item(
            "roll", score_line(match), words, self._button(_("Roll them"), "match", match.pk)
        )

    def _unfinished(self) -> Iterator[TodoItem]:
        for match in _under_way(self.league):
            since = {"time": timesince(match.last_at, self.now, depth=1)}
            if match.status != Status.LIVE:
                just_now = self.now - match.last_at < timedelta(minutes=1)
                when = _("just now") if just_now else _("%(time)s ago") % since
                words = f"{match.get_status_display()}: {when}."
            elif self.now - match.last_at >= LEFT_RUNNING:
                words = (
                    _("Left running: no entry for %(time)s. It blocks both teams and the ground.")
                    % since
                )
            else:
                continue
            yield _item(
                "unfinished",
                score_line(match),
                words,
                self._button(_("Resume or end"), "match", match.pk),
                self._button(_("Finish from paper"), "paper_result", match.pk),
                self._button(_("Void"), "void_match", match.pk),
            )

    def _homeless(self, line: FixtureLine) -> TodoItem:
        borrow = self.overview.rules.options.borrowed_field
        way_out = _("They can borrow a field.") if borrow else _("It cannot be played.")
        due = self.overview.grounds.due_at(line.match)
        return _item(
            "homeless",
            versus(line.home, line.away),
            f"{line.venue.why}. {way_out}",
            *([self._button(_("Lay a new pitch"), "lay_new_pitch", due.pk)] if due else []),
            self._button(_("Choose a ground"), "edit_fixture", line.match.pk),
        )

    def _overdue(self, line: FixtureLine) -> TodoItem:
        match = line.match
        return _item(
            "overdue",
            versus(line.home, line.away),
            _("Was due by %(day)s.")
            % {"day": date_format(match.deadline or line.today, "MONTH_DAY_FORMAT")},
            self._button(_("Enter the result"), "paper_result", match.pk),
            self._button(_("Forfeit"), "forfeit_match", match.pk),
            self._button(pgettext("a fixture", "Move"), "edit_fixture", match.pk),
        )

    def _grounds(self) -> Iterator[TodoItem]:
        due = Counter(self.overview.grounds.due_at(line.match) for line in self.overview.unplayed)
        for survey in self.overview.surveys:
            ground, worst = survey.ground, survey.worst
            relay = self._button(_("Lay a new pitch"), "lay_new_pitch", ground.pk)
            buttons = [] if ground.playing_id else [relay]
            buttons.append(self._button(_("See the ground"), "ground", ground.pk))
            if ground.closed:
                if lost := due[ground]:
                    words = ngettext(
                        "%(count)s fixture cannot be played there.",
                        "%(count)s fixtures cannot be played there.",
                        lost,
                    ) % {"count": lost}
                    yield _item("ground", ground, f"{survey.forecast.words}. {words}", *buttons)
            elif survey.in_danger:
                words = _("%(track)s is at %(level)s.") % {
                    "track": TRACK_NAMES[worst.track],
                    "level": worst.level,
                }
                yield _item("ground", ground, f"{words} {survey.forecast.words}.", *buttons)

    def _improvements(self) -> Iterator[TodoItem]:
        for team in self.overview.teams:
            roster = () if team.playing_id else self.overview.rosters[team.pk]
            if not (owed := [p for p in roster if p.spp and owed_to(p, self.overview.rules)]):
                continue
            first, *others = owed
            button = self._button(_("Improve"), "improve", first.pk)
            if others:
                button = self._button(_("See the team"), "team", team.pk)
            words = _("Ready to improve: %(players)s.") % {"players": listed(owed)}
            yield _item("improve", team, words, button)

    def _chat(self) -> Iterator[TodoItem]:
        for chat in Chat.objects.filter(league=self.league).exclude(trouble=""):
            yield _item("chat", "", chat.trouble, self._button(_("See the outbox"), "chat"))

    def _loose_ends(self) -> Iterator[TodoItem]:
        yield from loose_ends_of(
            self.league, self.overview.teams, self.overview.rosters, self.overview.rules
        )
        for kept in waiting_logs(self.league).defer("body"):
            words = " ".join([_("A phone’s log is not counted yet."), kept.why])
            yield _item("phone", kept.title, words, self._button(_("Choose"), "phone_log", kept.pk))
        for season, bracket in self.overview.brackets_in_doubt:
            title = "" if season == self.overview.season else season
            for trouble in bracket.troubles(season):
                yield _item(
                    "bracket",
                    title,
                    trouble.words,
                    self._button(_("Settle"), "playoffs", season.pk),
                )

    def _competitions(self) -> Iterator[TodoItem]:
        for contest in self.overview.contests:
            held = contest.competition
            if contest.can_pair:
                words = _("Round %(round)s of %(rounds)s can be paired.") % {
                    "round": held.paired + 1,
                    "rounds": held.rounds,
                }
                yield _item("pair", held, words, self._button(_("Open it"), "competition", held.pk))
            for trouble in contest.bracket.match_troubles() if contest.bracket else ():
                settle = self._button(_("Settle"), "competition", held.pk)
                yield _item("bracket", held, trouble.words, settle)

    def _season(self) -> Iterator[TodoItem]:
        season, bracket, progress = (
            self.overview.season,
            self.overview.bracket,
            self.overview.progress,
        )
        if not season:
            return
        left = progress.total - progress.played
        onwards = self._button(_("Start the next season"), "new_season")
        if bracket:
            if all(match.status == Status.PLAYED for match in bracket.matches.values()):
                champions = self.overview.champions
                words = (
                    _("%(team)s are the champions.") % {"team": champions}
                    if champions
                    else _("Nobody won the final.")
                )
                if left:
                    words += " " + ngettext(
                        "The next season calls off %(count)s unplayed fixture.",
                        "The next season calls off %(count)s unplayed fixtures.",
                        left,
                    ) % {"count": left}
                yield _item("season", _("%(season)s is over") % {"season": season}, words, onwards)
        elif progress.total and not left and not season.open_play:
            playoffs = self._button(_("Draw the play-offs"), "draw_playoffs", season.pk)
            title = _("%(season)s is fully played") % {"season": season}
            yield _item("season", title, _("No fixture is left."), playoffs, onwards)
