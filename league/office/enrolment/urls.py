from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/new/", unbuilt, name="new_team"),
    path("teams/<int:team_id>/build/", unbuilt, name="build_roster"),
]
