"""What the pages are measured against: read the login, run one query, render 20 rows."""

from django.http import HttpResponse
from django.template import engines
from django.urls import path

from league.config import urls
from league.teams.models import Player

PAGE = engines["django"].from_string(
    "<!doctype html><title>Floor</title><p>{{ user }}</p><table>{% for player in players %}"
    "<tr><td>{{ player.number }}</td><td>{{ player.name }}</td><td>{{ player.position }}</td>"
    "<td>{{ player.spp }}</td></tr>{% endfor %}</table>"
)


def floor(request):
    return HttpResponse(PAGE.render({"user": request.user, "players": Player.objects.all()[:20]}))


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
