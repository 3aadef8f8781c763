"""Each release's addresses, commands, columns and stored shapes are still there."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Literal

import pytest
from msgspec import defstruct

from tests.kept.surface import site, stored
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


def test_its_urls_commands_variables_and_database_columns_are_there():
    hold(
        urls=site.urls(),
        commands=site.commands(),
        environment=site.environment(),
        database=site.database(),
    )


def test_its_stored_tags_fields_and_defaults_are_there():
    hold(stored=stored.take())


def test_its_kinds_of_cause_and_its_tables_are_there(db):
    hold(cause_kinds=site.cause_kinds(), tables=site.tables())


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
