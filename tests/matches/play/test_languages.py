"""The same dice give the same match in every language."""

from random import Random

import msgspec
import pytest
from django.db import transaction

from league.core.rules.translation import LANGUAGES
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.editions import EDITIONS
from matches.actions.play.steps import take_step
from tests.playing import rough_step

# The fields of an effect that hold words for people to read.
WORDS = ("note", "how", "text")


def without_words(value):
    if isinstance(value, dict):
        return {
            key: without_words(each)
            for key, each in value.items()
            if not (key in WORDS and isinstance(each, str))
        }
    return list(map(without_words, value)) if isinstance(value, list | tuple) else value


def played(match, seed):
    """What the dice said and did. A hired star's name may be worded, so the start is left out."""
    random, log = Random(seed), match.log
    while step := rough_step(log, random, hires=True):
        log = take_step(match.act(seed=random.random()), match.match, step, take_defaults=True)
    records = [event.record for event in log.events]
    answers = [(answer.key, answer.value) for record in records for answer in record.answers]
    effects = [record.effects for record in records if record.kind != "start"]
    return answers, without_words(msgspec.to_builtins(effects))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(2))
def test_the_same_dice_give_the_same_match_in_every_language(game, edition, seed):
    random = Random(seed)
    pitch = {track: random.choice([0, 5, 14, 16, 17]) for track in TRACKS}
    match = game({"apothecary": 1, "rerolls": 8}, {"players": 10}, edition, **pitch)
    league, results = match.match.league, []
    for language in LANGUAGES:
        with transaction.atomic():
            league.language = language
            league.save(update_fields=["language"])
            results.append(played(match, seed))
            transaction.set_rollback(True)
    assert all(result == results[0] for result in results)
