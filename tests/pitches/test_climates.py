"""Climates, gate money, preparing a pitch, and what the pages say of them."""

from datetime import UTC, date, datetime

import pytest
from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.rulebooks.actions import add_to_draft, founding_rules, publish_rules
from league.rulebooks.queries import work_in_hand
from league.rulebooks.rules.additions import missing_from, usual_for
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.checks import problems_in
from league.rulebooks.rules.tables import Climate, ClimateRow
from league.teams.actions.taking_back import take_back
from matches.actions.play.preparing import buy_preparation
from matches.actions.results.corrections import void
from matches.actions.results.forfeits import forfeit
from matches.actions.season.fixtures import add_fixture, move_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.queries.results.loose_ends import loose_ends
from matches.rules.log import steps
from matches.rules.log.marks import Mark
from matches.rules.log.state import Weather
from pitches.actions.first_wear import start_grounds_worn
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import adjust_ground, buy_repair
from pitches.models import Ground
from pitches.rules.forecast import forecast
from pitches.rules.levels import STANDARD, Pitch
from tests.builders import make_cast, make_team
from tests.imports.helpers import bring, faults
from tests.matches.results.helpers import correct, fresh, send, tables
from tests.matches.season.helpers import Site
from tests.offline.cellar import Cellar
from tests.playing import Scripted

pytestmark = pytest.mark.django_db
RULES = default_rules()


def rematch(cast, **options):
    return add_fixture(cast.act(), cast.season, cast.home, cast.away, **options)


class TestClimates:
    @pytest.mark.parametrize(
        ("climate", "by_roll", "life", "closer"),
        [
            ("temperate", "HHHFFFFRRSS", 17, "cut"),
            ("desert", "HHHHHFFFFFR", 14, "dry"),
            ("marsh", "HFFFFFRRRRR", 14, "wet"),
            ("frozen", "RFFFFFSSSSS", 14, "icy"),
        ],
    )
    def test_each_has_its_weather_and_its_life(self, climate, by_roll, life, closer):
        table = RULES.weather_in(climate)
        assert "".join(table.row(roll).name[0] for roll in range(2, 13)) == by_roll
        future = forecast(RULES, Pitch(STANDARD, "open", climate))
        assert (future.matches_left, future.culprits[0]) == (pytest.approx(life, abs=1), closer)

    def test_a_gap_or_an_unknown_weather_is_named(self):
        fog = Climate("Moor", "d6", (ClimateRow((1, 2), "Fog"), ClimateRow((4, 5, 6), "Rain")))
        assert [(p.place, p.text) for p in problems_in(replace(RULES, climates=(fog,)))] == [
            ("Climates, Moor", "There is a gap: no row has 3."),
            ("Climates, Moor", "There is no weather called Fog."),
        ]

    def test_one_that_a_ground_has_keeps_its_name(self):
        cast = make_cast()
        without_the_desert = replace(RULES, climates=RULES.climates[1:])
        with pytest.raises(Refusal, match="A ground of this league has the climate Desert"):
            publish_rules(cast.act(), without_the_desert, "Fewer", climates_in_use={"desert"})

    def test_a_league_from_before_is_offered_them_and_has_changed_nothing(self):
        cast, prices = make_cast(), replace(RULES.prices, prepare=None, prepare_levels=0)
        publish_rules(cast.act(), old := replace(RULES, climates=(), prices=prices), "As of old")
        assert (missing_from(old), usual_for(old)) == (
            ["climates", "prices for preparing a pitch"],
            old,
        )
        with pytest.raises(Refusal, match="no climate called desert"):
            adjust_ground(cast.act(), cast.home.ground, "Drought", climate="desert")
        add_to_draft(cast.act())
        assert work_in_hand(cast.league).rules == RULES

    def test_weather_that_was_rolled_first_is_that_of_the_ground(self):
        cast = make_cast({"ground": {"climate": "frozen"}})
        game = Scripted(cast.match).step(steps.RollWeather(), weather=9, level=1)
        assert game.step(steps.Start("home", gate=False)).state.weather.name == "Snow"

    def test_a_phone_with_no_signal_knows_it(self):
        cast = make_cast({"ground": {"climate": "frozen"}})
        with (cellar := Cellar(cast.match, cast.coach)).no_signal():
            cellar.tap("steps/weather/", typed=1).tap("answer/", question="weather", roll=9)
            cellar.tap("answer/", question="level", roll=1)
        assert cellar.send().json()["standing"] == "counted"
        assert Scripted(cast.match).state.weather.name == "Snow"

    def test_paper_goes_by_the_climate_of_its_day(self):
        cast, snow = make_cast(), Weather("Snow", 2, "icy")
        adjust_ground(
            cast.act(at=datetime(2024, 6, 1, tzinfo=UTC)), cast.home.ground, "Why", climate="desert"
        )
        send(cast, weather=snow)
        with pytest.raises(Refusal, match="has the climate Desert, with no Snow"):
            send(cast, match=rematch(cast), day=date(2024, 7, 1), weather=snow)

    def test_a_ground_starts_worn_on_its_own_track(self):
        cast = make_cast(
            {"ground": {"climate": "marsh"}}, {"ground": {"climate": "marsh", "roof": "dome"}}
        )
        start_grounds_worn(cast.act())
        publish_rules(cast.act(), founding_rules("crp", worn_grounds=True), "From now on")
        later = create_ground(cast.act(), "The Rink", climate="Frozen")
        for ground, worn in (
            (cast.home.ground, "wet cut"),
            (cast.away.ground, "cut"),
            (later, "icy cut"),
        ):
            levels = {track: n for track, n in fresh(ground).levels.items() if n}
            assert " ".join(levels) == worn and all(2 <= n <= 12 for n in levels.values())

    def test_it_goes_out_in_the_table_and_comes_back_in(self):
        cast = make_cast()
        assert (
            faults(
                bring(cast.league, "ground,climate\nMudlarks Park,Marsh\nBog,desert", "openings")
            )
            == []
        )
        table = Site(cast.league).client.get("/leagues/mud/tables/grounds.csv").getvalue().decode()
        assert [line.rpartition(",")[2] for line in table.split()[:1]] == ["climate"]
        assert [g.climate for g in Ground.objects.filter(league=cast.league)] == [
            "desert",
            "marsh",
            "temperate",
        ]
        assert (
            "no climate called Lunar"
            in faults(bring(cast.league, "ground,climate\nBog,Lunar", "openings"))[0]
        )


