from django.urls import URLPattern, URLResolver, path

from matches.views.leaders import leaders

urlpatterns: list[URLPattern | URLResolver] = [path("leaders/", leaders, name="leaders")]
