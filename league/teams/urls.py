from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/", unbuilt, name="teams"),
    path("teams/<int:team_id>/", unbuilt, name="team"),
    path("players/<int:player_id>/", unbuilt, name="player"),
    path("leaders/", unbuilt, name="leaders"),
]
