"""A reader's own language, which a cookie keeps on each device. It needs no account."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from league.accounts.views.sessions import way_back
from league.core.languages import TERMS_COOKIE, chosen_language, wants_english_terms
from league.core.rules.translation import LANGUAGES
from league.core.web.access import FORM
from league.core.web.submitting import form_page, posted


class LanguageForm(forms.Form):
    language = forms.ChoiceField(
        label=gettext_lazy("Show the pages in"),
        choices=[("", gettext_lazy("Each league’s own language")), *LANGUAGES.items()],
        required=False,
        widget=forms.RadioSelect,
    )
    english_terms = forms.BooleanField(
        label=gettext_lazy("Keep the game’s terms in English"),
        help_text=gettext_lazy(
            "These are the names of races, positions, skills, injuries and inducements."
        ),
        required=False,
    )


@require_http_methods(FORM)
def choose_language(request: HttpRequest) -> HttpResponse:
    now = {
        "language": chosen_language(request) or "",
        "english_terms": wants_english_terms(request),
    }
    form = LanguageForm(posted(request), initial=now)
    if not form.is_valid():
        lead = _("Your choice is kept on this device. A match log stays in its league’s language.")
        return form_page(request, form, _("Language"), _("Save"), lead=lead, back=way_back(request))
    response = redirect(way_back(request))
    _remember(response, settings.LANGUAGE_COOKIE_NAME, form.cleaned_data["language"])
    _remember(response, TERMS_COOKIE, "1" if form.cleaned_data["english_terms"] else "")
    return response


def _remember(response: HttpResponse, cookie: str, value: str) -> None:
    if value:
        age, secure = settings.LANGUAGE_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(cookie, value, age, secure=secure, samesite="Lax")
    else:
        response.delete_cookie(cookie)
