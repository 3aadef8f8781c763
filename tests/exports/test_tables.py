import csv
import re
from datetime import UTC, datetime
from io import BytesIO, StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from league.core import ledger
from league.core.models import League
from league.core.rules.spreadsheet_text import unguard
from league.exports.tables import TABLES
from league.teams.models import Team
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.models import Match
from pitches.models import Ground
from tests.builders import make_team
from tests.exports.helpers import run, table
from tests.playing import Scripted

CONTRACT = {
    "teams": "team race coach ground fan_factor treasury owed rerolls cheerleaders "
    "assistant_coaches ex_pro_coaches apothecary team_value",
    "players": "team number name position ma st ag av skills completions touchdowns "
    "interceptions casualties mvps spp value status",
    "fixtures": "season round stage home away ground moved status home_td away_td",
    "standings": "rank team played won drawn lost td_for td_against cas_for cas_against points",
    "grounds": "ground team roof dry wet icy cut closed kickoffs_per_match closing_chance",
    "pitch-history": "ground date track before after cause",
}


def fetch(client, name, extension, **query):
    response = client.get(reverse("table", args=["mud", name, extension]), query)
    return response.getvalue() if response.status_code == 200 else response.status_code


def riot(cast, cut=3):
    return Scripted(cast.match).start().kickoff(54, turns=1, cut=cut)


@pytest.mark.parametrize("name", CONTRACT)
def test_the_columns_of_the_contract_come_first(cast, name):
    header = run("table", name, "--league", "mud").splitlines()[0].split(",")
    assert header[: len(CONTRACT[name].split())] == CONTRACT[name].split()


def test_teams(cast):
    make_team(cast.league, "Asps", players=0, race="", treasury=30_000, fan_factor=2)
    asps, mudlarks, _ = table("teams")
    assert (asps["race"], asps["coach"], asps["treasury"]) == (None, None, 30_000)
    assert mudlarks["apothecary"] is False
    assert (mudlarks["coach"], mudlarks["ground"]) == ("coach", "Mudlarks Park")
    assert mudlarks["team_value"] == 11 * 50_000


def test_players_leave_out_a_signing_that_was_taken_back(cast):
    first, second, third = cast.home.players.all()[:3]
    cause = cast.act().cause("test", "Two bad days")
    ledger.post(cause, first, "hired", 0, "set")
    ledger.post(cause, second, "dead", 1, "set")
    ledger.post(cause, third, "skill:Block", 1, "set")
    rows = [row for row in table("players") if row["team"] == "Mudlarks"]
    assert [row["number"] for row in rows] == list(range(2, 12))
    assert [(row["status"], row["skills"]) for row in rows[:2]] == [
        ("dead", []),
        ("fit", ["Block"]),
    ]


def test_a_fixture_has_a_score_only_once_it_has_a_result(cast):
    match = Scripted(cast.match).start().kickoff().touchdown("home", 3)
    assert [(row["status"], row["home_td"]) for row in table("fixtures")] == [("live", None)]
    match.finish()
    (row,) = table("fixtures")
    assert (row["status"], row["home_td"], row["away_td"]) == ("played", 1, 0)


def test_standings_are_of_the_latest_season_unless_one_is_named(cast):
    Scripted(cast.match).start().kickoff().touchdown("away", 3).finish()
    assert run("table", "standings", "--league", "mud").splitlines()[1:] == [
        "1,Ravens,1,1,0,0,1,0,0,0,3,",
        "2,Mudlarks,1,0,0,1,0,1,0,0,0,",
    ]
    add_fixture(cast.act(), create_season(cast.act(), "Autumn"), cast.home, cast.away)
    assert [row["played"] for row in table("standings")] == [0, 0]
    assert [row["points"] for row in table("standings", "--season", "Spring")] == [3, 0]
    assert table("standings", league="other") == []


def test_a_closed_ground_moves_its_fixtures(cast):
    ledger.post(cast.act().cause("test", "Moles"), cast.home.ground, "cut", 20)
    (row,) = table("fixtures")
    assert (row["ground"], row["moved"]) == ("Ravens Park", True)
    closed, fresh = table("grounds")
    assert (closed["closed"], closed["cut"], closed["closing_chance"]) == (True, 20, 1)
    assert fresh["closed"] is False and 0 <= fresh["closing_chance"] < 0.5


def test_fixtures_are_of_all_seasons_unless_one_is_named(cast, client):
    old = create_season(cast.act(), "Long ago", datetime(2001, 1, 1, tzinfo=UTC))
    add_fixture(cast.act(), old, cast.away, cast.home)
    assert [row["season"] for row in table("fixtures")] == ["Long ago", "Spring"]
    assert [row["home"] for row in table("fixtures", "--season", "Long ago")] == ["Ravens"]
    assert b"Spring" not in fetch(client, "fixtures", "csv", season=old.pk)


