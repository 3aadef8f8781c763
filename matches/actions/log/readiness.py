"""What a team must have behind it when a match of its begins."""

from datetime import datetime

from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.ledger import move_causes, value_at
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.times import A_MOMENT
from league.rulebooks.rules.book import Rules
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.seasons import refuse_if_redrafting
from league.teams.models import Team
from league.teams.queries.mistakes import at_stake
from matches.queries.as_of import late_founding
from matches.queries.log.events import MatchLog
from matches.rules.log.flow import Started
from matches.rules.log.records import Record
from matches.rules.log.teams import Paid
from matches.rules.sides import SIDES


def make_ready(act: Act, log: MatchLog, record: Record, at: datetime) -> list[str]:
    """Settle all that must come before a match that starts at this time, and tell of any roll."""
    setting = next((each.setting for each in record.effects if isinstance(each, Started)), None)
    if not (setting and setting.counts and setting.source in ("live", "paper")):
        return []
    told = []
    for side in SIDES:
        team = log.match.team(side)
        if at < act.at:
            _found_before(team, at)
        if log.first_with(Started) or not team.words.has("expensive_mistakes"):
            continue
        team.refresh_from_db()
        if team.redrafting and value_at(team, "redrafting", at):
            refuse_if_redrafting(team)
        costly = at_stake(team, log.rules)
        paid = (each for each in record.effects if isinstance(each, Paid) and each.side == side)
        # A phone's log has happened already, so it cannot wait for the roll.
        if setting.source == "live" and not record.on_phone and any(e.amount < 0 for e in paid):
            refuse_if_roll_is_due(team, log.rules)
        # Rolled now if the coach has not, so that waiting dodges no mistake.
        rolls = settle_mistakes(act, team, before=at)
        if costly and setting.source == "live" and not record.on_phone:
            lead = _("Expensive mistakes of %(team)s, from their last match.") % {"team": team}
            told += [f"{lead} {roll}" for roll in rolls]
    return told


def refuse_if_roll_is_due(team: Team, rules: Rules) -> None:
    """Called before any die, or a bad roll would be undone by the order that it spoils."""
    if at_stake(team, rules):
        raise Refusal(
            "%(team)s must roll for the expensive mistakes of their last match before they "
            "spend their treasury on this one. The button is above the inducements.",
            team=team.name,
        )


def _found_before(team: Team, at: datetime) -> None:
    """A new team is as old as its first match, even if it was typed in afterwards.

    Opening values stay on their day, since they already hold all that came before it.
    """
    causes = late_founding(team, at)
    if any(cause.kind == CauseKind.ROSTER for cause in causes):
        move_causes(causes, at - 2 * A_MOMENT)
        team.refresh_from_db()
