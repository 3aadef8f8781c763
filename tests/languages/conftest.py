import pytest
from django.urls import get_resolver

from league.core.rules import translation
from league.core.rules.terms import all_terms
from league.core.web.scripts import messages_version
from league.offline import bundle, packing
from tests.languages.pseudo import PSEUDO, disguised, pseudo_catalogue


@pytest.fixture
def pseudo(settings, monkeypatch, tmp_path):
    """The site has the pseudo-language, and speaks it outside any league."""
    # Some modules list the languages as they are imported, and must not keep this one.
    assert get_resolver().url_patterns
    file = tmp_path / PSEUDO / "LC_MESSAGES" / "django.mo"
    file.parent.mkdir(parents=True)
    file.write_bytes(pseudo_catalogue())
    for term in all_terms():
        monkeypatch.setitem(term.names, PSEUDO, disguised(term.english))
    monkeypatch.setitem(translation.LANGUAGES, PSEUDO, "Ψευδο")
    monkeypatch.setattr(translation, "LOCALE", tmp_path)
    translation.catalogue.cache_clear()
    settings.FORMAT_MODULE_PATH = [settings.FORMAT_MODULE_PATH, "tests.languages.formats"]
    settings.LANGUAGES = list(translation.LANGUAGES.items())
    settings.LOCALE_PATHS, settings.LANGUAGE_CODE = [tmp_path], PSEUDO
    yield PSEUDO
    # Each of these may have been worked out with it.
    for remembered in (
        translation.catalogue,
        messages_version,
        bundle.assets,
        bundle.packed,
        bundle.packed_language,
        bundle.version,
        packing._sizes,
    ):
        remembered.cache_clear()
