import os
import tempfile
from contextlib import contextmanager

import django
from django.core.management import call_command


@contextmanager
def scratch_site():
    """Django, migrated, in a temporary data folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["TURFWAR_DATA"] = folder
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        yield
