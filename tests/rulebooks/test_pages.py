import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.rulebooks.actions import publish_rules
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules.files import read_file
from tests.builders import act_in, make_league
from tests.rulebooks.edits import RIOT, edited, heat_renamed


@pytest.fixture
def league(db):
    return make_league()


def test_the_rules_page_gives_odds_credit_and_rulings(client, league):
    page = client.get(reverse("rules", args=["mud"]))
    odds = {line.name: line.odds for line in page.context["kickoff"].lines}
    assert (odds["None"], odds["Weather"], odds["Riot"]) == ("19.4%", "16.7%", "2.8%")
    weather = [line.odds for line in page.context["weather"].lines]
    assert weather == ["16.7%", "55.6%", "19.4%", "8.3%"]
    assert "By MadLordAnarchy" in page.text
    assert "Only the row of a track&#x27;s present level applies" in page.text
    assert page.text.count("League's own") == 1, "only in the key"
    assert "Edit the rules" not in page.text


def test_what_a_league_changes_is_marked_as_its_own_and_stays_text(client, league):
    rules = edited(RIOT, wording="<script>{0.__class__}{{ 7|add:7 }}")
    rules = edited(("options",), rules, stack_pitch_rows=True)
    rules = edited(("chaos", "rows", 5), rules, effects=(h.Instruction("Sing."),))
    publish_rules(act_in(league), rules, "Our way")
    page = client.get(reverse("rules", args=["mud"]))
    assert [line.name for line in page.context["kickoff"].lines if line.own] == ["Riot"]
    assert "&lt;script&gt;{0.__class__}{{ 7|add:7 }}" in page.text
    assert "Rows stack" in page.text and "Only the row of" not in page.text
    assert "It stays one from drive to drive" not in page.text


def test_old_versions_stay_readable_and_can_be_downloaded(client, league):
    rules = heat_renamed("Swelter")
    publish_rules(act_in(league), rules, "A better word")

    def get(name, number):
        return client.get(reverse(name, args=["mud", number]))

    assert "Swelter" not in get("rules_version", 1).text
    assert "This is an earlier version" in get("base_game", 1).text
    assert "Weather table, 2-4 Swelter" in get("rule_changes", 2).text
    assert "began with" in get("rule_changes", 1).text
    download = get("download_rules", 2)
    assert download["Content-Disposition"] == 'attachment; filename="mud-rules-v2.json"'
    assert read_file(download.content) == rules
    for name in ("rules_version", "base_game", "rule_changes", "download_rules"):
        assert [get(name, number).status_code for number in (0, 3, 10**30)] == [404] * 3


def test_the_list_of_versions_takes_as_many_queries_for_many_as_for_one(client, league):
    def queries():
        client.get(reverse("rules", args=["mud"]))
        with CaptureQueriesContext(connection) as made:
            page = client.get(reverse("rule_versions", args=["mud"]), {"page": "junk"})
        return len(made), page.text.count("What changed")

    few, _ = queries()
    for price in range(3):
        publish_rules(act_in(league), edited(("prices",), dome=price), "Cheaper")
    assert queries() == (few, 4)
