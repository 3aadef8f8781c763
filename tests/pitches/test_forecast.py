from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.happenings import Wear
from league.rulebooks.rules.tables import EventRow, EventTable
from matches.actions.season.fixtures import add_fixture
from matches.models import Match
from matches.queries.season.ground_forecasts import MOST_KICKOFFS, Forecasts
from pitches.actions.groundskeeping import adjust_ground
from pitches.models import Ground
from pitches.rules import forecast as forecasting
from pitches.rules.forecast import forecast, losses
from pitches.rules.levels import STANDARD, Pitch
from tests.pitches.simulation import CASES, PITCHES, STEADY, intricate, lives, real_wear
from tests.playing import Scripted

RULES = default_rules()


def every_kickoff(*effects):
    return replace(RULES, kickoff=EventTable("d2", (EventRow((1, 2), "Always", effects),)))


# With five kick-offs, each match adds exactly 5 to Cut.
CLOCKWORK = every_kickoff(Wear("cut", amount=1))


def clockwork(cut):
    return forecast(CLOCKWORK, Pitch(STANDARD | {"cut": cut}, "indoor"), 5)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.slow
def test_the_forecast_is_within_two_points_of_the_real_rules(case):
    (rules, roof, climate), random, runs = CASES[case], Random(1), 12_000
    # With fewer matches to draw from, the simulation's own noise nears the two points.
    wear = real_wear(rules, roof, STEADY * 3600, random, climate)
    for name, levels in PITCHES.items():
        simulated = sum(life <= 5 for life in lives(wear, levels, runs, 5, random)) / runs
        chance = forecast(rules, Pitch(levels, roof, climate), 4.8).closing_chance
        assert chance == pytest.approx(simulated, abs=0.02), name


def test_it_matches_a_sum_done_on_paper():
    # At Cut 19 indoors, one kick-off closes the ground on 53, 54, 55, 56 or 61.
    last_legs = forecast(RULES, Pitch(STANDARD | {"cut": 19}, "indoor"), 1)
    assert last_legs.chance_within(1) == pytest.approx(5 / 36, abs=0.001)
    # With no kick-off, only the first weather can close it: Rain on 9 or 10, at level 2 or 3.
    sodden = forecast(RULES, Pitch(STANDARD | {"wet": 18}, "open"), 0)
    assert sodden.chance_within(1) == pytest.approx(7 / 36 * 2 / 3, abs=0.001)


def test_the_same_state_gives_the_same_figure_from_cold():
    def afresh():
        forecasting._futures.cache_clear()
        forecasting._forecast.cache_clear()
        return forecast(RULES, Pitch(PITCHES["half-worn"], "dome")).chance_within(5)

    assert afresh() == afresh()


def test_a_repair_never_makes_the_figure_worse():
    pitches = (Pitch(PITCHES["half-worn"] | {"cut": cut}, "open") for cut in range(21))
    chances = [forecast(RULES, pitch).closing_chance for pitch in pitches]
    assert chances == sorted(chances)
    assert chances[-1] == 1


def test_plain_words():
    assert clockwork(0).words == "About 4 matches left. Cut is most likely to close it"
    assert clockwork(15).words == "About 1 match left. Cut is most likely to close it"
    assert clockwork(20).words == "Closed: Cut reached 20"
    assert forecast(every_kickoff(), Pitch(STANDARD, "dome")).words == "More than 60 matches left"
    neck_and_neck = Pitch(STANDARD | {"dry": 18, "wet": 18}, "open")
    assert forecast(RULES, neck_and_neck).culprits == ("wet", "dry")
    assert clockwork(10).against(clockwork(0)) == (
        "bad",
        "This would shorten this pitch's life, from about 4 matches to about 2 matches.",
    )


def test_a_closed_grounds_matches_wear_out_the_next():
    # Lives of one, two and four matches. The first is at home three times, to the second.
    grounds = (clockwork(15), clockwork(10), clockwork(0), clockwork(20))
    lost = losses(grounds, ((0, 1),) * 3 + ((3, 2),))
    assert lost == (2, 2, 2, 3)
    assert lost.words == "about 2 of its 3 open grounds"
    assert losses(grounds, ()).words == "none of its 3 open grounds"


