"""A season comes out the same however it is entered.

A longer run, of seeds 0 to 19:

    ANY_ORDER=20 pytest tests/matches/results/test_any_order.py -m slow
"""

import os
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone

from league.backups.audit import differences
from league.exports.tables import TABLES, Scope
from league.rulebooks.rules.editions import EDITIONS
from league.teams.models import Player, Team
from matches.actions.play.steps import take_step
from matches.actions.results.corrections import correct_match, void
from matches.actions.results.paper import send_report
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import start_season
from matches.queries.log.events import MatchLog
from matches.queries.results.clashes import open_clashes
from matches.queries.results.reports import ReportableLog
from matches.queries.season.honours import honours_of
from matches.queries.season.standings import table_of
from matches.rules.log import steps
from matches.rules.log.marks import Awards, Ending, Mark
from matches.rules.results import scoresheet
from matches.rules.sides import SIDES, by_side
from pitches.models import Ground
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import fresh
from tests.playing import rough_step

FIRST_NIGHT = datetime(2024, 3, 1, 18, tzinfo=UTC)
SEEDS = range(int(os.environ.get("ANY_ORDER", 1)))


class SecondFace(Random):
    """Each roll for expensive mistakes is the same, whenever it is made."""

    def choice(self, faces):
        return faces[1]


class Club:
    """Four teams, three rounds and a final. One is short of players, and one ground is worn."""

    def __init__(self, edition):
        worn = {"players": 12, "ground": {"cut": 16}, "treasury": 180_000}
        self.cast = cast = make_cast(worn, {"players": 10}, edition)
        c, d = (make_team(cast.league, name, race="Orc", players=13) for name in ("Toads", "Wasps"))
        a, b = self.finalists = cast.home, cast.away
        pairs = [(c, d), (a, c), (b, d), (a, d), (c, b)]
        others = [add_fixture(cast.act(), cast.season, *pair) for pair in pairs]
        draw_playoffs(cast.act(), cast.season, self.finalists)
        self.matches = [cast.match, *others, cast.season.matches.get(stage="playoff")]
        self.teams = a, b, c, d

    def act(self, at=None, seed=1):
        act = self.cast.act(at=at, seed=seed)
        act.team_dice = {team.pk: SecondFace() for team in self.teams}
        return act

    def night(self, match):
        return FIRST_NIGHT + timedelta(days=7 * (self.matches.index(match) // 2))

    def play(self, match, random):
        """Returns each step with the seed of its dice."""
        log, taken = MatchLog(match.league, fresh(match)), []
        while step := rough_step(log, random):
            taken.append((step, random.random()))
            log = self.take(match, *taken[-1], minute=len(taken))
        return taken

    def take(self, match, step, seed, minute):
        act = self.act(self.night(match) + timedelta(minutes=minute), seed)
        return take_step(act, match, step, take_defaults=True)

    def send(self, match, report):
        send_report(self.act(seed=match.pk), match, report)

    def next_season(self):
        start_season(self.act(), redraft=self.cast.home.words.has("redraft"))

    def outcome(self):
        league = self.cast.league
        assert list(differences(league)) == []
        signed = Player.objects.filter(serial__lte=13, name__regex=r" \d+$").order_by("pk")
        honours = honours_of([table_of(self.cast.season)], None)[self.cast.season.pk]
        return {
            "teams": list(Team.objects.filter(league=league).order_by("pk").values()),
            "players": list(signed.values()),
            "rosters": [team.players.on_roster().count() for team in self.teams],
            "pitches": list(Ground.objects.filter(league=league).order_by("pk").values()),
            "standings": list(TABLES["standings"].rows(Scope(league, self.cast.season))),
            "champions": [honour.team_id for honour in honours if honour.champions],
            "clashes": [clash.words for clash in open_clashes(league)],
        }


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def on_paper(match):
    """Its score sheet. Journeymen are left off, since they differ until the past is known."""
    log = MatchLog(match.league, fresh(match))
    report = ReportableLog(log, timezone.now()).so_far
    own = by_side(lambda s: {p.serial for p in log.state[s].sheet.people if p.role == "player"})
    tally = {m: n for m, n in report.sheet.tally.items() if not m.serial or m.serial in own[m.side]}
    given = scoresheet.awarded([event.record for event in log.standing])
    awards = by_side(
        lambda side: Awards(
            tuple(serial for serial in given[side].mvps if serial in own[side]),
            given[side].winnings,
            given[side].fans,
        )
    )
    sheet = replace(report.sheet, tally=Counter(tally), awards=awards)
    return replace(report, sheet=sheet, roll=True)


def left_to_the_dice(report):
    awards = by_side(lambda side: Awards(report.sheet.awards[side].mvps))
    return replace(report, sheet=replace(report.sheet, awards=awards))


def mistaken(report, random):
    """Another winner, a death that did not happen, and other wear and winnings."""
    winner, loser = random.sample(SIDES, 2)
    marks = {
        Mark("score", winner): 3,
        Mark("injury", loser, random.randint(1, 10), "Dead"): 1,
        Mark("wear", name="cut"): random.randint(1, 9),
    }
    awards = by_side(lambda side: Awards((), 300_000, 1))
    return replace(report, sheet=scoresheet.Scoresheet(Counter(marks), Ending(), awards))


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_season_comes_out_the_same_however_it_is_entered(db, edition, seed):
    random, club = Random(f"{edition} {seed}"), Club(edition)
    matches = club.matches
    with undone():
        played = {match: club.play(match, random) for match in matches}
        reports = {match: on_paper(match) for match in matches}
        live = club.outcome()
        club.next_season()
        ended = club.outcome()
    assert live["clashes"] == []

    with undone():
        for pair in (matches[0:2], matches[2:4], matches[4:6], matches[6:]):
            around_each_other(club, {match: played[match] for match in pair}, random)
        assert club.outcome() == live

    with undone():
        for match in random.sample(matches, len(matches)):
            club.send(match, reports[match])
        assert club.outcome() == live

    for after_the_season in (False, True):
        with undone():
            wrong = [matches[-1], *random.sample(matches[:-1], 3)]
            for match in matches:
                report = reports[match]
                club.send(match, mistaken(report, random) if match in wrong else report)
            if after_the_season:
                club.next_season()
            for match in random.sample(wrong, len(wrong)):
                if random.random() < 0.3 and not after_the_season:
                    void(club.act(), match, "A slip")
                    club.send(match, reports[match])
                else:
                    correct_match(club.act(), match, reports[match], "A slip")
            assert club.outcome() == (ended if after_the_season else live)

    rolled = []
    for order in (matches, random.sample(matches, len(matches))):
        with undone():
            for match in order:
                club.send(match, left_to_the_dice(reports[match]))
            rolled.append(club.outcome())
    assert rolled[0] == rolled[1]


def around_each_other(club, played, random):
    """Each match is adjourned somewhere, and the other goes on meanwhile."""
    left, minute = {}, 0
    for match, taken in played.items():
        kicks = [n for n, (step, _) in enumerate(taken) if isinstance(step, steps.KickOff)]
        pause = random.choice(kicks)
        left[match] = [(steps.Resume(), 0), *taken[pause:]]
        for step, seed in [*taken[:pause], (steps.Suspend("adjourned"), 0)]:
            club.take(match, step, seed, minute := minute + 1)
    for match, taken in left.items():
        for step, seed in taken:
            club.take(match, step, seed, minute := minute + 1)
