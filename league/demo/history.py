"""A league's history, from its founding to this week, played through the real actions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby, islice
from random import Random
from time import sleep

from django.db import transaction
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import League, Membership, Role, User
from league.core.rules.refusal import Refusal
from league.core.rules.translation import active_language
from league.demo import cast
from league.demo.club_life import talk_and_plan
from league.demo.coaching import manage
from league.demo.hiring import NO_ORDERS, star_for_free
from league.demo.paperwork import add_forgotten_casualty, report_from_paper
from league.demo.playing import play_match
from league.demo.swiss_day import hold_swiss_day
from league.rulebooks.actions import open_league
from league.rulebooks.rules.base import TEMPERATE
from league.rulebooks.rules.book import Rules
from league.teams.actions.looks import change_look
from league.teams.models import Player, Team
from league.teams.rules.drafts import starting_draft
from matches.actions.play.preparing import buy_preparation
from matches.actions.results.confirming import confirm_result
from matches.actions.season.awards import give_award
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.models import Match, Season, Status
from matches.queries.season.playable import playable
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch
from pitches.actions.new_teams import found_team
from pitches.models import Ground

WEEK = timedelta(weeks=1)
WEEKS_BETWEEN_SEASONS = 3
WORN = 10


class DemoHistory:
    """Its league takes the active language."""

    def __init__(
        self, slug: str, rules: Rules, teams: int, seasons: int, seed: int, now: datetime
    ) -> None:
        self.seed, self.random = seed, Random(seed)
        self.rules = rules
        self.shows_additions = rules.options.gate_money
        self.seasons = seasons
        self.star_hired = False
        self.rounds = 2 * (teams - 1 + teams % 2)
        self.rounds_of_last = max(self.rounds * 2 // 5, 1)
        weeks = (seasons - 1) * (self.rounds + WEEKS_BETWEEN_SEASONS) + self.rounds_of_last
        # The latest round was played yesterday evening.
        self.evening = now.replace(hour=18, minute=0, second=0, microsecond=0)
        self.evening -= timedelta(days=1) + weeks * WEEK
        with transaction.atomic():
            self.league: League = open_league(
                None,
                self.evening,
                rules=rules,
                name=cast.league_name(rules),
                slug=slug,
                public=False,
                language=active_language(),
                is_demo=True,
            )
            self.commissioner = self._account(cast.COMMISSIONER, Role.COMMISSIONER)
            self.teams = [self._found(club) for club in islice(cast.clubs(self.rules), teams)]
            for team, (colours, motto) in zip(self.teams, cast.LOOKS, strict=False):
                change_look(self.act(team.coach), team, colours, _(motto))
            create_ground(self.act(), cast.NEUTRAL_GROUND)

    def act(self, author: User | None = None, *, hours: float = 0) -> Act:
        at = self.evening + timedelta(hours=hours)
        return Act(self.league, author or self.commissioner, at, random=self.random)

    def _account(self, name: str, role: Role) -> User:
        # Nobody can register a name with a colon, so these take none from a real person.
        username = f"demo:{self.league.pk}:{self.league.memberships.count() + 1}"
        account = User.objects.create_user(username, name=name, demo_league=self.league)
        Membership.objects.create(league=self.league, user=account, role=role)
        return account

    def _found(self, club: cast.DemoTeam) -> Team:
        coach = self._account(club.coach, Role.COACH)
        draft = starting_draft(club.race, self.rules, self.random)
        climate = cast.CLIMATES.get(club.name, TEMPERATE) if self.shows_additions else TEMPERATE
        team = found_team(
            self.act(coach),
            club.name,
            draft,
            coach=coach,
            ground=club.ground,
            roof=club.roof,
            climate=climate,
        )
        levels = {"cut": 9 if club is cast.CLUBS[0] else self.random.randint(1, 5)}
        if club.roof == "open":
            levels |= {track: self.random.randint(0, 4) for track in ("dry", "wet", "icy")}
        adjust_ground(
            self.act(), team.ground, _("As surveyed when the league began"), None, None, **levels
        )
        return team

    def play(self, report: Callable[[str], None], pause: float) -> None:
        """It rests for `pause` seconds before each match."""
        for number in range(1, self.seasons + 1):
            last = number == self.seasons
            season = self._open_season(_("Season %(number)s") % {"number": number})
            fixtures = season.matches.filter(round__lte=self.rounds_of_last if last else 1000)
            matches = list(fixtures.select_related("home__coach").order_by("round", "pk"))
            for round_number, in_round in groupby(matches, lambda match: match.round):
                self.evening += WEEK
                latest = last and round_number == self.rounds_of_last
                if latest:
                    # Four mornings earlier, with dice of its own.
                    act = replace(self.act(hours=-105), random=Random(self.seed))
                    hold_swiss_day(act, season, self.teams)
                for match in in_round:
                    sleep(pause)
                    with transaction.atomic():
                        if latest and match == matches[-1] != matches[0]:
                            report_from_paper(self.act(match.home.coach, hours=4), match)
                        else:
                            self._play(match, last_season=last, latest=latest)
            drawn = season.matches.filter(competition=None).count()
            report(f"Season {number}: {len(matches)} of {drawn} matches played.")
            if not last:
                self._give_awards(season)
                self.evening += WEEKS_BETWEEN_SEASONS * WEEK
        add_forgotten_casualty(self.act(hours=5.8), matches[0])
        self._let_the_weather_finish_the_job()
        if self.shows_additions:
            self._water_a_pitch()
        with transaction.atomic():
            talk_and_plan(lambda author: self.act(author, hours=5.95))

    def _water_a_pitch(self) -> None:
        """The first coach who can afford it, and has a home match to come, does so."""
        for match in playable(self.league).order_by("round", "pk"):
            with suppress(Refusal):
                buy_preparation(self.act(match.home.coach, hours=5.92), match.home.ground, "wet", 2)
                return

    def _give_awards(self, season: Season) -> None:
        act, players = self.act(hours=100), Player.objects.filter(league=self.league)
        give_award(act, season, _("Best Painted"), self.teams[-1])
        give_award(act, season, _("The Golden Boot"), players.order_by("-touchdowns", "pk")[0])

    @transaction.atomic
    def _open_season(self, name: str) -> Season:
        act = self.act()
        for ground in Ground.objects.filter(league=self.league):
            if ground.closed:
                lay_new_pitch(act, ground, _("The league pays, so that every team starts at home"))
        season = create_season(act, name)
        ring: list[Team | None] = [*self.teams, *[None] * (len(self.teams) % 2)]
        for number in range(1, self.rounds + 1):
            for place in range(len(ring) // 2):
                home, away = ring[place], ring[-1 - place]
                if number % 2 == 0:
                    home, away = away, home
                if home and away:
                    deadline = (self.evening + number * WEEK + timedelta(days=3)).date()
                    add_fixture(act, season, home, away, round=number, deadline=deadline)
            ring.insert(1, ring.pop())
        return season

    def _play(self, match: Match, *, last_season: bool, latest: bool) -> None:
        """The first team neglects its ground, and in the last season its fans tear it up."""
        neglected = self.teams[0]
        act = self.act(match.home.coach, hours=self.random.random())
        orders = NO_ORDERS
        if last_season and not self.star_hired:
            orders = star_for_free(match, self.rules)
            self.star_hired = orders != NO_ORDERS
        riots = 2 if last_season and match.home == neglected else 0
        with act.locked():
            play_match(act, match, riots=riots, orders=orders)
        if latest:
            # The coaches have yet to confirm it and to see to their teams.
            return
        confirm_result(self.act(hours=15), match)
        for team in (match.home, match.away):
            team.refresh_from_db()
            act = self.act(team.coach, hours=20 + 50 * self.random.random())
            with act.locked():
                manage(act, team, self.rules, keeps_ground=team != neglected)

    def _let_the_weather_finish_the_job(self) -> None:
        """Make sure that one ground is closed with games moved, and that another is worn."""
        act = self.act(hours=5.9)
        grounds = list(Ground.objects.filter(league=self.league, reserved=False))
        grounds.sort(key=lambda ground: -max(ground.levels.values()))
        unplayed = Match.objects.filter(league=self.league, status=Status.SCHEDULED)
        hosts = set(unplayed.values_list("home_id", flat=True))
        worst = next(ground for ground in grounds if ground.team_id in hosts)
        if not worst.closed:
            adjust_ground(act, worst, _("The river burst its banks"), wet=20)
        playable = [ground for ground in grounds if not ground.closed]
        if max(playable[0].levels.values()) < WORN:
            adjust_ground(act, playable[0], _("A cattle fair was held on the pitch"), cut=WORN + 2)
