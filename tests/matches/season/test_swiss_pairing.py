"""Whole Swiss events of 4 to 40 teams, checked against a plain search for a pairing."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from league.teams.actions.signing import create_team
from matches.actions.season.competitions import open_competition
from matches.actions.season.entrants import add_entrant, drop_entrant
from matches.actions.season.swiss import pair_next_round
from matches.queries.season.competitions import contest_of
from matches.rules.season.swiss import SwissTeam, pair_round, usual_rounds
from tests.builders import act_in
from tests.matches.season.helpers import audit, beat, give_random_results, points


def can_avoid_a_rematch(teams, met, byes):
    @cache
    def can_pair(left):
        strangers = (each for each in left[1:] if frozenset((left[0], each)) not in met)
        rests = (tuple(each for each in left[1:] if each != other) for other in strangers)
        return not left or any(map(can_pair, rests))

    fewest = min(byes[team] for team in teams)
    idle = [team for team in teams if byes[team] == fewest] if len(teams) % 2 else [None]
    return any(can_pair(tuple(team for team in teams if team != each)) for each in idle)


def check_round(teams, tables, bye, met, byes):
    """Adds the round to `met` and `byes`."""
    seated = [team for pair in tables for team in pair]
    assert sorted(seated + [bye] * (bye is not None)) == sorted(teams)
    if any(frozenset(pair) in met for pair in tables):
        assert not can_avoid_a_rematch(teams, met, byes)
    if bye is not None:
        assert byes[bye] == min(byes[team] for team in teams)
        byes[bye] += 1
    met.extend(map(frozenset, tables))


@pytest.mark.parametrize("size", range(4, 41))
def test_no_rematch_that_could_be_avoided_and_no_second_bye_before_all_have_had_one(size):
    random, teams, met, byes, score = Random(size), range(size), [], Counter(), Counter()
    # A small field plays on until everyone has met, and then some.
    rounds = size + 1 if size <= 10 else usual_rounds(size) + 2
    for round in range(1, rounds + 1):
        table = [
            SwissTeam(
                team,
                score[team],
                [other for pair in met if team in pair for other in pair - {team}],
                byes[team],
            )
            for team in sorted(teams, key=lambda team: -score[team])
        ]
        tables, bye = pair_round(table, rounds - round)
        check_round(teams, tables, bye, met, byes)
        score[bye] += 3
        for pair in tables:
            score.update(dict(zip(pair, random.choice([(3, 0), (1, 1), (0, 3)]), strict=True)))


def test_neighbours_meet_unless_they_have_and_the_lowest_without_a_bye_sits_out():
    table = [
        SwissTeam(1, 6, [2], home_matches=2),
        SwissTeam(2, 6, [1]),
        SwissTeam(3, 4),
        SwissTeam(4, 3),
        SwissTeam(5, 1),
        SwissTeam(6, 1),
        SwissTeam(7, 0, byes=1),
    ]
    assert pair_round(table[2:]) == ([(3, 4), (5, 7)], 6)
    assert pair_round(table[:4]) == ([(3, 1), (2, 4)], None)


def test_a_leader_who_has_met_all_those_near_him_is_paired_further_down():
    table = [SwissTeam(0, met=range(1, 30))]
    table += [SwissTeam(team, met=[0] * (team < 30)) for team in range(1, 40)]
    assert pair_round(table).tables[0] in ((0, 30), (0, 31))


def test_six_teams_do_not_pair_themselves_into_a_corner():
    """After these two rounds, 1-4, 2-5, 3-6 would leave two triangles, and so a rematch."""
    met = {1: [2, 6], 4: [3, 5], 2: [1, 3], 5: [4, 6], 3: [2, 4], 6: [5, 1]}
    table = [SwissTeam(team, met=others) for team, others in met.items()]
    cornered = [(1, 4), (2, 5), (3, 6)]
    assert pair_round(table).tables == cornered
    assert pair_round(table, rounds_after=1).tables != cornered


@pytest.mark.parametrize("size", [4, 7, 18, 40])
def test_a_whole_event_with_comings_and_goings_leaves_the_league_table_alone(boss, season, size):
    act, random, met, byes = act_in(boss.league), Random(size), [], Counter()
    others = [create_team(act, f"Guest {number}", "Orc") for number in range(size - 3)]
    late, teams = others.pop(), [*boss.teams.values(), *others]
    beat(season, "A", "B")
    before = points(season), list(season.matches.values())
    event = open_competition(act, season, "Open", "swiss", teams, rounds=usual_rounds(size) + 1)
    for round in range(1, event.rounds + 1):
        if round == 2:
            add_entrant(act, event, late)
            teams.append(late)
        if round == 3:
            drop_entrant(act, event, teams.pop(random.randrange(size)), "Last train")
        matches = pair_next_round(act, event)
        assert [match.table for match in matches] == list(range(1, len(teams) // 2 + 1))
        bye = next((each.team_id for each in contest_of(event).byes_in(round)), None)
        tables = [(match.home_id, match.away_id) for match in matches]
        check_round([team.pk for team in teams], tables, bye, met, byes)
        give_random_results(event, random)
    contest = contest_of(event)
    assert contest.finished
    drawn = sum(match.home_td == match.away_td for match in contest.matches)
    assert sum(row.points for row in contest.rows) == 3 * (len(met) + byes.total()) - drawn
    assert (points(season), list(season.matches.filter(competition=None).values())) == before
    assert audit(boss.league) == []
