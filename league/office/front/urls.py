from django.urls import path

from league.office.front import dashboard, programme

urlpatterns = [
    path("", programme.front_page, name="league"),
    path("live/", programme.live_scores, name="live_scores"),
    path("dashboard/", dashboard.dashboard, name="dashboard"),
    path("dashboard/confirm/", dashboard.confirm_results, name="confirm_results"),
]
