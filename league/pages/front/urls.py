from django.urls import path

from league.pages.front import views

urlpatterns = [
    path("", views.front_page, name="league"),
    path("live/", views.live_scores, name="live_scores"),
]
