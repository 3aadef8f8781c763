"""Each row as a new match, as the result of a fixture, or as one that the league has already."""

from collections import Counter
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from league.core.acting import Act
from league.core.bulk import BATCH
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.times import end_of_day
from league.core.rules.translation import Translated
from league.core.rules.words import gold, listed
from league.imports.reading.findings import Choices, Findings, some
from league.imports.reading.meetings import Meeting
from league.imports.reading.repeats import Likeness, MatchKey, pair_up
from league.imports.saving.coaches import Outing
from league.imports.saving.teams import Directory
from matches.actions.results.recording import Result, record_imported_results
from matches.actions.season.calling_off import call_off, put_back
from matches.models import Match, Season, Status
from matches.models.fixtures import BESIDE_THE_LEAGUE, KNOCK_OUT, OF_THE_SEASON
from matches.rules.sides import SIDES, BySide, ahead, other

DIFFERING = Translated(
    {
        "keep": gettext_noop("Keep the league's results, and import the rest"),
        "add": gettext_noop("They are other matches: add them"),
    }
)
Placed = list[tuple[Season, Meeting]]
# All that a row is compared with. Whole matches would take twice the memory.
_PLACE = ("season", "home", "away", "stage", "round", "tie", "deadline", "status", "pending")
_RESULT = ("played_at", "home_td", "away_td", "home_cas", "away_cas", "conceded")


def _refuse_no_winner(meeting: Meeting, match: Match) -> None:
    if len(set(meeting.touchdowns or ())) == 1 and not (meeting.winner or meeting.conceded):
        raise Refusal(
            "%(match)s needs a winner. Write the shoot-out like 1-1 (4-3 pens).", match=match
        )


