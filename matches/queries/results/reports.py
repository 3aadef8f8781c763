"""What a match's score sheet starts from, whether it is new, continued or being corrected."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cache, cached_property

from django.db.models import Max
from django.utils.translation import gettext as _

from league.core.languages import speaking
from league.core.rules.terms import term
from league.core.rules.times import A_MOMENT, end_of_day
from matches.models import Match, Status
from matches.models.fixtures import KNOCK_OUT
from matches.queries.as_of import could_have_played, sheet_then
from matches.queries.log.events import Logged, MatchLog
from matches.queries.play.orders import bills_as_ordered
from matches.queries.play.team_sheets import team_sheet
from matches.queries.season.playable import why_final, why_over
from matches.queries.season.venues import Grounds
from matches.rules.log import steps
from matches.rules.log.flow import Finished, Started
from matches.rules.log.marks import Mark
from matches.rules.log.state import Bench
from matches.rules.log.team_sheets import Person, TeamSheet
from matches.rules.play.inducements import Bill
from matches.rules.results import scoresheet
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, BySide, Side, by_side

# Room for a match's rolls after the whistle.
_BETWEEN_REPORTS = 100 * A_MOMENT


@dataclass(frozen=True)
class Report:
    sheet: Scoresheet
    day: date
    # None: at no ground of the league. A match that was begun here stays where it was.
    ground_id: int | None = None
    # Whether the dice decide the awards that the sheet leaves out.
    roll: bool = True


class ReportableLog:
    """A match's log, seen as the parts that a report can replace."""

    def __init__(self, log: MatchLog, now: datetime) -> None:
        self.log, self.now, self.match = log, now, log.match
        self.start, self.ending = log.first_with(Started), log.first_with(Finished)
        self.aftermath = next(
            (e for e in log.standing if isinstance(e.record.step, steps.Aftermath)), None
        )
        # Whether it has events of its own before the whistle, which a report builds on.
        self.begun_here = self.start is not None and self.start != self.ending
        self.source = log.state.setting.source if self.start else "paper"
        # Every part of a form asks for these, and each takes several queries.
        self.people = cache(self._people)
        self.bills_at = cache(self._bills_at)

    @property
    def knockout(self) -> bool:
        return self.match.stage in KNOCK_OUT

    @cached_property
    def in_play(self) -> list[Logged]:
        if not self.begun_here:
            return []
        standing = self.log.standing
        return standing[: standing.index(self.ending)] if self.ending else standing

    @property
    def last_played_at(self) -> datetime:
        """When a match that was begun here was last played.

        A confirmation or an undo may be days later.
        """
        played = (e for e in self.in_play if e.is_step and e.record.kind != "correction")
        return max(event.effective_at for event in played)

    @property
    def can_be_sent(self) -> bool:
        """A report is taken until there is a result; one from paper, until that is final."""
        if self.match.status != Status.PLAYED:
            return self.match.status != Status.CANCELLED
        from_paper = self.ending is not None and self.ending.record.kind == "paper"
        return from_paper and not why_final(self.match, self.now)

    @property
    def why_not_sent(self) -> str:
        if self.match.status == Status.CANCELLED:
            return _("The match was called off. The commissioner can put it back.")
        if over := why_over(self.match):
            return " ".join([over, _("Only a commissioner's correction can change the result.")])
        return _("The match already has its result. The commissioner can correct it.")

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.log.league.zone).date()

    def time_of(self, day: date) -> datetime:
        if self.ending and day == self.day_of(self.ending.effective_at):
            return self.ending.effective_at
        end = end_of_day(day, self.now, self.log.league.zone)
        if end == self.now:
            return end
        # Reports of one past day keep the order in which they came, through any correction.
        last_second = (end, end + timedelta(seconds=1) - 2 * _BETWEEN_REPORTS)
        earlier = Match.objects.filter(league=self.log.league, status=Status.PLAYED)
        taken = earlier.filter(played_at__range=last_second).aggregate(at=Max("played_at"))["at"]
        return taken + _BETWEEN_REPORTS if taken else end

    @cached_property
    def so_far(self) -> Report:
        """The report that would change nothing."""
        sheet = scoresheet.read([event.record for event in self.log.standing])
        if self.start is None:
            due = Grounds(self.log.league).venue(self.match).ground
            return Report(self._with_orders(sheet), self.day_of(self.now), due.pk if due else None)
        when = self.ending.effective_at if self.ending else self.now
        if self.match.status in (Status.LIVE, Status.ABANDONED):
            when = self.last_played_at
        return Report(sheet, self.day_of(when), self.start.ground_id, roll=self.ending is None)

    def _with_orders(self, sheet: Scoresheet) -> Scoresheet:
        if not self.match.orders:
            return sheet
        ordered = self.bills_at(self.now)
        spent = Counter({Mark("petty_cash", side): ordered[side].from_treasury for side in SIDES})
        # The form sends these words back, and they are stored.
        with speaking(self.log.league.language):
            induced = by_side(lambda side: scoresheet.induced_in_words(ordered[side].sheet, term))
        return replace(sheet, tally=sheet.tally + spent, induced=induced)

    def _bills_at(self, at: datetime) -> BySide[Bill]:
        rules = self.log.rules
        return bills_as_ordered(
            self.match, rules, lambda team, journeymen: sheet_then(team, rules, at, journeymen)
        )

    def sheet_at(self, side: Side, at: datetime) -> TeamSheet:
        """The team as it then stood, with the stars and mercenaries that it has ordered."""
        return self.bills_at(at)[side].sheet

    def _people(self, side: Side, day: date) -> list[Person]:
        """The people whom a report of that day may name."""
        listed = list(self.log.state[side].sheet.people)
        if not self.begun_here:
            team, rules, at = self.match.team(side), self.log.rules, self.time_of(day)
            if self.start is None:
                listed += (*self.sheet_at(side, at).people, *team_sheet(team, rules).people)
            listed += could_have_played(team, at)
        first = {person.serial: person for person in reversed(listed)}
        return sorted(first.values(), key=lambda person: (person.number, person.serial))

    def staff(self, side: Side) -> list[Person]:
        """The assistant and ex-pro coaches, whom a Mass Invasion can hit."""
        if self.start:
            return self.log.state[side].staff
        team = self.match.team(side)
        staff = {name: getattr(team, name) for name in ("assistant_coaches", "ex_pro_coaches")}
        return Bench(TeamSheet(team.name, **staff)).staff
