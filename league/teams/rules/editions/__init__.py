"""What editions do differently with a team. Their figures are in the rulebook."""

from league.rulebooks.rules.book import Rules
from league.teams.rules.editions.bb2025 import ThirdSeason
from league.teams.rules.editions.crp import CompetitionRules
from league.teams.rules.editions.procedures import TeamProcedures

PROCEDURES: dict[str, TeamProcedures] = {"crp": CompetitionRules(), "bb2025": ThirdSeason()}


def team_procedures(rules: Rules) -> TeamProcedures:
    return PROCEDURES[rules.edition]
