"""The `turfwar` command, which is also `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "league.config.settings"
    # The database and its backups hold password hashes and private leagues.
    os.umask(0o077)
    execute_from_command_line(sys.argv)
