from collections import Counter
from itertools import groupby, permutations
from random import Random

import pytest

from matches.rules.season.schedule import fit_in, next_divisions, round_robin


def longest_run(pairings, team):
    at_home = [p.home == team for p in sorted(pairings) if team in (p.home, p.away)]
    return max(len(list(run)) for _, run in groupby(at_home))


def plays_twice_in_a_round(pairings):
    return max(Counter((p.round, team) for p in pairings for team in p[1:]).values()) > 1


@pytest.mark.parametrize("size", range(2, 41))
@pytest.mark.parametrize("legs", [1, 2])
def test_a_round_robin_keeps_its_promises(size, legs):
    teams = range(size)
    pairings = round_robin(teams, legs)

    meetings = Counter(frozenset(p[1:]) for p in pairings)
    assert len(meetings) == size * (size - 1) // 2 and set(meetings.values()) == {legs}
    assert {p.round for p in pairings} == set(range(1, legs * (size - 1 + size % 2) + 1))
    assert not plays_twice_in_a_round(pairings)
    homes = [sum(p.home == team for p in pairings) for team in teams]
    assert max(homes) - min(homes) <= (1 if legs == 1 else 0)
    assert max(longest_run(pairings, team) for team in teams) <= 3
    if legs == 2:
        assert {p[1:] for p in pairings} == set(permutations(teams, 2))


def test_thirteen_teams_make_26_rounds_with_12_home_matches_and_2_byes_each():
    pairings = round_robin(range(13), 2)
    assert max(p.round for p in pairings) == 26
    for team in range(13):
        assert sum(p.home == team for p in pairings) == 12
        assert 26 - sum(team in p[1:] for p in pairings) == 2


@pytest.mark.parametrize("size", range(2, 22))
@pytest.mark.parametrize("legs", [1, 2])
def test_a_late_entry_meets_everyone_and_keeps_the_schedule_fair(size, legs):
    drawn = round_robin(range(size), legs)
    last = max(p.round for p in drawn)
    for played in {0, 1, last // 2, last}:
        added = fit_in(
            size, Random(played).sample(range(size), size), legs, drawn, range(played + 1, last + 1)
        )

        assert Counter(sum(p[1:]) - size for p in added) == dict.fromkeys(range(size), legs)
        assert min(p.round for p in added) > played
        whole = drawn + added
        assert not plays_twice_in_a_round(whole)
        homes = [sum(p.home == team for p in whole) for team in range(size + 1)]
        assert max(homes) - min(homes) <= (1 if legs == 1 else 0)
        assert max(longest_run(whole, team) for team in range(size + 1)) <= 3


def test_a_late_entry_fills_the_byes():
    drawn = round_robin(range(5), 2)
    assert [p.round for p in fit_in(5, range(5), 2, drawn, range(1, 11))] == list(range(1, 11))


def test_promotion_and_relegation():
    tables = ["abcd", "efgh", "ijkl"]
    after = next_divisions(tables, list("abcdefghijklx"), 3, 1)
    assert ["".join(each) for each in after] == ["abce", "dfgi", "hjklx"]


def test_a_team_that_does_not_return_is_neither_promoted_nor_relegated():
    after = next_divisions(["abcd", "efgh"], list("abcfgh"), 2, 1)
    assert ["".join(each) for each in after] == ["abf", "cgh"]


def test_another_number_of_divisions_is_cut_from_the_old_order():
    after = next_divisions(["cab", "ed"], list("abcdefg"), 3, 1)
    assert ["".join(each) for each in after] == ["cab", "ed", "fg"]
