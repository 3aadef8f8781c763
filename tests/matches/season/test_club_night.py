import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone
from icalendar import Calendar

from league.accounts.actions.members import change_settings
from league.core.rules.refusal import Refusal
from league.exports import calendars
from matches.actions.results.forfeits import forfeit
from matches.actions.season import dates
from matches.actions.season.entries import withdraw
from matches.actions.season.fixtures import (
    add_fixture,
    arrange_match,
    call_off_fixture,
    put_back_fixture,
    swap_sides,
)
from matches.actions.season.seasons import edit_season, set_open_play, start_season
from matches.models import Entry, Match
from matches.queries.season.meetings import grid
from matches.queries.season.nights import matches_of_evening, usual_time
from matches.queries.season.playable import playable
from tests.builders import make_team
from tests.playing import Scripted

WEDNESDAY = datetime(2030, 5, 1, 12, tzinfo=UTC)
FRIDAY, SATURDAY = (datetime(2030, 5, day, 19, 30, tzinfo=UTC) for day in (3, 4))


@pytest.fixture(autouse=True)
def on_wednesday(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: WEDNESDAY)


@pytest.fixture
def by_challenge(cast):
    call_off_fixture(cast.act(), cast.match, "Open play instead")
    edit_season(cast.act(), cast.season, "Spring", True, [])
    set_open_play(cast.act(), cast.season, True, 2, 1)
    cast.third = make_team(cast.league, "Stoats", coach=cast.rival)
    Entry.objects.create(league=cast.league, season=cast.season, team=cast.third)
    return cast


def challenge(cast, home, away, **more):
    act = cast.act(home.coach)
    return arrange_match(act, cast.season, home, away, stage="league", by_coach=True, **more)


def text(reply):
    return " ".join(re.sub(r"<[^>]+>", " ", reply.content.decode()).split())


def calendar_entry(team, now=WEDNESDAY):
    return Calendar.from_ical(calendars.feed(team, now, str)).walk("VEVENT")[0]


def test_one_coach_proposes_the_other_accepts_and_the_calendar_follows(cast, client):
    change_settings(cast.act(), name="Mud League", public=True, time_zone="Europe/London")
    page = cast.league.page("match_date", cast.match)
    client.force_login(cast.coach)
    client.post(page, {"when": "2030-05-03T20:30"})
    assert "The other coach accepts it." in text(client.post(page + "accept/", follow=True))
    pencilled = calendar_entry(cast.away)
    assert pencilled["status"] == "TENTATIVE"

    client.force_login(cast.opponent)
    front = text(client.get(cast.league.page("league")))
    assert "Mudlarks propose Friday 3 May at 20:30. Answer" in front
    client.post(page + "accept/")
    agreed = calendar_entry(cast.away)
    assert (agreed["dtstart"].dt, agreed["status"]) == (FRIDAY, "CONFIRMED")
    assert agreed["uid"] == pencilled["uid"]
    assert agreed["sequence"] > pencilled["sequence"]
    assert "Fri 3 May, 20:30" in text(client.get(cast.league.page("fixtures")))
    # Nobody came.
    lapsed = calendar_entry(cast.away, SATURDAY)
    assert (lapsed["status"], lapsed["sequence"] > agreed["sequence"]) == ("TENTATIVE", True)


def test_a_time_that_was_changed_after_the_page_was_opened_is_not_accepted(cast, client):
    dates.propose_date(cast.act(cast.coach), cast.match, FRIDAY)
    client.force_login(cast.opponent)
    page = cast.league.page("match_date", cast.match)
    stamp = re.search(r'name="stamp" value="(.*?)"', client.get(page).content.decode())[1]
    dates.propose_date(cast.act(cast.coach), cast.match, SATURDAY)
    reply = client.post(page + "accept/", {"stamp": stamp}, follow=True)
    assert "was 3 May 2030, 19:30, now 4 May 2030, 19:30" in text(reply)
    assert Match.objects.get().agreed_for is None


def test_an_agreed_date_holds_until_another_is_accepted_or_it_is_dropped(cast):
    match, home, away = cast.match, cast.act(cast.coach), cast.act(cast.opponent)
    dates.propose_date(home, match, FRIDAY)
    dates.propose_date(away, match, FRIDAY)
    dates.propose_date(away, match, SATURDAY)
    assert (match.agreed_for, match.proposer, match.proposed_for) == (FRIDAY, cast.away, SATURDAY)
    dates.decline_proposal(home, match)
    assert swap_sides(cast.act(), match).agreed_for == FRIDAY
    assert usual_time(cast.league, SATURDAY) == FRIDAY + timedelta(weeks=1)
    dates.drop_date(away, match)
    assert (match.agreed_for, match.proposer) == (None, None)


def test_a_date_that_cannot_be_kept_is_refused(cast):
    match, home = cast.match, cast.act(cast.coach)
    for when, why in [(FRIDAY - timedelta(3), "has passed"), (FRIDAY.replace(2032), "a year")]:
        with pytest.raises(Refusal, match=why):
            dates.propose_date(home, match, when)
    dates.propose_date(home, match, FRIDAY)
    with pytest.raises(Refusal, match="has passed"):
        dates.accept_proposal(cast.act(cast.opponent, at=SATURDAY), match)
    start_season(cast.act())
    with pytest.raises(Refusal, match="called off"):
        dates.accept_proposal(cast.act(cast.opponent), match)
    assert match.agreed_for is None


