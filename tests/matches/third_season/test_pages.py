"""A Third Season match through its pages: taps, paper, amendments, corrections and forfeits."""

import re

import pytest
from django.urls import reverse

from league.backups.audit import differences
from league.core.rules.cup import typed
from matches.actions.play.amending import strike_off
from matches.actions.play.steps import take_step
from matches.actions.results.forfeits import forfeit
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.sides import BySide
from tests.builders import make_cast
from tests.matches.results.helpers import Desk, errors, fresh, player
from tests.playing import Scripted

OF_THE_OLDER_EDITION = re.compile(
    r"FAME|Fan Factor (roll|won|lost|at|and|of \w+ after)|[oO]vertime"
)


@pytest.fixture
def cast(db):
    cast = make_cast({"race": "Vampire", "fan_factor": 3}, {"fan_factor": 2}, "bb2025")
    yield cast
    assert list(differences(cast.league)) == []


@pytest.fixture
def game(cast):
    """The day's Fan Factors are 4 and 3."""
    return Scripted(cast.match).start(gate_home=1, gate_away=1, weather=7).kickoff()


def gold(cast):
    return fresh(cast.home).treasury, fresh(cast.away).treasury


def test_the_taps_that_only_this_edition_has(cast, game, client):
    client.force_login(cast.coach)

    def tap(kind, query="", **data):
        address = reverse("match_step", args=["mud", cast.match.pk, kind]) + query
        assert client.post(address, data, headers={"HX-Request": "true"}).status_code == 200

    tap("feat", deed="landings", player="home:2")
    tap("injury", "?lasting=5", victim="away:1", roll=13)
    assert (player(cast.home, 2).spp, player(cast.away, 1).ag) == (1, 4)
    game.finish()
    assert "MVP nominees" in client.get(reverse("match", args=["mud", cast.match.pk])).text
    tap("aftermath", stalled="away", nominees_home=[6, 7, 8, 9, 10, 11])
    assert gold(cast) == (45_000, 35_000)
    assert cast.home.players.get(mvps=1).serial >= 6
    for name, *more in [("match",), ("match_form", "aftermath"), ("match_form", "sheet")]:
        page = client.get(reverse(name, args=["mud", cast.match.pk, *more])).text
        assert not OF_THE_OLDER_EDITION.search(page)


def test_a_finished_sheet_has_the_crowd_and_the_rolls_after_the_match(cast, game, client):
    game.touchdown("home", 3, scorer=4).finish()
    game.step(steps.Aftermath(), mvp_home="2", mvp_away="5", fans_home=6, fans_away=1)
    client.force_login(cast.coach)
    sheet = client.get(reverse("match_sheet", args=["mud", cast.match.pk])).text

    def cells(heading):
        row = next(row for row in sheet.split("<tr") if heading in row).split("</tr>")[0]
        return [cell.strip() for cell in re.findall(r"<td[^>]*>(.*?)</td>", row, re.DOTALL)]

    assert cells("<b>Fans</b>") == ["1 + 3", "1 + 2"]
    # Half of a crowd of 7, one for not stalling, and the home team's touchdown.
    assert cells("<b>Winnings</b>") == ["55,000", "45,000"]
    assert cells("<b>Dedicated Fans roll</b>") == ["+1", "-1"]
    assert cells(f"<b>{player(cast.home, 2).name}</b>")[-2] == "1"
    assert "Dedicated Fans <b>3</b>" in sheet
    # The MVP's 4 points and the scorer's 3 each buy a random skill.
    team = client.get(reverse("team", args=["mud", cast.home.pk])).text
    assert team.count("Can improve") == 2


def test_declining_the_apothecary_is_not_the_button_that_stands_out(db, client):
    cast = make_cast({}, {"apothecary": True}, "bb2025")
    Scripted(cast.match).start(gate_home=1, gate_away=1, weather=7).kickoff()
    take_step(cast.act(), cast.match, steps.Injury("away", 1, roll=15))
    client.force_login(cast.coach)
    page = client.get(reverse("match", args=["mud", cast.match.pk])).text
    assert "primary" not in re.search(r'<button name="choice"\s+value="no"[^>]*>', page)[0]


def test_a_prayer_shows_the_positions_of_those_on_whom_it_can_fall(cast, client):
    client.force_login(cast.coach)
    order = BySide(steps.Order(0, {"Prayers to Nuffle": 1}), steps.Order())
    dice = typed({"gate_home": 1, "gate_away": 1, "weather": 7, "prayer_home_1": 4})
    take_step(cast.act(), cast.match, steps.Start("home", order), given=dice)
    page = client.get(reverse("match", args=["mud", cast.match.pk])).text
    assert "does Iron Man affect?" in page
    assert f"<i>{player(cast.home, 1).position}</i>" in page


