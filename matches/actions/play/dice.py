"""Whose dice a match is played with."""

from league.core.acting import Act, action
from matches.actions.log.events import open_log, save_match
from matches.models import Match
from matches.queries.log.events import MatchLog


@action
def choose_dice(act: Act, match: Match, *, real: bool) -> MatchLog:
    """For every later step, whichever phone takes it. Each die in the log says how it came."""
    log = open_log(act, match)
    if match.real_dice != real:
        save_match(match, real_dice=real)
    return log
