import re
from datetime import date, timedelta

import pytest
from django.urls import reverse

from league.core.ledger import post
from league.core.models import Cause
from league.teams.actions.adjusting import adjust_team
from matches.actions.results.confirming import dispute_result
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.models import Stage
from matches.rules.log import steps
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch
from tests.builders import make_league, make_team, make_user
from tests.pages.helpers import card, html, pass_time, play, return_match, words
from tests.playing import Scripted

CONFIRM = reverse("confirm_results", args=["mud"])


def board(cast):
    return html("dashboard", cast.commissioner)


def todo(cast):
    return card(board(cast), "To do")


def confirm_buttons(cast):
    return re.findall(r'name="results" value="([^"]+)"', board(cast))


def test_only_the_commissioner_gets_in(cast, client):
    result = f"{play(cast).pk}:{cast.match.last_event}"
    assert client.get("/leagues/mud/dashboard/").status_code == 302
    for user in (cast.coach, cast.outsider):
        client.force_login(user)
        assert client.get("/leagues/mud/dashboard/").status_code == 403
        assert client.post(CONFIRM, {"results": result}).status_code == 403
    cast.match.refresh_from_db()
    assert not cast.match.confirmed


def test_a_new_league_is_shown_its_first_steps(db):
    founder = make_user("founder")
    league = make_league(founder=founder)
    assert "Done" not in card(html("dashboard", founder), "First steps")
    assert "Set the league up" in html("league", founder)
    for name in ("Mudlarks", "Ravens"):
        make_team(league, name)
    steps_left = card(html("dashboard", founder), "First steps")
    assert "Get at least two teams Done" in steps_left
    assert "Start a season" in steps_left


def test_a_league_in_good_order_has_nothing_to_do(cast):
    assert todo(cast).startswith("Nothing needs you.")
    assert "First steps" not in board(cast)


def test_results_are_confirmed_on_the_spot_singly_or_all_at_once(cast, client):
    matches = [play(cast), play(cast, return_match(cast)), play(cast, return_match(cast))]
    assert "Results to confirm 3 Mudlarks 1–0 Ravens" in todo(cast)
    client.force_login(cast.commissioner)
    first, *_, everything = confirm_buttons(cast)
    reply = client.post(CONFIRM, {"results": first, "key": "k"}, follow=True)
    assert "Confirmed: Mudlarks 1–0 Ravens." in reply.text
    assert "Results to confirm 2" in todo(cast)
    for _ in range(2):
        client.post(CONFIRM, {"results": everything, "key": "k"})
    assert "Results to confirm" not in todo(cast)
    assert Cause.objects.filter(words__endswith="Result confirmed").count() == len(matches)


def test_a_result_confirms_itself_after_two_days(cast, monkeypatch):
    play(cast)
    pass_time(monkeypatch, timedelta(hours=47))
    assert "Results to confirm 1" in todo(cast)
    pass_time(monkeypatch, timedelta(hours=1, minutes=1))
    assert "Results to confirm" not in todo(cast)


def test_a_dispute_is_not_confirmed_unseen_and_stays_until_settled(cast, client, monkeypatch):
    play(cast)
    [before] = confirm_buttons(cast)
    dispute_result(cast.act(cast.opponent), cast.match, "It was <b>a draw</b>")
    client.force_login(cast.commissioner)
    assert "has just changed" in client.post(CONFIRM, {"results": before}, follow=True).text
    pass_time(monkeypatch, timedelta(weeks=9))
    assert "Disputes 1 Mudlarks 1–0 Ravens “It was <b>a draw</b>”" in todo(cast)
    client.post(CONFIRM, {"results": confirm_buttons(cast)[0]})
    assert "Disputes 1" not in todo(cast)


@pytest.mark.parametrize(
    "results", ["", "1", "1:x", "٣:1", "1:1 oops", "9" * 30 + ":1", "1:1 " * 31]
)
def test_a_garbled_button_is_refused(cast, client, results):
    client.force_login(cast.commissioner)
    assert client.post(CONFIRM, {"results": results}).status_code == 400


def test_a_result_of_another_league_is_not_found(cast, client):
    play(cast)
    make_league("far", founder=cast.rival)
    client.force_login(cast.rival)
    reply = client.post("/leagues/far/dashboard/confirm/", {"results": confirm_buttons(cast)[0]})
    assert reply.status_code == 404


