from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from league.backups.audit import differences
from league.offline import bundle
from league.offline.models import PhoneLog
from league.rulebooks.queries import current_rules
from league.teams.actions.market import hire_player
from matches.actions.season.fixtures import add_fixture
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.queries.results.clashes import open_clashes
from pitches.actions.groundskeeping import buy_repair
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import fresh, send
from tests.offline.cellar import client_of
from tests.offline.comparing import outcome, outcome_with_signal

pytestmark = pytest.mark.slow
NEWS = "#phone-news"


def go_down(handset, cast, on_the_stairs=lambda: None):
    """Made ready, and then opened with no signal."""
    path = cast.league.page("match", cast.match)
    handset.sign_in("coach", path)
    handset.get_ready()
    on_the_stairs()
    handset.lose_signal()
    handset.page.reload()
    handset.sees("No signal. This page was saved on this phone", NEWS)
    handset.play_here()
    return path


def test_a_whole_match_with_a_riot_that_closes_the_ground(handset):
    cast = make_cast({"ground": {"cut": 18}, "treasury": 200_000})
    path, page = go_down(handset, cast), handset.page
    page.locator("[data-camp] summary").first.click()
    page.locator("[name=home_petty_cash]").fill("50000")
    handset.step("Start, kicking: Ravens")
    handset.tap("We roll real dice", "Kick off", "54", "1", "3")
    handset.sees("Riot")
    handset.step("Touchdown Mudlarks", "#4 Mudlarks 4", "8")
    handset.step("Undo", "Undo")
    handset.step("Touchdown Mudlarks", "#5 Mudlarks 5", "7")
    handset.step("Kick off")
    shown = page.inner_text("#latest")
    handset.until("(await shelves.logs.all()).every((log) => log.screenAt === log.steps.length)")

    handset.close()
    handset.open()
    handset.page.goto(cast.league.page("team", cast.home))
    handset.sees("Mudlarks v Ravens is waiting on this phone", NEWS)
    handset.page.goto(path)
    assert handset.page.inner_text("#latest") == shown
    handset.play_to_the_end()
    assert fresh(cast.match).last_event == 0

    (log,) = handset.logs()
    taps = [(path + step["path"], step["fields"]) for step in log["steps"]]
    dice = [tuple(die) for step in log["steps"] for die in step["dice"]]
    online = outcome_with_signal(cast.match, client_of(cast.coach), taps, dice)
    handset.find_signal()
    handset.is_back_on_the_server()
    assert outcome(cast.match) == online
    assert (fresh(cast.match).status, fresh(cast.home.ground).closed) == ("played", True)
    expect(handset.page.locator("#log .undone").first).to_contain_text("Recorded on a phone")
    assert handset.logs() == []


def test_the_signal_goes_in_mid_tap_and_a_reply_is_lost_while_sending(handset, line):
    cast = make_cast(edition="bb2025")
    handset.sign_in("coach", cast.league.page("match", cast.match))
    handset.get_ready()
    handset.step("Start, kicking: Ravens")
    handset.is_up_to_date()
    handset.lose_signal()
    handset.press("Kick off")
    handset.play_here()
    # The tap that was stuck is played here, with no second tap.
    handset.until("(await shelves.logs.all())[0].steps.length")
    handset.step()
    handset.sees("Touchdown", ".bar")

    lost = []
    line.loses_reply = lambda path: path.endswith("/send/") and not lost.append(path)
    handset.find_signal()
    while not lost:
        handset.page.wait_for_timeout(100)
    handset.step("Touchdown Mudlarks", "#4 Mudlarks 4", "7")
    line.loses_reply = lambda path: False
    handset.is_back_on_the_server()
    handset.step("Kick off")
    events = MatchLog(cast.league, fresh(cast.match)).events
    played = [(e.record.kind, e.record.on_phone) for e in events if e.record.kind != "prepare"]
    assert played == [("start", 0), ("kickoff", 1), ("touchdown", 1), ("kickoff", 0)]
    assert list(differences(cast.league)) == []


def test_a_league_that_has_moved_an_expired_login_and_an_upgrade(handset, monkeypatch):
    cast = make_cast({"treasury": 300_000, "ground": {"dry": 6}}, {"treasury": 300_000})

    def upgrade():
        """The new release's kit gets through, and the signal goes before its rules do."""
        monkeypatch.setattr(bundle, "version", lambda: "newer")
        handset.page.evaluate("keeping.keepKit(document.getElementById('ready').dataset.kit)")
        assert handset.page.evaluate("shelves.kits.get(location.pathname)")["code"] != "newer"

    go_down(handset, cast, upgrade)
    handset.step("Start, kicking: Ravens")
    position = current_rules(cast.league).race("Human").positions[0].name
    hire_player(cast.act(), cast.away, position)
    buy_repair(cast.act(), cast.home.ground, "dry", 6)
    Session.objects.all().delete()

    handset.find_signal()
    handset.sees("Sign in to send it", NEWS)
    handset.page.reload()
    handset.step("Kick off")
    handset.page.get_by_role("link", name="Sign in to send it").click()
    handset.sign_in("coach")
    handset.is_back_on_the_server()
    state = MatchLog(cast.league, fresh(cast.match)).state
    assert (state.kickoffs, state.setting.pitch["dry"]) == (1, 6)
    assert (len(state["away"].sheet.people), cast.away.players.count()) == (11, 12)
    assert list(differences(cast.league)) == []
    handset.until("(await shelves.notes.get('ready')).code === 'newer'")


