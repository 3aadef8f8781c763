"""A necromancer's Zombie, from the death to the roster."""

import pytest

from league.core.rules.cup import typed
from matches.actions.play.amending import amend, strike_off
from matches.actions.play.steps import take_step
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.log.team_sheets import RISEN
from matches.rules.sides import BySide
from tests.builders import make_cast
from tests.matches.play.looking import team
from tests.matches.play.test_late_entries import FIRST_ENTRY, kills
from tests.matches.play.test_report import read
from tests.matches.results.helpers import Desk, errors
from tests.playing import Scripted


def zombies(match):
    newcomers = team(match, "home").players.on_roster().filter(number__gt=11, position="Zombie")
    return list(newcomers.values_list("name", "journeyman", "touchdowns"))


def test_one_zombie_a_match_joins_the_reserves_at_once_and_stays_for_nothing(game):
    match = game({"race": "Undead"}).start().kickoff().step(kills(1)).step(kills(2))
    bench, gold = match.state["home"], team(match, "home").treasury
    assert [each.label for each in bench.placed("fit") if each not in bench.playing] == [
        "#12 Ravens 1"
    ]
    match.touchdown("away", 1).kickoff().touchdown("home", 2, RISEN).finish()
    assert zombies(match) == [("Ravens 1", False, 1)]
    assert (team(match, "home").free_recruits, team(match, "home").treasury) == (0, gold)


def test_the_zombie_follows_a_death_that_is_put_right(game):
    match = game({"race": "Undead"}).start().kickoff().step(kills(1))
    amend(match.act(), match.match, FIRST_ENTRY, kills(2))
    assert zombies(match) == [("Ravens 2", True, 0)]
    match.touchdown("home", 2, RISEN)
    strike_off(match.act(), match.match, FIRST_ENTRY + 1)
    assert (zombies(match.finish()), team(match, "home").free_recruits) == ([], 0)
    assert "1–0" in read(match.cast.coach, match.match)


def test_with_a_full_roster_he_plays_and_can_be_raised_once_there_is_room(game):
    match = game({"race": "Undead", "players": 16}).start().kickoff().step(kills(1))
    assert match.state["home"].find(RISEN).number == 17
    home = team(match.finish(), "home")
    assert (home.players.on_roster().count(), home.free_recruits) == (16, 1)


def test_he_outlasts_paper_and_a_correction_unless_it_takes_the_death_away(game):
    match = game({"race": "Undead"}).start().kickoff().step(kills(1))
    desk = Desk(match.cast.commissioner, match.match)
    his_touchdowns = f"home__touchdowns_{RISEN}"
    sent = desk.post("paper_result", home=1, **{his_touchdowns: 1})
    assert (sent.status_code, zombies(match)) == (302, [("Ravens 1", False, 1)])
    desk.save("correct_match", away=1)
    assert zombies(match) == [("Ravens 1", False, 1)]
    credited = desk.post("correct_match", away__hurt_0="", away__injury_0="", reason="A slip")
    assert "Without the death, Mudlarks raised nobody" in errors(credited)
    desk.save("correct_match", away__hurt_0="", away__injury_0="", **{his_touchdowns: 0})
    assert (zombies(match), team(match, "home").free_recruits) == ([], 0)


@pytest.mark.parametrize(
    ("edition", "race", "death"), [("crp", "Undead", 61), ("bb2025", "Shambling Undead", 16)]
)
def test_his_award_is_drawn_again_if_the_death_is_taken_away(db, edition, race, death):
    cast = make_cast({"race": race}, {}, edition)
    match = Scripted(cast.match)
    given = BySide(Awards(nominees=(RISEN, 1, 2, 3, 4, 5)), Awards())

    def take(step, **dice):
        return take_step(cast.act(), cast.match, step, given=typed(dice), take_defaults=True)

    take(steps.Start("home"), weather=7)
    match.kickoff()
    died = take(steps.Injury("away", 1, by=2, roll=death)).events[-1].number
    match.finish()
    take(steps.Aftermath(given=given), mvp_home=(str(RISEN),))
    honoured = cast.home.players.on_roster().filter(mvps=1)
    assert honoured.get().name == "Ravens 1"
    strike_off(cast.act(), cast.match, died)
    assert honoured.get().name.startswith("Mudlarks")
