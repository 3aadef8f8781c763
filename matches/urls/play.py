from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("matches/<int:match_id>/", unbuilt, name="match"),
    path("causes/<int:cause_id>/", unbuilt, name="cause"),
]
