from typing import Any, ClassVar

from django.db import models

from league.core.models.leagues import NAME_LENGTH, InLeague
from league.core.models.people import User
from league.core.rules.fold import Balance, Bounds

KEY_LENGTH = 64


class Cause(InLeague):
    """Why something changed. Never deleted: a cause that is taken back no longer stands."""

    kind = models.CharField(max_length=30)
    words = models.TextField()
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # As on that day, and all that is left of the author in an archive.
    author_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    effective_at = models.DateTimeField()
    recorded_at = models.DateTimeField()
    stands = models.BooleanField(default=True)
    # That of the request that made it, so that a repeat writes nothing. See `league.core.keys`.
    key = models.CharField(max_length=KEY_LENGTH, null=True, unique=True)  # noqa: DJ001

    class Meta:
        indexes = [models.Index(fields=["league", "kind", "-id"], name="causes_by_kind")]

    def __str__(self) -> str:
        return self.words


class LedgerOwner(InLeague):
    """A team, player or ground, whose stored values are the fold of its ledger.

    Its ledger is the model that points to it as `owner` with the related name `ledger`.
    """

    ledger: ClassVar[Any]

    class Meta:
        abstract = True

    def accounts(self) -> list[str]:
        """The accounts that `audit` checks even if they have no rows."""
        raise NotImplementedError

    def opening(self, account: str) -> int:
        return 0

    def bounds(self, account: str) -> Bounds:
        return Bounds(0)

    def store(self, account: str, balance: Balance) -> dict[str, Any]:
        """The fields that hold this balance, with their values."""
        return {account: balance.value}


class LedgerRow(InLeague):
    """One change to one account of its `owner`, which each ledger declares."""

    owner: Any
    owner_id: int

    cause = models.ForeignKey(Cause, models.CASCADE, related_name="+")
    account = models.CharField(max_length=NAME_LENGTH + 10)
    op = models.CharField(max_length=6)
    # As rolled or typed, even where the value was then held in range.
    amount = models.BigIntegerField()
    # What this row has to add to the cause's words: "Smashed Knee, from a rock", "d3: 2, dome +2".
    note = models.TextField(blank=True)
    # The cause's, copied so that an index can order the rows.
    effective_at = models.DateTimeField()
    # The fold at this row, kept so that neither a new row nor a statement reads the whole ledger.
    before = models.BigIntegerField()
    after = models.BigIntegerField()
    beneath = models.BigIntegerField(null=True)

    class Meta:
        abstract = True
        indexes = [
            models.Index(fields=["owner", "account", "effective_at", "id"], name="%(class)s_fold"),
            models.Index(fields=["league", "effective_at", "id"], name="%(class)s_news"),
        ]

    @property
    def change(self) -> int:
        return self.after - self.before
