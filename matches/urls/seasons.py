from django.urls import path

from league.core.unbuilt import unbuilt
from matches.views.season import arranging, fixtures, planning, standings

_FIXTURE, _SEASON = "fixtures/<int:match_id>/", "seasons/<int:season_id>/"

urlpatterns = [
    path("standings/", standings.standings, name="standings"),
    path("fixtures/", fixtures.fixtures, name="fixtures"),
    path("fixtures/arrange/", arranging.arrange_match, name="arrange_match"),
    path(_FIXTURE, arranging.edit_fixture, name="edit_fixture"),
    path(_FIXTURE + "swap/", arranging.swap_sides, name="swap_sides"),
    path(_FIXTURE + "forfeit/", arranging.forfeit_match, name="forfeit_match"),
    path(_FIXTURE + "call-off/", arranging.call_off, name="call_off_fixture"),
    path(_FIXTURE + "put-back/", arranging.put_back, name="put_back_fixture"),
    path("seasons/", standings.roll_of_honour, name="roll_of_honour"),
    path("seasons/new/", planning.new_season, name="new_season"),
    path(_SEASON, unbuilt, name="manage_season"),
    path(_SEASON + "redraw/", planning.redraw_season, name="redraw_season"),
    path(_SEASON + "playoffs/", unbuilt, name="playoffs"),
]
