from typing import Any, Literal, cast

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_noop

from league.core.models import NAME_LENGTH, Cause, InLeague, LedgerOwner, LedgerRow, User
from league.core.rules.fold import Balance, Bounds
from league.core.rules.translation import Translated
from league.rulebooks.rules.editions import DEFAULT_EDITION, EDITIONS, EditionName, Words
from league.teams.rules.careers import stat_gain
from league.teams.rules.colours import Colours, colours_for
from league.teams.rules.editions import PROCEDURES
from league.teams.rules.editions.procedures import TeamProcedures

LONGEST_MOTTO = 80
LONGEST_EPITAPH = 160
TEAM_ACCOUNTS = Translated(
    {
        "treasury": gettext_noop("Treasury"),
        "fan_factor": gettext_noop("Fan Factor"),
        "rerolls": gettext_noop("Re-rolls"),
        "cheerleaders": gettext_noop("Cheerleaders"),
        "assistant_coaches": gettext_noop("Assistant coaches"),
        "ex_pro_coaches": gettext_noop("Ex-pro coaches"),
        "apothecary": gettext_noop("Apothecary"),
        "free_recruits": gettext_noop("Dead to raise"),
        "prize_rerolls": gettext_noop("Champions' re-roll"),
        "matches": gettext_noop("Matches"),
        "mistakes_due": gettext_noop("Expensive mistakes to roll for"),
        "recovering": gettext_noop("Recovery to roll for"),
        "redrafting": gettext_noop("Still to redraft"),
        "redraft_bonus": gettext_noop("Earned for the redraft"),
    }
)
TEAM_FLAGS = ("apothecary", "recovering", "redrafting")
# These keep track of what is due. Nobody would ask for their statement.
BOOKKEEPING = ("matches", "mistakes_due", "recovering", "redrafting", "redraft_bonus")
DEEDS = ("completions", "touchdowns", "interceptions", "casualties", "mvps")
ALL_DEEDS = (*DEEDS, "throws", "landings")
PLAYER_COUNTS = (
    *ALL_DEEDS,
    *("spp", "spp_spent", "value", "improvements", "approved", "roll"),
    *("niggles", "matches", "seasons"),
)
PLAYER_FLAGS = ("hired", "journeyman", "missing", "resting", "captain", "dead", "gone")
# A skill is the account "skill:Block", which stands at 1 while the player has it.
SKILL = "skill:"
# Likewise for a random skill that he has rolled, until he has chosen.
OFFERED = "offered:"
# "raised:ma" counts the improvements of that stat.
RAISED = "raised:"
ON_ROSTER = Q(hired=True, dead=False, gone=False)
RANKED_BY = ("spp", "touchdowns", "casualties", "completions", "interceptions", "mvps")


class OfAnEdition(LedgerOwner):
    """Its league's edition is copied here, so that a ledger is folded with no rulebook at hand."""

    edition = models.CharField(max_length=10, default=DEFAULT_EDITION)

    class Meta:
        abstract = True

    @property
    def words(self) -> Words:
        return EDITIONS[cast(EditionName, self.edition)]

    @property
    def procedures(self) -> TeamProcedures:
        return PROCEDURES[self.edition]


