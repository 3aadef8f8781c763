from django.urls import reverse

from league.core.ledger import post
from league.rulebooks.actions import publish_rules
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from tests.builders import make_cast
from tests.rulebooks.edits import RIOT, edited


def sheet(client, cast, slug="mud"):
    return client.get(reverse("match_sheet", args=[slug, cast.match.pk]))


def test_a_moved_match_reads_as_it_is_played_under_the_away_roof(client, db):
    cast = make_cast({"ground": {"cut": 20}}, {"ground": {"roof": "dome", "icy": 7}})
    page = sheet(client, cast).text
    assert "At <b>Ravens Park</b> (dome)" in page and "Mudlarks Park is closed (Cut 20)" in page
    assert "forward d6. Cut +d3+2." in page and "Played as Bad Kick" in page
    assert "None is rolled under this roof" in page and "Rain" not in page
    assert "<b>Now:</b> Dodge -1" in page
    assert "Frozen" in page and "Tundra" not in page, "Icy 8 to 13 lie ahead"


def test_the_injured_are_left_out_and_journeymen_make_up_eleven(client, cast):
    post(cast.act().cause("adjustment", "Hurt"), cast.home.players.first(), "missing", 1, "set")
    page = sheet(client, cast)
    home, away = page.context["squads"]
    assert (len(home.fit), len(home.journeymen), len(home.spare_lines)) == (10, 1, 5)
    assert (len(away.fit), len(away.journeymen), home.value) == (11, 0, 550_000)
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