class TestGateMoney:
    @pytest.fixture
    def cast(self):
        cast = make_cast(away={"ground": {"roof": "indoor"}})
        publish_rules(cast.act(), founding_rules("crp", gate_money=True), "Gate money")
        return cast

    def gold(self, cast):
        assert tables(cast.league)
        return fresh(cast.home).treasury, fresh(cast.away).treasury

    def test_it_follows_a_correction_and_a_void(self, cast):
        send(cast, 1, 0)
        assert self.gold(cast) == (20_000, 0)
        correct(cast, 0, 1, conceded=("home",))
        assert self.gold(cast) == (0, 0)
        correct(cast, 1, 0, conceded=("away",))
        assert self.gold(cast) == (20_000, 0)
        void(cast.act(), cast.match, "A slip")
        assert self.gold(cast) == (0, 0)

    def test_nobody_is_paid_for_a_forfeit_a_friendly_or_a_neutral_ground(self, cast):
        forfeit(cast.act(), cast.match, ("away",), "Absent")
        Scripted(rematch(cast, stage="friendly")).start().finish()
        neutral = create_ground(cast.act(), "The Green")
        move_fixture(cast.act(), third := rematch(cast), round=None, deadline=None, ground=neutral)
        Scripted(third).start().finish()
        assert self.gold(cast) == (0, 0)

    def test_a_host_that_is_not_playing_is_paid(self, cast):
        toads = make_team(cast.league, "Toads", ground={"roof": "dome"})
        move_fixture(cast.act(), cast.match, round=1, deadline=None, ground=toads.ground)
        Scripted(cast.match).step(steps.Start("home", gate=False)).finish()
        assert (fresh(toads).treasury, *self.gold(cast)) == (30_000, 0, 0)

    def test_the_page_has_what_was_earned_and_lost(self, cast):
        Scripted(cast.match).start().finish()
        adjust_ground(cast.act(), cast.home.ground, "Floods", wet=20)
        Scripted(rematch(cast)).step(steps.Start("home", gate=False)).finish()
        page = Site(cast.league).text("ground", cast.home.ground)
        assert self.gold(cast) == (20_000, 10_000)
        assert "Earned 20,000 Lost with 1 moved match 20,000" in page
        # 150,000 at 20,000 a match.
        assert "pays for itself after 8 home matches" in page


