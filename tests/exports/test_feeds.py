import re
from datetime import UTC, date, datetime
from html import unescape

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from icalendar import Calendar

from league.accounts.actions.members import remove_member
from league.core import ledger
from league.core.models import League
from league.exports import calendars
from league.exports.models import FeedToken
from league.teams.models import Team
from matches.actions.season.fixtures import add_fixture
from matches.models import Match
from tests.builders import make_team
from tests.playing import Scripted


def events(client, team):
    reply = client.get(reverse("team_feed", args=["mud", team.pk]))
    assert reply["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(reply.content).walk("VEVENT")


def test_an_entry_follows_its_match_to_another_ground_and_to_its_result(cast, client):
    Match.objects.update(deadline=date(2030, 5, 4))
    (due,) = events(client, cast.away)
    assert (due["location"], due["dtstart"].dt) == ("Mudlarks Park", date(2030, 5, 4))

    ledger.post(cast.act().cause("test", "Moles"), cast.home.ground, "cut", 20)
    (moved,) = events(client, cast.away)
    assert (moved["uid"], moved["location"]) == (due["uid"], "Ravens Park")
    assert moved["sequence"] > due["sequence"]
    assert "Moved: Mudlarks Park is closed (Cut 20)." in moved["description"]

    Scripted(cast.match).start().kickoff().touchdown("home", 3).finish()
    (over,) = events(client, cast.away)
    assert (over["uid"], over["summary"]) == (due["uid"], "Mudlarks 1–0 Ravens")
    assert over["dtstart"].dt == Match.objects.get().started_at.replace(microsecond=0)


def test_fixtures_with_no_deadline_are_pencilled_in_one_a_sunday(cast):
    add_fixture(cast.act(), cast.season, cast.away, cast.home, round=2, deadline=date.max)
    add_fixture(cast.act(), cast.season, cast.away, cast.home, round=3)
    wednesday = datetime(2025, 1, 1, 12, tzinfo=UTC)
    found = Calendar.from_ical(calendars.feed(cast.home, wednesday, str)).walk("VEVENT")
    assert [(each["dtstart"].dt, each["status"]) for each in found] == [
        (date(2025, 1, 5), "TENTATIVE"),
        (date.max, "CONFIRMED"),
        (date(2025, 1, 12), "TENTATIVE"),
    ]
    assert found[0]["summary"] == "Mudlarks v Ravens (no date yet)"


def test_a_name_cannot_add_to_a_calendar(cast, client):
    name = "A;B,C\nBEGIN:VEVENT"
    Team.objects.filter(pk=cast.home.pk).update(name=name)
    (event,) = events(client, cast.home)
    assert event["summary"].startswith(name)


def test_a_private_leagues_feed_needs_a_token_that_can_be_revoked(cast, client):
    League.objects.update(public=False)
    stranger = type(client)()
    bare = reverse("team_feed", args=["mud", cast.home.pk])

    def new_address(key):
        client.force_login(cast.rival)
        renew = reverse("renew_calendar", args=["mud", cast.home.pk])
        page = client.post(renew, {"key": key}, follow=True).content.decode()
        return re.search(r"readonly>(.*?)<", page)[1]

    def revoke_as(person):
        client.force_login(person)
        return client.post(reverse("revoke_token", args=["mud", FeedToken.objects.get().pk]))

    def opens(address):
        return {200: True, 404: False}[stranger.get(address).status_code]

    first = new_address("a")
    assert new_address("a") == first and opens(first)
    assert not opens(bare) and not opens(f"{bare}?token=%00")
    assert first.partition("=")[2] not in str(FeedToken.objects.values().get())
    second = new_address("b")
    assert opens(second) and not opens(first)

    assert revoke_as(cast.coach).status_code == 404 and opens(second)
    assert b"/revoke/" not in client.get(reverse("export", args=["mud"])).content
    assert revoke_as(cast.commissioner).status_code == 302 and not opens(second)

    third = new_address("c")
    remove_member(cast.act(), cast.rival)
    assert not opens(third)


def test_a_member_makes_an_api_token_on_the_export_page(cast, client):
    League.objects.update(public=False)
    client.force_login(cast.outsider)
    assert client.post(reverse("renew_api_token", args=["mud"])).status_code == 404
    client.force_login(cast.coach)
    page = client.post(reverse("renew_api_token", args=["mud"]), follow=True).content.decode()
    client.logout()
    headers = {"Authorization": re.search(r"Bearer [\w-]+", page)[0]}
    assert client.get("/api/v1/leagues/mud/matches", headers=headers).json()["count"] == 1


def test_queries_do_not_grow_with_the_league(cast, client, django_assert_num_queries):
    paths = [reverse(name, args=["mud", cast.home.pk]) for name in ("team_feed", "team_calendar")]
    paths += [reverse("export", args=["mud"]), "/api/v1/leagues/mud/matches"]
    client.force_login(cast.commissioner)
    with CaptureQueriesContext(connection) as few:
        assert {client.get(path).status_code for path in paths} == {200}
    expected = len(few)
    for number in range(3):
        team = make_team(cast.league, f"Team {number}", players=0)
        add_fixture(cast.act(), cast.season, team, cast.home)
    with django_assert_num_queries(expected):
        assert {client.get(path).status_code for path in paths} == {200}


def preview(client, route, pk):
    page = client.get(reverse(route, args=["mud", pk]), follow=True).content.decode()
    tags = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page)
    return {name: unescape(value) for name, value in tags}


def test_a_pasted_link_shows_the_score_or_the_pitch(cast, client):
    Team.objects.filter(pk=cast.away.pk).update(name='"><Ravens>')
    assert preview(client, "match", cast.match.pk)["title"] == 'Mudlarks v "><Ravens>'
    Scripted(cast.match).start().kickoff(54, turns=1, cut=3).touchdown("home", 3)
    match = preview(client, "match", cast.match.pk)
    assert match["title"] == 'Mudlarks 1–0 "><Ravens>'
    assert match["description"] == "Live at Mudlarks Park. Spring, round 1."
    assert match["image"].startswith("http://testserver/static/preview.png")
    ground = preview(client, "ground", cast.home.ground.pk)
    assert ground["description"].startswith("Home of Mudlarks. Dry 0, Wet 0, Icy 0, Cut 3. ")


def test_a_private_league_has_no_previews(cast, client):
    League.objects.update(public=False)
    for _ in ("a chat's robot", "a member"):
        assert preview(client, "match", cast.match.pk) == {}
        assert preview(client, "ground", cast.home.ground.pk) == {}
        client.force_login(cast.coach)


def test_a_pencilled_day_moves_with_a_new_sequence(cast):
    sunday, monday = (
        Calendar.from_ical(calendars.feed(cast.home, datetime(*at, tzinfo=UTC), str)).events[0]
        for at in ((2030, 5, 5, 23), (2030, 5, 6, 1))
    )
    assert (sunday["dtstart"].dt, monday["dtstart"].dt) == (date(2030, 5, 5), date(2030, 5, 12))
    assert monday["sequence"] > sunday["sequence"]


def test_a_team_with_no_match_has_a_calendar_with_a_component(cast, client):
    reply = client.get(reverse("team_feed", args=["mud", make_team(cast.league, "Stoats").pk]))
    assert [each.name for each in Calendar.from_ical(reply.content).subcomponents] == ["VTIMEZONE"]
