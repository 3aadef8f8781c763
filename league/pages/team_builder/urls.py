from django.urls import URLPattern, URLResolver, path

from league.pages.team_builder import views

urlpatterns: list[URLPattern | URLResolver] = [
    path("teams/new/", views.new_team, name="new_team"),
    path("teams/<int:team_id>/build/", views.build_roster, name="build_roster"),
]
