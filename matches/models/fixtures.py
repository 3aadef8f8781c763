from datetime import datetime, timedelta

import msgspec
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from league.core.models import InLeague
from league.rulebooks.rules.editions import Words
from league.teams.models import Team
from matches.models.competitions import Competition
from matches.models.seasons import Season
from matches.rules.play.ballots import Ballot
from matches.rules.season.bracket import name_of
from matches.rules.season.terms import Terms
from matches.rules.sides import Side
from pitches.models import Ground

CONFIRMS_ITSELF_AFTER = timedelta(hours=48)


class Stage(models.TextChoices):
    LEAGUE = "league", gettext_lazy("League")
    PLAYOFF = "playoff", gettext_lazy("Play-off")
    FRIENDLY = "friendly", gettext_lazy("Friendly")
    CUP = "cup", gettext_lazy("Cup")
    SWISS = "swiss", gettext_lazy("Swiss")


# The season's own stages, which are for the teams that are entered in it.
OF_THE_SEASON = (Stage.LEAGUE, Stage.PLAYOFF)
# These number their own rounds.
BESIDE_THE_LEAGUE = (Stage.CUP, Stage.SWISS)
KNOCK_OUT = (Stage.PLAYOFF, Stage.CUP)


class Status(models.TextChoices):
    SCHEDULED = "scheduled", pgettext_lazy("match status", "Scheduled")
    LIVE = "live", pgettext_lazy("match status", "Live")
    ADJOURNED = "adjourned", pgettext_lazy("match status", "Adjourned")
    ABANDONED = "abandoned", pgettext_lazy("match status", "Abandoned")
    PLAYED = "played", pgettext_lazy("match status", "Played")
    CANCELLED = "cancelled", pgettext_lazy("match status", "Called off")


UNDER_WAY = (Status.LIVE, Status.ADJOURNED, Status.ABANDONED)


def period_of(half: int, words: Words) -> str:
    overtime = _("Overtime") if words.english["overtime"] == "overtime" else _("Extra time")
    return (_("About to kick off"), _("First half"), _("Second half"), overtime)[half]


