"""The league that 1.0.0 left in 1.0.0-whole is played on. Never change the files to make this pass.

Spring's teams began with 100,000 gold and Fan Factor 5. whole/playing.py has their story.
"""

import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.utils import timezone

from league.core.acting import Act
from league.core.models import League, User
from league.rulebooks.queries import current_rules, work_in_hand
from matches.actions.season.seasons import start_season
from matches.models import Event, Match
from tests.kept.make import unpack_database
from tests.kept.surface.stored import tags_in
from tests.kept.whole.showing import HOME, pages, table, tables, texts
from tests.live.pages import Page
from tests.live.site import Site

KEPT = Path(__file__).with_name("1.0.0-whole")
# A forecast is not stored, and a later release may make a better one.
NOT_STORED = ("closing_chance", "kickoffs_per_match")
IN_EACH_FORM = pytest.mark.parametrize("league", ["database", "backup", "archive"], indirect=True)
# An archive's rows get new ids, and have no authors.
PLAYED_ON = pytest.mark.parametrize("league", ["database", "archive"], indirect=True)


def kept(name):
    return json.loads((KEPT / name).read_text("utf-8"))


def run(*arguments):
    call_command(*map(str, arguments), stdout=StringIO())


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Migrating is slow, so each form is opened once, and kept here as a backup of today."""
    return tmp_path_factory.mktemp("whole")


def open_once(form, backup):
    if form == "database":
        # By way of a backup, which either kind of database can take.
        site = Site(backup.parent)
        unpack_database(KEPT, site.data)
        site.manage("migrate")
        site.manage("backup", str(backup))
        run("restore", backup)
        return
    if form == "archive":
        User.objects.create_user("founder")
        run("import_league", KEPT / "whole.zip", "--league", "whole", "--commissioner", "founder")
    else:
        run("restore", KEPT / "site.backup")
    run("backup", backup)


@pytest.fixture
def league(request, db, client, opened):
    form = getattr(request, "param", "backup")
    backup = opened / f"{form}.backup"
    run("restore", backup) if backup.exists() else open_once(form, backup)
    client.force_login(User.objects.get(username="founder"))
    yield League.objects.get(slug="whole")
    run("audit")


def row(name, /, **which):
    (found,) = (each for each in table(name) if which.items() <= each.items())
    return found


def values(found, *columns):
    return tuple(found[column] for column in columns)


def match_of(home, season="Spring"):
    return Match.objects.get(home__name=home, season__name=season)


def tap(client, match, path, **fields):
    """As the match page sends it, which answers a refusal with 422."""
    address = f"{HOME}matches/{match.pk}/{path}/"
    reply = client.post(address, fields, headers={"HX-Request": "true"})
    assert reply.status_code == 200, texts(reply.content.decode())


def roll(client, match, **dice):
    for question, total in dice.items():
        tap(client, match, "answer", question=question, roll=total)


def preview_and_save(client, address, **typed):
    reply = client.get(address)
    for _ in ("preview", "save"):
        forms = Page(reply.content.decode(), address).forms
        form = next(each for each in forms if each.offered("reason"))
        button = next((b for b in form.buttons if b.get("name") == "agreed"), form.buttons[0])
        action, fields = form.press(button, **typed)
        reply = client.post(action, dict(fields))
    assert reply.status_code == 302, texts(reply.content.decode())


def touchdowns_of(match):
    bodies = {event.number: json.loads(event.body) for event in match.events.all()}
    return [number for number, body in bodies.items() if body["kind"] == "touchdown"]


@IN_EACH_FORM
def test_it_has_every_effect_and_step_and_a_step_that_waits(league):
    stored = json.loads((KEPT.parent / "surface/1.0.0.json").read_text("utf-8"))["stored"]
    effects, steps = tags_in(Event.objects.values_list("body", flat=True))
    assert effects == set(stored["record.effects holds"])
    assert steps == set(stored["pending.step holds"])
    assert (len(effects), len(steps)) == (41, 20)
    assert match_of("Wrens").pending["question"]["key"] == "cut"


@IN_EACH_FORM
def test_its_tables_and_pages_say_what_they_said(league, client):
    now = tables()
    for name, rows in kept("rows.json").items():
        columns = [column for column in rows[0] if column not in NOT_STORED]
        then = [values(each, *columns) for each in rows]
        assert [values(each, *columns) for each in now[name]] == then, name
    addresses = pages()
    for name, sentences in kept("sentences.json").items():
        shown = iter(texts(client.get(addresses[name]).content.decode()))
        # Each search goes on from the last, so that their order counts too.
        lost = next((sentence for sentence in sentences if sentence not in shown), None)
        assert lost is None, name


@PLAYED_ON
def test_its_live_match_is_played_to_the_end(league, client):
    match = match_of("Wrens")
    assert "How much Cut is added" in client.get(f"{HOME}matches/{match.pk}/").content.decode()
    roll(client, match, cut=2)
    # The Riot's 2 was typed before, and took the markers from 2 and 1 to 4 and 3.
    log = client.get(f"/api/v1/leagues/whole/matches/{match.pk}/log").json()["items"]
    assert "Wrens 2 to 4, Terns 1 to 3" in json.dumps(log[-1])
    tap(client, match, "steps/end_half")
    tap(client, match, "steps/kickoff", typed=1)
    roll(client, match, event=11)
    tap(client, match, "steps/touchdown", side="away", turn=8, scorer=7)
    tap(client, match, "steps/kickoff", typed=1)
    roll(client, match, event=11)
    tap(client, match, "steps/end_half")
    tap(client, match, "steps/whistle")
    tap(client, match, "steps/aftermath", typed=1)
    tap(client, match, "answer", question="mvp_home", drawn=1)
    tap(client, match, "answer", question="mvp_away", drawn=2)
    roll(client, match, winnings_home=3, winnings_away=6, fans_home_2d6=9, fans_away_2d6=2)

    assert values(row("fixtures", home="Wrens"), "status", "home_td", "away_td") == ("played", 1, 1)
    # Cut 1 and the Riot's 2; Heat 1 dries the pitch at the whistle.
    assert values(row("grounds", team="Wrens"), "cut", "dry") == (3, 1)
    # A draw pays the roll and 1, in tens of thousands.
    assert values(row("teams", team="Wrens"), "treasury", "fan_factor") == (140_000, 6)
    assert values(row("teams", team="Terns"), "treasury", "fan_factor") == (170_000, 4)
    # A touchdown from before the upgrade is 3, and the MVP from after it 5.
    assert [row("players", name=name)["spp"] for name in ("Wren 1", "Tern 7")] == [8, 3]


@PLAYED_ON
def test_its_finished_match_is_amended_and_corrected(league, client):
    match = match_of("Owls")
    first, _, last = touchdowns_of(match)
    tap(client, match, "steps/touchdown", amends=first, side="home", turn=3, scorer=3)
    assert [row("players", name=f"Owl {n}")["spp"] for n in (1, 2, 3)] == [0, 3, 3]
    # The score is the same, so the whistle and the rolls after it are not written again.
    assert json.loads(match.events.last().body)["kind"] == "touchdown"

    tap(client, match, "strike-off", event=last)
    assert values(row("standings", team="Jays"), "drawn", "td_for", "td_against") == (1, 1, 1)
    assert [row("players", name=f"Owl {n}")["spp"] for n in (2, 5)] == [0, 5]
    # The old rolls of 4 and 2 stand, and the Jays now get the 10,000 for a draw too.
    assert [row("teams", team=team)["treasury"] for team in ("Owls", "Jays")] == [150_000, 130_000]
    assert values(row("grounds", team="Owls"), "cut", "wet") == (3, 2)

    typed = {"away": 2, "away-touchdowns_4": 1, "away-winnings": 70_000, "cut": 1}
    preview_and_save(client, f"{HOME}matches/{match.pk}/correct/", reason="Misread", **typed)
    result = values(row("fixtures", home="Owls"), "home_td", "away_td", "winner")
    assert result == (1, 2, "away")
    assert row("players", name="Jay 4")["spp"] == 3
    assert row("teams", team="Jays")["treasury"] == 170_000
    assert values(row("grounds", team="Owls"), "cut", "wet") == (1, 2)
    log = client.get(f"/api/v1/leagues/whole/matches/{match.pk}/log").json()["items"]
    assert "Final score: Owls 1–2 Jays" in [event["title"] for event in log]


def test_its_void_after_the_season_is_taken_back(league, client):
    match = match_of("Rooks", "Winter")
    assert (match.status, row("grounds", team="Rooks")["cut"]) == ("cancelled", 0)
    void = next(e.number for e in match.events.all() if json.loads(e.body)["kind"] == "void")
    preview_and_save(client, f"{HOME}matches/{match.pk}/take-back/{void}/", reason="No ringer")
    assert values(row("fixtures", home="Rooks"), "status", "home_td", "away_td") == ("played", 1, 0)
    assert row("grounds", team="Rooks")["cut"] == 1


@PLAYED_ON
def test_it_is_taken_into_a_new_season(league, client):
    live = match_of("Wrens")
    roll(client, live, cut=1)
    tap(client, live, "steps/concede", side="away")

    summer = start_season(Act(league, None, timezone.now()), "Summer")
    # Seven teams meet home and away, and the Jays' return match is called off.
    assert summer.matches.count() == 7 * 6
    assert match_of("Jays").status == "cancelled"
    assert [each["played"] for each in table("standings")] == [0] * 7
    spring = {each["team"]: each["won"] for each in table("standings", "--season", "Spring")}
    assert spring == {"Owls": 1, "Wrens": 1, "Jays": 0, "Terns": 0}

    match = summer.matches.get(home__name="Owls", away__name="Larks")
    tap(client, match, "steps/start", kicking="home", skip_gate=1, typed=1)
    roll(client, match, weather=7)
    tap(client, match, "steps/kickoff", typed=1)
    roll(client, match, event=53, turns=1)
    # Scuffles add 1 to the 3 that Spring's Riot left.
    assert values(row("grounds", team="Owls"), "cut", "wet") == (4, 2)


@pytest.mark.parametrize("league", ["database", "backup"], indirect=True)
def test_its_draft_is_published(league, client):
    """An archive leaves the draft behind."""
    assert work_in_hand(league).rules.prices.dome == 120_000
    assert current_rules(league).prices.dome == 200_000
    address = f"{HOME}rules/publish/"
    forms = Page(client.get(address).content.decode(), address).forms
    form = next(each for each in forms if each.offered("reason"))
    client.post(address, dict(form.press({}, reason="Cheaper domes")[1]))
    assert current_rules(league).prices.dome == 120_000
