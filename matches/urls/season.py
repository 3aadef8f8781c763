from django.urls import path

from matches.views.season import (
    arranging,
    entries,
    fixtures,
    leaders,
    managing,
    planning,
    playoffs,
    removing,
    standings,
)

_FIXTURE, _SEASON = "fixtures/<int:match_id>/", "seasons/<int:season_id>/"

urlpatterns = [
    path("standings/", standings.standings, name="standings"),
    path("leaders/", leaders.leaders, name="leaders"),
    path("fixtures/", fixtures.fixtures, name="fixtures"),
    path("fixtures/arrange/", arranging.arrange_match, name="arrange_match"),
    path(_FIXTURE, arranging.edit_fixture, name="edit_fixture"),
    path(_FIXTURE + "swap/", arranging.swap_sides, name="swap_sides"),
    path(_FIXTURE + "forfeit/", arranging.forfeit_match, name="forfeit_match"),
    path(_FIXTURE + "call-off/", arranging.call_off, name="call_off_fixture"),
    path(_FIXTURE + "put-back/", arranging.put_back, name="put_back_fixture"),
    path("seasons/", standings.roll_of_honour, name="roll_of_honour"),
    path("seasons/new/", planning.new_season, name="new_season"),
    path(_SEASON, managing.manage_season, name="manage_season"),
    path(_SEASON + "settings/", managing.settings, name="season_settings"),
    path(_SEASON + "remove/", removing.remove_season, name="remove_season"),
    path("teams/<int:team_id>/remove/", removing.remove_team, name="remove_team"),
    path(_SEASON + "deadlines/", managing.deadlines, name="season_deadlines"),
    path(_SEASON + "points/", managing.terms, name="season_points"),
    path(_SEASON + "dock/", managing.dock, name="dock_points"),
    path("dockings/<int:docking_id>/lift/", managing.lift, name="lift_docking"),
    path(_SEASON + "enter/", entries.late_entry, name="late_entry"),
    path(_SEASON + "withdraw/", entries.withdraw, name="withdraw_team"),
    path(_SEASON + "reinstate/<int:team_id>/", entries.reinstate, name="reinstate_team"),
    path(_SEASON + "strike/<int:team_id>/", entries.strike, name="strike_results"),
    path(_SEASON + "redraw/", planning.redraw_season, name="redraw_season"),
    path(_SEASON + "playoffs/", playoffs.playoffs, name="playoffs"),
    path(_SEASON + "playoffs/draw/", playoffs.draw, name="draw_playoffs"),
    path(_SEASON + "playoffs/scrap/", playoffs.scrap, name="scrap_playoffs"),
    path(_SEASON + "playoffs/let-stand/", playoffs.let_stand, name="let_playoffs_stand"),
]
