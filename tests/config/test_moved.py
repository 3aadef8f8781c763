import subprocess
import sys
from importlib import import_module
from pkgutil import resolve_name

import pytest

from league.config.moved import MOVED


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_very_things_of_the_new(old):
    module, _, name = old.partition(":")
    new = resolve_name(MOVED[old])
    if name:
        assert getattr(import_module(module), name) is new
    else:
        own = {k: v for k, v in vars(new).items() if getattr(v, "__module__", "") == new.__name__}
        assert {name: getattr(import_module(module), name) for name in own} == own != {}


def test_a_name_that_never_was_is_an_import_error():
    with pytest.raises(ImportError):
        from matches.actions.mending import darn  # noqa: F401
    with pytest.raises(ImportError):
        import matches.actions.darning  # noqa: F401


def test_an_old_path_works_as_a_programs_first_import_and_with_a_star():
    code = "from matches.rules.wear import *; print(deal_matches.__module__)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed == "pitches.rules.wear\n"
