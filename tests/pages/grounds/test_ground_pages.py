import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from matches.actions.results.corrections import void_match
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.models import Event
from matches.queries.season.seasons import latest_season
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch, rename_ground
from tests.builders import FOUNDED, make_cast, make_league, make_team
from tests.playing import Scripted


@pytest.fixture
def cast(db):
    return make_cast(home={"ground": {"cut": 17}})


def page(client, team, query=""):
    reply = client.get(reverse("ground", args=["mud", team.ground.pk]) + query)
    assert reply.status_code == 200
    return reply.text


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def changes(html):
    table = re.search(r'<table class="changes">.*?</table>', html, re.DOTALL)
    return re.findall(r"(?:Dry|Wet|Icy|Cut) \d+ to \d+", words(table[0])) if table else []


def fixture(cast, **options):
    return add_fixture(
        cast.act(), options.pop("season", cast.season), cast.home, cast.away, **options
    )


def riot(match, meanwhile=lambda: None):
    """Rain 2, and a riot that adds 3 to Cut. The home team wins."""
    game = Scripted(match).start(weather=9, level=2)
    meanwhile()
    return game.kickoff(54, turns=1, cut=3).touchdown("home", 4).finish()


def test_a_new_ground_says_what_to_do_and_what_lies_ahead(client, cast):
    text = words(page(client, cast.away))
    assert "Not a mark on it yet" in text
    assert "Next, at 4: Marked" in text
    assert "4.8 kick-offs a match. That is the usual figure" in text
    assert "Groundskeeping" not in text


def test_a_riot_is_in_the_chart_and_the_table_and_leads_to_its_kickoff(client, cast):
    fixture(cast, round=2)
    assert "Treacherous" not in words(page(client, cast.home))
    riot(cast.match)
    html = page(client, cast.home)
    assert changes(html) == ["Wet 0 to 2", "Cut 17 to 20", "Cut 0 to 17"]
    kickoff = Event.objects.get(cause__words__contains="Riot")
    link = reverse("cause", args=["mud", kickoff.cause_id])
    assert f'<a href="{link}">Kick-off 54: Riot</a>' in html
    assert f'<a href="{link}" tabindex="-1"><title>Cut 17 to 20 · Mudlarks v Ravens' in html
    # Three steps: Cut stands 3 below the top from the first, and at the top from the second.
    assert 'class="line" d="M0 20H1V3H2V0H4"' in html
    assert '<rect fill="url(#hatch)" x="50%"' in html
    text = words(html)
    assert "Closed: Cut reached 20." in text
    assert "Round 2 · Now at Ravens Park." in text
    assert "added 5 levels of wear" in text


def test_wear_on_a_ruined_track_is_told_as_no_change(client, cast):
    Scripted(cast.match).start().kickoff(54, turns=1, cut=3).touchdown("home", 4).kickoff(
        53, turns=1
    )
    assert "Cut stays at 20" in words(page(client, cast.home))


def test_the_record_counts_matches_hosted_moved_and_taken_in(client, cast):
    riot(cast.match)
    Scripted(fixture(cast)).start().finish()
    home, away = (words(page(client, team)) for team in (cast.home, cast.away))
    assert "Hosted 1 Hosted for other teams 0 Played elsewhere 1" in home
    assert "Here 1 0 0 100% Elsewhere 0 1 0 0%" in home
    assert "Hosted 1 Hosted for other teams 1 Played elsewhere 0" in away
    assert "At home here" not in away


def test_a_voided_match_leaves_the_history(client, cast):
    riot(cast.match)
    page(client, cast.home)
    void_match(cast.act(), cast.match, "Wrong teams")
    html = page(client, cast.home)
    assert changes(html) == ["Cut 0 to 17"]
    assert "worst day" not in html


def test_a_lent_twenty_is_marked_and_closes_nothing(client, cast):
    game = Scripted(cast.match).start().kickoff(66, chaos=4, field=5, condition=20)
    assert "Set by the Chaos Gods until the end of the match" in page(client, cast.home)
    game.finish()
    html = page(client, cast.home)
    assert changes(html) == ["Wet 20 to 0", "Wet 0 to 20", "Cut 0 to 17"]
    assert '<circle class="lent" cx="50%" cy="0"' in html
    assert '<rect fill="url(#hatch)"' not in html
    assert "Reopened" not in html


def test_each_fixture_is_more_at_risk_than_the_one_before(client, cast):
    for round_ in (4, 3, 2):
        fixture(cast, round=round_)
    risks = re.findall(r"Round (\d) (No risk|\d+)", words(page(client, cast.home)))
    assert [number for number, _ in risks] == ["1", "2", "3", "4"]
    assert risks[0][1] == "No risk"
    assert 0 < int(risks[1][1]) < int(risks[2][1]) < int(risks[3][1])


def test_a_neutral_ground_takes_in_what_both_teams_cannot_host(client, cast):
    common = create_ground(cast.act(), "The Common")
    for team in (cast.home, cast.away):
        adjust_ground(cast.act(), team.ground, "A flood", wet=20)
    html = client.get(reverse("ground", args=["mud", common.pk])).text
    assert "Mudlarks v Ravens Round 1 Moved here No risk" in words(html)


