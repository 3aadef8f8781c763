from django.urls import path

from league.pages.team import views

urlpatterns = [path("teams/<int:team_id>/", views.team_page, name="team")]
