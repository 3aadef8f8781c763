from django.urls import URLPattern, URLResolver, path

from league.teams.views import adjusting, looks, market, players, recovery, teams

TEAM, PLAYER = "teams/<int:team_id>/", "players/<int:player_id>/"

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/", teams.teams, name="teams"),
    path("graveyard/", teams.graveyard, name="graveyard"),
    path(TEAM + "statement/", teams.statement, name="statement"),
    path(TEAM + "print/", teams.print_roster, name="print_roster"),
    path(TEAM + "former/", teams.former_players, name="former_players"),
    path(TEAM + "market/", market.market, name="market"),
    path(TEAM + "raise/", market.raise_dead, name="raise_dead"),
    path(TEAM + "buy/", market.buy, name="buy_for_team"),
    path(TEAM + "give-up/", market.dismiss, name="dismiss_staff"),
    path(TEAM + "take-back/<int:cause_id>/", market.take_back, name="take_back_purchase"),
    path(TEAM + "recovery/", recovery.recovery, name="recovery"),
    path(TEAM + "edit/", adjusting.edit_team, name="edit_team"),
    path(TEAM + "look/", looks.edit_look, name="edit_look"),
    path(TEAM + "crest/", looks.crest, name="crest"),
    path(TEAM + "adjust/", adjusting.adjust_team, name="adjust_team"),
    path(TEAM + "opening/", adjusting.opening_values, name="team_opening"),
    path(PLAYER, players.player, name="player"),
    path(PLAYER + "edit/", players.edit_player, name="edit_player"),
    path(PLAYER + "epitaph/", players.epitaph, name="epitaph"),
    path(PLAYER + "improve/", players.improve, name="improve"),
    path(PLAYER + "choose/", players.choose_improvement, name="choose_improvement"),
    path(PLAYER + "hire/", market.hire_journeyman, name="hire_journeyman"),
    path(PLAYER + "release/", market.release, name="release_player"),
    path(PLAYER + "retire/", market.retire, name="retire_player"),
    path(PLAYER + "rest/", market.rest, name="rest_player"),
    path(PLAYER + "captain/", market.name_captain, name="name_captain"),
    path(PLAYER + "adjust/", adjusting.adjust_player, name="adjust_player"),
    path(PLAYER + "settle/", adjusting.settle, name="settle_improvement"),
]
