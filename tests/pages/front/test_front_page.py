import re
from datetime import UTC, datetime
from html import unescape

from league.accounts.actions.members import change_settings
from league.core.models import League
from league.teams.actions.adjusting import adjust_team
from matches.actions.results.corrections import void_match
from matches.actions.results.recording import Result, record_result
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch
from tests.pages.helpers import card, html, play, return_match, words
from tests.playing import Scripted


def chat():
    return unescape(re.search(r"<textarea[^>]*>(.*)</textarea>", html("league"), re.DOTALL)[1])


def test_a_coach_sees_the_next_match_and_where_it_has_moved(cast):
    assert "Round 1 Mudlarks v Ravens At Mudlarks Park" in words(html("league", cast.coach))
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=20)
    page = words(html("league", cast.coach))
    assert "Round 1 Mudlarks v Ravens Moved to Ravens Park : Mudlarks Park is closed" in page
    assert "The pitch at Ravens Park" in page


def test_nobody_else_is_shown_a_coachs_own_match(cast):
    assert "Your next match" in html("league", cast.coach)
    for reader in (None, cast.rival, cast.outsider):
        page = html("league", reader)
        assert "Your next match" not in page
        assert ("Make your team" in page) == (reader == cast.rival)


def test_a_live_match_comes_first_for_its_coaches_here_and_on_the_home_page(cast, client):
    Scripted(cast.match).start().kickoff().touchdown("away", 3)
    page = html("league", cast.opponent)
    assert page.index("Back to your match") < page.index("<h1")
    assert "Back to your match" not in html("league", cast.rival)
    client.force_login(cast.opponent)
    assert "Live Mud League Mudlarks 0–1 Ravens Back to your match" in words(client.get("/").text)


def test_live_scores_follow_the_match(cast):
    game = Scripted(cast.match).start().kickoff()
    assert "Mudlarks 0 Ravens 0" in words(html("live_scores"))
    game.touchdown("home", 2)
    assert "Mudlarks 1 Ravens 0" in words(html("live_scores"))
    game.finish()
    assert not html("live_scores").strip()


def test_a_private_league_shows_a_visitor_nothing(cast, client):
    html("league")
    League.objects.update(public=False)
    for path in ("/leagues/mud/", "/leagues/mud/live/"):
        assert client.get(path).status_code == 302


def test_a_result_reaches_the_table_and_leaves_with_a_void(cast):
    play(cast, scorer="away")
    page = html("league")
    assert re.search("1 Ravens 1 1 0 0 .* 3 2 Mudlarks", card(page, "Standings"))
    assert "Mudlarks 0–1 Ravens At Mudlarks Park" in card(page, "Results")
    assert "Mudlarks 0–1 Ravens. The result is not yet confirmed" in words(
        html("league", cast.coach)
    )
    assert "Loner" not in page
    void_match(cast.act(), cast.match, "Wrong teams")
    assert ">Results<" not in html("league")


def test_one_matchs_wear_is_one_story_and_goes_into_the_chat(cast):
    adjust_ground(cast.act(at=datetime(2024, 2, 1, tzinfo=UTC)), cast.home.ground, "Moles", cut=16)
    game = Scripted(cast.match).start(weather=9, level=2).kickoff(53, turns=1).touchdown("home", 4)
    game.kickoff(54, turns=1, cut=3).finish()
    assert re.match(
        r"Mudlarks Park Closed Cut 16 to 20, Pitch Unusable · Wet 0 to 2 "
        r".* Mudlarks v Ravens: Scuffles; Riot; the worst weather, Rain 2 Mudlarks Park Cut 0 ",
        card(html("league"), "From the grounds"),
    )
    assert chat().splitlines()[1:] == [
        "",
        "Mudlarks Park is closed. Cut 16 to 20 (Pitch Unusable) and Wet 0 to 2. "
        "Its matches move to other grounds.",
        "Mudlarks go top. 3 points from 1 match.",
        "Riot at Mudlarks Park. Mudlarks 1–0 Ravens. Its kick-offs added 4 to Cut.",
        "",
        "Mudlarks 1–0 Ravens",
        "Mudlarks Park: Wet 0 to 2 and Cut 16 to 20 (Pitch Unusable), after Scuffles and Riot.",
        "",
        "http://testserver/leagues/mud/",
    ]
    lay_new_pitch(cast.act(), cast.home.ground)
    assert card(html("league"), "From the grounds").startswith("Mudlarks Park Reopened")


def test_a_match_night_runs_past_the_leagues_own_midnight(cast):
    change_settings(cast.act(), name="Mud League", public=True, time_zone="America/New_York")
    # In New York: a week before, Thursday at 21:00, and Friday at 00:30.
    for goals, (day, hour) in enumerate([(1, 2), (8, 2), (8, 5)]):
        result = Result(BySide(goals, 0), datetime(2024, 3, day, hour, 30, tzinfo=UTC))
        record_result(cast.act(), return_match(cast), result, "import")
    assert chat().split("\n\n")[:-1] == [
        "Mud League, Thursday 7 March",
        # A draw and two wins.
        "Ravens go top. 7 points from 3 matches.",
        "Ravens 1–0 Mudlarks",
        "Ravens 2–0 Mudlarks",
    ]


def test_team_news_keeps_a_users_text_as_text(cast):
    adjust_team(cast.act(), cast.home, {"fan_factor": 3}, "</textarea><script>")
    page = html("league")
    assert "Mudlarks win fans" in card(page, "Around the teams")
    assert "&lt;/textarea&gt;&lt;script&gt;" in page
