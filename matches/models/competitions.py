from typing import ClassVar

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy

from league.core.models import NAME_LENGTH, Cause, InLeague
from league.teams.models import Team
from matches.models.seasons import Season
from matches.rules.season.terms import Terms
from pitches.models import Ground


class Format(models.TextChoices):
    """Each is also the stage of its matches."""

    CUP = "cup", gettext_lazy("Knock-out cup")
    SWISS = "swiss", gettext_lazy("Swiss event")


class Competition(InLeague):
    """A cup or a Swiss event. It runs during a season, and stays out of its table."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="competitions")
    name = models.CharField(max_length=NAME_LENGTH)
    format = models.CharField(max_length=5, choices=Format)
    stored_terms = models.JSONField(default=dict)
    # Whether injuries, experience, gold and wear last, as after a league match.
    lasts = models.BooleanField(default=True)
    # The roof of its own pitches. Empty: it is played at the teams' grounds.
    roof = models.CharField(max_length=6, blank=True)
    first_deadline = models.DateField(null=True)
    round_days = models.PositiveSmallIntegerField(default=0)

    # Of a Swiss event: its length, and the latest round that has been paired.
    rounds = models.PositiveSmallIntegerField(default=0)
    paired = models.PositiveSmallIntegerField(default=0)

    # Of a cup, whose bracket is worked out as that of a `Playoff` is.
    third_place = models.BooleanField(default=False)
    final_ground = models.ForeignKey(Ground, models.SET_NULL, null=True, related_name="+")
    allowed = models.JSONField(default=list)
    first_round: ClassVar[int] = 1
    prizes: ClassVar[list[int]] = []

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_competition_of_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def terms(self) -> Terms:
        return msgspec.convert(self.stored_terms, Terms)

    @property
    def is_swiss(self) -> bool:
        return self.format == Format.SWISS


class Entrant(InLeague):
    """A team's place in a competition."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="entrants")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entrants")
    # From 1. It places the team in a cup's bracket, or in a Swiss event's first round.
    seed = models.PositiveSmallIntegerField()
    withdrawal = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")
    # The rounds that it sat out.
    byes = models.JSONField(default=list)
    # How the NAF knows its coach.
    naf_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    naf_number = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["seed"]
        constraints = [models.UniqueConstraint(fields=["competition", "team"], name="one_entrant")]

    @property
    def is_in(self) -> bool:
        return self.withdrawal_id is None and not self.team.retired


class OwnPitch(InLeague):
    """A ground that a competition has to itself. A cup has one, and a Swiss event one a table."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="pitches")
    table = models.PositiveSmallIntegerField()
    ground = models.OneToOneField(Ground, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["table"]
