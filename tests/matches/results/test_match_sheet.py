from django.urls import reverse

from league.core.ledger import post
from league.rulebooks.actions import publish_rules
from matches.actions.play.steps import take_step
from matches.actions.season.fixtures import add_fixture
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.builders import make_cast
from tests.playing import Scripted
from tests.rulebooks.edits import RIOT, edited


def sheet(client, cast, slug="mud"):
    return client.get(reverse("match_sheet", args=[slug, cast.match.pk]))


def test_a_moved_match_reads_as_it_is_played_under_the_away_roof(client, db):
    cast = make_cast({"ground": {"cut": 20}}, {"ground": {"roof": "dome", "icy": 7}})
    page = sheet(client, cast).text
    assert "At <b>Ravens Park</b> (Dome)" in page and "Mudlarks Park is closed (Cut 20)" in page
    assert "forward d6. Cut +d3+2." in page and "Played as Bad Kick" in page
    assert "The weather is never rolled under this roof" in page and "Rain" not in page
    assert "<b>Now:</b> Dodge -1" in page
    assert "Frozen" in page and "Tundra" not in page, "Icy 8 to 13 lie ahead"


def test_the_injured_are_left_out_and_journeymen_make_up_eleven(client, cast):
    post(cast.act().cause("adjustment", "Hurt"), cast.home.players.first(), "missing", 1, "set")
    page = sheet(client, cast)
    home, away = page.context["squads"]
    assert [line.person.role for line in home.lines] == ["player"] * 10 + ["journeyman"]
    assert [line.person.role for line in away.lines] == ["player"] * 11
    assert (len(home.spare_lines), home.bench.sheet.value) == (5, 550_000)
    assert "Missing this match:</b> 1 Mudlarks 1." in page.text


def test_with_no_open_ground_it_is_the_sheet_of_a_borrowed_field(client, db):
    cast = make_cast({"ground": {"cut": 20}}, {"ground": {"wet": 20}})
    page = sheet(client, cast)
    assert "may choose a borrowed field" in page.text
    assert [track.now.level for track in page.context["tracks"]] == [0, 0, 0, 0]
    assert sheet(client, cast, "other").status_code == 404


def test_a_match_that_has_begun_prints_the_rules_that_it_began_with(client, cast):
    publish_rules(cast.act(), edited(RIOT, name="Uproar"), "Before")
    take_step(cast.act(), cast.match, steps.Start("home"))
    publish_rules(cast.act(), edited(RIOT, name="Fracas"), "After")
    page = sheet(client, cast).text
    assert "rules version 2" in page and "Uproar" in page and "Fracas" not in page


def test_an_adjourned_match_prints_its_own_rosters_and_pitch_as_far_as_it_got(client, db):
    cast = make_cast({"treasury": 100_000, "ground": {"cut": 3, "wet": 5}})
    orders = BySide(steps.Order(100_000, {"Bribe": 1}), steps.Order())
    match = Scripted(cast.match).step(
        steps.Start("home", orders), weather=7, settle_wet=6, gate_home=12, gate_away=2
    )
    match.kickoff(66, chaos=4, field=6, condition=12).step(steps.Injury("away", 1, by=2, roll=41))
    match.touchdown("home", 3, 2).step(steps.Suspend("adjourned"))
    later = Scripted(add_fixture(cast.act(), cast.season, cast.home, cast.away))
    later.start(weather=7, settle_wet=1).kickoff(54, turns=1, cut=3)
    later.step(steps.Injury("home", 5, roll=61)).finish()

    page = sheet(client, cast)
    assert [track.now.level for track in page.context["tracks"]] == [0, 5, 12, 3]
    assert page.context["tracks"][1].in_play == ["Catch a bouncing ball -1"]
    home, away = page.context["squads"]
    assert [line.person.name for line in home.lines] == [f"Mudlarks {n}" for n in range(1, 12)]
    assert (home.lines[1].deeds, home.lines[1].person.spp) == ([0, 1, 0, 1, 0], 0)
    assert (home.lines[4].fate, away.lines[0].fate) == ("", "Broken Ribs")
    assert (home.induced, home.petty_cash, home.bench.fame) == ("Bribe", 100_000, 2)
    assert "So far, 1–0: </b> First half. Turns: 3 and 3" in " ".join(page.text.split())
