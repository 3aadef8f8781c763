from django.urls import include, path

from league.offline.views import keeping, logs

_IN_A_LEAGUE = [
    path("", logs.phone_logs, name="phone_logs"),
    path("send/", logs.send, name="send_phone_log"),
    path("<int:log_id>/", logs.phone_log, name="phone_log"),
    path("kits/<int:match_id>/", keeping.kit, name="match_kit"),
]

urlpatterns = [
    path("service-worker.js", keeping.service_worker, name="service_worker"),
    path("offline/", keeping.this_phone, name="this_phone"),
    path("offline/list/", keeping.packing_list, name="packing_list"),
    path("offline/files/<slug:version>/<str:name>", keeping.file, name="offline_file"),
    path("leagues/<slug:slug>/phone-logs/", include(_IN_A_LEAGUE)),
]
