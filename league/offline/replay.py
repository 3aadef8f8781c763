"""The server plays a phone's steps again, on a throwaway copy of what the phone had.

No effect is taken from a phone, and no lock is held while the rules run.
"""

import logging
from dataclasses import dataclass
from typing import Any

from league.core.empty_database import throwaway_database
from league.core.languages import speaking
from league.core.rules.refusal import Refusal
from league.offline import bundle
from league.offline.kits import Kit, unsealed
from league.offline.playing import LocalMatch
from league.offline.rules.dice import Die
from league.offline.rules.logs import Log
from matches.models import Match
from matches.queries.log.events import MatchLog


@dataclass(frozen=True)
class Replay:
    kit: Kit
    # Read from a database that is gone: it can answer no further query.
    log: MatchLog
    # The keys of the phone's requests, and what waited for an answer before and after each.
    keys: set[str | None]
    pendings: list[Any]
    team_dice: dict[int, list[Die]]
    # The ids of the matches that the phone had played before it.
    follows: list[int]


def replay(log: Log, kit: Kit, language: str) -> Replay:
    """The events are written in `language`: the league's, which may have changed since the kit."""
    try:
        with speaking(language):
            return _replay(log, kit, language)
    except Exception as fault:
        # Another release's rows can fail in any way, and the log must still reach the league.
        if isinstance(fault, Refusal) or kit.code == bundle.version():
            raise
        logging.getLogger(__name__).exception("A log from an older release cannot be played")
        raise Refusal("What the phone had of the league can no longer be read.") from fault


def _replay(log: Log, kit: Kit, language: str) -> Replay:
    after = [(unsealed(earlier.kit), earlier.steps) for earlier in log.after]
    if any(earlier.league != kit.league for earlier, _ in after):
        raise Refusal("The log follows a match of another league.")
    with throwaway_database():
        local = LocalMatch(kit, after=after, language=language)
        pendings = [local.progress().pending]
        for number, step in enumerate(log.steps, 1):
            try:
                local.replay(step)
            except Refusal as refusal:
                raise Refusal(
                    "Step %(number)s of the log cannot be played. %(why)s",
                    number=number,
                    why=refusal,
                ) from None
            pendings.append(local.progress().pending)
        played = MatchLog(local.league, Match.objects.get(pk=kit.match))
    follows = [earlier.match for earlier, _ in after]
    return Replay(kit, played, local.keys, pendings, local.team_dice, follows)
