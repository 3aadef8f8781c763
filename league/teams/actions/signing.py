"""The steps that every way of gaining a team or a player ends in."""

from django.db.models import Max
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name, tidy
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.rosters import Position
from league.teams.models import SKILL, Player, Team


def refuse_taken_name(act: Act, name: str, keeper: Team | None = None) -> None:
    act.refuse_taken_name(Team, name, keeper)


def refuse_if_playing(team: Team) -> None:
    if team.playing_id:
        raise Refusal("%(team)s are in a match. This can be done once it has ended.", team=team)


@action
def create_team(
    act: Act,
    /,
    name: str,
    race: str,
    *,
    coach: User | None = None,
    coach_name: str = "",
    home_league: str = "",
    patron: str = "",
    **opening: int,
) -> Team:
    """A team with no players. `opening` gives opening values by account, such as `treasury`."""
    name = checked_name(name)
    refuse_taken_name(act, name)
    team = Team(
        league=act.league,
        edition=current_rules(act.league).edition,
        name=name,
        race=race,
        home_league=home_league,
        patron=patron,
        coach=coach,
        coach_name=tidy(coach_name) or str(coach or ""),
    )
    team.fan_factor = team.opening("fan_factor")
    team.save()
    cause = act.cause(CauseKind.OPENING, _("%(team)s join the league") % {"team": name})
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
    stats = {stat: figure for stat in team.words.stats if (figure := getattr(position, stat))}
    player = Player(
        league_id=team.league_id,
        edition=team.edition,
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
        keywords=list(position.keywords),
        **stats,
    )
    player.save()
    enrol(cause, player, journeyman=journeyman)
    return player


def enrol(cause: Cause, player: Player, *, journeyman: bool) -> None:
    post(cause, player, "hired", 1, "set")
    if journeyman:
        post(cause, player, "journeyman", 1, "set")
        post(cause, player, SKILL + player.words.loner, 1, "set")


def sign_for_good(cause: Cause, journeyman: Player) -> None:
    # Paid for, he stays even if the match that brought him is voided.
    post(cause, journeyman, "hired", 1, "set")
    post(cause, journeyman, "journeyman", 0, "set")
    if (loner := journeyman.words.loner) not in journeyman.base_skills:
        post(cause, journeyman, SKILL + loner, 0, "set")


def make_captain(cause: Cause, player: Player, skill: str) -> None:
    post(cause, player, "captain", 1, "set")
    post(cause, player, SKILL + skill, 1, "set")
