"""The routes that lie outside any league."""

from django.urls import path

from league.office.exports.api import api
from league.office.exports.views import owner

urlpatterns = [
    path("api/v1/", api.urls),
    path("site/backups/", owner.backups_page, name="backups"),
    path("site/backups/download/", owner.download_backup, name="download_backup"),
    path("site/load/", owner.load_league, name="load_league"),
]
