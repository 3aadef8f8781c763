from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("matches/<int:match_id>/print/", unbuilt, name="match_sheet"),
]
