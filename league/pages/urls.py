from django.urls import include, path

urlpatterns = [
    path("", include("league.pages.front.urls")),
    path("", include("league.pages.dashboard.urls")),
    path("", include("league.pages.grounds.urls")),
    path("", include("league.pages.team.urls")),
    path("", include("league.pages.team_builder.urls")),
    path("", include("league.pages.rule_editor.urls")),
]
