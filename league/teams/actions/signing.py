"""The steps that every way of gaining a team or a player ends in."""

from django.db.models import Max

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name, tidy
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.base import STATS
from league.rulebooks.rules.rosters import Position
from league.teams.models import SKILL, Player, Team


def refuse_taken_name(act: Act, name: str, keeper: Team | None = None) -> None:
    act.refuse_taken_name(Team, name, keeper)


def refuse_if_playing(team: Team) -> None:
    if team.playing_id:
        raise Refusal(f"{team} are in a match. This can be done once it has ended.")


@action
def create_team(
    act: Act,
    /,
    name: str,
    race: str,
    *,
    coach: User | None = None,
    coach_name: str = "",
    **opening: int,
) -> Team:
    """A team with no players. `opening` gives opening values by account, such as `treasury`."""
    name = checked_name(name)
    refuse_taken_name(act, name)
    team = Team.objects.create(
        league=act.league,
        name=name,
        race=race,
        coach=coach,
        coach_name=tidy(coach_name) or str(coach or ""),
    )
    cause = act.cause(CauseKind.OPENING, f"{name} join the league")
    for account, amount in opening.items():
        if amount:
            post(cause, team, account, amount, "set")
    return team


def next_serial(team: Team) -> int:
    return int(team.players.aggregate(last=Max("serial"))["last"] or 0) + 1


def sign_player(
    cause: Cause,
    team: Team,
    position: Position,
    name: str,
    number: int,
    *,
    journeyman: bool = False,
) -> Player:
    """Put a rookie on the roster for as long as the cause stands. It checks and charges nothing."""
    stats = {stat: getattr(position, stat) for stat in STATS}
    player = Player.objects.create(
        league_id=team.league_id,
        team=team,
        serial=next_serial(team),
        number=number,
        name=name,
        position=position.name,
        cost=position.cost,
        value=position.cost,
        base_stats=stats,
        base_skills=list(position.skills),
        skills=list(position.skills),
        normal_categories=list(position.normal),
        double_categories=list(position.double),
        **stats,
    )
    enrol(cause, player, journeyman=journeyman)
    return player


def enrol(cause: Cause, player: Player, *, journeyman: bool) -> None:
    post(cause, player, "hired", 1, "set")
    if journeyman:
        post(cause, player, "journeyman", 1, "set")
        post(cause, player, SKILL + "Loner", 1, "set")
