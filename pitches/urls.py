from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("grounds/", unbuilt, name="grounds"),
    path("grounds/<int:ground_id>/", unbuilt, name="ground"),
]