def test_pitch_history_has_the_rows_that_stand(cast, client):
    riot(cast).undo().kickoff(54, turns=1, cut=2)
    (row,) = table("pitch-history")
    assert (row["track"], row["before"], row["after"]) == ("cut", 0, 2)
    assert "Riot" in row["cause"] and row["match"] == "Mudlarks v Ravens"
    assert fetch(client, "pitch-history", "json", ground=cast.away.ground.pk) == b"[]\n"


def test_a_date_is_the_leagues_own(cast):
    League.objects.update(time_zone="Pacific/Auckland")
    cause = cast.act().cause("test", "Moles", datetime(2024, 6, 1, 20, tzinfo=UTC))
    ledger.post(cause, cast.home.ground, "cut", 1)
    assert table("pitch-history")[0]["date"] == "2024-06-02"


@pytest.mark.parametrize("name", ["=1+1", "+A", "-A", "@A", "'=A", "#N/A", 'Ünï, "A"'])
def test_a_name_stays_text(cast, client, name):
    Team.objects.filter(pk=cast.home.pk).update(name=name)
    text = fetch(client, "fixtures", "csv").decode("utf-8-sig")
    written = next(csv.DictReader(StringIO(text)))["home"]
    assert written[0] not in "=+-@" and unguard(written) == name
    sheet = load_workbook(BytesIO(fetch(client, "fixtures", "xlsx"))).active
    assert (sheet["D2"].value, sheet["D2"].data_type) == (name, "s")
    assert (sheet["B2"].value, sheet["G2"].value) == (1, False)
    assert table("fixtures")[0]["home"] == name


def test_each_table_is_offered_on_its_page(cast, client):
    riot(cast).finish()
    pages = {name: reverse(name, args=["mud"]) for name in ("standings", "fixtures", "teams")}
    pages["players"], pages["grounds"] = pages["teams"], reverse("grounds", args=["mud"])
    pages["pitch-history"] = reverse("ground", args=["mud", cast.home.ground.pk])
    pages["coaches"], pages["matchups"] = map(cast.league.page, ("all_time", "matchups"))
    for name in TABLES:
        page = client.get(pages[name], follow=True).content.decode()
        for extension in ("csv", "xlsx"):
            (link, *_) = re.findall(rf'href="([^"]*/tables/{name}\.{extension}[^"]*)"', page)
            reply = client.get(link)
            assert reply.getvalue() and f".{extension}" in reply["Content-Disposition"]


def test_a_control_character_does_not_spoil_a_workbook(cast, client):
    Team.objects.filter(pk=cast.home.pk).update(name="A\x07B")
    sheet = load_workbook(BytesIO(fetch(client, "fixtures", "xlsx"))).active
    assert sheet["D2"].value == "A\N{REPLACEMENT CHARACTER}B"


def test_what_is_not_there_is_not_found(cast, client):
    other = League.objects.get(slug="other")
    foreign = make_team(other, "Strangers", players=0).ground
    assert fetch(client, "referees", "csv") == fetch(client, "teams", "pdf") == 404
    for junk in (foreign.pk, "x", "9" * 30, "\x00", "²"):
        assert fetch(client, "pitch-history", "csv", ground=junk) == 404
    with pytest.raises(CommandError, match="This site has mud and other"):
        table("teams", league="nope")
    with pytest.raises(CommandError, match="It has Spring"):
        table("fixtures", "--season", "Winter")


def test_a_private_leagues_tables_are_for_its_members(cast, client):
    League.objects.update(public=False)
    assert fetch(client, "teams", "csv") == 302
    client.force_login(cast.outsider)
    assert fetch(client, "teams", "csv") == 404
    client.force_login(cast.rival)
    assert b"Mudlarks" in fetch(client, "teams", "csv")


def test_queries_do_not_grow_with_the_league(cast, client):
    def counts():
        found = {}
        for name in TABLES:
            with CaptureQueriesContext(connection) as queries:
                fetch(client, name, "csv")
            found[name] = len(queries)
        return found

    riot(cast).finish()
    counts()
    few = counts()
    for name in ("Asps", "Bats"):
        add_fixture(cast.act(), cast.season, make_team(cast.league, name, players=2), cast.home)
    assert counts() == few


def test_audit_names_each_value_that_differs(cast):
    riot(cast).finish()
    assert "2 leagues agrees" in run("audit")
    Ground.objects.filter(team=cast.home).update(cut=9)
    Match.objects.update(home_td=4)
    out = StringIO()
    with pytest.raises(CommandError, match="2 differences") as failure:
        call_command("audit", stdout=out)
    assert failure.value.returncode == 1
    assert "Mudlarks Park: cut is stored as 9, but the ledger gives 3" in out.getvalue()
    assert "home_td is stored as 4, but the log gives 0" in out.getvalue()
