"""What a team that is drafting itself again has to spend, and on whom."""

from collections.abc import Sequence

from league.core.ledger import standing
from league.core.models import League
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.queries.market import places_filled
from league.teams.rules.drafts import Veteran
from league.teams.rules.redrafts import budget, fee
from league.teams.rules.value import ValuePart, ValueSum


def redraft_budget(team: Team, rules: Rules) -> ValueSum:
    earned: list[ValuePart] = []
    for op, note, amount in standing(team, "redraft_bonus").values_list("op", "note", "amount"):
        earned = [] if op == "set" else [*earned, ValuePart(note, amount)]
    return budget(team.treasury - team.owed, earned, rules)


def redraft_budgets(league: League) -> list[tuple[str, int]]:
    """Each team that has yet to redraft, with its gold."""
    rules = current_rules(league)
    teams = Team.objects.filter(league=league, redrafting=True, retired=False)
    return [
        (team.name, budget(team.treasury - team.owed + team.redraft_bonus, [], rules).gold)
        for team in teams
    ]


def veterans(team: Team, players: Sequence[Player], rules: Rules) -> list[Veteran]:
    positions = places_filled(team, rules.race(team.race), players)
    return [
        Veteran(player.serial, position, player.number, player.value + fee(player, rules))
        for player, position in zip(players, positions, strict=True)
    ]