def test_two_accounts_a_fixture_that_is_gone_and_the_log_as_a_file(handset):
    cast = make_cast()
    second = add_fixture(cast.act(), cast.season, cast.away, cast.home, round=2)
    path, page = go_down(handset, cast), handset.page
    handset.step("Start, kicking: Ravens")
    send(cast, 0, 3)
    handset.find_signal()
    page.get_by_role("link", name="See both").click()
    handset.sees("Mudlarks 0–3 Ravens", "main form")
    handset.button("Count the phone’s log").click()
    handset.is_back_on_the_server()
    assert (page.url.endswith(path), fresh(cast.match).status) == (True, "live")
    handset.step("More", "Adjourn", "Adjourn")

    # The second fixture's kit came with the first, and its page was never opened.
    handset.until("(await shelves.kits.all()).length === 2")
    handset.lose_signal()
    page.goto(cast.league.page("match", second))
    handset.play_here()
    handset.step("Start, kicking: Ravens")
    page.goto("/leagues/mud/leaders/")
    handset.sees("That page needs signal", "main")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as a file").click()
    Match.objects.filter(pk=second.pk).delete()
    desk = client_of(cast.commissioner)
    with Path(saving.value.path()).open("rb") as file:
        choice = desk.post(cast.league.page("phone_logs"), {"log": file}).url
    desk.post(choice, {"choice": "new"})
    handset.find_signal()
    handset.until("!(await shelves.logs.all()).length")
    assert [kept.standing for kept in PhoneLog.objects.all()] == ["counted"] * 2
    assert Match.objects.get(status="live").home == cast.away
    assert list(differences(cast.league)) == []


@pytest.mark.parametrize("by_id", [1, -1])
def test_two_matches_of_one_team_are_played_and_sent_in_order(handset, by_id):
    cast = make_cast({"players": 12}, edition="bb2025")
    other = add_fixture(cast.act(), cast.season, cast.home, make_team(cast.league, "Toads"))
    first, second = (cast.match, other)[::by_id]
    handset.sign_in("coach", cast.league.page("match", first))
    handset.get_ready()
    handset.until("(await shelves.kits.all()).length === 2")
    handset.lose_signal()
    handset.page.reload()
    handset.play_here()
    handset.step("Start, kicking: Mudlarks")
    handset.step("Kick off")
    handset.step("Casualty", "#1 Mudlarks 1", "Dead")
    handset.play_to_the_end()

    handset.page.goto(cast.league.page("match", second))
    handset.play_here()
    # The page loads itself again, without the dead player, once it has played the first match.
    handset.sees("This phone has the match, for both", "#ready")
    handset.step("Start, kicking: Mudlarks")
    handset.find_signal()
    handset.is_back_on_the_server()

    assert [kept.match for kept in PhoneLog.objects.order_by("pk")] == [first, second]
    sheet = MatchLog(cast.league, fresh(second)).state["home"].sheet
    assert (cast.home.players.get(serial=1).dead, sheet.people[0].serial) == (True, 2)
    assert not open_clashes(cast.league)
    assert list(differences(cast.league)) == []


def test_a_crash_while_getting_ready_is_not_tried_again_and_storage_recovers(handset):
    cast, page = make_cast(), handset.page
    handset.sign_in("coach", cast.league.page("match", cast.match))
    handset.button("Keep ready for no signal").wait_for()
    page.evaluate(
        "localStorage.setItem('turfwar-trying', 'yes'); shelves.notes.put('wanted', true)"
    )
    page.reload()
    handset.sees("The browser closed the page while it tested the rules", "#ready")
    assert page.evaluate("shelves.notes.get('wanted')") is None

    dropped = """() => {
        const real = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            IDBDatabase.prototype.transaction = real;
            this.close();
            return this.transaction(...given);
        };
        return shelves.notes.get("person");
    }"""
    assert page.evaluate(dropped) == cast.coach.pk

    agents = {
        "(iPhone; CPU iPhone OS 16_3 like Mac OS X) CriOS/120.0 Safari/604.1": True,
        "(iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1": False,
        "(Linux; Android 9) Chrome/111.0.0.0 Mobile Safari/537.36": True,
        "(Linux; Android 9) Version/4.0 Chrome/112.0.0.0 Mobile Safari/537.36": False,
    }
    assert {agent: page.evaluate("(a) => keeping.isTooOld(a)", agent) for agent in agents} == agents


def test_the_next_coach_on_a_phone_can_neither_add_to_a_log_nor_discard_it(handset):
    cast, page = make_cast(), handset.page
    path = go_down(handset, cast)
    handset.step("Start, kicking: Ravens")
    page.evaluate("forgetPerson()")
    handset.context.clear_cookies()
    handset.find_signal()
    handset.sign_in("rival", "/offline/")
    handset.sees("Another coach’s match is waiting", NEWS)
    expect(handset.button("Discard")).to_have_count(0)
    page.goto(path)
    expect(page.locator("html[data-on-phone]")).to_have_count(0)
    assert len(handset.logs()) == 1

    handset.context.clear_cookies()
    handset.sign_in("coach", path)
    handset.until("!(await shelves.logs.all()).length")
    assert fresh(cast.match).status == "live"
    # Although he has opened no page but the match's.
    handset.until("(await shelves.pages.all()).length")
