from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("standings/", unbuilt, name="standings"),
    path("fixtures/", unbuilt, name="fixtures"),
    path("seasons/new/", unbuilt, name="new_season"),
]
