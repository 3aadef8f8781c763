"""A small league, its clock and its dice."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path
from random import Random

from league.core.acting import Act
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from league.teams.rules.drafts import starting_draft
from matches.models import Match
from matches.queries.season.seasons import latest_season, newest_first
from pitches.actions.new_teams import found_team
from tests.builders import FOUNDED, make_league, make_user

GAPS = (timedelta(seconds=5), timedelta(minutes=30), timedelta(hours=20), timedelta(days=3))
WHY = "A whim"
# Each move, with how often it is tried, and its edition if it has only one.
_MOVES = {}


def move(weight, edition=None):
    def enter(function):
        _MOVES[function] = weight, edition
        return function

    return enter


def moves_of(edition):
    """Those of every `moves*.py` here, with their weights."""
    for file in sorted(Path(__file__).parent.glob("moves*.py")):
        import_module(f"{__package__}.{file.stem}")
    return {each: weight for each, (weight, only) in _MOVES.items() if only in (None, edition)}


def one_of(world, *deeds):
    world.pick(deeds)()


class NothingToDo(Exception):
    """The league has nothing of the kind that a move needs."""


class World:
    def __init__(self, edition, seed):
        self.random, self.now, self.founded = Random(seed), FOUNDED, 0
        self.commissioner = make_user("commissioner")
        self.league = make_league(founder=self.commissioner, edition=edition)
        # Who has acted in the move being made.
        self.authors = set()
        for _ in range(4):
            self.found()

    def found(self):
        self.founded += 1
        coach = make_user(f"coach{self.founded}", self.league)
        draft = starting_draft(self.pick(self.rules.races).name, self.rules, self.random)
        return found_team(self.act(coach), f"Team {self.founded}", draft, coach=coach)

    def act(self, author=None):
        """The commissioner's, unless somebody else is named."""
        self.now += timedelta(seconds=1)
        self.authors.add(author or self.commissioner)
        return Act(self.league, author or self.commissioner, self.now, random=self.random)

    def wait(self):
        self.now += self.random.choices(GAPS, (6, 3, 1, 1))[0]

    def pick(self, among):
        if not (among := list(among)):
            raise NothingToDo
        return self.random.choice(among)

    def chance(self, of=0.5):
        return self.random.random() < of

    @property
    def rules(self):
        return current_rules(self.league)

    @property
    def teams(self):
        return Team.objects.filter(league=self.league)

    @property
    def matches(self):
        return Match.objects.filter(league=self.league).order_by("pk")

    @property
    def seasons(self):
        return newest_first(self.league)

    def season(self):
        """Mostly the latest."""
        latest = latest_season(self.league)
        return latest if latest and self.chance(0.8) else self.pick(self.seasons)

    def match(self, *statuses):
        """Mostly in one of these states, and play-offs first. Now and then, any at all."""
        fitting = self.matches.filter(status__in=statuses)
        ties = fitting.exclude(tie=None) if self.chance() else ()
        return self.pick(self.matches if self.chance(0.05) else ties or fitting)

    def at_the_table(self, match):
        """One of its coaches with his side, or now and then the commissioner with both."""
        if self.chance(0.15):
            return self.commissioner, ("home", "away")
        side = self.pick(("home", "away"))
        return match.team(side).coach or self.commissioner, (side,)