class Team(OfAnEdition):
    name = models.CharField(max_length=NAME_LENGTH)
    # Empty for a team known only from imported results.
    race = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Picked from those of its race, where the edition has them.
    home_league = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    patron = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    coach = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="teams")
    # Also for a coach who has no account.
    coach_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # Both empty until they are chosen.
    colour = models.CharField(max_length=7, blank=True, default="")
    trim = models.CharField(max_length=7, blank=True, default="")
    motto = models.CharField(max_length=LONGEST_MOTTO, blank=True, default="")
    # Of its uploaded crest, if it has one.
    crest_digest = models.CharField(max_length=16, blank=True, default="")
    retired = models.BooleanField(default=False)
    # The start of the match that it is in. Meanwhile it takes no change from outside that match.
    playing = models.ForeignKey(Cause, models.SET_NULL, null=True, related_name="+")

    treasury = models.PositiveBigIntegerField(default=0)
    owed = models.PositiveBigIntegerField(default=0)
    fan_factor = models.PositiveIntegerField(default=0)
    rerolls = models.PositiveIntegerField(default=0)
    cheerleaders = models.PositiveIntegerField(default=0)
    assistant_coaches = models.PositiveIntegerField(default=0)
    ex_pro_coaches = models.PositiveIntegerField(default=0)
    apothecary = models.BooleanField(default=False)
    free_recruits = models.PositiveIntegerField(default=0)
    # Those really played or begun. A new row here ends the time for taking purchases back.
    matches = models.PositiveIntegerField(default=0)
    prize_rerolls = models.PositiveIntegerField(default=0)
    mistakes_due = models.PositiveIntegerField(default=0)
    recovering = models.BooleanField(default=False)
    redrafting = models.BooleanField(default=False)
    redraft_bonus = models.PositiveBigIntegerField(default=0)
    # The redraft's form as it was last typed.
    redraft_plan = models.JSONField(default=dict)

    class Meta:
        ordering = ["name__alphabetical"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_team_of_a_name"),
            models.CheckConstraint(condition=Q(treasury=0) | Q(owed=0), name="gold_or_debt"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def colours(self) -> Colours:
        return Colours(self.colour, self.trim) if self.colour else colours_for(self.name)

    @property
    def all_rerolls(self) -> int:
        return self.rerolls + self.prize_rerolls

    @property
    def picks(self) -> list[str]:
        return [each for each in (self.home_league, self.patron) if each]

    @property
    def account_names(self) -> dict[str, str]:
        """The accounts of the team's edition, in that edition's words."""
        names = {**TEAM_ACCOUNTS, "fan_factor": self.words.fans}
        return {each: name for each, name in names.items() if self.words.uses(each)}

    def accounts(self) -> list[str]:
        return list(TEAM_ACCOUNTS)

    def opening(self, account: str) -> int:
        return self.bounds(account).lowest or 0

    def bounds(self, account: str) -> Bounds:
        # A roll for a whistle that was then undone is kept below 0, and stands for the next one.
        if account in ("treasury", "mistakes_due"):
            return Bounds()
        if account == "fan_factor":
            return self.procedures.fans
        return Bounds(0, 1) if account in TEAM_FLAGS else Bounds(0)

    def store(self, account: str, balance: Balance) -> dict[str, Any]:
        if account == "treasury":
            return {"treasury": max(balance.value, 0), "owed": max(-balance.value, 0)}
        return {account: bool(balance.value) if account in TEAM_FLAGS else max(balance.value, 0)}


class Spell(InLeague):
    """A time in which somebody other than its present coach had a team. See `Spells`."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="spells")
    # None for a handover, which covers all the time back to the one before it.
    since = models.DateTimeField(null=True)
    until = models.DateTimeField()
    coach = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    coach_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    # None for those that an upgrade has worked out from the match logs.
    cause = models.ForeignKey(Cause, models.CASCADE, null=True, related_name="+")


class Crest(InLeague):
    """Apart from its team, which is read far too often to carry a picture."""

    team = models.OneToOneField(Team, models.CASCADE, related_name="crest")
    picture = models.BinaryField()


class TeamEntry(LedgerRow):
    owner = models.ForeignKey(Team, models.CASCADE, related_name="ledger")


class MistakeRoll(InLeague):
    """The dice of a roll for expensive mistakes, so that it can follow a corrected treasury."""

    cause = models.OneToOneField(Cause, models.CASCADE, related_name="mistake_roll")
    stake = models.PositiveBigIntegerField()
    # A list of `league.core.rules.cup.Answer`.
    dice = models.JSONField(default=list)


class Players(models.QuerySet["Player"]):
    def on_roster(self) -> "Players":
        return self.filter(ON_ROSTER)

    def signed(self) -> "Players":
        """The players who fill one of the roster's places, which a journeyman does not."""
        return self.on_roster().filter(journeyman=False)


class Player(OfAnEdition):
    team = models.ForeignKey(Team, models.CASCADE, related_name="players")
    # Never reused in a team. Match logs name a player by it, so they hold no database id.
    serial = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)

    # The position as it was when he signed, whatever the rulebook says of it later.
    position = models.CharField(max_length=NAME_LENGTH)
    cost = models.PositiveIntegerField()
    base_stats = models.JSONField()
    base_skills = models.JSONField()
    normal_categories = models.JSONField()
    double_categories = models.JSONField()
    keywords = models.JSONField(default=list)
    epitaph = models.CharField(max_length=LONGEST_EPITAPH, blank=True, default="")

    ma = models.PositiveSmallIntegerField()
    st = models.PositiveSmallIntegerField()
    ag = models.PositiveSmallIntegerField()
    # None: he cannot pass, or the edition has no such stat.
    pa = models.PositiveSmallIntegerField(null=True)
    av = models.PositiveSmallIntegerField()
    skills = models.JSONField()
    completions = models.PositiveIntegerField(default=0)
    touchdowns = models.PositiveIntegerField(default=0)
    interceptions = models.PositiveIntegerField(default=0)
    casualties = models.PositiveIntegerField(default=0)
    mvps = models.PositiveIntegerField(default=0)
    throws = models.PositiveIntegerField(default=0)
    landings = models.PositiveIntegerField(default=0)
    # All that he has earned, spent or not.
    spp = models.PositiveIntegerField(default=0)
    spp_spent = models.PositiveIntegerField(default=0)
    value = models.PositiveIntegerField()
    improvements = models.PositiveIntegerField(default=0)
    # So many improvements stand by the commissioner's word, whatever his SPP earn.
    approved = models.PositiveIntegerField(default=0)
    # The dice of an improvement that is still to be chosen, a digit for each; 0 if there is none.
    roll = models.PositiveSmallIntegerField(default=0)
    offered = models.JSONField(default=list)
    raised = models.JSONField(default=dict)
    niggles = models.PositiveIntegerField(default=0)
    seasons = models.PositiveIntegerField(default=0)
    matches = models.PositiveIntegerField(default=0)
    # False once his signing has been taken back: he was never on the team.
    hired = models.BooleanField(default=False)
    journeyman = models.BooleanField(default=False)
    missing = models.BooleanField(default=False)
    # Temporarily retired, until the season ends.
    resting = models.BooleanField(default=False)
    captain = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    gone = models.BooleanField(default=False)

    objects = Players.as_manager()

    class Meta:
        ordering = ["number", "serial"]
        constraints = [models.UniqueConstraint(fields=["team", "serial"], name="one_serial")]
        # So that no page reads all who have ever played.
        indexes = [
            models.Index(fields=["team"], condition=ON_ROSTER, name="players_on_roster"),
            models.Index(fields=["league"], condition=Q(hired=True, dead=True), name="graves"),
            *(models.Index(fields=["league", f"-{n}", "id"], name=f"most_{n}") for n in RANKED_BY),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def status(self) -> Literal["fit", "missing", "dead", "gone"]:
        if self.dead:
            return "dead"
        if self.gone or not self.hired:
            return "gone"
        return "missing" if self.missing or self.resting else "fit"

    @property
    def spp_left(self) -> int:
        return max(self.spp - self.spp_spent, 0)

    @property
    def stats(self) -> list[tuple[str, int, int]]:
        """Each stat's name and value, and how much better it is than the one he signed with."""
        return [
            (rule.name, getattr(self, stat), stat_gain(self, stat))
            for stat, rule in self.words.stats.items()
        ]

    @property
    def written_stats(self) -> list[tuple[str, str, int]]:
        pairs = zip(self.stats, self.words.stats.values(), strict=True)
        return [(name, rule.write(now), gain) for (name, now, gain), rule in pairs]

    def accounts(self) -> list[str]:
        skills = sorted({*self.skills, *self.base_skills})
        return [
            *(prefix + stat for prefix in ("", RAISED) for stat in self.words.stats),
            *PLAYER_COUNTS,
            *PLAYER_FLAGS,
            *(SKILL + skill for skill in skills),
            *(OFFERED + skill for skill in self.offered),
        ]

    def opening(self, account: str) -> int:
        if account.startswith(SKILL):
            return int(account.removeprefix(SKILL) in self.base_skills)
        return self.cost if account == "value" else int(self.base_stats.get(account, 0))

    def bounds(self, account: str) -> Bounds:
        if base := self.base_stats.get(account):
            return self.procedures.stat_bounds(account, base)
        if account in self.words.stats:
            return Bounds(0, 0, overruled=(0, self.words.stat(account).highest))
        return Bounds(0) if account in PLAYER_COUNTS or account.startswith(RAISED) else Bounds(0, 1)

    def store(self, account: str, balance: Balance) -> dict[str, Any]:
        if account.startswith(RAISED):
            raised = self.raised | {account.removeprefix(RAISED): balance.value}
            return {"raised": {stat: times for stat, times in raised.items() if times}}
        if account.startswith(OFFERED):
            offered = {account.removeprefix(OFFERED)}
            others = set(self.offered) - offered
            return {"offered": sorted(others | offered if balance.value else others)}
        if account == "pa":
            return {"pa": balance.value or None}
        if not account.startswith(SKILL):
            return {account: bool(balance.value) if account in PLAYER_FLAGS else balance.value}
        skill = {account.removeprefix(SKILL)}
        held = set(self.skills) | skill if balance.value else set(self.skills) - skill
        born_with = [name for name in self.base_skills if name in held]
        return {"skills": born_with + sorted(held - set(born_with))}


class PlayerEntry(LedgerRow):
    owner = models.ForeignKey(Player, models.CASCADE, related_name="ledger")

    class Meta(LedgerRow.Meta):
        indexes = [
            *LedgerRow.Meta.indexes,
            models.Index(
                fields=["league", "effective_at", "id"], condition=Q(account="dead"), name="deaths"
            ),
        ]
