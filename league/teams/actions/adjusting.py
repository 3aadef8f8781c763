"""The commissioner's word, which overrules the rules of buying and improving."""

from collections.abc import Collection, Mapping
from typing import cast

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Membership, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name, tidy
from league.core.rules.refusal import Refusal, refuse_without
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import STATS, StatName
from league.teams.actions.checks import cause_for, checked_number
from league.teams.actions.signing import refuse_if_playing, refuse_taken_name
from league.teams.models import DEEDS, PLAYER_FLAGS, SKILL, TEAM_ACCOUNTS, Player, Team
from league.teams.queries.purchases import untouched
from league.teams.rules.careers import STAT_RANGE, skill_value, stat_value
from league.teams.rules.openings import Past

ADJUSTABLE = (*STATS, *DEEDS, "spp", "value", "improvements", "niggles", "missing", "dead", "gone")


def _refuse_unless_changes(changes: Collection[object], reason: str) -> None:
    if not changes:
        raise Refusal("Nothing was changed.")
    refuse_without(reason)


@action
def adjust_team(act: Act, team: Team, values: Mapping[str, int], reason: str) -> None:
    """Bring accounts to these values; a treasury below 0 is owed.

    Each is posted as a difference, so that a later correction of an earlier match still counts.
    """
    refuse_if_playing(team)
    changes = {}
    for account, value in values.items():
        if account not in TEAM_ACCOUNTS or team.bounds(account).hold(value) != value:
            raise Refusal(f"{TEAM_ACCOUNTS.get(account, account)} cannot be {value}.")
        now = team.treasury - team.owed if account == "treasury" else getattr(team, account)
        if value != now:
            changes[account] = value - now
    _refuse_unless_changes(changes, reason)
    cause = act.cause(CauseKind.ADJUSTMENT, f"The commissioner adjusts {team}: {reason}")
    for account, change in changes.items():
        post(cause, team, account, change)


@action
def adjust_player(
    act: Act,
    player: Player,
    values: Mapping[str, int],
    reason: str,
    skills: Collection[str] | None = None,
    *,
    opening: bool = False,
) -> None:
    """Bring accounts to these values, and his skills to exactly these.

    Deeds bring their SPP with them, unless `spp` is changed as well.
    """
    refuse_if_playing(player.team)
    changes = {}
    for account, value in values.items():
        lowest, highest = STAT_RANGE if account in STATS else player.bounds(account)[:2]
        if account not in ADJUSTABLE or not (lowest or 0) <= value <= (highest or value):
            raise Refusal(
                f"{player}: {STATS.get(cast(StatName, account), account)} cannot be {value}."
            )
        if value != getattr(player, account):
            changes[account] = value - getattr(player, account)
    career = current_rules(act.league).career
    if spp := sum(changes.get(deed, 0) * getattr(career, deed) for deed in DEEDS):
        changes.setdefault("spp", spp)
    if skills is not None:
        for skill in sorted(set(skills) ^ set(player.skills)):
            changes[SKILL + checked_name(skill)] = 1 if skill in skills else -1
    _refuse_unless_changes(changes, reason)

    was_away = player.dead or player.gone
    if opening:
        cause = cause_for(act, player, CauseKind.OPENING, f"Opening values of {player}: {reason}")
    else:
        cause = cause_for(
            act, player, CauseKind.ADJUSTMENT, f"The commissioner adjusts {player}: {reason}"
        )
    for account, change in changes.items():
        beyond = account in STATS and values[account] != player.bounds(account).add(
            getattr(player, account), change
        )
        if beyond or account in PLAYER_FLAGS:
            post(cause, player, account, int(values[account]), "set")
        else:
            post(cause, player, account, change)
    if changes.get("improvements", 0) > 0:
        post(cause, player, "approved", player.improvements, "set")
    if was_away and not (player.dead or player.gone):
        _find_a_shirt(player)


@action
def open_career(act: Act, player: Player, past: Past) -> None:
    """Type in what a player did before the league came here. His value follows from it."""
    if not untouched(player.team).filter(pk=player.pk).exists():
        raise Refusal(f"{player} has a career here already. Adjust him instead.")
    rules = current_rules(act.league)
    skills = [skill for skill in past.skills if skill not in player.skills]
    gains = [skill_value(player, skill, rules) for skill in skills]
    gains += [stat_value(stat, rules.career) for stat in past.raised]
    values = {stat: getattr(player, stat) + by for stat, by in past.stat_changes().items()} | {
        "spp": past.spp,
        "value": player.value + sum(gains),
        "improvements": sum(map(bool, gains)),
        "niggles": past.niggles,
        "missing": past.missing,
    }
    reason = "his career before the league came here"
    adjust_player(act, player, values, reason, [*player.skills, *skills], opening=True)


def _find_a_shirt(player: Player) -> None:
    if player.team.players.on_roster().filter(number=player.number).count() > 1:
        player.number = checked_number(player.team, None)
        player.save(update_fields=["number"])


@action
def rename_team(act: Act, team: Team, name: str) -> None:
    name = checked_name(name)
    if name != team.name:
        refuse_if_playing(team)
        refuse_taken_name(act, name, team)
        act.cause(CauseKind.RENAME, f"{team} are now called {name}")
        team.name = name
        team.save(update_fields=["name"])


@action
def change_coach(act: Act, team: Team, coach: User | None, coach_name: str = "") -> None:
    """Hand the team to a member, or to a name with no account, which the commissioner runs."""
    if coach and not Membership.objects.filter(league=act.league, user=coach).exists():
        raise Refusal(f"{coach} is not a member of this league.")
    name = str(coach) if coach else tidy(coach_name)
    if (coach, name) != (team.coach, team.coach_name):
        act.cause(CauseKind.COACH, f"{team} are now coached by {name or 'nobody'}")
        team.coach, team.coach_name = coach, name
        team.save(update_fields=["coach", "coach_name"])
