from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt
from league.office.exports.views import downloads

urlpatterns: list[URLPattern | URLResolver] = [
    path("export/", unbuilt, name="export"),
    path("tables/<slug:name>.<slug:extension>", downloads.table, name="table"),
    path("teams/<int:team_id>/calendar/", unbuilt, name="team_calendar"),
]
