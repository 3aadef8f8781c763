from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/", unbuilt, name="teams"),
    path("teams/<int:team_id>/", unbuilt, name="team"),
    path("teams/<int:team_id>/market/", unbuilt, name="market"),
    path("teams/<int:team_id>/statement/", unbuilt, name="statement"),
    path("players/<int:player_id>/", unbuilt, name="player"),
    path("players/<int:player_id>/improve/", unbuilt, name="improve"),
    path("leaders/", unbuilt, name="leaders"),
]
