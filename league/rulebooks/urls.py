from django.urls import path

from league.rulebooks import views

urlpatterns = [
    path("rules/", views.house_rules, name="rules"),
    path("rules/versions/", views.versions, name="rule_versions"),
    path("rules/<int:number>/", views.house_rules, name="rules_version"),
    path("rules/<int:number>/base-game/", views.base_game, name="base_game"),
    path("rules/<int:number>/changes/", views.version_changes, name="rule_changes"),
    path("rules/<int:number>/download/", views.download, name="download_rules"),
]
