"""What is worked out from a release's events agrees with the sentences that it stored."""

import re
from pathlib import Path

import pytest

from league.core.models import League
from league.news import wear
from league.pages.grounds.history_queries import PitchHistory, season_starts
from league.rulebooks.queries import current_rules
from matches.queries.season.venues import Grounds
from pitches.models import Ground, PitchEntry
from tests.exports.helpers import run

BACKUPS = sorted(Path(__file__).parent.glob("*/site.backup"))


def check_history(ground):
    steps = PitchHistory(ground, season_starts(ground.league_id), everything=True).charted.steps
    stored = dict(ground.ledger.values_list("cause_id", "cause__words"))
    in_matches = [step for step in steps if step.occasion.match]
    for step in in_matches:
        match, words = step.occasion.match, step.occasion.words
        assert stored[step.occasion.cause_id].endswith(f". {words}")
        assert (match in step.details) == (re.search(r"\d–\d", words) is None)
    return len(in_matches)


def check_news(league):
    kick_offs = 0
    for story in wear.latest_wear(league, current_rules(league), Grounds(league)):
        for row in story.rows:
            if named := re.search(r"\. Kick-off \d+: ([^(]+)", row.words):
                assert named[1].strip() in story.why.partition(": ")[2].split("; ")
                kick_offs += 1
    return kick_offs


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.parent.name)
def test_a_pitchs_history_and_news_read_as_they_were_written(db, monkeypatch, backup):
    run("restore", backup)
    monkeypatch.setattr(wear, "STORIES", None)
    monkeypatch.setattr(wear, "_ROWS_READ", PitchEntry.objects.count())
    assert sum(map(check_history, Ground.objects.all())) > 0
    assert sum(map(check_news, League.objects.all())) > 0
