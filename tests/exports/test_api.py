import pytest
from django.urls import reverse

from league.core.models import League
from league.exports import tokens
from league.exports.models import Opens
from league.exports.tables import TABLES
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from tests.exports.helpers import table
from tests.playing import Scripted

MUD = "/api/v1/leagues/mud"


def test_its_pages_add_up_to_the_commands_table(played, client):
    for name in TABLES:
        address, items = f"{MUD}/tables/{name}?limit=7", []
        while address:
            page = client.get(address).json()
            assert len(page["items"]) <= 7
            address, items = page["next"], items + page["items"]
        assert items == table(name) != []
        assert page["count"] == len(items)


def test_a_table_is_narrowed_by_name(played, client):
    def count(name, **query):
        return client.get(f"{MUD}/tables/{name}", query).json().get("count")

    assert count("pitch-history", ground="Mudlarks Park") == 1
    assert count("pitch-history", ground="Ravens Park") == 0
    assert (count("fixtures", season="Spring"), count("fixtures", season="Winter")) == (1, None)


def test_a_log_has_every_die_and_undo_and_no_key(cast, client):
    match = Scripted(cast.match, cast.coach).start().kickoff(54, turns=1, cut=3).undo()
    take_step(match.act(key="a-form-key"), cast.match, steps.KickOff(), take_defaults=True)
    (listed,) = client.get(f"{MUD}/matches").json()["items"]
    reply = client.get(f"{MUD}/matches/{listed['id']}/log")
    events = reply.json()["items"]
    (riot,) = (event for event in events if not event["stands"] and "Riot" in event["title"])
    dice = {answer["key"]: (answer["value"], answer["source"]) for answer in riot["answers"]}
    assert dice == {"event": (54, "typed"), "turns": (1, "typed"), "cut": (3, "typed")}
    assert riot["author"] == "coach" and any(riot["number"] in e["undoes"] for e in events)
    assert events[0]["effects"][0]["is"] == "started"
    assert b"a-form-key" not in reply.content
    assert client.get(f"/api/v1/leagues/other/matches/{listed['id']}/log").status_code == 404


def test_a_private_league_is_for_its_members_and_their_tokens(cast, client):
    League.objects.update(public=False)
    paths = [f"{MUD}/tables/{name}" for name in TABLES]
    paths += [f"{MUD}/matches", f"{MUD}/matches/{cast.match.pk}/log"]

    def reads(token="none"):
        headers = {"Authorization": f"Bearer {token}"}
        leagues = client.get("/api/v1/leagues", headers=headers).json()["items"]
        (status,) = {client.get(path, headers=headers).status_code for path in paths}
        return status, [league["slug"] for league in leagues]

    def token_for(opens):
        tokens.renew_token(cast.act(cast.rival), opens)
        return tokens.token_of(cast.league, cast.rival, opens)

    assert reads() == reads(token_for(Opens.CALENDARS)) == (404, [])
    first = token_for(Opens.API)
    assert reads(first) == (200, ["mud"])
    assert reads(token_for(Opens.API)) == (200, ["mud"])
    assert reads(first) == (404, [])
    client.force_login(cast.outsider)
    assert reads() == (404, ["other"])
    client.force_login(cast.coach)
    assert reads() == (200, ["mud"])


def test_it_is_described_and_read_only(cast, client):
    described = client.get(reverse("api:openapi-json")).json()
    assert reverse("api:openapi-json") == "/api/v1/openapi.json"
    assert {method for path in described["paths"].values() for method in path} == {"get"}
    for name, each in TABLES.items():
        assert f"/api/v1/leagues/{{slug}}/tables/{name}" in described["paths"]
        properties = described["components"]["schemas"][each.row.__name__]["properties"]
        assert list(properties) == list(each.columns)
    reply = client.get(f"{MUD}/tables/teams", headers={"Origin": "https://club.example"})
    assert reply["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in reply
    assert client.post(f"{MUD}/tables/teams").status_code == 405


def test_the_description_has_the_token_and_the_errors_as_they_are_sent(cast, client):
    for _ in range(2):
        described = client.get(reverse("api:openapi-json")).json()
    assert described["components"]["securitySchemes"]["Token"]["scheme"] == "bearer"
    for path in described["paths"].values():
        assert path["get"]["security"] == [{"Token": []}, {}]
        assert sorted(path["get"]["responses"]) == ["200", "404", "422"]
    schemas = described["components"]["schemas"]
    assert list(client.get(f"{MUD}dy/matches").json()) == schemas["NotFound"]["required"]
    (fault,) = client.get(f"{MUD}/matches?limit=0").json()["detail"]
    assert set(schemas["BadParameter"]["required"]) <= set(fault)


def test_a_script_on_another_site_is_allowed_to_send_a_token(cast, client):
    asks = {"Access-Control-Request-Method": "GET", "Origin": "https://club.example"}
    reply = client.options(f"{MUD}/matches", headers=asks)
    assert (reply.status_code, reply["Access-Control-Allow-Origin"]) == (204, "*")
    assert reply["Access-Control-Allow-Headers"] == "Authorization"
    for path in ("openapi.json", "nothing", "leagues/nowhere/matches"):
        assert client.get(f"/api/v1/{path}")["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize(
    "path",
    [
        f"{MUD}/tables/teams?limit=501",
        f"{MUD}/tables/teams?limit=0",
        f"{MUD}/tables/players?offset={10**30}",
        f"{MUD}/tables/fixtures?season=%00",
        f"{MUD}/matches/{10**30}/log",
        f"{MUD}/matches/one/log",
        f"{MUD}/tables/nothing",
        "/api/v1/leagues/%00/tables/teams",
    ],
)
def test_odd_input_gets_a_reason_in_json(db, client, path):
    reply = client.get(path)
    assert reply.status_code in (404, 422) and reply.json()["detail"]
