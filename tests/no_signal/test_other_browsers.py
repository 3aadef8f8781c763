"""An iPhone's engine and Firefox, whose drivers can neither cut a network nor keep a profile."""

import pytest

from league.backups.audit import differences
from matches.queries.log.events import MatchLog
from tests.browser.proxy import NO_SIGNAL
from tests.builders import PASSWORD, make_cast
from tests.matches.results.helpers import fresh
from tests.no_signal.handset import PATIENCE
from tests.other_browsers.webdriver import Handset, firefox, webkit

pytestmark = pytest.mark.slow


@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_made_ready_played_reloaded_and_sent(installed, line, engine):
    cast = make_cast()
    with engine() as browser:
        phone = Handset(browser, patience=PATIENCE / 1000)
        browser.get(f"{line.url}/sign-in/?next={cast.league.page('match', cast.match)}")
        browser.find_element("name", "username").send_keys("coach")
        browser.find_element("name", "password").send_keys(PASSWORD)
        phone.tap("Sign in", "Keep ready for no signal")
        phone.until("return document.querySelector('#ready .up, #ready .error:not(:empty)')")
        assert "Ready for no signal" in (said := browser.find_element("id", "ready").text), said

        line.instead = NO_SIGNAL
        browser.refresh()
        phone.tap("Play on this phone")
        phone.sees("for both coaches", "#ready")
        phone.tap("We roll real dice", "Start, kicking: Ravens", "Roll the rest for me")
        phone.tap("Kick off", "54", "1", "2")
        phone.sees("Cut 0 to 2")
        browser.refresh()
        phone.sees("Cut 0 to 2")
        phone.tap("Touchdown Mudlarks", "#4 Mudlarks 4", "5")
        phone.sees("1–0", ".score")
        assert fresh(cast.match).last_event == 0

        line.instead = None
        phone.sees("Recorded on a phone", "#log")
    log = MatchLog(cast.league, fresh(cast.match))
    assert [event.record.kind for event in log.events] == ["start", "kickoff", "touchdown"]
    assert list(differences(cast.league)) == []
