import pytest
from playwright.sync_api import expect

from matches.rules.log import steps
from tests.builders import make_cast
from tests.playing import Scripted
from tests.teams.helpers import url

pytestmark = pytest.mark.slow


def test_a_player_is_hired_learns_a_skill_and_retires_to_coach(open_page):
    cast = make_cast(home={"treasury": 100_000})
    page = open_page(cast.coach)

    def press(name, role="button"):
        page.get_by_role(role, name=name, exact=True).click()

    def figure(name):
        return page.locator(".figures div", has_text=name).locator("dd")

    page.goto(url("team", cast.home))
    press("Hire and buy", "link")
    page.get_by_role("radio", name="Thrower").check()
    page.get_by_label("Name", exact=True).fill("Wilf Longarm")
    page.get_by_role("button", name="Hire player").dblclick()
    expect(figure("Treasury")).to_have_text("30,000")

    # Six touchdowns are 18 points: two improvements, and enough to coach.
    wilf = cast.home.players.get(name="Wilf Longarm")
    game = Scripted(cast.match).start()
    game.step(steps.SetLineUp("home", (*range(1, 11), wilf.serial)))
    for turn in range(1, 7):
        game.kickoff().touchdown("home", turn, wilf.serial)
    game.finish()

    press("Back to the team", "link")
    expect(page.get_by_text("Wilf Longarm is owed 2 improvements.")).to_be_visible()
    press("Improve", "link")
    press("Roll for me")
    expect(page.locator(".die")).to_have_count(2)
    rolled = page.locator(".die").all_inner_texts()
    page.reload()
    expect(page.locator(".die")).to_have_text(rolled)
    press("Accurate")
    page.get_by_label("First die").fill("5")
    page.get_by_label("Second die").fill("6")
    press("Use these dice")
    press("Agility +1")
    press("My team", "link")
    expect(page.get_by_role("row", name="12 Wilf Longarm")).to_contain_text("Accurate")
    expect(page.get_by_role("row", name="12 Wilf Longarm")).to_contain_text("130,000")

    press("Wilf Longarm", "link")
    page.get_by_role("button", name="Retire as an ex-pro coach").click()
    press("Back to the team", "link")
    expect(figure("Ex-pro coaches")).to_have_text("1")
    expect(figure("Treasury")).to_have_text("10,000")
    press("Former players", "link")
    expect(page.get_by_text("Retired to be an ex-pro coach")).to_be_visible()
