"""A table that we wrote, brought in again through the importer."""

import pytest
from django.urls import reverse

from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from tests.builders import act_in, make_league, make_team
from tests.exports.helpers import run, table
from tests.playing import Scripted

NAMES = ["=1+1", "+Plus", "-Minus", "@Home", "'=Quoted", 'Ünï, "A"; B']


def without(rows, *columns):
    return [{name: row[name] for name in row if name not in columns} for row in rows]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_names_and_figures_come_back_unchanged(db, client, tmp_path, extension):
    def bring(command, name, *options):
        path = tmp_path / f"{name}.{extension}"
        path.write_bytes(client.get(reverse("table", args=["mud", name, extension])).getvalue())
        run(command, path, "--league", "copy", *options)

    league = make_league()
    teams = [make_team(league, name, players=11 * (at < 2)) for at, name in enumerate(NAMES)]
    season = create_season(act_in(league), "=Spring")
    first, *_ = [
        add_fixture(act_in(league), season, *teams[at : at + 2], round=1) for at in (0, 2, 4)
    ]
    Scripted(first).start().kickoff(54, turns=1, cut=3).touchdown("home", 3).finish()

    bring("import_results", "fixtures", "--when", "current")
    bring("import_openings", "teams")
    bring("import_openings", "grounds")
    assert sorted(row["team"] for row in table("teams", league="copy")) == sorted(NAMES)
    for name, apart in [
        ("fixtures", ["ground"]),
        ("standings", []),
        ("teams", ["team_value"]),
        ("grounds", ["kickoffs_per_match", "closing_chance"]),
    ]:
        assert without(table(name, league="copy"), *apart) == without(table(name), *apart)
    run("audit")
