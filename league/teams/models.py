from typing import Any, Literal

from django.db import models
from django.db.models import Q

from league.core.models import NAME_LENGTH, Cause, LedgerOwner, LedgerRow, User
from league.core.rules.fold import Balance, Bounds
from league.rulebooks.rules.base import STATS
from league.teams.rules.careers import stat_bounds

TEAM_ACCOUNTS = {
    "treasury": "Treasury",
    "fan_factor": "Fan Factor",
    "rerolls": "Re-rolls",
    "cheerleaders": "Cheerleaders",
    "assistant_coaches": "Assistant coaches",
    "ex_pro_coaches": "Ex-pro coaches",
    "apothecary": "Apothecary",
    "free_recruits": "Dead to raise",
    "matches": "Matches",
}
DEEDS = ("completions", "touchdowns", "interceptions", "casualties", "mvps")
PLAYER_COUNTS = (*DEEDS, "spp", "value", "improvements", "approved", "roll", "niggles", "matches")
PLAYER_FLAGS = ("hired", "journeyman", "missing", "dead", "gone")
# A skill is the account "skill:Block", which stands at 1 while the player has it.
SKILL = "skill:"


class Team(LedgerOwner):
    name = models.CharField(max_length=NAME_LENGTH)
    # Empty for a team known only from imported results.
    race = models.CharField(max_length=NAME_LENGTH, blank=True)
    coach = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="teams")
    # Also for a coach who has no account.
    coach_name = models.CharField(max_length=NAME_LENGTH, blank=True)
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

    class Meta:
        ordering = ["name__alphabetical"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_team_of_a_name"),
            models.CheckConstraint(condition=Q(treasury=0) | Q(owed=0), name="gold_or_debt"),
        ]

    def __str__(self) -> str:
        return self.name

    def accounts(self) -> list[str]:
        return list(TEAM_ACCOUNTS)

    def bounds(self, account: str) -> Bounds:
        if account == "treasury":
            return Bounds()
        return Bounds(0, 1) if account == "apothecary" else Bounds(0)

    def store(self, account: str, balance: Balance) -> dict[str, Any]:
        if account == "treasury":
            return {"treasury": max(balance.value, 0), "owed": max(-balance.value, 0)}
        return {account: bool(balance.value) if account == "apothecary" else balance.value}


class TeamEntry(LedgerRow):
    owner = models.ForeignKey(Team, models.CASCADE, related_name="ledger")


class Players(models.QuerySet["Player"]):
    def on_roster(self) -> "Players":
        return self.filter(hired=True, dead=False, gone=False)

    def signed(self) -> "Players":
        """Those who fill one of the roster's places, which a journeyman does not."""
        return self.on_roster().filter(journeyman=False)


class Player(LedgerOwner):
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

    ma = models.PositiveSmallIntegerField()
    st = models.PositiveSmallIntegerField()
    ag = models.PositiveSmallIntegerField()
    av = models.PositiveSmallIntegerField()
    skills = models.JSONField()
    completions = models.PositiveIntegerField(default=0)
    touchdowns = models.PositiveIntegerField(default=0)
    interceptions = models.PositiveIntegerField(default=0)
    casualties = models.PositiveIntegerField(default=0)
    mvps = models.PositiveIntegerField(default=0)
    spp = models.PositiveIntegerField(default=0)
    value = models.PositiveIntegerField()
    improvements = models.PositiveIntegerField(default=0)
    # So many improvements stand by the commissioner's word, whatever his SPP earn.
    approved = models.PositiveIntegerField(default=0)
    # The dice of an improvement that is still to be chosen, as two digits; 0 if there is none.
    roll = models.PositiveSmallIntegerField(default=0)
    niggles = models.PositiveIntegerField(default=0)
    matches = models.PositiveIntegerField(default=0)
    # False once his signing has been taken back: he was never on the team.
    hired = models.BooleanField(default=False)
    journeyman = models.BooleanField(default=False)
    missing = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    gone = models.BooleanField(default=False)

    objects = Players.as_manager()

    class Meta:
        ordering = ["number", "serial"]
        constraints = [models.UniqueConstraint(fields=["team", "serial"], name="one_serial")]

    def __str__(self) -> str:
        return self.name

    @property
    def status(self) -> Literal["fit", "missing", "dead", "gone"]:
        if self.dead:
            return "dead"
        if self.gone or not self.hired:
            return "gone"
        return "missing" if self.missing else "fit"

    @property
    def stats(self) -> list[tuple[str, int, int]]:
        """Each stat's name and value, and how far it is from the one that he signed with."""
        now = {stat: getattr(self, stat) for stat in STATS}
        return [(STATS[stat], now[stat], now[stat] - self.base_stats[stat]) for stat in STATS]

    def accounts(self) -> list[str]:
        skills = sorted({*self.skills, *self.base_skills})
        return [*STATS, *PLAYER_COUNTS, *PLAYER_FLAGS, *(SKILL + skill for skill in skills)]

    def opening(self, account: str) -> int:
        if account.startswith(SKILL):
            return int(account.removeprefix(SKILL) in self.base_skills)
        return self.cost if account == "value" else int(self.base_stats.get(account, 0))

    def bounds(self, account: str) -> Bounds:
        if base := self.base_stats.get(account):
            return stat_bounds(base)
        return Bounds(0) if account in PLAYER_COUNTS else Bounds(0, 1)

    def store(self, account: str, balance: Balance) -> dict[str, Any]:
        if not account.startswith(SKILL):
            return {account: bool(balance.value) if account in PLAYER_FLAGS else balance.value}
        skill = {account.removeprefix(SKILL)}
        held = set(self.skills) | skill if balance.value else set(self.skills) - skill
        born_with = [name for name in self.base_skills if name in held]
        return {"skills": born_with + sorted(held - set(born_with))}


class PlayerEntry(LedgerRow):
    owner = models.ForeignKey(Player, models.CASCADE, related_name="ledger")
