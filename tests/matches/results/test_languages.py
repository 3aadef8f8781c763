"""A league's language changes the words of a match, and nothing that happened in it."""

from datetime import date

import pytest
from django.conf import settings

from league.core.models import League
from matches.actions.season.fixtures import add_fixture
from matches.queries.log.events import MatchLog
from matches.rules.log.marks import Mark
from tests.matches.results.helpers import CUT, Desk, deed, fresh, send

MARKS = {CUT: 2, Mark("injury", "away", 3, "Dead"): 1, Mark("fans_won", "home"): 1}


def switch_to(cast, language):
    League.objects.filter(pk=cast.league.pk).update(language=language)
    cast.league.refresh_from_db()


def kinds(match):
    return [event.record.kind for event in MatchLog(match.league, fresh(match)).events]


def test_a_correction_in_another_language_replaces_only_what_it_changes(cast):
    send(cast, 1, 0, MARKS, roll=True)
    before = kinds(cast.match)
    switch_to(cast, "de")
    Desk(cast.commissioner, cast.match).save("correct_match", cut=3)
    assert kinds(cast.match) == [*before, "correction", "paper"]


def test_a_later_result_is_not_worked_out_again_for_its_language(cast):
    later = add_fixture(cast.act(), cast.season, cast.home, cast.away, round=2)
    send(cast, 1, 0, MARKS, match=later, day=date(2024, 3, 8), roll=True)
    before = kinds(later)
    switch_to(cast, "fr")
    send(cast, 1, 0, {deed("home", 1): 1})
    assert kinds(later) == before


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_a_preview_is_in_the_readers_language_and_the_log_in_the_leagues(cast, language):
    send(cast, 1, 0, MARKS, roll=True)
    desk = Desk(cast.commissioner, cast.match)
    desk.client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    preview = desk.save("correct_match", home=2)
    assert "Standings" not in preview.sections
    assert "Score of Mudlarks: was 1, now 2." in preview.lines
