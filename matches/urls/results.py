from django.urls import URLPattern, URLResolver, path

from league.core.unbuilt import unbuilt
from matches.views.results import settling

urlpatterns: list[URLPattern | URLResolver] = [
    path("matches/<int:match_id>/paper/", unbuilt, name="paper_result"),
    path("matches/<int:match_id>/correct/", unbuilt, name="correct_match"),
    path("causes/<int:cause_id>/settle/", settling.settle_purchase, name="settle_purchase"),
]
