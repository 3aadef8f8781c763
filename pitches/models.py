from typing import Any, cast

from django.db import models
from django.db.models import Q
from django.utils.functional import lazy

from league.core.models import NAME_LENGTH, Cause, InLeague, LedgerOwner, LedgerRow
from league.core.rules.fold import Balance, Bounds
from league.rulebooks.rules.base import ROOFS, TEMPERATE, TRACKS, UNUSABLE, Roof, Track
from league.teams.models import Team
from pitches.rules.levels import Levels, Pitch

# Room for a team's name and a word, which is what a ground is called until it is renamed.
GROUND_NAME_LENGTH = NAME_LENGTH + 20
ROOF_CHOICES = [(roof, lazy(ROOFS.get, str)(roof)) for roof in ROOFS]


class Ground(LedgerOwner):
    name = models.CharField(max_length=GROUND_NAME_LENGTH)
    # None: a neutral ground.
    team = models.OneToOneField(Team, models.SET_NULL, null=True, related_name="ground")
    # The team that left it behind, and gets it back if it returns to the league.
    left_by = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")
    roof = models.CharField(max_length=6, choices=ROOF_CHOICES, default="open")
    # The `key` of a climate in the league's rules.
    climate = models.CharField(max_length=NAME_LENGTH * 2, default=TEMPERATE)
    # Laid for one cup or Swiss event. It takes in no other match, and every match wears it.
    reserved = models.BooleanField(default=False)
    # The start of the match being played on it. Meanwhile it takes no change from outside that.
    playing = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")

    dry = models.PositiveSmallIntegerField(default=0)
    wet = models.PositiveSmallIntegerField(default=0)
    icy = models.PositiveSmallIntegerField(default=0)
    cut = models.PositiveSmallIntegerField(default=0)
    # The tracks whose level the Chaos Gods have lent for the match being played.
    lent = models.JSONField(default=list)

    class Meta:
        ordering = ["name__alphabetical"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_ground_of_a_name"),
            *(
                models.CheckConstraint(
                    condition=Q(**{f"{track}__lte": UNUSABLE}), name=f"{track}_in_range"
                )
                for track in TRACKS
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def levels(self) -> Levels:
        return {track: getattr(self, track) for track in TRACKS}

    @property
    def roof_kind(self) -> Roof:
        return cast(Roof, self.roof)

    @property
    def pitch(self) -> Pitch:
        """The pitch, with any lent track at 0, where the whistle leaves it by default."""
        return Pitch({**self.levels, **dict.fromkeys(self.lent, 0)}, self.roof_kind, self.climate)

    @property
    def ruined_tracks(self) -> list[Track]:
        return [
            track
            for track, level in self.levels.items()
            if level == UNUSABLE and track not in self.lent
        ]

    @property
    def closed(self) -> bool:
        return bool(self.ruined_tracks)

    def accounts(self) -> list[str]:
        return list(TRACKS)

    def bounds(self, account: str) -> Bounds:
        return Bounds(0, UNUSABLE)

    def store(self, account: str, balance: Balance) -> dict[str, Any]:
        lent = set(self.lent) - {account} | (set() if balance.beneath is None else {account})
        return {account: balance.value, "lent": sorted(lent)}


class PitchEntry(LedgerRow):
    owner = models.ForeignKey(Ground, models.CASCADE, related_name="ledger")

    class Meta(LedgerRow.Meta):
        indexes = [
            *LedgerRow.Meta.indexes,
            models.Index(fields=["owner", "effective_at", "id"], name="pitchentry_history"),
        ]


class Alteration(InLeague):
    """A change of a ground's roof, climate or name, which no ledger holds."""

    ground = models.ForeignKey(Ground, models.CASCADE, related_name="alterations")
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    # Empty if the climate was not changed.
    former_climate = models.CharField(max_length=NAME_LENGTH * 2, blank=True, default="")