def test_a_result_from_paper(cast):
    desk = Desk(cast.coach, cast.match)
    assert not OF_THE_OLDER_EDITION.search(desk.client.get(desk.url("paper_result")).text)
    sheet = {
        "home": 2,
        "away": 0,
        "home__turnout": 1,
        "away__turnout": 1,
        "away__stalled": "on",
        "home__deed_0": "1:throws",
        "home__deed_1": "1:throws",
        "home__mvp_0": 2,
        "away__hurt_0": 1,
        "away__injury_0": "Dead",
        "away__grudge_0": "2:Hatred (Thrall)",
    }
    assert "has no injury" in errors(desk.post("paper_result", **sheet))
    sheet |= {"away__hurt_1": 2, "away__injury_1": "Broken Arm"}
    assert "Tick the box" in errors(
        desk.post("paper_result", **sheet | {"roll": "", "home__mvp_0": ""})
    )
    assert desk.post("paper_result", **sheet).status_code == 302

    assert gold(cast) == (65_000, 35_000)
    hurt, thrower = player(cast.away, 2), player(cast.home, 1)
    assert (hurt.pa, hurt.missing, hurt.skills) == (5, True, ["Hatred (Thrall)"])
    assert (thrower.throws, thrower.spp, player(cast.home, 2).spp) == (2, 2, 4)
    assert cast.home.players.signed().count() == 12

    assert desk.post("paper_result", away__turnout=3, away__hurt_0="").status_code == 302
    assert gold(cast) == (75_000, 45_000)
    assert cast.home.players.on_roster().count() == cast.away.players.on_roster().count() == 11


def test_a_correction_keeps_what_it_does_not_touch(cast, game):
    game.step(steps.Feat("home", "landings", 3))
    game.step(steps.Injury("away", 1, by=2, roll=9), getting_even=4, hatred="Hatred (Thrall)")
    game.touchdown("home", 3, scorer=4).finish()
    given = BySide(Awards(nominees=(6, 7, 8, 9, 10, 11)), Awards(stalled=True))
    dice = {"mvp_home": "9", "mvp_away": "5", "fans_home": 2, "fans_away": 2}
    game.step(steps.Aftermath(given=given), **dice)
    assert gold(cast) == (55_000, 35_000)

    desk = Desk(cast.commissioner, cast.match)
    desk.save("correct_match", away=2)
    assert gold(cast) == (55_000, 55_000)
    # The same two 2s: under the losers' 3, and not under the winners' 2.
    assert (fresh(cast.home).fan_factor, fresh(cast.away).fan_factor) == (2, 3)
    assert (player(cast.home, 3).landings, player(cast.home, 9).mvps) == (1, 1)
    assert player(cast.away, 1).skills == ["Hatred (Thrall)"]

    desk.save("correct_match", away__hurt_0="", away__grudge_0="", home__deed_0="")
    assert (player(cast.away, 1).skills, player(cast.home, 3).spp) == ([], 0)


def test_a_concession_is_made_and_unmade_by_a_correction(cast, game):
    game.touchdown("away", 3, scorer=4).finish()
    game.step(steps.Aftermath(), mvp_home="1", mvp_away="2", fans_home=6, fans_away=1)
    desk = Desk(cast.commissioner, cast.match)
    desk.save("correct_match", conceded="away")
    assert (fresh(cast.match).home_td, fresh(cast.match).away_td) == (2, 0)
    assert gold(cast) == (90_000, 0)
    assert not cast.away.players.filter(spp__gt=0).exists()
    assert cast.home.players.filter(mvps=1).count() == 2

    desk.save("correct_match", conceded="", home=0)
    assert gold(cast) == (45_000, 55_000)
    assert (player(cast.away, 4).spp, player(cast.away, 2).spp) == (3, 4)


def test_a_death_that_is_struck_off_takes_the_risen_player_with_it(cast, game):
    death = game.step(steps.Injury("away", 1, by=2, roll=15)).log.events[-1].number
    game.finish()
    assert cast.home.players.signed().count() == 12
    strike_off(cast.act(), cast.match, death)
    assert cast.home.players.on_roster().count() == cast.away.players.on_roster().count() == 11


def test_a_forfeit_gives_what_the_edition_says(cast, client):
    client.force_login(cast.commissioner)
    prize = "a 2–0 win, d6 × 10,000 gold and 2 MVP awards"
    assert prize in client.get(reverse("standings", args=["mud"])).text
    terms = client.get(reverse("season_points", args=["mud", cast.season.pk])).text
    assert ("narrow_margin" in terms, "forfeit_mvps" in terms) == (True, False)
    forfeit(cast.act(), cast.match, ("home", "away"), "Neither came")
    assert gold(cast) == (0, 0)
    Desk(cast.commissioner, cast.match).save("correct_match", conceded="away")
    assert fresh(cast.home).treasury in range(10_000, 60_001, 10_000)
    assert (fresh(cast.match).home_td, cast.home.players.filter(mvps=1).count()) == (2, 2)
