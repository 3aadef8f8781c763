"""A team leaves the league, or comes back to it."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.teams.actions.checks import refuse_if_closed
from league.teams.models import Team
from matches.actions.season.calling_off import call_off
from matches.actions.season.entrants import drop_from_all
from matches.models import Match, Status
from matches.models.fixtures import UNDER_WAY
from pitches.models import Alteration, Ground


def fixtures_left(team: Team) -> QuerySet[Match]:
    own = Match.objects.filter(Q(home=team) | Q(away=team)).select_related("home", "away")
    if match := own.filter(status__in=UNDER_WAY).first():
        raise Refusal("%(match)s is not finished. Finish or void it first.", match=match)
    return own.filter(status=Status.SCHEDULED).order_by("round", "pk")


@action
def retire_team(act: Act, team: Team) -> None:
    """Its ground stays behind as a neutral one. Withdraw it first from a season that it is in."""
    refuse_if_closed(team)
    ground = Ground.objects.filter(team=team).first()
    if ground:
        words = _("%(team)s leave the league, and %(ground)s becomes a neutral ground") % {
            "team": team,
            "ground": ground,
        }
    else:
        words = _("%(team)s leave the league") % {"team": team}
    cause = act.cause(CauseKind.RETIREMENT, words)
    drop_from_all(act, team, _("they left the league"))
    call_off(act, list(fixtures_left(team)), _("%(team)s left the league") % {"team": team})
    team.retired = True
    team.save(update_fields=["retired"])
    if ground:
        Ground.objects.filter(pk=ground.pk).update(team=None, left_by=team)
        Alteration.objects.create(league=act.league, ground=ground, cause=cause)


@action
def recall_team(act: Act, team: Team) -> None:
    """Bring a retired team back, to the ground that it left if that is still neutral."""
    if not team.retired:
        return
    ground = Ground.objects.filter(left_by=team, team=None).first()
    if ground:
        words = _("%(team)s return to the league and to %(ground)s") % {
            "team": team,
            "ground": ground,
        }
    else:
        words = _("%(team)s return to the league") % {"team": team}
    cause = act.cause(CauseKind.RETIREMENT, words)
    team.retired = False
    team.save(update_fields=["retired"])
    if ground and not Ground.objects.filter(team=team).exists():
        Ground.objects.filter(pk=ground.pk).update(team=team, left_by=None)
        Alteration.objects.create(league=act.league, ground=ground, cause=cause)
