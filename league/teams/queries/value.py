from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.rules.value import ValuePart, ValueSum


def rosters(teams: Iterable[Team]) -> dict[int, list[Player]]:
    """Each team's players of today, journeymen included, by the team's id. One query."""
    by_id = {team.pk: team for team in teams}
    found: dict[int, list[Player]] = defaultdict(list)
    for player in Player.objects.on_roster().filter(team__in=by_id):
        player.team = by_id[player.team_id]
        found[player.team_id].append(player)
    return found


def sums_of(team: Team, roster: Sequence[Player], rules: Rules) -> list[ValueSum]:
    """The team's values. Between matches, they count the journeymen still to come."""
    own = [player for player in roster if team.playing_id or not player.journeyman]
    if not roster:
        # No journeymen are counted for a team that has yet to buy its players.
        return [ValueSum(_("Team value"), [], _("The team has no players."))]
    return team.procedures.value_sums(team, own, rules)


def parts_of(team: Team, roster: Sequence[Player], rules: Rules) -> list[ValuePart]:
    """The parts of the value that a match goes by."""
    return sums_of(team, roster, rules)[-1].parts


def value_of(team: Team, roster: Sequence[Player], rules: Rules) -> int:
    return sum(part.gold for part in parts_of(team, roster, rules))


def team_values(teams: Sequence[Team], rules: Rules) -> dict[int, int]:
    """Each team's value by its id. One query."""
    players = rosters(teams)
    return {team.pk: value_of(team, players[team.pk], rules) for team in teams}
