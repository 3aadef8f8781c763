"""A whole match in an iPhone's engine, and in Firefox."""

import pytest
from django.urls import reverse

from league.core.ledger import audit_ledgers
from matches.queries.log.events import audit_matches
from tests.builders import PASSWORD, make_cast
from tests.other_browsers.webdriver import Handset, firefox, webkit
from tests.playing import Scripted

NOTE_FAULTS = """
  window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (e) => faults.push(`${e.message ?? e.reason ?? e.violatedDirective}`));
  }
"""


# Selenium's own class for WebKitGTK raises this.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.slow
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_whole_match(live_server, transactional_db, engine):
    cast = make_cast({"rerolls": 2})
    other_phone = Scripted(cast.match, cast.opponent)
    with engine() as browser:
        phone, address = Handset(browser), f"/leagues/mud/matches/{cast.match.pk}/"
        browser.get(f"{live_server.url}{reverse('login')}?next={address}")
        browser.find_element("name", "username").send_keys("coach")
        browser.find_element("name", "password").send_keys(PASSWORD)
        phone.tap("Sign in")
        phone.until("return document.readyState === 'complete' && window.htmx")
        browser.execute_script(NOTE_FAULTS)

        other_phone.start("away")
        phone.sees("Ravens kick to Mudlarks")
        phone.tap("We roll real dice", "Kick off", "54", "1", "2")
        phone.sees("Cut 0 to 2")
        phone.tap("Casualty or KO", "#3 Ravens 3")
        phone.tap("#7 Mudlarks 7", within="#by")
        phone.tap("41")
        phone.sees("Broken Ribs")
        phone.tap("Pass made", "#2 Mudlarks 2", "Touchdown Mudlarks", "#4 Mudlarks 4", "5")
        phone.sees("1–0", ".score")
        other_phone.kickoff().touchdown("away", 7, 1)
        phone.sees("1–1", ".score")
        phone.tap("Kick off", "11", "End the half", "Kick off", "11", "End the half")
        assert browser.execute_script("return faults") == []

        browser.refresh()
        browser.execute_script(NOTE_FAULTS)
        phone.tap("Final whistle", "Make the post-match rolls", "Roll the rest for me")
        phone.tap("Confirm the result")
        phone.sees("Mudlarks have confirmed", "#now")
        assert browser.execute_script("return faults") == []
        assert browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")

    assert [event.record.kind for event in other_phone.log.events] == [
        *("start", "kickoff", "injury", "feat", "touchdown", "kickoff", "touchdown", "kickoff"),
        *("end_half", "kickoff", "end_half", "whistle", "aftermath", "confirm"),
    ]
    assert [cast.home.players.get(number=n).touchdowns for n in (4, 7)] == [1, 0]
    assert cast.home.players.get(number=7).casualties == 1
    assert [*audit_ledgers(cast.league), *audit_matches(cast.league)] == []
