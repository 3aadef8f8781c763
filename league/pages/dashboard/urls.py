from django.urls import path

from league.pages.dashboard import views

urlpatterns = [
    path("dashboard/", views.dashboard, name="dashboard"),
    path("dashboard/confirm/", views.confirm_results, name="confirm_results"),
]
