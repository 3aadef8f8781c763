from django.db import models

from league.core.models import Cause, InLeague
from matches.models.fixtures import Match
from matches.rules.sides import SIDES

LONGEST_WRITE_UP = 2000


class WriteUp(InLeague):
    """One side's account of a match. Its cause has the author, and not the text."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="write_ups")
    side = models.CharField(max_length=4, choices=[(side, side) for side in SIDES])
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LONGEST_WRITE_UP)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_write_up")]
