from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt

urlpatterns: list[URLPattern | URLResolver] = [
    path("", unbuilt, name="league"),
    path("dashboard/", unbuilt, name="dashboard"),
]
