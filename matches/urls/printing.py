from django.urls import path

from matches.views import printing

urlpatterns = [
    path("matches/<int:match_id>/print/", printing.match_sheet, name="match_sheet"),
]
