import pytest

from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.results.corrections import take_back, void, void_match, withdraw_correction
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import start_season
from matches.models import Playoff
from matches.rules.season.bracket import FINAL, Begun, placings, work_out
from matches.rules.season.schedule import Plan
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import adjust_ground
from tests.builders import act_in
from tests.matches.season.helpers import audit, beat, give_result, make_teams, refused
from tests.playing import Scripted


@pytest.fixture
def season(boss):
    """No fixtures, so the table is A to E by name."""
    make_teams(boss.league, "E")
    return start_season(act_in(boss.league), plan=Plan(legs=0))


def to_play(season):
    return sorted(str(match) for match in season.matches.filter(status="scheduled"))


def treasuries():
    return dict(Team.objects.filter(treasury__gt=0).values_list("name", "treasury"))


@pytest.mark.parametrize("size", range(2, 41))
def test_if_the_higher_seed_always_wins_the_seeds_finish_in_order(size):
    begun = {}
    while (ties := work_out(size, True, begun)) and (
        ready := [tie for tie in ties.values() if all(tie.seeds) and tie.winner is None]
    ):
        for tie in ready:
            assert tie.seeds[0] < tie.seeds[1]
            begun[tie.number] = Begun(tie.seeds, tie.seeds[0])
    assert len(begun) == size - 1 + (size > 3)
    assert [seed for seed in placings(ties) if seed] == [1, 2, 3, 4][:size]
    byes = sorted(tie.winner for n, tie in ties.items() if n >= FINAL and n not in begun)
    assert byes == list(range(1, 2 ** (size - 1).bit_length() - size + 1))


def test_five_teams_play_for_prizes_with_a_neutral_final_and_a_third_place(boss, season):
    neutral = create_ground(act_in(boss.league), "The Common")
    adjust_ground(act_in(boss.league), boss.teams["D"].ground, "Moles", cut=20)
    prizes = {"prize_1": 100_000, "prize_2": 50_000, "prize_3": 10_000}
    text = boss.save(
        "draw_playoffs", season, size=5, third_place=True, final_ground=neutral.pk, **prizes
    )
    assert "Seed 1 A Bye" in text and "Moved to E Park: D Park is closed" in text
    assert to_play(season) == ["B v C", "D v E"]
    beat(season, "E", "D")
    beat(season, "C", "B")
    beat(season, "E", "A")
    assert to_play(season) == ["A v B", "C v E"]
    assert "C v E Final At The Common" in boss.text("fixtures")
    beat(season, "B", "A")
    final = beat(season, "E", "C")

    paid = {"E": 100_000, "C": 50_000, "B": 10_000}
    assert treasuries() == paid
    for page in (("playoffs", season), ("standings",)):
        assert "Champions E Runners-up C Third place B Fourth place A" in boss.text(*page)
    assert "E Other honours Runners-up C" in boss.text("roll_of_honour")
    voided = void_match(act_in(boss.league), final, "Wrong way round")
    assert treasuries() == {"B": 10_000}
    take_back(act_in(boss.league), final, voided.number, "It was right")
    assert (treasuries(), audit(boss.league)) == (paid, [])


def test_seeds_are_set_by_hand_and_a_team_left_out(boss, season):
    by_hand = {f"team_{boss.teams['D'].pk}": 1, f"team_{boss.teams['A'].pk}": 0}
    boss.save("draw_playoffs", season, **by_hand)
    assert to_play(season) == ["B v C", "D v E"]


@pytest.mark.parametrize(("order", "final"), [("rank", "A v C"), ("division", "A v B")])
def test_seeds_come_from_the_divisions_in_turn_or_from_the_top(boss, order, final):
    a, b, c, d = boss.teams.values()
    season = start_season(act_in(boss.league), plan=Plan(legs=0), divisions=[[a, b], [c, d]])
    boss.save("draw_playoffs", season, size=2, order=order)
    assert to_play(season) == [final]


def test_a_bracket_that_cannot_be_is_refused(boss, season):
    a, b = (f"team_{boss.teams[name].pk}" for name in "AB")
    for typed, why in (
        ({"size": 6}, "less than or equal to 5"),
        ({"size": 5, a: 0}, "Only 4 teams can take part"),
        ({a: 1, b: 1}, "That seed is taken"),
        ({a: 5}, "No such seed"),
        ({"size": 2, "third_place": True}, "no third place"),
        ({"prize_3": 1}, "needs the third-place match"),
    ):
        assert refused(boss.send("draw_playoffs", season, **typed), why)