def test_a_substitute_is_not_held_to_a_date(cast):
    dates.propose_date(cast.act(), cast.match, FRIDAY)
    assert cast.match.agreed_for == FRIDAY
    stoats = make_team(cast.league, "Stoats")
    (match,) = withdraw(cast.act(), cast.season, cast.away, "Moved", substitute=stoats)
    assert match.agreed_for is None


def test_a_challenge_is_played_only_once_it_is_accepted(by_challenge):
    cast = by_challenge
    match = challenge(cast, cast.home, cast.away, when=FRIDAY)
    assert not playable(cast.league).exists()
    for play in (Scripted(match).start, lambda: forfeit(cast.act(), match, ("away",), "Absent")):
        with pytest.raises(Refusal, match="not been accepted"):
            play()
    dates.propose_date(cast.act(cast.opponent), match, SATURDAY)
    dates.accept_proposal(cast.act(cast.coach), match)
    assert [(each, each.agreed_for) for each in playable(cast.league)] == [(match, SATURDAY)]


def test_a_declined_challenge_or_one_to_a_team_that_leaves_wins_nothing(by_challenge):
    cast = by_challenge
    declined, open_one = (challenge(cast, cast.home, team) for team in (cast.away, cast.third))
    dates.decline_proposal(cast.act(cast.opponent), declined)
    withdraw(cast.act(), cast.season, cast.third, "Moved", forfeits=True)
    assert {match.status for match in Match.objects.filter(pk__in=[declined.pk, open_one.pk])} == {
        "cancelled"
    }
    with pytest.raises(Refusal, match="not been accepted"):
        put_back_fixture(cast.act(), declined)


def test_caps_count_what_is_played_or_accepted(by_challenge, client):
    cast = by_challenge
    first = challenge(cast, cast.home, cast.away)
    dates.accept_proposal(cast.act(cast.opponent), first)
    Scripted(first).start().kickoff().finish()
    with pytest.raises(Refusal, match="1 match against one opponent"):
        challenge(cast, cast.away, cast.home)
    with pytest.raises(Refusal, match="1 match against one opponent"):
        put_back_fixture(cast.act(), cast.match)
    client.force_login(cast.coach)
    page = client.get(cast.league.page("meetings", cast.season)).content.decode()
    assert re.findall(r'aria-label="Play (\w+)"', page) == ["Stoats"]
    for route in ("fixtures", "arrange_match"):
        assert "Challenge a team" in text(client.get(cast.league.page(route)))

    # Open while there was room, and accepted when there is none.
    late = challenge(cast, cast.third, cast.home)
    voles = make_team(cast.league, "Voles")
    Entry.objects.create(league=cast.league, season=cast.season, team=voles)
    assert not challenge(cast, cast.home, voles).is_challenge
    with pytest.raises(Refusal, match="a team 2 league matches, and Mudlarks have"):
        dates.accept_proposal(cast.act(cast.coach), late)
    teams = [cast.home, cast.away, cast.third, voles]
    columns, (row,) = grid(cast.season, teams, [cast.home])
    assert columns == [cast.home, cast.away, voles]
    assert (row.games, [cell[1:3] for cell in row.cells]) == (2, [(0, 0), (1, 0), (0, 1)])


def test_tonight_lists_what_is_agreed_live_or_played_and_prints_what_is_left(cast, client):
    stoats, voles = make_team(cast.league, "Stoats"), make_team(cast.league, "Voles")
    late, next_one, _ = (
        add_fixture(cast.act(), cast.season, *pair)
        for pair in ((stoats, voles), (voles, stoats), (cast.home, voles))
    )
    dates.propose_date(cast.act(), late, WEDNESDAY + timedelta(hours=12, minutes=30))
    dates.propose_date(cast.act(), next_one, FRIDAY)
    game = Scripted(cast.match).start().kickoff().touchdown("home", 3)
    tonight = cast.league.page("tonight")
    page = text(client.get(tonight))
    home, away = (f"{team} {team.race} · {team.coach_name}" for team in (cast.home, cast.away))
    assert f"Live First half {home} 1 {away} 0 Mudlarks Park Dry 0 Wet 0 Icy 0 Cut 0" in page
    assert f"00:30 Stoats {stoats.race} Voles {voles.race} Stoats Park" in page
    assert "Print all 2 sheets Next: Fri 3 May" in page
    game.finish()
    assert f"Full time {home} 1 {away} 0" in text(client.get(tonight + "board/"))
    sheets = client.get(tonight + "sheets/").content.decode()
    assert re.findall(r"<h1> ?(.*?) ?</h1>", sheets) == ["Stoats v Voles"]
    assert list(matches_of_evening(cast.league, date(2030, 5, 3), WEDNESDAY)) == [next_one]
    assert client.get(tonight + "?day=9999-12-31").status_code == 404
