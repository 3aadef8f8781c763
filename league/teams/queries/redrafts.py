"""What a team that is drafting itself again has to spend, and on whom."""

from collections.abc import Sequence

from league.core.ledger import standing
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.rules.drafts import Veteran
from league.teams.rules.redrafts import budget, fee
from league.teams.rules.value import ValuePart, ValueSum


def redraft_budget(team: Team, rules: Rules) -> ValueSum:
    earned: list[ValuePart] = []
    for op, note, amount in standing(team, "redraft_bonus").values_list("op", "note", "amount"):
        earned = [] if op == "set" else [*earned, ValuePart(note, amount)]
    return budget(team.treasury - team.owed, earned, rules)


def veterans(roster: Sequence[Player], rules: Rules) -> list[Veteran]:
    return [
        Veteran(each.serial, each.position, each.number, each.value + fee(each, rules))
        for each in roster
    ]
