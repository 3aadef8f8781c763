"""Serving the scripts' messages, which gives them `gettext`, `ngettext` and `interpolate`."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from league.config.static import FOR_GOOD
from league.core.languages import speaking
from league.core.rules.translation import LANGUAGES
from league.core.web.scripts import messages_version


@require_safe
def script_messages(request: HttpRequest, language: str, version: str) -> HttpResponse:
    """A page from before an upgrade gets the present messages, which its browser must not keep."""
    if language not in LANGUAGES:
        raise Http404
    with speaking(language):
        response = JavaScriptCatalog(packages=["league.core"]).get(request)
    response["Content-Language"] = language
    response["Cache-Control"] = FOR_GOOD if version == messages_version(language) else "no-cache"
    return response