class TestPreparing:
    @pytest.fixture
    def cast(self):
        return make_cast(
            {"treasury": 100_000, "ground": {"wet": 12, "icy": 19}}, {"race": "Amazon"}
        )

    def test_two_levels_in_all_between_two_matches(self, cast):
        ground = cast.home.ground
        buy_preparation(cast.act(), ground, "wet", 1)
        baking = buy_preparation(cast.act(), ground, "dry", 1)
        with pytest.raises(
            Refusal, match="by 2 levels between two matches, and this one has had 2"
        ):
            buy_preparation(cast.act(), ground, "wet", 1)
        take_back(cast.act(), cast.home, baking)
        buy_preparation(cast.act(), ground, "wet", 1)
        Scripted(rematch(cast, stage="friendly")).start().finish()
        with pytest.raises(Refusal, match="has had 2"):
            buy_preparation(cast.act(), ground, "wet", 1)
        send(cast, day=cast.act().at.date())
        buy_preparation(cast.act(), ground, "wet", 2)
        assert (fresh(ground).wet, fresh(ground).dry, fresh(cast.home).treasury) == (16, 0, 60_000)

    @pytest.mark.parametrize(
        ("track", "levels", "why"),
        [
            ("icy", 1, "take Icy to 20"),
            ("cut", 1, "Water, bake or freeze"),
            ("wet", 3, "by 2 levels"),
        ],
    )
    def test_past_a_limit_nothing_is_charged(self, cast, track, levels, why):
        with pytest.raises(Refusal, match=why):
            buy_preparation(cast.act(), cast.home.ground, track, levels)
        assert fresh(cast.home).treasury == 100_000

    def test_once_the_match_has_started_it_is_too_late(self, cast):
        Scripted(cast.match).start()
        with pytest.raises(Refusal, match="A match is being played"):
            buy_preparation(cast.act(), cast.home.ground, "wet", 2)

    def test_one_that_a_late_report_takes_to_twenty_is_a_loose_end(self, cast):
        buy_preparation(cast.act(), cast.home.ground, "wet", 2)
        send(cast, weather=Weather("Rain", 6, "wet"))
        (end,) = loose_ends(cast.league)
        assert "it now takes Wet to 20" in end.words

    def test_the_ladder_the_visitor_and_the_news_tell_of_it(self, cast):
        ladder = Site(cast.league, cast.coach).text("groundskeeping", cast.home.ground)
        assert (
            "14 Saturated No dodging With Dodge: 11 of theirs, none of yours Water Wet to 14 20,000"
            in ladder
        )
        assert (
            "9 Watery Nobody has Sure Hands Lose it: none of theirs, none of yours Repair" in ladder
        )
        buy_preparation(cast.act(), cast.home.ground, "wet", 2)
        visitor = Site(cast.league, cast.opponent)
        page = visitor.text("match", cast.match)
        assert "The hosts have paid to water the pitch. Wet 12 to 14." in page
        assert "With Dodge: none of theirs, 11 of yours" in page
        assert "none of Mudlarks and 11 of Ravens" in Site(cast.league).text("match", cast.match)
        assert "Mudlarks buy 2 levels of watering" in visitor.text("league")


def test_a_ground_remembers_its_dead_its_finals_and_its_hosts_form():
    cast = make_cast({"players": 12, "ground": {"wet": 9}})
    send(cast, 0, 1, {Mark("injury", "home", 2, "Dead"): 1})
    draw_playoffs(cast.act(), cast.season, [cast.home, cast.away])
    send(cast, 2, 0, match=cast.season.matches.get(stage="playoff"), day=date(2024, 4, 1))
    site = Site(cast.league)
    page = site.text("ground", cast.home.ground)
    for told in ("Mudlarks won Spring", "Mudlarks 2 , Lineman of Mudlarks", "Here 1 0 1 50%"):
        assert told.replace(" ,", ",") in page.replace(" ,", ",")
    assert "Elsewhere 1 0 1 50%" in site.text("ground", cast.away.ground)
    assert "Nobody has Sure Hands Mudlarks Park is here today" in site.text("rules")


def test_a_repair_that_a_preparation_rests_on_is_not_taken_back_first(db):
    cast = make_cast({"treasury": 50_000, "ground": {"wet": 19}})
    repair = buy_repair(cast.act(), cast.home.ground, "wet", 2)
    buy_preparation(cast.act(), cast.home.ground, "wet", 2)
    with pytest.raises(Refusal, match="First take back"):
        take_back(cast.act(), cast.home, repair)
