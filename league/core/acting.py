"""What every action shares: the league's lock, the once-only key and the cause."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import wraps
from hashlib import sha256
from random import Random, SystemRandom
from typing import Any, Concatenate, ParamSpec, TypeVar
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext_noop

from league.core.keys import form_was_used, saved_by
from league.core.languages import speaking
from league.core.models import Cause, InLeague, League, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")


RULES_REVISION = 1

_NAME_TAKEN = {
    "team": gettext_noop("The league already has a team called %(name)s."),
    "ground": gettext_noop("The league already has a ground called %(name)s."),
    "season": gettext_noop("The league already has a season called %(name)s."),
    "competition": gettext_noop("The league already has a competition called %(name)s."),
}


class AlreadyDone(Exception):
    """The same key has come before with the same content: a success that writes nothing."""


class Superseded(AlreadyDone, Refusal):
    """Its form has saved something else since, so to report a success would mislead."""

    def __init__(self) -> None:
        super().__init__(
            gettext_noop(
                "This was saved before, and then something else from the same page. "
                "Nothing was saved now: send it again if you want it back."
            )
        )


@dataclass
class Act:
    """Who acts, in which league, when, and with what dice."""

    league: League
    author: User | None
    at: datetime
    key: str | None = None
    random: Random = field(default_factory=SystemRandom)
    # Run once the lock is held. It refuses if what the request relied on has changed.
    check: Callable[[], None] | None = None
    # How many teams, grounds, seasons or competitions it may bring the league to.
    quota: int | None = None
    # By a team's id, the dice of its rolls outside any match's log, if they are not `random`.
    team_dice: dict[int, Random] = field(default_factory=dict)
    # See `Setting.revision`. It is lower only for a log that a phone made with an older release.
    rules_revision: int = RULES_REVISION
    _holds_lock: bool = field(default=False, init=False)
    _key_spent: bool = field(default=False, init=False)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One transaction under the league's lock. Several actions inside it apply as one.

        It speaks the league's language, since the words that it writes are kept for everyone.
        """
        with self._lock(), speaking(self.league.language):
            yield

    @contextmanager
    def _lock(self) -> Iterator[None]:
        if self._holds_lock:
            yield
            return
        with transaction.atomic():
            # This update takes the lock on the league's row, and outdates its cached pages.
            if not League.objects.filter(pk=self.league.pk).update(revision=uuid4()):
                raise League.DoesNotExist
            if done := saved_by(self.key):
                raise Superseded if form_was_used(self.league, self.key, done) else AlreadyDone
            if self.key:
                # Its earlier work may have been taken back, and a key is on one cause only.
                Cause.objects.filter(key=self.key).update(key=None)
            if self.check:
                self.check()
            self._holds_lock, self._key_spent = True, False
            try:
                yield
            finally:
                self._holds_lock = False

    @contextmanager
    def preview(self) -> Iterator[None]:
        """Run real actions, look at what they did, and roll it back.

        Objects in memory keep what was done to them: load them again afterwards. Between the
        actions, the language is the reader's.
        """
        with transaction.atomic():
            with self._lock():
                yield
            transaction.set_rollback(True)

    def refuse_taken_name(self, model: Any, name: str, keeper: InLeague | None = None) -> None:
        others = model.objects.filter(league=self.league).exclude(pk=keeper.pk if keeper else 0)
        names = others.values_list("name", flat=True)
        if self.quota and not keeper and len(names) >= self.quota:
            raise Refusal(
                "A demo holds %(most)s of these at most. A real league holds more.", most=self.quota
            )
        # Compared here because SQLite folds the case of ASCII letters only.
        if name.casefold() in {taken.casefold() for taken in names}:
            raise Refusal(_NAME_TAKEN[model._meta.model_name], name=name)

    def cause(self, kind: CauseKind, words: str, effective_at: datetime | None = None) -> Cause:
        cause = self.unsaved_cause(kind, words, effective_at)
        cause.save()
        return cause

    def unsaved_cause(
        self, kind: CauseKind, words: str, effective_at: datetime | None = None
    ) -> Cause:
        key, self._key_spent = None if self._key_spent else self.key, True
        return Cause(
            league=self.league,
            kind=kind,
            words=words,
            author=self.author,
            author_name=str(self.author or ""),
            effective_at=effective_at or self.at,
            recorded_at=self.at,
            key=key,
        )


def action(function: Callable[Concatenate[Act, P], T]) -> Callable[Concatenate[Act, P], T]:
    """Run under the league's lock, with each row among the arguments read afresh inside it."""

    @wraps(function)
    def locked(act: Act, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with act.locked():
            for argument in (*args, *kwargs.values()):
                if isinstance(argument, InLeague):
                    if argument.league_id != act.league.pk:
                        raise Refusal("That belongs to another league.")
                    argument.refresh_from_db()
            return function(act, *args, **kwargs)

    return locked


def digest_of(outcome: object) -> str:
    """Its `repr` must tell all that matters, and hold no time or id that a second run changes."""
    return sha256(ascii(outcome).encode()).hexdigest()


def keep_if_agreed(act: Act, work: Callable[[Act], T], agreed: str) -> T | None:
    """Keep what `work` does if `agreed` is its outcome's digest. If not, return the outcome."""
    with transaction.atomic():
        # As in `Act.preview`, only the actions themselves speak the league's language.
        with act._lock():
            outcome = work(act)
        if digest_of(outcome) == agreed:
            return None
        transaction.set_rollback(True)
        return outcome
