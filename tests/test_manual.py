"""The manual names every command, option, setting and column."""

import re
from argparse import ArgumentParser
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class

from league.backups import backups
from league.exports.tables import TABLES

ROOT = Path(__file__).parents[1]
DATA, HOSTING = ((ROOT / "docs" / name).read_text("utf-8") for name in ("data.md", "hosting.md"))
APPS = ("league", "matches", "pitches")
COMMANDS = {name: app for name, app in get_commands().items() if app.startswith(APPS)}


def rows_under(heading):
    section = DATA.split(f"# {heading}\n")[1].split("\n#")[0]
    return dict(re.findall(r"^(?=\| `([^ `]+))(.*)", section, re.MULTILINE))


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def test_the_commands_listed_are_the_commands():
    assert sorted(rows_under("Commands")) == sorted(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_options_are_listed(name):
    parser = ArgumentParser(add_help=False)
    load_command_class(COMMANDS[name], name).add_arguments(parser)
    real, listed = options_in(parser.format_usage()), options_in(rows_under("Commands")[name])
    shared = options_in(str(rows_under("Import options"))) if "--dry-run" in real else set()
    assert listed <= real <= listed | shared


def test_the_settings_listed_are_those_that_are_read():
    sources = (path for app in APPS for path in (ROOT / app).rglob("*.py"))
    source = "".join(path.read_text("utf-8") for path in sources)
    read = set(re.findall(r'(?:environ\.get\(|environ\[|getenv\()"(\w+)"', source))
    listed = set(re.findall(r"^\| `([A-Z_]+)` \|", HOSTING, re.MULTILINE))
    assert read - {"DJANGO_SETTINGS_MODULE"} == listed != set()


def test_the_columns_listed_are_the_tables():
    listed = {name: row.split(" | ")[-1].strip("| ") for name, row in rows_under("Tables").items()}
    assert listed == {name: ", ".join(table.columns) for name, table in TABLES.items()}


def test_the_number_of_backups_kept_is_stated():
    stated = re.findall(r"^\| `([\w-]+)-\*\.backup` .* (\d+) \|$", DATA, re.MULTILINE)
    assert {sort: int(number) for sort, number in stated} == backups.KEPT
