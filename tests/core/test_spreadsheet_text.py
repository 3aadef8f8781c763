import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.core.rules.spreadsheet_text import guard, unguard


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("=SUM(A1)", "'=SUM(A1)"),
        ("+1 Ogres", "'+1 Ogres"),
        ("-Rats-", "'-Rats-"),
        ("@home", "'@home"),
        ("'=quoted", "''=quoted"),
        ("'Ard Boyz", "'Ard Boyz"),
        ("A=B", "A=B"),
    ],
)
def test_only_what_a_spreadsheet_would_run_is_guarded(name, written):
    assert guard(name) == written
    assert unguard(written) == name


@settings(derandomize=True, deadline=None)
@given(st.text("'=+-@\ta ", max_size=5))
def test_any_text_comes_back_unchanged(text):
    assert unguard(guard(text)) == text
