"""Where the editions differ in a match: a package for each, under its name in a rulebook."""

from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import EditionName
from matches.rules.editions import bb2025, crp
from matches.rules.play.procedures import MatchProcedures
from matches.rules.play.table import Table

_PROCEDURES: dict[EditionName, MatchProcedures[Table]] = {
    "crp": crp.PROCEDURES,
    "bb2025": bb2025.PROCEDURES,
}


def match_procedures(rules: Rules) -> MatchProcedures[Table]:
    return _PROCEDURES[rules.edition]
