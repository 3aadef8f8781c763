from django.urls import URLPattern, URLResolver, path

from matches.views.log import causes
from matches.views.results import (
    clashes,
    corrections,
    match_sheet,
    paper,
    picture,
    purchases,
    write_ups,
)

_MATCH = "matches/<int:match_id>/"

urlpatterns: list[URLPattern | URLResolver] = [
    path(_MATCH + "print/", match_sheet.match_sheet, name="match_sheet"),
    path(_MATCH + "paper/", paper.paper_result, name="paper_result"),
    path(_MATCH + "correct/", corrections.correct_match, name="correct_match"),
    path(_MATCH + "void/", corrections.void_match, name="void_match"),
    path(_MATCH + "take-back/<int:number>/", corrections.take_back, name="take_back_correction"),
    path(_MATCH + "write-up/<str:side>/", write_ups.write_up, name="write_up"),
    path(_MATCH + "write-up/<str:side>/remove/", write_ups.remove_write_up, name="remove_write_up"),
    path("corrections/", corrections.corrections, name="corrections"),
    path("causes/<int:cause_id>/", causes.cause_page, name="cause"),
    path("clashes/<int:clash_id>/", clashes.settle_clash, name="settle_clash"),
    path("causes/<int:cause_id>/settle/", purchases.settle_purchase, name="settle_purchase"),
    path("matches/<int:match_id>/result.svg", picture.result_picture, name="result_picture"),
]
