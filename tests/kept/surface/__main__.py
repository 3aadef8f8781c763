"""Write down the surface of the checkout in the current folder. Do it once, at its release."""

import json
import logging
import os
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path

import django
from django.test.utils import setup_databases, setup_test_environment, teardown_databases


def take():
    from . import site, stored

    return {
        "urls": site.urls(),
        "cause kinds": site.cause_kinds(),
        "commands": site.commands(),
        "environment": site.environment(),
        "tables": site.tables(),
        "database": site.database(),
        "stored": stored.take(),
    }


def as_text(surface):
    """JSON with a line for each name."""
    sections = []
    for title, section in surface.items():
        lines = (f"  {json.dumps(name)}: {json.dumps(section[name])}" for name in sorted(section))
        sections.append(f'"{title}": {{\n' + ",\n".join(lines) + "\n}")
    return "{\n" + ",\n".join(sections) + "\n}\n"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="for a version that is not out yet")
    replace = parser.parse_args().replace
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    file = Path(__file__).with_name(f"{project['project']['version']}.json")
    if file.exists() and not replace:
        sys.exit(f"{file} exists. If that version is not out yet, add --replace.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    logging.disable(logging.WARNING)
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        file.write_text(as_text(take()), encoding="utf-8")
    finally:
        teardown_databases(databases, verbosity=0)
    print(f"Kept in {file}")


if __name__ == "__main__":
    main()
