import io

import pytest
from django.core.management import CommandError, call_command

from league.core.models import League
from league.teams.models import Team
from matches.models import Match
from tests.imports.helpers import FIVE, SAMPLES, totals

pytestmark = pytest.mark.django_db


def run(command, file, *options):
    out = io.StringIO()
    call_command(command, str(SAMPLES / file), "--league", "old-fen", *options, stdout=out)
    return out.getvalue()


def test_the_commands_make_the_league_and_fill_it():
    assert "4 new results and 1 new fixture" in run(
        "import_results", "five-plain.csv", "--season", "S"
    )
    assert "team value 1,020,000" in run("import_roster", "team-sheet.csv")
    run("import_openings", "teams.csv", "--date", "2024-01-01")
    league = League.objects.get(slug="old-fen", name="Old Fen")
    assert totals(league) == FIVE
    assert Team.objects.get(name="Mudlarks").treasury == 120_000


def test_a_dry_run_leaves_nothing_behind():
    said = run("import_results", "five-plain.csv", "--season", "S", "--dry-run")
    assert "4 new results" in said
    assert not League.objects.exists()


def test_a_question_names_its_option_and_a_refusal_makes_no_league(tmp_path):
    file = tmp_path / "results.csv"
    file.write_text("date,x,y,z\n01/02/2024,A,B,1-0\n02/02/2024,B,A,1-0")
    options = ["--season", "S", "--column", "d=score", "--team", "B=A"]
    with pytest.raises(CommandError, match=r"cell A2.*--dates day-first"):
        run("import_results", file, *options)
    with pytest.raises(CommandError, match="cannot play itself"):
        run("import_results", file, *options, "--dates", "day-first")
    assert not League.objects.exists()
    run("import_results", file, *options[:4], "--dates", "day-first")
    assert Match.objects.earliest("pk").played_at.month == 2


@pytest.mark.parametrize(
    ("file", "options", "cause"),
    [
        ("absent.csv", [], "cannot be read"),
        ("five-plain.csv", [], "Give --season NAME"),
        ("five-plain.csv", ["--season", "S" * 61], "a name can have 60"),
        ("five-plain.csv", ["--league", "no spaces"], "slug"),
        ("five-plain.csv", ["--column", "Z=home"], "no column “Z”"),
        ("five-plain.csv", ["--column", "A=colour"], "cannot be “colour”"),
        ("five-plain.csv", ["--encoding", "rot13"], "cannot be read as"),
        ("team-sheet.csv", [], "import_roster"),
    ],
)
def test_a_mistake_gets_a_plain_message(file, options, cause):
    with pytest.raises(CommandError, match=cause):
        run("import_results", file, *options)


def test_a_column_in_doubt_names_the_option_and_its_fields(tmp_path):
    file = tmp_path / "results.csv"
    file.write_text("home,away,outcome\nA,B,1-0")
    with pytest.raises(CommandError, match=r"(?s)1 problem.*--column LETTER=FIELD.*score"):
        run("import_results", file, "--season", "S")