def test_filters_by_season_and_track(client, cast):
    riot(fixture(cast), meanwhile=lambda: create_season(cast.act(), "Autumn"))
    autumn = latest_season(cast.league)
    lay_new_pitch(cast.act(), cast.home.ground, "A grant")
    spring = page(client, cast.home, f"?season={cast.season.pk}")
    assert changes(spring) == ["Wet 0 to 2", "Cut 17 to 20", "Cut 0 to 17"]
    html = page(client, cast.home, f"?season={autumn.pk}")
    assert changes(html) == ["Wet 2 to 0", "Cut 20 to 0"]
    assert "Reopened" in html
    assert '<line class="relaid"' in html
    wet = page(client, cast.home, f"?season={cast.season.pk}&track=wet")
    assert changes(wet) == ["Wet 0 to 2"]
    assert wet.count('class="line"') == 1
    assert '<rect fill="url(#hatch)"' in wet
    assert ">Saturated</text>" in wet
    assert "Nothing changed Dry in Spring" in page(
        client, cast.away, f"?season={cast.season.pk}&track=dry"
    )


def wear_slowly(cast, steps):
    for step in range(1, steps + 1):
        act = cast.act(at=FOUNDED + timedelta(days=step))
        adjust_ground(act, cast.away.ground, f"Day {step}.", dry=step % 20)


def test_a_long_history_is_bounded_and_paged_without_a_gap(client, cast):
    wear_slowly(cast, 55)
    assert page(client, cast.away).count("<title>Dry") == 40
    assert page(client, cast.away, "?season=all").count("<title>Dry") == 55
    pages = [page(client, cast.away, f"?page={number}") for number in range(1, 7)]
    listed = [change for html in pages for change in changes(html)]
    assert listed == [f"Dry {(step - 1) % 20} to {step % 20}" for step in range(55, 0, -1)]
    assert [">Older<" in html for html in pages] == [True] * 4 + [False] * 2


def test_the_queries_do_not_grow_with_the_league(client, cast):
    addresses = (
        reverse("ground", args=["mud", cast.away.ground.pk]),
        reverse("grounds", args=["mud"]),
    )

    def queries():
        with CaptureQueriesContext(connection) as seen:
            assert [client.get(address).status_code for address in addresses] == [200, 200]
        return len(seen)

    wear_slowly(cast, 1)
    page(client, cast.home)
    few = queries()
    lay_new_pitch(cast.act(at=FOUNDED + timedelta(days=1)), cast.away.ground)
    wear_slowly(cast, 45)
    for name in ("Anvils", "Bones"):
        other = make_team(cast.league, name, players=0)
        add_fixture(cast.act(), create_season(cast.act(), name), cast.away, other)
    assert queries() == few


@pytest.mark.parametrize(
    "query",
    [
        "season=%00&track=%00&page=%00&sort=%00",
        "season=-1&page=0&sort=--cut",
        "page=" + "9" * 5000,
        "page=²",
    ],
    ids=["nul", "negative", "huge", "no digit"],
)
def test_a_junk_query_is_ignored(client, cast, query):
    assert changes(page(client, cast.home, f"?{query}")) == ["Cut 0 to 17"]
    assert client.get(reverse("grounds", args=["mud"]) + f"?{query}").status_code == 200


def test_a_ground_of_another_league_is_not_found(client, cast):
    assert client.get(reverse("ground", args=["other", cast.home.ground.pk])).status_code == 404


def test_users_text_stays_text_in_the_chart(client, cast):
    create_season(cast.act(), "<i>season")
    rename_ground(cast.act(), cast.home.ground, "<i>ground")
    adjust_ground(cast.act(), cast.home.ground, "</title><i>reason", wet=1)
    html = page(client, cast.home)
    assert not re.search("<i>(season|ground|reason)", html)
    assert "&lt;i&gt;season</text>" in html


def test_what_is_remembered_shows_nobody_anothers_buttons(client, cast):
    client.force_login(cast.commissioner)
    assert "Lay a new pitch" in page(client, cast.home)
    client.force_login(cast.coach)
    assert "Groundskeeping" in page(client, cast.home)
    assert "Lay a new pitch" not in page(client, cast.home)
    client.force_login(cast.rival)
    assert "Groundskeeping" not in page(client, cast.home)


@pytest.mark.parametrize(
    ("sort", "order"),
    [
        ("", ["Mudlarks Park", "a Bog", "Ravens Park"]),
        ("name", ["a Bog", "Mudlarks Park", "Ravens Park"]),
        ("-name", ["Ravens Park", "Mudlarks Park", "a Bog"]),
        ("wet", ["a Bog", "Mudlarks Park", "Ravens Park"]),
        ("-risk", ["Ravens Park", "a Bog", "Mudlarks Park"]),
    ],
)
def test_all_grounds_side_by_side_can_be_sorted(client, cast, sort, order):
    create_ground(cast.act(), "a Bog", wet=15)
    html = client.get(reverse("grounds", args=["mud"]), {"sort": sort}).text
    assert re.findall(r"<span><b>(.*?)</b>", html) == order


def test_a_league_without_grounds_says_where_to_start(client, db):
    make_league()
    assert "No grounds yet" in client.get(reverse("grounds", args=["mud"])).text
