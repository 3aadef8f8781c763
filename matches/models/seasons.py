import msgspec
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.models import NAME_LENGTH, REASON_LENGTH, Cause, InLeague
from league.teams.models import Team
from matches.rules.season.terms import Terms
from pitches.models import Ground


class Season(InLeague):
    name = models.CharField(max_length=NAME_LENGTH)
    # Seasons are in the order of this, so an imported old one comes before the current one.
    started_at = models.DateTimeField()
    # Its own `Terms` as JSON, so that a later change leaves an old table as it ended.
    stored_terms = models.JSONField(default=dict)
    # How often the schedule has two teams meet, and how far apart its deadlines are.
    legs = models.PositiveSmallIntegerField(default=0)
    round_days = models.PositiveSmallIntegerField(default=14)
    # Whether coaches may arrange league matches themselves.
    open_play = models.BooleanField(default=False)
    # Whether such a match waits for the other coach to accept it.
    challenges = models.BooleanField(default=False)
    # The most league matches that can be arranged for a team: in all, and against one opponent.
    most_games = models.PositiveSmallIntegerField(null=True, blank=True)
    most_meetings = models.PositiveSmallIntegerField(null=True, blank=True)
    division_names = models.JSONField(default=list)

    class Meta:
        ordering = ["started_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_season_of_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def terms(self) -> Terms:
        return msgspec.convert(self.stored_terms, Terms)

    @property
    def caps_in_words(self) -> str:
        caps = []
        if count := self.most_games:
            caps.append(
                ngettext(
                    "A team may play at most %(count)s match in all.",
                    "A team may play at most %(count)s matches in all.",
                    count,
                )
                % {"count": count}
            )
        if count := self.most_meetings:
            caps.append(
                ngettext(
                    "A team may play at most %(count)s match against one opponent.",
                    "A team may play at most %(count)s matches against one opponent.",
                    count,
                )
                % {"count": count}
            )
        return " ".join(caps)

    def division_name(self, number: int) -> str:
        given = self.division_names[number - 1 : number]
        return given[0] if given and given[0] else _("Division %(number)s") % {"number": number}


class Entry(InLeague):
    """A team's place in a season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.CASCADE, related_name="entries")
    division = models.PositiveSmallIntegerField(default=1)
    # Of a team that came late. It has no bye before this round.
    first_round = models.PositiveIntegerField(default=0)
    withdrawal = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")
    # Whether the results of a team that withdrew count for nobody.
    struck = models.BooleanField(default=False)
    # Whether a substitute took over its fixtures.
    replaced = models.BooleanField(default=False)
    substitute = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")
    # In the play-offs, and the rank in the table that the seed was given for.
    seed = models.PositiveSmallIntegerField(null=True)
    seeded_at_rank = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "team"], name="one_entry")]


class Docking(InLeague):
    """Points taken from a team, or given if negative, for as long as the cause stands."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="dockings")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    points = models.IntegerField()
    reason = models.CharField(max_length=REASON_LENGTH)


class Playoff(InLeague):
    """A season's bracket. Who is where in it follows from the entries' seeds and the results."""

    season = models.OneToOneField(Season, models.CASCADE, related_name="playoff")
    third_place = models.BooleanField(default=False)
    final_ground = models.ForeignKey(Ground, models.SET_NULL, null=True, related_name="+")
    # The season's round in which it begins, and that round's deadline.
    first_round = models.PositiveIntegerField()
    first_deadline = models.DateField(null=True)
    # Gold by place, from the champions down.
    prizes = models.JSONField(default=list)
    # [tie, seed, seed] for each match that may stand although these seeds were due in it.
    allowed = models.JSONField(default=list)

    @property
    def round_days(self) -> int:
        return self.season.round_days


class Prize(InLeague):
    """Paid for as long as its cause stands, which is while the team holds the place."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="prizes")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    place = models.PositiveSmallIntegerField()
