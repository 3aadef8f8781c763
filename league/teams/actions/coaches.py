"""Who coaches a team, and who did."""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.models import Membership, User, save_fields
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.teams.models import Spell, Team


def _name_of(act: Act, coach: User | None, coach_name: str) -> str:
    if coach and not Membership.objects.filter(league=act.league, user=coach).exists():
        raise Refusal("%(coach)s is not a member of this league.", coach=coach)
    return str(coach) if coach else tidy(coach_name)


@action
def change_coach(act: Act, team: Team, coach: User | None, coach_name: str = "") -> None:
    """Hand the team to a member, or to a name with no account, which the commissioner runs.

    What it has played stays its former coach's. A first coach takes over its whole record.
    """
    name = _name_of(act, coach, coach_name)
    if (coach, name) == (team.coach, team.coach_name):
        return
    words = (
        _("%(team)s are now coached by %(coach)s") % {"team": team, "coach": name}
        if name
        else _("%(team)s now have no coach") % {"team": team}
    )
    cause = act.cause(CauseKind.COACH, words)
    has_played = Q(home_matches__played_at__isnull=False) | Q(away_matches__played_at__isnull=False)
    if (
        team.coach_id
        or team.spells.exists()
        or (team.coach_name and Team.objects.filter(has_played, pk=team.pk).exists())
    ):
        former = {"coach": team.coach, "coach_name": team.coach_name}
        team.spells.create(league=act.league, until=act.at, cause=cause, **former)
    save_fields(team, coach=coach, coach_name=name)


@action
def correct_spell(
    act: Act, team: Team, since: datetime, until: datetime, coach: User | None, coach_name: str = ""
) -> None:
    """Say who really coached the team's matches between two moments."""
    name = _name_of(act, coach, coach_name)
    if since >= min(until, act.at):
        raise Refusal("The first day must be today or earlier, and not after the last day.")
    if name:
        words = _("Some past matches of %(team)s now count for %(coach)s") % {
            "team": team,
            "coach": name,
        }
    else:
        words = _("Some past matches of %(team)s now count for no coach") % {"team": team}
    cause = act.cause(CauseKind.COACH, words)
    spell = {"since": since, "until": min(until, act.at), "coach": coach, "coach_name": name}
    team.spells.create(league=act.league, cause=cause, **spell)


@action
def join_coach(act: Act, name: str, member: User) -> None:
    """Give a member the teams and the record of a name that has no account here."""
    own = {"coach": member, "coach_name": _name_of(act, member, "")}
    joined = 0
    for rows in (Team.objects.filter(league=act.league), Spell.objects.filter(league=act.league)):
        strangers = rows.exclude(coach__memberships__league=act.league)
        # Compared here because SQLite folds the case of ASCII letters only.
        named = strangers.values_list("pk", "coach_name")
        ids = [pk for pk, each in named if each.casefold() == name.casefold()]
        joined += rows.filter(pk__in=ids).update(**own)
    if not joined:
        raise Refusal("No coach without an account is called %(name)s.", name=name)
    act.cause(
        CauseKind.COACH,
        _("The record of %(name)s is joined to that of %(member)s")
        % {"name": name, "member": member},
    )
