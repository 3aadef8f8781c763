"""An installation's URLs, commands, environment variables and columns."""

import os
import re
import runpy
from importlib import import_module
from io import StringIO
from unittest.mock import patch

from django.apps import apps
from django.core.management import call_command, get_commands, load_command_class
from django.core.management.base import BaseCommand
from django.urls import URLResolver, get_resolver

from league.core.rules.cause_kinds import CauseKind
from tests.builders import make_league


def urls(resolver=None, prefix="/"):
    found = {}
    for each in (resolver or get_resolver()).url_patterns:
        # What a view calls a part of its path is its own affair.
        path = prefix + re.sub(r"<(?:(\w+):)?\w+>", _converter, str(each.pattern))
        found |= urls(each, path) if isinstance(each, URLResolver) else {path: []}
    return found


def _converter(part):
    return f"<{part[1] or 'str'}>"


def commands():
    djangos_own = options(BaseCommand().create_parser("turfwar", ""))
    return {
        name: [part for part in options(_parser(name)) if part not in djangos_own]
        for name, app in get_commands().items()
        if app.startswith(("league.", "matches", "pitches"))
    }


def _parser(name):
    return load_command_class(get_commands()[name], name).create_parser("turfwar", name)


def options(parser):
    """Such as "needs --league", "--json=", "--seed takes a value", "--when may be past"."""
    parts, places = [], iter(range(1, 100))
    for action in parser._actions:
        for flag in action.option_strings or [f"argument {next(places)}"]:
            parts.append(f"needs {flag}" if action.required else f"{flag}=")
            parts.append(f"{flag} {'is a switch' if action.nargs == 0 else 'takes a value'}")
            parts += [f"{flag} may be {choice}" for choice in action.choices or ()]
    return parts


def environment():
    """The project's variables that are read while its settings load."""
    read, get = set(), type(os.environ).__getitem__

    def watched(environ, name):
        read.add(name)
        return get(environ, name)

    with patch.object(type(os.environ), "__getitem__", watched):
        runpy.run_path(import_module("league.config.settings").__file__)
    return {name: [] for name in read if name.startswith(("TURFWAR_", "DATABASE_"))}


def cause_kinds():
    return {kind.value: [] for kind in CauseKind}


def tables():
    """With each column's place, since a spreadsheet may count on it."""
    found, league = {}, make_league()
    for name in next(each.choices for each in _parser("table")._actions if not each.option_strings):
        call_command("table", name, "--league", league.slug, stdout=(out := StringIO()))
        columns = out.getvalue().splitlines()[0].lstrip("\ufeff").split(",")
        found[name] = [f"{place}: {column}" for place, column in enumerate(columns, 1)]
    return found


def database():
    found = {}
    for model in apps.get_models():
        if not model.__module__.startswith("django."):
            meta, fields = model._meta, model._meta.concrete_fields
            found[meta.label_lower] = [f"table {meta.db_table}", *(f.column for f in fields)]
            for field in (field for field in fields if field.choices):
                values = [repr(value) for value, _ in field.flatchoices]
                found[f"{meta.label_lower}.{field.column} holds"] = values
    return found
