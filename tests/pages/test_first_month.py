"""Worn starting grounds, filling divisions, and folding quiet grounds."""

from django.urls import reverse

from league.core.rules.cup import Cup, typed
from matches.views.season.plan_form import PlanForm
from pitches.actions.groundskeeping import adjust_ground
from pitches.rules.first_wear import first_wear
from tests.builders import make_team
from tests.pages.helpers import html, words
from tests.teams.helpers import fresh


def test_a_roof_keeps_out_the_first_weather_too():
    def wear(roof):
        dice = Cup(typed({"cut": 7, "track": 4, "level": 18}))
        return [each[:2] for each in first_wear(roof, None, dice)]

    assert (wear("open"), wear("dome")) == ([("cut", 7), ("wet", 18)], [("cut", 7)])


def test_new_pitches_are_rolled_for_once_and_in_public(client, cast):
    worn, new = cast.home.ground, cast.away.ground
    adjust_ground(cast.act(), worn, "Moles", dry=1)
    client.force_login(cast.commissioner)
    page = reverse("start_worn", args=["mud"])
    assert page in html("grounds", cast.commissioner)
    rolls = client.post(page, {"key": "once"}).url
    levels = fresh(new).levels
    assert client.post(page, {"key": "once"}).url == rolls
    assert "had wear already" in client.post(page, {"key": "again"}).text
    assert (fresh(new).levels, sum(fresh(worn).levels.values())) == (levels, 1)
    client.logout()
    shown = words(client.get(rolls).text)
    assert f"2d6: {new.cut} 0 {new.cut}" in shown
    assert f"3d6: {max(new.dry, new.wet, new.icy)} 0" in shown


def test_divisions_are_filled_by_value_or_by_the_draw(cast):
    rich = {make_team(cast.league, name, rerolls=2) for name in ("Newts", "Zebras")}

    def top(fill, draw):
        data = {f"team_{team.pk}": "in" for team in (cast.home, cast.away, *rich)}
        data |= {"name": "Next", "schedule": "open", "round_days": 7, "divisions": 2}
        form = PlanForm(data | {"fill": fill, "draw": draw}, cast.league, None, again=False)
        assert form.is_valid()
        return frozenset(form.line_up[0])

    assert top("value", 1) == top("value", 2) == rich
    assert top("random", 1) == top("random", 1)
    assert len({top("random", draw) for draw in range(1, 8)}) > 2


def test_the_dashboard_folds_away_a_quiet_ground(cast):
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=10)
    grounds = html("dashboard", cast.commissioner).split("the worst first")[1]
    shown, folded = grounds.split("</details>")[0].split("1 ground with every")
    assert [cast.home.ground.name in part for part in (shown, folded)] == [True, False]
    assert cast.away.ground.name in folded
