"""Making a match's log agree with a score sheet. Call this only from an action."""

from dataclasses import dataclass
from datetime import date, datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from league.core.acting import Act
from league.core.rules.cup import Answer, Cup
from league.core.rules.refusal import Refusal
from league.core.rules.times import A_MOMENT
from league.rulebooks.queries import current_version
from league.rulebooks.rules.book import Rules
from league.teams.models import Team
from matches.actions.log.amendments import replaced
from matches.actions.log.events import append, open_log
from matches.models import Match
from matches.queries.as_of import ground_then, sheet_then, team_then, with_named
from matches.queries.log.events import Logged
from matches.queries.play.team_sheets import setting_of
from matches.queries.results.reports import Report, ReportableLog
from matches.queries.season.venues import Grounds, Venue
from matches.rules.log import steps
from matches.rules.log.effects import Effect
from matches.rules.log.field import PitchChanged
from matches.rules.log.flow import Started
from matches.rules.log.records import Record, fold
from matches.rules.log.state import State
from matches.rules.log.team_sheets import Bought, Setting, TeamSheet
from matches.rules.log.teams import FansChanged, Injured, Left, Paid
from matches.rules.play import engine, paper
from matches.rules.play.clock import score_line
from matches.rules.play.guests import stand_in, with_journeymen
from matches.rules.results import scoresheet
from matches.rules.sides import SIDES, Side, by_side
from pitches.models import Ground

EARLIEST_DAY = date(1980, 1, 1)


class MatchChanged(Refusal):
    """Somebody has changed the match since the form was opened. Sent again, the form is taken."""


def open_to_rewrite(act: Act, match: Match, seen: int | None) -> ReportableLog:
    log = open_log(act, match)
    if latest := log.change_since(seen):
        if log.state.phase == "before":
            raise MatchChanged(
                gettext_noop(
                    "%(name)s has changed the match since you opened this form. It is now "
                    "unplayed. Nothing was saved: look at the match, or send this again "
                    "if yours is right."
                ),
                name=latest.author or "Turfwar",
            )
        raise MatchChanged(
            gettext_noop(
                "%(name)s has changed the match since you opened this form. It now stands at "
                "%(score)s. Nothing was saved: look at the match, or send this again "
                "if yours is right."
            ),
            name=latest.author or "Turfwar",
            score=score_line(log.state),
        )
    return ReportableLog(log, act.at)


@dataclass
class _Change:
    record: Record
    at: datetime
    old: Logged | None
    ground: Ground | None = None


