from django.urls import path

from league.exports import views

urlpatterns = [
    path("export/", views.export, name="export"),
    path("export/token/", views.renew_api_token, name="renew_api_token"),
    path("export/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("tables/<slug:name>.<slug:extension>", views.table, name="table"),
    path("competitions/<int:competition_id>/naf.xml", views.naf_report, name="naf_report"),
    path("teams/<int:team_id>/calendar/", views.team_calendar, name="team_calendar"),
    path("teams/<int:team_id>/calendar/token/", views.renew_calendar_token, name="renew_calendar"),
    path("teams/<int:team_id>/calendar.ics", views.team_feed, name="team_feed"),
]
