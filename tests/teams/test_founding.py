from random import Random

import pytest

from league.rulebooks.rules.book import default_rules
from league.teams.queries.value import team_values
from league.teams.rules.drafts import starting_draft
from pitches.actions.new_teams import found_team
from tests.builders import act_in, make_league

RULES = default_rules()


@pytest.mark.django_db
def test_a_ready_made_team_of_every_race_is_legal_and_worth_what_it_cost():
    league = make_league()
    assert len(RULES.races) == 24
    for race in RULES.races:
        team = found_team(act_in(league), race.name, starting_draft(race.name, RULES, Random(1)))
        players = list(team.players.all())
        held = [player.position for player in players]
        assert 11 <= len(players) <= 16
        assert len({p.name for p in players}) == len({p.number for p in players}) == len(players)
        assert all(held.count(position.name) <= position.most for position in race.positions)
        assert race.apothecary or not team.apothecary
        assert team.rerolls >= 2
        spent = (
            sum(held.count(position.name) * position.cost for position in race.positions)
            + team.rerolls * race.reroll_cost
            + team.fan_factor * 10_000
            + team.apothecary * 50_000
        )
        assert team_values([team], RULES) == {team.pk: spent}
        assert team.treasury == 1_000_000 - spent
