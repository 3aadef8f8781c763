"""What a phone sends. It is a stored format: add fields with defaults, and never rename one."""

from hashlib import sha256
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.offline.rules.dice import Die

MOST_STEPS = 1000
MOST_EARLIER = 8
MOST_BYTES = 2 * 10**6

# Milliseconds since 1970, up to the year 5000.
Moment: TypeAlias = Annotated[int, Meta(ge=0, le=10**14)]
# No database can hold a NUL.
StorableText: TypeAlias = Annotated[str, Meta(pattern=r"^[^\x00]*$")]


class RecordedPost(Struct, frozen=True):
    """One POST of the match page."""

    # What follows the match's own address: "steps/kickoff/".
    path: StorableText
    fields: tuple[tuple[StorableText, StorableText], ...]
    at: Moment
    dice: tuple[Die, ...] = ()
    # The titles of its events, as the phone showed them. Only for people, if it cannot be replayed.
    told: tuple[StorableText, ...] = ()
    # The phone refused it, but kept a part: the orders of a start that cannot be paid for.
    refused: bool = False


class EarlierLog(Struct, frozen=True):
    """A match that the same phone had played, and not yet sent, when a later one began."""

    kit: StorableText
    steps: tuple[RecordedPost, ...]


class Log(Struct, frozen=True):
    format: Literal["turfwar-phone-log-1"]
    # The phone's own name for it, which stays the same as it grows.
    id: Annotated[str, Meta(pattern=r"^[0-9a-f-]{16,40}\Z")]
    # The league as the phone had it, signed by the server.
    kit: StorableText
    steps: Annotated[tuple[RecordedPost, ...], Meta(min_length=1)]
    # In the order played. They are played first, so that this match starts from what they left.
    after: Annotated[tuple[EarlierLog, ...], Meta(max_length=MOST_EARLIER)] = ()

    def digest(self, steps: int) -> str:
        """A digest of the log's first steps."""
        return sha256(msgspec.json.encode((self.kit, self.steps[:steps]))).hexdigest()


def _too_large() -> Refusal:
    return Refusal(
        "The log is too large. It can have up to %(most)s steps and 2 MB.", most=gold(MOST_STEPS)
    )


def read_log(content: bytes) -> Log:
    if len(content) > MOST_BYTES:
        raise _too_large()
    try:
        log = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=Log)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            "The log is damaged, or is not a phone’s log (%(error)s).", error=str(error)[:150]
        ) from None
    if max([len(log.steps), *(len(earlier.steps) for earlier in log.after)]) > MOST_STEPS:
        raise _too_large()
    return log
