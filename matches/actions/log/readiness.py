"""What a team must have behind it when a match of its begins."""

from datetime import datetime

from league.core.acting import Act
from league.core.rules.refusal import Refusal
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.seasons import refuse_if_redrafting
from league.teams.queries.mistakes import at_stake
from matches.queries.log.events import MatchLog
from matches.rules.log.flow import Started
from matches.rules.log.records import Record
from matches.rules.log.teams import Paid
from matches.rules.sides import SIDES


def finish_last_matches(act: Act, log: MatchLog, record: Record, at: datetime) -> None:
    """Roll the expensive mistakes that a coach has left unrolled, so that waiting dodges none."""
    setting = next((each.setting for each in record.effects if isinstance(each, Started)), None)
    if not (setting and setting.counts and setting.source in ("live", "paper")):
        return
    for side in SIDES:
        team = log.match.team(side)
        if not team.words.has("expensive_mistakes"):
            continue
        team.refresh_from_db()
        refuse_if_redrafting(team)
        paid = (each for each in record.effects if isinstance(each, Paid) and each.side == side)
        spends = setting.source == "live" and any(each.amount < 0 for each in paid)
        # Refused before any die, or a bad roll would be undone by the order that it spoils.
        if spends and at_stake(team, log.rules):
            raise Refusal(
                f"{team} must roll for the expensive mistakes of their last match before they "
                "spend their treasury on this one. Their page leads there."
            )
        settle_mistakes(act, team, before=at)