@dataclass
class MeetingWriter:
    act: Act
    directory: Directory
    choices: Choices
    found: Findings
    results: list[tuple[Match, Result]] = field(default_factory=list)
    outings: list[Outing] = field(default_factory=list)
    fixtures: list[Match] = field(default_factory=list)
    called_off: list[Match] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)

    def held(self, placed: Placed) -> list[Match]:
        seasons = {season.pk: season for season, _ in placed}
        teams = {team.pk: team for team in self.directory.teams.values()}
        matches = Match.objects.filter(season__in=seasons).only(*_PLACE, *_RESULT).order_by("pk")
        # A result goes to a fixture that stands before one that was called off.
        held = sorted(matches.iterator(), key=lambda match: match.status == Status.CANCELLED)
        for match in held:
            match.season = seasons[match.season_id]
            match.home, match.away = teams[match.home_id], teams[match.away_id]
        return held

    def settle_ties(self, placed: Placed) -> set[str]:
        """Save knock-out results round by round, since a final has no fixture before its semis."""
        playoffs = [each for each in placed if each[1].stage in KNOCK_OUT]
        rows = [self.facts_of_row(*each) for each in playoffs]
        settled: set[str] = set()
        while True:
            held = self.held(playoffs)
            pairs = pair_up(rows, [self.facts_of_match(match) for match in held])
            due = [
                (playoffs[row][1], held[match])
                for row, (match, kind) in pairs.items()
                if kind == "fills" and held[match].tie is not None
                if playoffs[row][1].where not in settled
            ]
            if not due:
                return settled
            for meeting, match in due:
                settled.add(meeting.where)
                with self.found.at(meeting.where):
                    _refuse_no_winner(meeting, match)
                    self.reconcile(meeting, match, "fills")
                    self.flush()

    def flush(self) -> None:
        results, fixtures, called_off = self.results, self.fixtures, self.called_off
        self.results, self.fixtures, self.called_off = [], [], []
        filled = [match.pk for match, _ in results if match.pk]
        whole = Match.objects.select_related("home", "away").in_bulk(filled)
        record_imported_results(self.act, [(whole.get(m.pk, m), result) for m, result in results])
        Match.objects.bulk_create(fixtures)
        with self.act.locked():
            call_off(self.act, called_off, _("As imported"))

    def write(self, placed: Placed) -> None:
        settled = self.settle_ties(placed)
        held = self.held(placed)
        rows = [self.facts_of_row(season, meeting) for season, meeting in placed]
        pairs = pair_up(rows, [self.facts_of_match(match) for match in held])
        for number, (season, meeting) in enumerate(placed):
            if meeting.where in settled:
                continue
            if len(self.results) + len(self.fixtures) == BATCH:
                self.flush()
            if number in pairs:
                self.reconcile(meeting, held[pairs[number][0]], pairs[number][1])
            else:
                self.add(season, meeting)
        added = [(rows[n], each) for n, (_, each) in enumerate(placed) if n not in pairs]
        self.note_oddities(added)
        taken = {match for match, _ in pairs.values()}
        self.note_other_stages(added, [match for n, match in enumerate(held) if n not in taken])
        if any(self.tally[what] for what in ("new result", "new fixture", "filled")):
            with self.act.locked():
                self.act.cause(CauseKind.IMPORT, f"{_('Imported from a file.')} {self.summary()}")
        self.flush()

    def facts_of_row(self, season: Season, meeting: Meeting) -> MatchKey:
        home, away = map(self.directory.name_of, (meeting.home, meeting.away))
        days = (meeting.day,) if meeting.day else ()
        return MatchKey(
            season.name, meeting.stage, home, away, meeting.round, days, meeting.touchdowns
        )

    def facts_of_match(self, match: Match) -> MatchKey:
        # A result with no date was filed under the moment at which its season began.
        played = match.played_at if match.played_at != match.season.started_at else None
        days = [played.astimezone(self.act.league.zone).date()] if played else []
        if match.deadline and (played or match.status != Status.PLAYED):
            days.append(match.deadline)
        score = (match.home_td, match.away_td) if match.status == Status.PLAYED else None
        names = match.home.name, match.away.name
        return MatchKey(match.season.name, match.stage, *names, match.round, tuple(days), score)

    def add(self, season: Season, meeting: Meeting) -> None:
        match = Match(
            league=self.act.league,
            season=season,
            home=self.directory.find(meeting.home),
            away=self.directory.find(meeting.away),
            round=meeting.round,
            stage=meeting.stage,
            counts=meeting.stage in OF_THE_SEASON,
        )
        if meeting.touchdowns:
            self.give_result(match, meeting, "new result")
        else:
            match.deadline = meeting.day
            self.fixtures.append(match)
            if meeting.called_off:
                self.called_off.append(match)
            self.tally["new fixture"] += 1

    def give_result(self, match: Match, meeting: Meeting, what: str) -> None:
        played_at = match.season.started_at
        if meeting.day:
            played_at = end_of_day(meeting.day, self.act.at, self.act.league.zone)
        else:
            self.tally["undated"] += 1
        result = Result(
            BySide(*meeting.touchdowns or (0, 0)),
            played_at,
            BySide(*meeting.casualties or (0, 0)),
            tuple(side for side in SIDES if meeting.conceded in (side, "both")),
            next((side for side in SIDES if side == meeting.winner), None),
        )
        if len(result.conceded) == 1 and ahead(result.score) != other(result.conceded[0]):
            self.found.note(meeting.where, _("The team that conceded loses, whatever the score."))
        self.results.append((match, result))
        for name, coach in zip((meeting.home, meeting.away), meeting.coaches, strict=True):
            if team := self.directory.find(name):
                self.outings.append(Outing(team.pk, played_at, coach))
        self.tally[what] += 1

    def reconcile(self, row: Meeting, match: Match, kind: Likeness) -> None:
        found, where = self.found, row.where
        meeting = row if match.home.name == self.directory.name_of(row.home) else row.turned()
        if kind == "fills":
            if match.status == Status.CANCELLED:
                found.note(
                    where,
                    _("%(match)s had been called off, and now has this result.") % {"match": match},
                )
                with self.act.locked():
                    put_back(self.act, [match])
                match.refresh_from_db()
            if match.status != Status.SCHEDULED or match.pending:
                problem = _(
                    "%(match)s has already been started in the league. Finish or void it first."
                )
                found.problem(where, problem % {"match": match})
                return
            if meeting is not row:
                note = _("This is the fixture %(match)s. The home team is still %(team)s.")
                found.note(where, note % {"match": match, "team": match.home})
            self.give_result(match, meeting, "filled")
        elif kind == "differs":
            self.differ(row, match, *meeting.touchdowns or (0, 0))
        else:
            self.tally["known"] += 1
            if kind == "same" and meeting.touchdowns:
                self.note_lesser_differences(meeting, match)
            elif kind == "same" and meeting.day not in (None, match.deadline):
                note = _("The league has %(match)s with another deadline, which is kept.")
                found.note(where, note % {"match": match})

    def differ(self, meeting: Meeting, match: Match, home: int, away: int) -> None:
        text = _("%(match)s is %(score)s in the league, and %(other)s here.") % {
            "match": match,
            "score": f"{match.home_td}-{match.away_td}",
            "other": f"{home}-{away}",
        }
        if self.choices.differing == "add":
            self.found.note(meeting.where, f"{text} {_('It is added as another match.')}")
            self.add(match.season, meeting)
        elif self.choices.differing == "keep":
            kept = _("The league's result is kept. You can correct it on the match's page.")
            self.found.note(meeting.where, f"{text} {kept}")
            self.tally["kept"] += 1
        else:
            if "differing" in self.found.questions:
                self.found.problem(meeting.where, text)
            self.found.ask("differing", meeting.where, text, DIFFERING)

    def note_lesser_differences(self, meeting: Meeting, match: Match) -> None:
        days = self.facts_of_match(match).days
        differences = {
            _("Date"): meeting.day and days and meeting.day not in days,
            _("Casualties"): meeting.casualties not in (None, (match.home_cas, match.away_cas)),
            _("Concession"): meeting.conceded not in ("", match.conceded),
        }
        if differing := [what for what, differs in differences.items() if differs]:
            note = _(
                "The league has %(match)s with this score, but with other details (%(details)s). "
                "The league's are kept."
            )
            self.found.note(meeting.where, note % {"match": match, "details": ", ".join(differing)})

    def note_other_stages(self, added: list[tuple[MatchKey, Meeting]], others: list[Match]) -> None:
        """A row whose stage was corrected since the last import looks new."""
        if not (added and others):
            return
        rows = [replace(facts, stage="") for facts, _ in added]
        held = [replace(self.facts_of_match(match), stage="") for match in others]
        for row, (number, kind) in sorted(pair_up(rows, held).items()):
            meeting, match = added[row][1], others[number]
            if kind == "same" and meeting.touchdowns:
                note = _(
                    "The league has %(match)s with this score in another stage. This one is added "
                    "too. If they are the same match, void the wrong one on its page."
                )
                self.found.note(meeting.where, note % {"match": match})

    def note_oddities(self, added: list[tuple[MatchKey, Meeting]]) -> None:
        first: dict[MatchKey, str] = {}
        for facts, meeting in added:
            earlier = first.setdefault(facts, meeting.where)
            if earlier != meeting.where and (facts.round is not None or facts.days):
                note = _("This is the same as an earlier match (%(place)s). Both are imported.")
                self.found.note(meeting.where, note % {"place": earlier})
        today = self.act.at.astimezone(self.act.league.zone).date()
        if early := [m.where for _, m in added if m.touchdowns and m.day and m.day > today]:
            self.found.note(some(early), _("A result is dated in the future."))
        if beside := [m.where for _, m in added if m.stage in BESIDE_THE_LEAGUE]:
            self.found.note(
                some(beside),
                _(
                    "A match of a cup or a Swiss event is imported outside the standings, "
                    "and without its competition. To keep competitions, use an archive."
                ),
            )
        if undated := self.tally["undated"]:
            note = ngettext(
                "%(count)s result with no date will show the season's first day.",
                "%(count)s results with no date will show the season's first day.",
                undated,
            )
            self.found.note("", note % {"count": gold(undated)})

    def summary(self) -> str:
        tally = self.tally
        phrases = {
            "new result": ngettext(
                "%(count)s new result", "%(count)s new results", tally["new result"]
            ),
            "new fixture": ngettext(
                "%(count)s new fixture", "%(count)s new fixtures", tally["new fixture"]
            ),
            "filled": ngettext(
                "%(count)s fixture given a result",
                "%(count)s fixtures given a result",
                tally["filled"],
            ),
            "known": ngettext(
                "%(count)s row already in the league",
                "%(count)s rows already in the league",
                tally["known"],
            ),
            "kept": ngettext(
                "%(count)s row left out as differing",
                "%(count)s rows left out as differing",
                tally["kept"],
            ),
        }
        parts = [
            text % {"count": gold(tally[what])} for what, text in phrases.items() if tally[what]
        ]
        return f"{listed(parts)}." if parts else _("Nothing new.")
