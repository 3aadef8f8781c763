"""What holds for all of a season's pages."""

from datetime import date

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.core.models import Cause
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.points import dock_points
from matches.actions.season.seasons import start_season
from matches.urls.season import urlpatterns
from tests.builders import act_in
from tests.matches.season.helpers import Site, beat, make_teams, refused
from tests.walk.expected import PAGE, PEOPLE, RIGHTS


def test_a_coach_of_no_team_changes_nothing_and_no_junk_breaks_a_page(cast):
    docking = dock_points(cast.act(), cast.season, cast.home, 1, "Late")
    rows = {"match_id": cast.match, "season_id": cast.season, "team_id": cast.home}
    rows["docking_id"] = docking
    office = Site(cast.league, cast.commissioner)
    others = [Site(cast.league, user) for user in (None, cast.rival, cast.outsider)]
    for pattern in urlpatterns:
        page = (pattern.name, *(rows[name] for name in pattern.pattern.converters))
        causes = Cause.objects.count()
        for site, expected in zip(others, (302, 403, 403), strict=True):
            if RIGHTS[pattern.name] == (PEOPLE, PAGE):
                assert site.get(*page).status_code == 200
            elif pattern.name not in ("manage_season", "arrange_match"):
                assert site.post(*page).status_code == expected, page
        response = office.get(*page)
        assert response.status_code in (200, 405), page
        if response.status_code == 200 and "form" in (response.context or ()):
            junk = dict.fromkeys(response.context["form"].fields, "9" * 400)
            assert office.post(*page, **junk).status_code == 422, page
        assert Cause.objects.count() == causes


def queries(site, *page):
    with CaptureQueriesContext(connection) as made:
        assert site.get(*page).status_code == 200
    return len(made)


def test_no_page_makes_more_queries_as_the_league_grows(boss):
    def counts():
        season = start_season(act_in(boss.league))
        beat(season, "A", "B")
        teams = [entry.team for entry in season.entries.all()]
        draw_playoffs(act_in(boss.league), season, teams)
        cache.clear()
        pages = [("standings",), ("fixtures",), ("roll_of_honour",), ("new_season",)]
        pages += [(name, season) for name in ("playoffs", "manage_season", "draw_playoffs")]
        return [queries(boss, *page) for page in pages]

    small = counts()
    make_teams(boss.league, "EFGHI")
    assert counts() == small


def test_the_standings_take_one_query_until_something_happens(boss, season):
    visitor = Site(boss.league)
    assert "Run the season" in boss.text("standings")
    assert "Run the season" not in visitor.text("standings")
    assert queries(visitor, "standings") == 1
    beat(season, "D", "A", (4, 0))
    assert "1 D 1 1 0 0 4–0" in visitor.text("standings")


def test_the_champions_of_a_season_without_play_offs_are_named_when_it_is_over(boss):
    a, b = boss.teams["A"], boss.teams["B"]
    season = start_season(act_in(boss.league), divisions=[[a, b]])
    beat(season, "B", "A")
    assert "Top of the table" not in boss.text("standings")
    beat(season, "B", "A")
    text = boss.text("standings")
    assert "Top of the table B" in text and "Champions" not in text
    start_season(act_in(boss.league))
    assert "Champions B" in boss.text("standings", season=season.pk)


@pytest.mark.parametrize(("days", "last"), [("", None), (7, date(2030, 1, 22))])
def test_a_rounds_deadline_moves_alone_or_with_the_later_ones(boss, season, days, last):
    boss.post("season_deadlines", season, round=3, deadline="2030-01-01", days=days)
    deadlines = dict(season.matches.values_list("round", "deadline"))
    assert (deadlines[2], deadlines[3], deadlines[6]) == (None, date(2030, 1, 1), last)
    assert refused(
        boss.post("season_deadlines", season, round=7, deadline="2030-01-01"), "no match"
    )


def test_a_season_and_its_divisions_are_renamed(boss):
    a, b, c, d = boss.teams.values()
    season = start_season(act_in(boss.league), divisions=[[a, b], [c, d]])
    boss.send("season_settings", season, name="Winter", division_2="The Swamp")
    text = boss.text("standings")
    assert "Winter Standings" in text and "The Swamp" in text
