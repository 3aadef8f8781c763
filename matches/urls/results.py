from django.urls import URLPattern, URLResolver, path

from matches.views.results import correcting, paper, settling

_MATCH = "matches/<int:match_id>/"

urlpatterns: list[URLPattern | URLResolver] = [
    path(_MATCH + "paper/", paper.paper_result, name="paper_result"),
    path(_MATCH + "correct/", correcting.correct_match, name="correct_match"),
    path(_MATCH + "void/", correcting.void_match, name="void_match"),
    path(_MATCH + "take-back/<int:number>/", correcting.take_back, name="take_back_correction"),
    path("corrections/", correcting.corrections, name="corrections"),
    path("causes/<int:cause_id>/settle/", settling.settle_purchase, name="settle_purchase"),
]