def test_after_match_rolls_that_were_never_made(cast):
    Scripted(cast.match).start().finish()
    assert "After-match rolls to make 1 Mudlarks 0–0 Ravens" in todo(cast)


def test_a_match_left_running_or_abandoned(cast, monkeypatch):
    game = Scripted(cast.match).start().kickoff()
    assert "Mudlarks 0 Ravens 0 First half · Mudlarks Park" in card(board(cast), "Live now")
    assert "unfinished" not in todo(cast)
    pass_time(monkeypatch, timedelta(hours=3, minutes=1))
    assert "Left running: no entry for 3 hours" in todo(cast)
    game.step(steps.Suspend("abandoned"))
    assert "Matches left unfinished 1 Mudlarks 0–0 Ravens Abandoned" in todo(cast)


def test_overdue_fixtures(cast):
    for day in range(1, 36):
        return_match(cast, deadline=date(2024, 1, 1) + timedelta(days=day))
    return_match(cast, deadline=cast.act().at.date())
    assert "Overdue fixtures 35 Ravens v Mudlarks Was due by 2 January." in todo(cast)
    assert "32 more" in todo(cast)
    assert "5 more are shown" in todo(cast)


def test_grounds_wear_close_and_reopen(cast):
    home, away = cast.home.ground, cast.away.ground
    adjust_ground(cast.act(), away, "Floods", wet=17)
    assert "Ravens Park Wet is at 17." in todo(cast)
    survey = card(board(cast), "Grounds, the worst first")
    assert re.search("likely to lose .*Ravens Park .* Dry 0 Wet 17 Icy 0 Cut 0 1 ground", survey)

    adjust_ground(cast.act(), home, "Moles", cut=20)
    assert "Mudlarks Park Closed: Cut reached 20. 1 fixture cannot be played there." in todo(cast)
    assert "Mudlarks v Ravens Moved to Ravens Park" in card(board(cast), "Moved fixtures")

    adjust_ground(cast.act(), away, "More floods", wet=20)
    assert "No ground to play on 1 Mudlarks v Ravens" in todo(cast)
    assert "2 grounds are closed." in words(board(cast))

    lay_new_pitch(cast.act(), home)
    assert todo(cast).startswith("Nothing needs you.")
    assert "Moved fixtures" not in board(cast)


def test_the_worst_ground_is_the_one_that_will_close_first(cast):
    # Ice needs snow, which is rare, so the lower level is the nearer to closing.
    adjust_ground(cast.act(), cast.home.ground, "Frost", icy=15)
    adjust_ground(cast.act(), cast.away.ground, "Moles", cut=14)
    survey = card(board(cast), "Grounds, the worst first")
    assert survey.index("Ravens Park") < survey.index("Mudlarks Park")


def test_what_a_live_match_does_shows_at_once_and_goes_with_an_undo(cast):
    return_match(cast)
    add_fixture(cast.act(), cast.season, cast.home, cast.away, round=3)
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=18)
    adjust_team(cast.act(), cast.away, {"fan_factor": 4}, "Old fame")
    game = Scripted(cast.match).start()
    assert "Moved fixtures" not in board(cast)
    game.kickoff(54, turns=1, cut=2)
    assert "Moved fixtures" in board(cast)
    game.undo()
    assert "Moved fixtures" not in board(cast)
    game.kickoff(52, home=12, away=2)
    assert "Terrace Fight Ravens Fan Factor -1 (now 3)" in words(board(cast))
    game.undo()
    assert "Terrace Fight" not in board(cast)


def test_improvements_owed_and_what_a_correction_left(cast):
    with (act := cast.act()).locked():
        post(act.cause("adjustment", "Stars"), cast.home.players.get(number=1), "spp", 6)
    adjust_team(cast.act(), cast.away, {"treasury": -30_000}, "Spent twice")
    assert "Players to improve 1 Mudlarks Ready to improve: Mudlarks 1." in todo(cast)
    assert "Left unsettled 1 Ravens owe 30,000 gold" in todo(cast)


def test_the_end_of_a_season_leads_to_play_offs_and_then_to_the_next(cast):
    play(cast)
    assert "Spring is fully played" in todo(cast)
    draw_playoffs(cast.act(), cast.season, [cast.home, cast.away])
    assert "The season" not in todo(cast)
    play(cast, cast.season.matches.get(stage=Stage.PLAYOFF), scorer="away")
    assert "Spring is over Ravens are the champions. Start the next season" in todo(cast)
    assert "Champions: Ravens" in words(html("league"))
