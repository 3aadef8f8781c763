from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils.module_loading import import_string

from league.offline.phone.settings import SITE


def needs_signal(request: HttpRequest, **parts: object) -> HttpResponse:
    raise Http404


urlpatterns = [
    path(route, import_string(view) if view else needs_signal, name=name)
    for route, name, view in SITE["routes"]
]
