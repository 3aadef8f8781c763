"""Random seasons, played and managed through the real actions."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from league.core.ledger import audit_ledgers
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.book import default_rules
from league.teams.actions import market
from league.teams.actions.adjusting import adjust_team
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.actions.taking_back import take_back
from league.teams.models import Player
from league.teams.queries.history import newest_first
from league.teams.queries.purchases import revocable
from league.teams.queries.value import team_values
from league.teams.rules.drafts import starting_draft
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.queries.season.leaders import leaders
from matches.rules.log.teams import Deed
from pitches.actions.new_teams import found_team
from tests.builders import act_in, make_league
from tests.playing import play_at_random
from tests.teams.helpers import fresh, improvements_owed

RULES = default_rules()
POINTS = {"completions": 1, "interceptions": 2, "casualties": 2, "touchdowns": 3, "mvps": 5}
GAINS = {"+MA": 30_000, "+AV": 30_000, "+AG": 40_000, "+ST": 50_000}


def manage(team, random):
    """A coach who tries anything, legal or not. Gives how many tries were taken."""
    taken, positions = 0, RULES.race(team.race).positions
    for _ in range(8):
        player = random.choice(team.players.on_roster())
        account = random.choice(["rerolls", "apothecary", "cheerleaders", "assistant_coaches"])
        action, *args = random.choice(
            [
                (market.hire_player, team, random.choice(positions).name),
                (market.buy, team, account),
                (market.dismiss, team, account),
                (market.raise_dead, team),
                (market.hire_journeyman, team.players.filter(journeyman=True).last() or player),
                (market.release_player, player),
                (market.retire_to_staff, player),
                (adjust_team, team, {"treasury": random.randrange(-2, 20) * 10_000}, "A whim"),
                *((take_back, team, cause) for cause in revocable(team)[:2] if team.matches),
            ]
        )
        with suppress(Refusal):
            action(act_in(team.league, seed=random.random()), *args)
            taken += 1
    return taken


def improve_all(league, random, gained):
    category = {skill.name: skill.category for skill in RULES.skills}
    for player, owed in improvements_owed(league, RULES):
        for _ in range(owed):
            name = random.choice(
                roll_improvement(act_in(league, seed=random.random()), player)
            ).name
            take_improvement(act_in(league), player, name)
            normal = category.get(name) in player.normal_categories
            gained[player.pk] += GAINS.get(name, 20_000 if normal else 30_000)


def check_team(team, gained):
    race = RULES.race(fresh(team).race)
    balance = 0
    for row in newest_first(team, "treasury").reverse():
        balance += row.amount
        assert row.after == balance
    assert team.treasury - team.owed == balance

    signed = list(team.players.signed())
    assert len({player.number for player in signed}) == len(signed) <= 16
    held = Counter(player.position for player in signed)
    assert all(held[position.name] <= position.most for position in race.positions)
    fit = [race.position(p.position).cost + gained[p.pk] for p in signed if not p.missing]
    lineman = next(position for position in race.positions if position.most >= 12)
    staff = team.fan_factor + team.cheerleaders + team.assistant_coaches + team.ex_pro_coaches
    assert team_values([team], RULES)[team.pk] == (
        sum(fit)
        + max(11 - len(fit), 0) * lineman.cost
        + team.rerolls * race.reroll_cost
        + staff * 10_000
        + team.apothecary * 50_000
    )


@pytest.mark.django_db
@pytest.mark.parametrize("seed", [1, 2])
def test_gold_points_and_value_add_up_over_random_seasons(seed):
    random, league = Random(seed), make_league()
    teams = [
        found_team(act_in(league), race.name, starting_draft(race.name, RULES, random))
        for race in random.sample(RULES.races, 2)
    ]
    logged, gained, taken = {}, Counter(), 0
    for name in ("First", "Second"):
        season = create_season(act_in(league), name)
        points = logged[season] = Counter()
        for _ in range(3):
            teams.reverse()
            match = add_fixture(act_in(league), season, *teams)
            for event in play_at_random(match, random).events:
                for deed in event.record.effects:
                    if isinstance(deed, Deed):
                        scorer = (match.team(deed.side).pk, deed.serial)
                        points[scorer] += deed.count * POINTS[deed.kind]
            taken += sum(manage(fresh(team), random) for team in teams)
            improve_all(league, random, gained)
            for team in teams:
                check_team(team, gained)

    careers = sum(logged.values(), Counter())
    assert careers == Counter({(p.team_id, p.serial): p.spp for p in Player.objects.all()})
    for season, points in [*logged.items(), (None, careers)]:
        board = leaders(league, season)["spp"]
        assert [each.total for each in board] == sorted(points.values(), reverse=True)[:10]
        assert all(points[each.player.team_id, each.player.serial] == each.total for each in board)
    assert taken > 20
    assert gained
    assert list(audit_ledgers(league)) == []
