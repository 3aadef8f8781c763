"""Choosing a ground's climate, from pictures."""

from typing import NamedTuple

from django import forms
from django.utils.translation import gettext as _

from league.core.models import League
from league.core.rules.terms import term
from league.rulebooks.rules.base import TEMPERATE, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.traits import Settles
from matches.queries.season.ground_forecasts import Forecasts
from pitches.rules.levels import STANDARD, Levels, Pitch
from pitches.rules.scenes import Scene, scene_of

# The level of its likeliest track at which a climate is drawn.
DRAWN_AT = 9
RULES_SHOWN, LONGEST_RULE = 4, 30


class ClimateOffer(NamedTuple):
    key: str
    scene: Scene
    levels: Levels
    life: str
    # The track that is most likely to close it, and a few of that track's rules.
    track: Track | None
    rules: list[str]


class ClimateField(forms.TypedChoiceField):
    def __init__(self, league: League, rules: Rules, *, show_hidden_initial: bool = False) -> None:
        super().__init__(
            label=_("Climate"),
            choices={key: term(name) for key, name in rules.climate_names.items()},
            initial=TEMPERATE,
            required=False,
            empty_value=TEMPERATE,
            widget=forms.RadioSelect,
            help_text=_(
                "It says how often each weather comes, and does nothing under a roof. Only "
                "the commissioner can change it later."
            ),
            show_hidden_initial=show_hidden_initial,
        )
        self.template_name = "pitches/_climate_field.html"
        self.league, self.rules = league, rules

    def offers(self) -> list[ClimateOffer]:
        forecasts = Forecasts(self.league, self.rules)
        return [self._offer(key, forecasts) for key in self.rules.climate_names]

    def _offer(self, key: str, forecasts: Forecasts) -> ClimateOffer:
        forecast = forecasts.of_pitch(Pitch(STANDARD, "open", key))
        scene, track = scene_of("open", key, self.rules), next(iter(forecast.culprits), None)
        if track is None:
            return ClimateOffer(key, scene, STANDARD, forecast.life, None, [])
        cells = self.rules.pitch.cells(track)
        texts = [term(t.text) for cell in cells for t in cell.traits if not isinstance(t, Settles)]
        brief = [text for text in dict.fromkeys(texts) if len(text) <= LONGEST_RULE]
        spread = brief[:: max(len(brief) // RULES_SHOWN, 1)][:RULES_SHOWN]
        return ClimateOffer(key, scene, {**STANDARD, track: DRAWN_AT}, forecast.life, track, spread)
