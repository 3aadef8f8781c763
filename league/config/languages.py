"""Outside a league a page is in its reader's language. `league_view` then brings the league's."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.translation import get_language_from_request

from league.config.marking import Handler
from league.core.languages import speaking, wants_english_terms
from league.core.rules.translation import ENGLISH, active_language


def in_the_readers_language(get_response: Handler) -> Handler:
    """In place of LocaleMiddleware, which would translate the API and leave its language on."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        for_programs = request.path_info.startswith("/api/")
        language = ENGLISH if for_programs else get_language_from_request(request)
        with speaking(language, wants_english_terms(request)):
            response = get_response(request)
            # An answer that names its own language is the same for every reader.
            if "Content-Language" in response:
                return response
            response["Content-Language"] = active_language()
        if not for_programs:
            patch_vary_headers(response, ("Accept-Language", "Cookie"))
        return response

    return answer
