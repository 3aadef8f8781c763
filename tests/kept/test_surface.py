"""What each release offered to programs is still there. Never change its file to make this pass.

A promised Python name that moves is entered in league/config/moved.py.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Literal

import pytest
from msgspec import defstruct

from tests.kept.surface import names, requests, site, stored
from tests.kept.surface.comparing import breaks

FILES = sorted(Path(__file__).with_name("surface").glob("*.json"))
SURFACES = {file.stem: json.loads(file.read_text("utf-8")) for file in FILES}


def hold(**sections):
    lost = [
        f"{title} of {release}: {each}"
        for title, now in sections.items()
        for release, surface in SURFACES.items()
        for each in breaks(surface[title.replace("_", " ")], now)
    ]
    assert not lost, "\n".join(lost)


def test_a_release_is_pinned():
    assert all(SURFACES["1.0.0"].values())


def test_its_python_names_import_and_take_their_arguments():
    hold(python=names.look_up({name for each in SURFACES.values() for name in each["python"]}))


def test_its_urls_commands_variables_and_database_columns_are_there():
    hold(
        urls=site.urls(),
        commands=site.commands(),
        environment=site.environment(),
        database=site.database(),
    )


def test_its_stored_tags_fields_and_defaults_are_there():
    hold(stored=stored.take())


def test_its_form_fields_are_read_and_its_causes_and_tables_are_written(db):
    asked = requests.take()
    hold(form_fields=asked.fields, cause_kinds=asked.cause_kinds, tables=site.tables(asked.league))


@pytest.mark.parametrize(
    ("now", "said"),
    [
        (lambda act, team, cost=1, *, why: 0, []),
        (lambda act, team=None, cost=1, extra=0, *, why="", more=0: 0, []),
        (lambda act, club, cost=1, *, why: 0, ["2: team", "needs team", "now needs club"]),
        (lambda team, act, cost=1, *, why: 0, ["1: act", "2: team"]),
        (lambda act, team, cost=2, *, why: 0, ["cost=1"]),
        (lambda act, team, *, cost=1, why: 0, ["3: cost"]),
        (lambda act, team, cost=1: 0, ["needs why"]),
        (lambda act, team, cost=1, *, why, when: 0, ["now needs when"]),
    ],
)
def test_a_changed_argument_is_named(now, said):
    def then(act, team, cost=1, *, why): ...

    then.__module__ = now.__module__ = "league"
    check_said(breaks({"buy": names.arguments(then)}, {"buy": names.arguments(now)}), said)


def test_a_missing_module_name_or_member_is_named():
    gone = ["matches.actions.no", "matches.models:No", "matches.queries.log:MatchLog.no"]
    then = {name: [] for name in (*gone, "matches.queries.log:MatchLog.events")}
    assert breaks(then, names.look_up(then)) == [f"{name} is gone" for name in gone]


@pytest.mark.parametrize(
    ("tag", "fields", "said"),
    [
        ("hit", [("by", Literal["rock", "fan"] | None, "rock"), ("hard", bool, False)], []),
        ("struck", [("by", Literal["rock", "fan"], "rock")], ["hit is gone", "by holds is gone"]),
        ("hit", [("by", Literal["rock", "fan"], "fan")], ["by='rock'"]),
        ("hit", [("by", Literal["rock"], "rock")], ["'fan'"]),
        ("hit", [("hard", bool), ("by", Literal["rock", "fan"], "rock")], ["now needs hard"]),
    ],
)
def test_a_changed_stored_shape_is_named(tag, fields, said):
    then = defstruct("Hit", [("by", Literal["rock", "fan"], "rock")], tag="hit")
    now = defstruct("Renamed", fields, tag=tag)
    check_said(breaks(stored.describe(then, "", {}), stored.describe(now, "", {})), said)


def test_a_changed_flag_is_named():
    then, now = ArgumentParser(), ArgumentParser()
    then.add_argument("--when", choices=["past", "now"])
    now.add_argument("--when", choices=["now", "soon"])
    now.add_argument("--league", required=True)
    found = breaks({"import": site.options(then)}, {"import": site.options(now)})
    assert found == ["import has lost “--when may be past”", "import now needs --league"]


def check_said(found, said):
    assert len(found) == len(said), found
    assert all(words in sentence for words, sentence in zip(said, found, strict=True)), found
