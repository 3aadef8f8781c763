from django.urls import path

from league.pages.rule_editor import drafts, parts

urlpatterns = [
    path("rules/edit/", drafts.overview, name="edit_rules"),
    path("rules/edit/<str:place>/", parts.edit_part, name="edit_rules_part"),
    path("rules/publish/", drafts.publish, name="publish_rules"),
    path("rules/load/", drafts.load_file, name="load_rules"),
    path("rules/discard/", drafts.restart, name="discard_rules"),
    path("rules/<int:number>/restart/", drafts.restart, name="restart_rules"),
]
