"""What was previewed is saved only if its outcome is still the same."""

from league.core.models import User
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import start_season
from matches.models import Playoff, Season
from matches.rules.season.schedule import Plan
from tests.builders import act_in
from tests.matches.results.helpers import Desk, shifts
from tests.matches.season.helpers import beat, words


def test_a_result_that_changes_who_is_promoted_brings_a_new_preview(boss):
    a, b, c, d = boss.teams.values()
    season = start_season(act_in(boss.league), divisions=[[a, b], [c, d]])
    text, agreed = boss.preview("new_season")
    assert "C Promoted" in text
    beat(season, "D", "C")
    again = boss.post("new_season", **agreed)
    assert "changed after its last preview" in words(again) and "D Promoted" in words(again)
    assert Season.objects.count() == 1
    agreed["save"] = again.context["preview"]["digest"]
    assert boss.post("new_season", **agreed).status_code == 302
    assert Season.objects.last().entries.get(team=d).division == 1


def test_play_offs_are_saved_after_a_result_only_if_the_seeds_stand(boss, season):
    _, agreed = boss.preview("draw_playoffs", season, size=2)
    beat(season, "D", "C")
    assert boss.post("draw_playoffs", season, **agreed).status_code == 200
    assert not Playoff.objects.exists()
    _, agreed = boss.preview("draw_playoffs", season, size=2)
    beat(season, "D", "C")
    assert boss.post("draw_playoffs", season, **agreed).status_code == 302


def test_a_corrected_or_voided_final_says_that_the_champions_change(boss):
    season = start_season(act_in(boss.league), "Spring", Plan(legs=0))
    draw_playoffs(act_in(boss.league), season, [boss.teams["A"], boss.teams["B"]])
    desk = Desk(boss.league.memberships.get().user, beat(season, "A", "B"))
    corrected = shifts(desk.preview("correct_match", home=0, away=1), "Honours")
    assert corrected == {"Spring": {"Champions": ("A", "B"), "Runners-up": ("B", "A")}}
    assert shifts(desk.preview("void_match"), "Honours")["Spring"]["Champions"] == ("A", "nobody")


def test_a_demo_account_cannot_grow_its_league_past_the_quota(boss, monkeypatch):
    monkeypatch.setattr("league.core.web.submitting.DEMO_QUOTA", 2)
    for name in ("Spring", "Summer"):
        start_season(act_in(boss.league), name, Plan(legs=0))
    _, agreed = boss.preview("new_season")
    User.objects.update(demo_league=boss.league)
    assert "A demo holds 2 of these at most" in words(boss.post("new_season", **agreed))
    assert Season.objects.count() == 2
