from django.urls import path

from league.backups import views

urlpatterns = [
    path("site/backups/", views.backups_page, name="backups"),
    path("site/backups/download/", views.download_backup, name="download_backup"),
    path("site/load/", views.load_league, name="load_league"),
    path("leagues/<slug:slug>/export/archive/", views.archive, name="archive"),
]
