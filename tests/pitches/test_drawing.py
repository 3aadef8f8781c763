import pytest
from defusedxml.ElementTree import fromstring
from django.utils.translation import get_language

from league.core.languages import speaking
from league.rulebooks.rules.base import TRACKS
from pitches.rules.levels import STANDARD
from pitches.rules.scenes import Scene
from pitches.templatetags.pitch_art import chance, pitch_drawing


@pytest.mark.parametrize("large", [False, True])
def test_every_level_of_every_track_looks_different(large):
    def shapes(levels):
        return pitch_drawing(levels, Scene(), closed=False, large=large).split(">", 1)[1]

    drawn = {shapes(STANDARD | {track: level}) for track in TRACKS for level in range(21)}
    assert len(drawn) == 4 * 20 + 1


def test_the_small_drawing_is_small_and_has_a_text_alternative():
    ruin = pitch_drawing(dict.fromkeys(TRACKS, 20), Scene())
    assert len(ruin) < 2500
    assert fromstring(ruin).get("aria-label") == "Closed pitch: Dry 20, Wet 20, Icy 20, Cut 20"


def test_each_roof_is_drawn_and_named():
    drawn = [
        fromstring(pitch_drawing(STANDARD, Scene(roof))) for roof in ("open", "dome", "indoor")
    ]
    named = [each.get("aria-label").split(":")[0] for each in drawn]
    assert named == ["The pitch", "The pitch (Dome)", "The pitch (Indoor)"]
    assert len({len(each) for each in drawn}) == 3


def test_a_lent_twenty_is_not_taped_off():
    assert "CLOSED" in pitch_drawing(STANDARD | {"wet": 20}, Scene())
    assert "CLOSED" not in pitch_drawing(STANDARD | {"wet": 20}, Scene(), closed=False)


def test_a_chance_never_claims_to_be_certain():
    assert [chance(share) for share in (0, 0.374, 0.998)] == ["under 1%", "37%", "over 99%"]


def test_a_kept_drawing_is_labelled_in_each_readers_language(monkeypatch):
    monkeypatch.setattr("pitches.drawing._", lambda message: get_language())
    for language in ("en", "fr"):
        with speaking(language):
            assert f'aria-label="{language}: ' in pitch_drawing(STANDARD, Scene())