class Match(InLeague):
    """A fixture, and from its first event on the summary of its log."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="matches")
    round = models.PositiveIntegerField(null=True, blank=True)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.LEAGUE)
    home = models.ForeignKey(Team, models.CASCADE, related_name="home_matches")
    away = models.ForeignKey(Team, models.CASCADE, related_name="away_matches")
    deadline = models.DateField(null=True, blank=True)
    # A venue that the commissioner gave it, in place of the home team's ground.
    set_ground = models.ForeignKey(Ground, models.SET_NULL, null=True, blank=True, related_name="+")
    # False for a match that leaves no lasting change, except on a reserved ground.
    counts = models.BooleanField(default=True)
    # Its place in its play-offs' or cup's bracket; see `matches.rules.season.bracket`.
    tie = models.PositiveSmallIntegerField(null=True, blank=True)
    agreed_for = models.DateTimeField(null=True, blank=True)
    # The team that waits for the other's answer: to a time, to a challenge, or to both.
    proposer = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="+")
    proposed_for = models.DateTimeField(null=True, blank=True)
    # It cannot be played until it is accepted, which ends its being one.
    is_challenge = models.BooleanField(default=False)
    competition = models.ForeignKey(
        Competition, models.CASCADE, null=True, blank=True, related_name="matches"
    )
    # Its table in a Swiss round. None once the pairing is undone.
    table = models.PositiveSmallIntegerField(null=True, blank=True)

    # Goes up with every change that a phone should see.
    revision = models.PositiveIntegerField(default=0)
    # A step that waits for a die or a choice, with the answers so far.
    pending = models.JSONField(null=True)
    # The inducements typed before the start: the form's fields, as text.
    orders = models.JSONField(default=dict)
    # The coaches roll their own dice, and are asked for each.
    real_dice = models.BooleanField(default=False)
    # How often that has been switched, by which a late tap is told from a new one.
    dice_switches = models.PositiveIntegerField(default=0)
    # By side, what has been settled for the rolls after the match: see `Ballot`.
    ballots = models.JSONField(default=dict)

    # The rest is the fold of the events. Only the log writes it, and `audit` checks it.
    last_event = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=9, choices=Status, default=Status.SCHEDULED)
    # "live", "paper", "import" or "forfeit".
    source = models.CharField(max_length=7, blank=True)
    # None once started: a borrowed field, or a result that names no ground.
    ground = models.ForeignKey(Ground, models.SET_NULL, null=True, related_name="matches")
    # Whether it was started anywhere but where it was due.
    moved = models.BooleanField(default=False)
    started_at = models.DateTimeField(null=True)
    played_at = models.DateTimeField(null=True)
    # When the result was entered or amended, from which the time to dispute it runs.
    reported_at = models.DateTimeField(null=True)
    half = models.PositiveSmallIntegerField(default=0)
    home_td = models.PositiveIntegerField(default=0)
    away_td = models.PositiveIntegerField(default=0)
    home_cas = models.PositiveIntegerField(default=0)
    away_cas = models.PositiveIntegerField(default=0)
    # "home", "away", or empty for a draw or a double forfeit. A shoot-out parts a level score.
    winner = models.CharField(max_length=4, blank=True)
    # Who conceded or forfeited: "home", "away" or "both".
    conceded = models.CharField(max_length=4, blank=True)
    kickoffs = models.PositiveIntegerField(default=0)
    # What the owner of its ground was paid.
    gate_money = models.PositiveIntegerField(default=0)
    aftermath_due = models.BooleanField(default=False)
    # A result from paper that says nothing of weather or Cut, which may just have been left out.
    no_wear = models.BooleanField(default=False)
    confirmed = models.BooleanField(default=False)
    disputed = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [models.CheckConstraint(condition=~Q(home=F("away")), name="two_teams")]
        indexes = [
            models.Index(fields=["league", "status", "played_at"], name="matches_by_status"),
            models.Index(
                fields=["league", "source", "status", "played_at"], name="matches_by_source"
            ),
            models.Index(
                fields=["league", "agreed_for"],
                condition=Q(agreed_for__isnull=False),
                name="matches_by_date",
            ),
            models.Index(
                fields=["league", "reported_at"],
                condition=Q(confirmed=False),
                name="matches_unconfirmed",
            ),
            models.Index(
                fields=["league"],
                condition=Q(disputed=True) | Q(aftermath_due=True),
                name="matches_waiting",
            ),
        ]

    def __str__(self) -> str:
        return _("%(home)s v %(away)s") % {"home": self.home, "away": self.away}

    def team(self, side: Side) -> Team:
        return self.home if side == "home" else self.away

    def ballot(self, side: Side) -> Ballot:
        return msgspec.convert(self.ballots.get(side, {}), Ballot)

    def is_confirmed(self, now: datetime) -> bool:
        if self.reported_at is None:
            return False
        undisputed_for = timedelta(0) if self.disputed else now - self.reported_at
        return self.confirmed or undisputed_for >= CONFIRMS_ITSELF_AFTER

    @property
    def terms(self) -> Terms:
        return (self.competition or self.season).terms

    @property
    def period(self) -> str:
        return period_of(self.half, self.home.words)

    @property
    def is_drawn(self) -> bool:
        """Whether a bracket or a Swiss pairing decides that it is played."""
        return self.tie is not None or self.competition_id is not None

    @property
    def billing(self) -> str:
        """Its round or tie, with its competition. Empty outside the league's rounds."""
        tie = "" if self.tie is None else name_of(self.tie)
        if self.stage not in BESIDE_THE_LEAGUE:
            return tie or (_("Round %(round)s") % {"round": self.round} if self.round else "")
        name = self.competition.name if self.competition else self.get_stage_display()
        if tie or not self.round:
            return f"{name}, {tie}" if tie else name
        if self.table:
            return _("%(competition)s, round %(round)s, table %(table)s") % {
                "competition": name,
                "round": self.round,
                "table": self.table,
            }
        return _("%(competition)s, round %(round)s") % {"competition": name, "round": self.round}

    @property
    def is_arranged(self) -> bool:
        """Whether it is of the kind that coaches arrange, and so may call off."""
        open_play = self.stage == Stage.LEAGUE and self.round is None and self.season.open_play
        return open_play or self.stage == Stage.FRIENDLY
