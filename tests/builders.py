"""Leagues, teams and fixtures for tests, made through the real actions."""

from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from django.utils import timezone

from league.core.acting import Act
from league.core.models import League, Membership, Role, User
from league.rulebooks.actions import open_league
from league.rulebooks.queries import current_rules
from league.teams.actions.signing import create_team, sign_player
from league.teams.models import Team
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.models import Match, Season
from pitches.actions.grounds import create_ground

FOUNDED = datetime(2024, 1, 1, 12, tzinfo=UTC)
PASSWORD = "a muddy pitch"


def act_in(league, author=None, *, at=None, key=None, seed=1):
    return Act(league, author, at or timezone.now(), key, Random(seed))


def make_user(username, league=None, role=Role.COACH):
    user = User.objects.create_user(username, password=PASSWORD)
    if league:
        Membership.objects.create(league=league, user=user, role=role)
    return user


def make_league(slug="mud", founder=None, edition="crp", **details):
    return open_league(
        founder, FOUNDED, edition, name=f"{slug.title()} League", slug=slug, **details
    )


def make_team(league, name, *, race="Human", coach=None, players=11, ground=None, **opening):
    """A team of rookies of the race's first position, with the ground "NAME Park"."""
    act, rules = act_in(league, at=FOUNDED), current_rules(league)
    team = create_team(act, name, race, coach=coach, **opening)
    cause = act.cause("opening", "The first squad")
    for number in range(1, players + 1):
        position = rules.race(race).positions[0]
        sign_player(cause, team, position, f"{name} {number}", number)
    create_ground(act, f"{name} Park", team=team, **(ground or {}))
    return team


@dataclass
class Cast:
    """One league with a fixture, and everyone who might come to it."""

    league: League
    commissioner: User
    coach: User  # of the home team
    opponent: User  # of the away team
    rival: User  # in the league, but not in this match
    outsider: User  # a coach of another league
    home: Team
    away: Team
    season: Season
    match: Match

    def act(self, author=None, **options):
        return act_in(self.league, author or self.commissioner, **options)


def make_cast(home=None, away=None, edition="crp", language="en"):
    """`home` and `away` are arguments for `make_team`."""
    commissioner = make_user("commissioner")
    league = make_league(founder=commissioner, edition=edition, language=language)
    coach, opponent, rival = (make_user(name, league) for name in ("coach", "opponent", "rival"))
    outsider = make_user("outsider", make_league("other"))
    home_team = make_team(league, "Mudlarks", coach=coach, **(home or {}))
    away_team = make_team(league, "Ravens", coach=opponent, **(away or {}))
    act = act_in(league, commissioner, at=FOUNDED)
    season = create_season(act, "Spring")
    match = add_fixture(act, season, home_team, away_team, round=1)
    return Cast(
        league, commissioner, coach, opponent, rival, outsider, home_team, away_team, season, match
    )