def test_a_league_loses_grounds_by_its_own_rulebook_and_fixtures(cast):
    publish_rules(cast.act(), every_kickoff(Wear("cut", amount=3)), "Spiked boots")
    # Four or five kick-offs add 12 or 15, so the second match at a ground closes it.
    assert Forecasts(cast.league).losses().expected == 0
    add_fixture(cast.act(), cast.season, cast.home, cast.away, stage="friendly")
    assert Forecasts(cast.league).losses().expected == 0
    add_fixture(cast.act(), cast.season, cast.home, cast.away)
    assert Forecasts(cast.league).losses().expected == 1


def test_the_leagues_own_kickoffs_take_over_from_the_usual_figure(cast):
    def play(count, source="live"):
        fields = {"league": cast.league, "season": cast.season, "home": cast.home}
        for _ in range(count):
            Match.objects.create(
                **fields, away=cast.away, status="played", source=source, kickoffs=8
            )
        return Forecasts(cast.league).kickoffs_per_match

    assert play(3, "paper") == 4.8
    assert play(5) == (5 * 8 + 5 * 4.8) / 10
    assert play(5) == 8


@pytest.mark.parametrize(("restores", "cut"), [(False, 0), (True, 17)])
def test_a_lent_level_counts_as_what_the_whistle_will_leave(cast, restores, cut):
    options = replace(RULES.options, chaos_restores_level=restores)
    publish_rules(cast.act(), replace(RULES, options=options), "The gods")
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=17)
    Scripted(cast.match).start().kickoff(66, chaos=4, field=3, condition=20)
    assert Forecasts(cast.league).of(Ground.objects.get(team=cast.home)).levels == (0, 0, 0, cut)


def test_a_verdict_never_hides_a_chance_that_runs_the_other_way():
    levels = STANDARD | {"cut": 5, "wet": 10, "dry": 11, "icy": 12}
    now, domed = (forecast(RULES, Pitch(levels, roof), 2.5) for roof in ("open", "dome"))
    assert domed.closing_chance > now.closing_chance
    tone, words = domed.against(now)
    assert tone == "" and "lengthen" in words
    assert words.endswith("But it would be more likely to close within five matches.")


def test_the_grounds_that_every_fixture_falls_back_on_are_tried_in_order():
    # They have one, two and four matches left.
    grounds = (clockwork(15), clockwork(10), clockwork(0))
    lost = [losses(grounds, ((0,),) * count, (1, 2)).expected for count in (2, 3, 6, 7)]
    assert lost == [1, 2, 2, 3]


def test_the_usual_tables_have_a_forecast_at_the_highest_kickoff_rate():
    assert forecast(RULES, Pitch(STANDARD, "open"), MOST_KICKOFFS).known


def test_pages_say_so_when_the_tables_are_too_intricate_for_a_forecast(cast, client):
    publish_rules(cast.act(), intricate(RULES, "10d100"), "Rows that call rows")
    client.force_login(cast.commissioner)
    for path in ("grounds/", f"grounds/{cast.home.ground.pk}/", "dashboard/"):
        text = client.get(f"/leagues/mud/{path}").text
        assert ("No forecast" in text, "under 1%" in text) == (True, False)
    assert client.get("/leagues/mud/tables/grounds.json").getvalue().count(b'chance":null') == 2


def test_a_host_of_fifty_leagues_keeps_every_forecast(monkeypatch):
    deal = Mock(wraps=forecasting.deal_matches)
    monkeypatch.setattr(forecasting, "deal_matches", deal)
    monkeypatch.setattr(forecasting, "FUTURES", 100)
    pitches = [Pitch({"dry": n % 8, "wet": n // 8, "icy": 0, "cut": 9}, "open") for n in range(60)]

    def read_all():
        for league in range(50):
            for pitch in pitches:
                assert forecasting.forecast(default_rules(), pitch, 3.01 + league / 10).words

    read_all()
    read_all()
    assert deal.call_count == 50
