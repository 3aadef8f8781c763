from django.db import models
from django.utils.translation import gettext as _

from league.core.models import NAME_LENGTH, Cause, InLeague
from league.teams.models import Player, Team
from matches.models.seasons import Season

LONGEST_CITATION = 600


class Award(InLeague):
    """An honour that the commissioner names and gives, to a team or to one of its players."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="awards")
    title = models.CharField(max_length=NAME_LENGTH)
    team = models.ForeignKey(Team, models.CASCADE, related_name="awards")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="awards")
    # None for those of release 1.1.0.
    cause = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    @property
    def winner(self) -> str:
        if self.player is None:
            return str(self.team)
        return _("%(player)s of %(team)s") % {"player": self.player, "team": self.team}


class Citation(InLeague):
    """A place in the hall of fame: for a player, a team, or a coach by name."""

    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    coach_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.CharField(max_length=LONGEST_CITATION)

    class Meta:
        ordering = ["-pk"]

    @property
    def name(self) -> str:
        return str(self.player or self.team or self.coach_name)
