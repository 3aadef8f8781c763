from django.urls import include, path

from league.config.scripts import script_messages
from league.exports.api import api

# Patterns are tried in order, so the match page's polls and taps come first.
_IN_A_LEAGUE = [
    path("", include("matches.urls")),
    path("", include("league.rulebooks.urls")),
    path("", include("league.teams.urls")),
    path("", include("league.pages.urls")),
    path("", include("league.news.urls")),
    path("", include("league.imports.urls")),
    path("", include("league.exports.urls")),
]

urlpatterns = [
    path("leagues/<slug:slug>/", include(_IN_A_LEAGUE)),
    path("", include("league.accounts.urls")),
    path("", include("league.backups.urls")),
    path("", include("league.offline.urls")),
    path("messages/<slug:language>/<slug:version>.js", script_messages, name="script_messages"),
    path("api/v1/", api.urls),
]

handler400 = "league.config.errors.bad_request"
handler403 = "league.config.errors.forbidden"
handler404 = "league.config.errors.not_found"
handler500 = "league.config.errors.server_error"
