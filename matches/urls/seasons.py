from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("standings/", unbuilt, name="standings"),
    path("fixtures/", unbuilt, name="fixtures"),
    path("fixtures/<int:match_id>/", unbuilt, name="edit_fixture"),
    path("fixtures/arrange/", unbuilt, name="arrange_match"),
    path("seasons/<int:season_id>/playoffs/", unbuilt, name="playoffs"),
    path("seasons/new/", unbuilt, name="new_season"),
]