class Rewrite:
    """The events that a report replaces or adds, all worked out before any is written."""

    def __init__(
        self,
        act: Act,
        account: ReportableLog,
        report: Report,
        *,
        in_place: bool,
        afresh: bool = False,
    ) -> None:
        """Unless `in_place`, the ending goes last in the log, and must be confirmed again.

        `afresh` reads the teams again as they then stood, in place of the earlier report's.
        """
        self.in_place, self.afresh = in_place, afresh
        self.act, self.account, self.report, self.log = act, account, report, account.log
        names = {side: account.match.team(side).name for side in SIDES}
        sheet, forfeit = report.sheet, account.source == "forfeit"
        tally = paper.checked(sheet.tally, sheet.ending, names, self.log.rules, forfeit=forfeit)
        logged = [event.record for event in account.in_play]
        rest, self.excess, trimmed = scoresheet.difference(logged, tally, self.log.rules.words)
        self.changes = [
            _Change(record, account.in_play[position].effective_at, account.in_play[position])
            for position, record in trimmed.items()
        ]
        # The whole match as it will stand, in the order of play.
        self.records = [trimmed.get(position, each) for position, each in enumerate(logged)]
        self.at = self._time()
        self._end(steps.Paper(paper.in_order(rest), sheet.ending))
        self._award()

    def _time(self) -> datetime:
        account, day = self.account, self.report.day
        if day != account.so_far.day and not EARLIEST_DAY <= day <= account.day_of(self.act.at):
            raise Refusal("Give the day on which it was played: today, or one in the past.")
        at = account.time_of(day)
        if not account.in_play:
            return at
        latest = account.last_played_at
        if day < account.day_of(latest):
            raise Refusal(
                "The match was still being logged on %(date)s.",
                date=date_format(account.day_of(latest)),
            )
        return max(at, latest + A_MOMENT)

    def _end(self, step: steps.Paper) -> None:
        account, old, ground = self.account, self.account.ending, None
        # What the coaches chose at the whistle stays chosen.
        chosen = [each for each in old.record.answers if not each.dice] if old else []
        cup = Cup(chosen, take_defaults=True)
        table = engine.new_table(fold(self.records), self.log.rules, cup)
        if not account.begun_here:
            setting, ground = self._setting()
            table.do(Started(setting))
        engine.play(table, step)
        record = engine.record_of(table, step)
        if old and old.record.kind != "paper":
            # It is no report from paper, but an old ending that has been corrected.
            title = (
                _("Forfeit: %(score)s")
                if account.source == "forfeit"
                else _("Final score: %(score)s")
            )
            record = replace(
                record, kind="corrected", title=title % {"score": score_line(table.state)}
            )
        self._keep(_Change(record, self.at, old, ground))

    def _setting(self) -> tuple[Setting, Ground | None]:
        """An earlier report keeps its teams, so that the same players mean the same."""
        account, match, grounds = self.account, self.account.match, Grounds(self.act.league)
        ground = grounds.by_id.get(self.report.ground_id or 0)
        old = self.log.state.setting if account.start else None
        teams = by_side(lambda side: self._team(side, old.teams[side] if old else None))
        was = account.ending and (account.ending.effective_at, account.ending.ground_id)
        if old and was == (self.at, self.report.ground_id):
            return replace(old, teams=teams), ground
        due = grounds.due_at(match)
        moved = ground != due and (ground is not None or account.source == "paper")
        venue = Venue(ground and ground_then(ground, self.at), moved)
        version = old.rulebook if old else current_version(self.act.league)[0]
        return setting_of(match, teams, version, venue, account.source), ground

    @property
    def matters(self) -> bool:
        """Whether it changes who played, with how many fans, or anything that came of it."""
        return any(
            change.old is None or _outcome(change.old.record) != _outcome(change.record)
            for change in self.changes
        )

    def _team(self, side: Side, known: TeamSheet | None) -> TeamSheet:
        sheet = self.report.sheet
        named = {mark.serial for mark in sheet.tally if mark.side == side and mark.serial}
        named.update(sheet.awards[side].mvps or (), sheet.awards[side].scorers)
        if known and self.afresh:
            own = self.account.match.team(side)
            known = _with_guests_of(known, own, self.log.rules, self.at - A_MOMENT)
        team = with_named(
            known or self.account.sheet_at(side, self.at),
            self.account.people(side, self.report.day) if named else (),
            named,
        )
        words = sheet.induced[side]
        return replace(team, inducements=(Bought(words, 1, 0),) if words else ())

    def _award(self) -> None:
        account, old, given = self.account, self.account.aftermath, self.report.sheet.awards
        state, really_played = fold(self.records), account.source in ("live", "paper")
        rolls = really_played and (self.report.roll or old is not None)
        settled = any(given[side].settles_any for side in SIDES)
        ballots = by_side(account.match.ballot)
        if not state.aftermath_due:
            return
        if really_played and not rolls and not settled:
            stalls = (given[side].stalled and not ballots[side].stalled for side in SIDES)
            if any(stalls) or any(given[side].turnout for side in SIDES):
                raise Refusal(
                    "Stalling and the fair-weather fans count only in winnings that are worked "
                    "out now. Tick the box that rolls them, or give these later on the match page."
                )
            return
        if old is None:
            # The form has the stalling, but not the six that were saved on the match page.
            typed = given
            given = by_side(lambda s: replace(typed[s], nominees=ballots[s].nominees))
        same_day = self.report.day == account.so_far.day
        at = old.effective_at if old and same_day else self.at + A_MOMENT
        step = replace(
            self._figures(state, at),
            given=given if rolls else by_side(lambda side: given[side].without_dice),
        )
        cup = Cup(self._old_dice(state), self.act.random, take_defaults=True)
        table = engine.new_table(state, self.log.rules, cup)
        engine.play(table, step)
        self._keep(_Change(engine.record_of(table, step), at, old))

    def _figures(self, state: State, at: datetime) -> steps.Aftermath:
        """Fan Factors and treasuries as they were then, and as this report changes them."""
        old, log = self.account.aftermath, self.log
        if old and self.afresh:
            teams = by_side(lambda side: team_then(log.match.team(side), at - A_MOMENT))
            fans = by_side(lambda side: teams[side].fan_factor)
            gold = by_side(lambda side: teams[side].treasury - teams[side].owed)
            posted = log.standing[: log.standing.index(old)]
        elif old and isinstance(old.record.step, steps.Aftermath):
            fans, gold = old.record.step.fan_factors, old.record.step.treasuries
            posted = log.standing[: log.standing.index(old)]
        else:
            teams = by_side(lambda side: team_then(log.match.team(side), at))
            fans = by_side(lambda side: teams[side].fan_factor)
            gold = by_side(lambda side: teams[side].treasury - teams[side].owed)
            posted = log.standing
        was = [effect for event in posted for effect in event.record.effects]
        now = [effect for record in self.records for effect in record.effects]

        def more(kind: type[FansChanged | Paid], side: Side) -> int:
            before, after = (
                sum(e.amount for e in effects if isinstance(e, kind) and e.side == side)
                for effects in (was, now)
            )
            return after - before

        return steps.Aftermath(
            by_side(lambda side: max(fans[side] + more(FansChanged, side), 0)),
            by_side(lambda side: gold[side] + more(Paid, side)),
        )

    def _old_dice(self, state: State) -> list[Answer]:
        """Every die that was ever rolled after this match, so that none can be rolled again."""
        old = self.account.aftermath
        earlier = [self.log.events[number - 1] for number in sorted(replaced(old))] if old else []
        answers = [answer for event in earlier for answer in event.record.answers]
        # A concession gives the winners a second MVP: the first stays, with a place left to fill.
        return [
            replace(each, value=(*each.value, "")[: 2 if state.penalised else 1])
            if isinstance(each.value, tuple)
            else each
            for each in answers
        ]

    def _keep(self, change: _Change) -> None:
        old = change.old
        same = old and old.effective_at == change.at and _does_the_same(old.record, change.record)
        held_back = scoresheet.fans_held_back
        if old and same and self.in_place and held_back(old.record) == held_back(change.record):
            self.records.append(old.record)
        else:
            self.records.append(change.record)
            self.changes.append(change)

    def write(self, follows: int | None = None) -> int | None:
        """Returns the number of the event that the others follow."""
        for change in self.changes:
            old = change.old
            place = (old.record.place or old.number) if old and self.in_place else None
            undoes = replaced(old) if old else ()
            record = replace(change.record, place=place, undoes=undoes, follows=follows, keys=())
            event = append(self.act, self.log, record, effective_at=change.at, ground=change.ground)
            follows = follows or event.number
        return follows


