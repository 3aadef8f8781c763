import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from league.core.models import League
from league.demo.replay import replay

OWN = Path(__file__).with_name("scenarios.jsonl")
LINES = OWN.read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["name"])
def test_a_scenario_gives_what_it_expects(db, line):
    outcome, expected = replay(line), json.loads(line)["expect"]
    outcome["error"] = "error" in outcome
    assert {key: outcome.get(key) for key in expected} == expected


def test_the_command_goes_on_after_a_bad_line_and_keeps_nothing(db, tmp_path):
    lines = ["not json", '{"name": "typo", "home": {"fans": 3}}', "", LINES[0]]
    file = tmp_path / "saved-on-windows.jsonl"
    file.write_text("\r\n".join(lines), encoding="utf-16")
    out = StringIO()
    with pytest.raises(CommandError, match="2 scenarios ended in an error"):
        call_command("replay", str(file), stdout=out)
    broken, typo, good = map(json.loads, out.getvalue().splitlines())
    assert "no scenario" in broken["error"]
    assert (typo["name"], "unknown field `fans`" in typo["error"]) == ("typo", True)
    assert good["closed"] is True
    assert not League.objects.exists()
