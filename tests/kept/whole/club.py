from collections import Counter
from dataclasses import replace as changed
from datetime import UTC, datetime, timedelta
from random import Random

from league.core.acting import Act
from league.core.rules.cup import typed
from league.rulebooks.actions import open_league
from league.rulebooks.queries import current_rules
from league.teams.actions.signing import create_team, sign_player
from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.queries.log.events import MatchLog
from matches.queries.results.reports import ReportableLog
from matches.rules.log import steps
from pitches.actions.grounds import create_ground


class Club:
    """The league, with a clock that moves on a minute at each action."""

    def __init__(self, founder, slug, edition, language="en"):
        self.now, self.random = datetime(2025, 3, 1, 12, tzinfo=UTC), Random(1)
        self.founder, name = founder, f"{slug.title()} League"
        self.league = open_league(
            founder, self.now, edition, name=name, slug=slug, language=language
        )
        self.match = None

    @property
    def rules(self):
        return current_rules(self.league)

    def act(self, author=None):
        self.now += timedelta(minutes=1)
        return Act(self.league, author or self.founder, self.now, random=self.random)

    def team(self, name, race="Human", cut=0, **opening):
        act = self.act()
        team = create_team(act, name, race, **{"fan_factor": 5, "treasury": 100_000} | opening)
        cause = act.cause("opening", "The first squad")
        position = self.rules.race(race).positions[0]
        for number in range(1, 12):
            sign_player(cause, team, position, f"{name[:-1]} {number}", number)
        create_ground(act, f"{name} Park", team=team, cut=cut)
        return team

    def meet(self, season, home, away, round):
        self.now += timedelta(days=1)
        self.match = add_fixture(self.act(), season, home, away, round=round)
        return self.match

    def step(self, step, **dice):
        """Dice that are not given are rolled. Returns the number of the step's event."""
        log = take_step(self.act(), self.match, step, given=typed(dice), take_defaults=True)
        return log.last_step[0].number

    def kick_off(self, event=11, **dice):
        return self.step(steps.KickOff(), event=event, **dice)

    def to_full_time(self):
        while (phase := MatchLog(self.league, self.match).state.phase) != "full_time":
            self.kick_off() if phase == "setup" else self.step(steps.EndHalf())

    def report(self, *marks):
        """The match's score sheet so far, with these marks added."""
        so_far = ReportableLog(MatchLog(self.league, self.match), self.now).so_far
        tally = so_far.sheet.tally + Counter(marks)
        return changed(so_far, sheet=changed(so_far.sheet, tally=tally))
