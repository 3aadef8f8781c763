"""The match page on a small phone."""

from playwright.sync_api import expect

from matches.rules.log import steps
from tests.browser.phones import Phone
from tests.builders import make_cast
from tests.playing import Scripted

# Whether all of it is on the screen, with nothing on top.
IN_SIGHT = """element => {
  const box = element.getBoundingClientRect(), x = box.left + box.width / 2;
  const onTop = (y) => element.contains(document.elementFromPoint(x, y));
  return onTop(box.top + 2) && onTop(box.bottom - 2);
}"""
COUNT_LOCKS = """
  window.locks = 0;
  WakeLock.prototype.request = async () => {
    window.locks += 1;
    return { released: false, async release() { this.released = true; window.locks -= 1; } };
  };
"""


def test_the_score_the_latest_and_what_applies_are_seen_together_on_a_lit_screen(open_page):
    cast = make_cast({"ground": {"wet": 8, "cut": 11, "icy": 9}})
    cast.home.name = "The Barrowmoor Revenants"
    cast.home.save()
    match = Scripted(cast.match).start(weather=9, level=3)
    page = open_page(cast.coach)
    page.set_viewport_size({"width": 360, "height": 640})
    page.add_init_script(COUNT_LOCKS)
    phone = Phone(page, cast.match)

    def check():
        lines = page.locator("#applies li")
        parts = [page.locator(each) for each in (".board", "#latest", "#next")]
        seen = [each.evaluate(IN_SIGHT) for each in (*parts, lines.nth(0), lines.nth(1))]
        assert seen == [True] * 5

    expect(page.locator(".masthead")).to_be_hidden()
    check()
    # The longest of results, which leaves everyone Knocked Out.
    injuries = {f"injury_{side}_{n}": 8 for side in ("home", "away") for n in (1, 2, 3)}
    hits = {"hit_home": ("1", "2", "3"), "hit_away": ("1", "2", "3")}
    backlash = {"backlash_home": 2, "backlash_away": 2}
    match.kickoff(56, victims_home=3, victims_away=3, cut=1, **hits, **injuries, **backlash)
    phone.sees("Mass Invasion")
    check()
    assert page.evaluate("locks") == 1

    match.step(steps.Concede("away"))
    expect(page.locator(".masthead")).to_be_visible()
    assert page.evaluate("locks") == 0