def test_a_bracket_is_scrapped_only_before_its_first_match(boss, season):
    boss.save("draw_playoffs", season)
    boss.post("scrap_playoffs", season)
    assert (to_play(season), Playoff.objects.count()) == ([], 0)
    boss.save("draw_playoffs", season)
    beat(season, "A", "D")
    boss.post("scrap_playoffs", season)
    assert (to_play(season), Playoff.objects.count()) == (["B v C"], 1)


def test_a_changed_result_redraws_what_is_unplayed_and_names_what_is_played(boss, season):
    boss.save("draw_playoffs", season)
    semi_final = beat(season, "A", "D")
    beat(season, "B", "C")
    void_match(act_in(boss.league), semi_final, "Wrong way round")
    beat(season, "D", "A")
    assert to_play(season) == ["B v D"]

    beat(season, "D", "B")
    void_match(act_in(boss.league), semi_final, "Wrong again")
    beat(season, "A", "D")
    assert "has D in it, but an earlier result has changed" in boss.text("playoffs", season)
    start_season(act_in(boss.league))
    assert "has D in it, but an earlier result has changed" in boss.text("dashboard")
    boss.post("let_playoffs_stand", season, reason="The cup is engraved")
    assert "has changed" not in boss.text("dashboard")
    text = boss.text("playoffs", season)
    assert "has changed" not in text and "Champions D" in text


def test_a_level_play_off_sends_nobody_through(boss, season):
    boss.save("draw_playoffs", season, size=2)
    give_result(season.matches.get(), 1, 1)
    assert "ended level, so nobody goes through" in boss.text("playoffs", season)


def test_the_opponent_of_a_team_that_withdraws_goes_through(boss, season):
    boss.save("draw_playoffs", season)
    beat(season, "B", "C")
    boss.save("withdraw_team", season, team=boss.teams["A"].pk, reason="Flu")
    assert to_play(season) == ["B v D"] and "Bye" in boss.text("playoffs", season)
    boss.post("reinstate_team", season, boss.teams["A"])
    assert (to_play(season), audit(boss.league)) == (["A v D"], [])


def test_a_swapped_play_off_keeps_its_place_in_the_bracket(boss, season):
    boss.save("draw_playoffs", season, size=2)
    boss.post("swap_sides", season.matches.get())
    beat(season, "B", "A", (3, 1))
    assert "Seed 2 B 3 Seed 1 A 1" in boss.text("playoffs", season)


def test_a_final_played_live_pays_its_prize_at_the_whistle_and_an_undo_takes_it_back(cast):
    draw_playoffs(cast.act(), cast.season, [cast.home, cast.away], prizes=[70_000])
    final = Scripted(cast.season.matches.get(tie=FINAL), cast.coach)
    final.start().kickoff().touchdown("away", 3).finish()
    assert treasuries() == {"Ravens": 70_000}
    final.undo()
    assert (treasuries(), audit(cast.league)) == ({}, [])


@pytest.fixture
def final_at_odds(boss, season):
    """A v B is played, and then the semi-final that A won turns out to have gone to D."""
    draw_playoffs(act_in(boss.league), season, [boss.teams[name] for name in "ABCD"])
    semi_final = beat(season, "A", "D")
    beat(season, "B", "C")
    final = beat(season, "A", "B")
    void_match(act_in(boss.league), semi_final, "Wrong way round")
    beat(season, "D", "A")
    return final


def test_a_voided_final_that_the_bracket_has_replaced_stays_off(boss, season, final_at_odds):
    voided = void(act_in(boss.league), final_at_odds, "The wrong teams")
    assert to_play(season) == ["B v D"]
    with pytest.raises(Refusal, match="was called off"):
        withdraw_correction(act_in(boss.league), final_at_odds, voided.number, "After all")


def test_a_final_at_odds_can_be_voided_and_brought_back_after_its_season(boss, final_at_odds):
    start_season(act_in(boss.league), plan=Plan(legs=0))
    voided = void(act_in(boss.league), final_at_odds, "The wrong teams")
    assert final_at_odds.status == "cancelled"
    withdraw_correction(act_in(boss.league), final_at_odds, voided.number, "After all")
    final_at_odds.refresh_from_db()
    assert final_at_odds.status == "played"
