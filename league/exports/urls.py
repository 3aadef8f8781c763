from django.urls import path

from league.exports.views import downloads, feeds

urlpatterns = [
    path("export/", feeds.export, name="export"),
    path("export/token/", feeds.renew_api_token, name="renew_api_token"),
    path("export/tokens/<int:token_id>/revoke/", feeds.revoke_token, name="revoke_token"),
    path("tables/<slug:name>.<slug:extension>", downloads.table, name="table"),
    path("teams/<int:team_id>/calendar/", feeds.team_calendar, name="team_calendar"),
    path("teams/<int:team_id>/calendar/token/", feeds.renew_calendar_token, name="renew_calendar"),
    path("teams/<int:team_id>/calendar.ics", feeds.team_feed, name="team_feed"),
]