def _without_words(effect: Effect) -> Effect:
    """An effect's words are in the language that its league had at the time."""
    match effect:
        case Paid() | FansChanged() | Left() | PitchChanged():
            return replace(effect, note="")
        case Injured():
            return replace(effect, how="")
    return effect


def _does_the_same(old: Record, new: Record) -> bool:
    """Words that differ, where the step and its dice do not, differ only in their language."""

    def facts(record: Record) -> tuple[object, ...]:
        dice = [(answer.key, answer.value) for answer in record.answers]
        return record.step, dice, [_without_words(effect) for effect in record.effects]

    return old.effects == new.effects or facts(old) == facts(new)


def _outcome(record: Record) -> list[object]:
    def gist(effect: Effect) -> object:
        if not isinstance(effect, Started):
            return _without_words(effect)
        sheets = (effect.setting.teams[side] for side in SIDES)
        return [
            (
                sheet.fan_factor,
                [p.serial for p in sheet.people],
                [p.serial for p in sheet.sitting_out],
            )
            for sheet in sheets
        ]

    return [gist(effect) for effect in record.effects]


def _with_guests_of(old: TeamSheet, team: Team, rules: Rules, at: datetime) -> TeamSheet:
    """The team as it then stood, with the old sheet's stars and the journeymen still needed."""
    had = [person for person in old.people if person.role == "journeyman"]
    sheet = sheet_then(team, rules, at, had[0].position if had else "")
    own = [person for person in sheet.people if person.role == "player"]
    needed = len(sheet.people) - len(own)
    guests = [person for person in old.people if person.serial < 0]
    sheet = replace(sheet, people=(*own, *had[:needed], *guests))
    if needed > len(had) and (race := rules.race(team.race)):
        position = stand_in(team.name, race, had[0].position if had else "")
        sheet = with_journeymen(sheet, position, needed - len(had), rules)
    return sheet
