from django.urls import include, path

urlpatterns = [
    path("", include("league.office.front.urls")),
    path("", include("league.office.enrolment.urls")),
    path("", include("league.office.editor.urls")),
    path("", include("league.office.imports.urls")),
    path("", include("league.office.exports.urls")),
]
