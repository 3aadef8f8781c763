"""What editions do differently with a team. Their figures are in the rulebook."""

from league.rulebooks.rules.book import Rules
from league.teams.rules.editions.bb2025 import ThirdSeason
from league.teams.rules.editions.crp import CompetitionRules
from league.teams.rules.editions.procedures import Procedures

PROCEDURES: dict[str, Procedures] = {"crp": CompetitionRules(), "bb2025": ThirdSeason()}


def procedures_of(rules: Rules) -> Procedures:
    return PROCEDURES[rules.edition]
