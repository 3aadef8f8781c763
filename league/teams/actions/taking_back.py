from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.acting import Act, action
from league.core.ledger import owners_changed_by, set_standing, standing
from league.core.models import Cause
from league.core.rules.cause_kinds import GROUNDSKEEPING, REVOCABLE, CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.teams.actions.checks import refuse_if_closed
from league.teams.models import PlayerEntry, Team
from league.teams.queries.market import excesses
from league.teams.queries.purchases import milestones, revocable

# By the account of the team's last milestone.
_TOO_LATE = {
    "matches": gettext_noop("That can no longer be taken back: a match has started since."),
    "mistakes_due": gettext_noop(
        "That can no longer be taken back: expensive mistakes have been rolled for since."
    ),
    "recovering": gettext_noop(
        "That can no longer be taken back: the players' recovery has been rolled for since."
    ),
}


@action
def take_back(act: Act, team: Team, cause: Cause) -> None:
    """Undo a purchase, a firing or a choice of skill, until the team's next match starts."""
    refuse_if_closed(team)
    if cause.kind not in REVOCABLE:
        raise Refusal("That cannot be taken back. The commissioner can adjust it.")
    recent = revocable(team)
    if not recent.filter(pk=cause.pk).exists():
        if not cause.stands:
            raise Refusal("That has already been taken back.")
        last = milestones(team).values_list("account", flat=True).last()
        raise Refusal(_TOO_LATE[last or "matches"])
    if cause.kind in GROUNDSKEEPING:
        _refuse_if_played_on(cause)
    _refuse_if_built_on(team, cause, list(recent.filter(pk__gt=cause.pk)))
    rules, owed = current_rules(act.league), team.owed
    before = excesses(team, list(team.players.on_roster()), rules)
    set_standing([cause], stands=False)
    team.refresh_from_db()
    if broken := excesses(team, list(team.players.on_roster()), rules) - before:
        raise Refusal(
            "That would leave %(team)s with %(excess)s.", team=team, excess=next(iter(broken))
        )
    if team.owed > owed:
        raise Refusal("%(team)s have spent gold that came with it.", team=team)
    act.cause(CauseKind.TAKEN_BACK, _("Taken back: %(cause)s") % {"cause": cause})


def _refuse_if_played_on(cause: Cause) -> None:
    """Refuse if the pitch has been played on since, by other teams or in a resumed match."""
    for owner in owners_changed_by(cause):
        if getattr(owner, "playing_id", None):
            raise Refusal(
                "A match is being played at %(ground)s. Wait until it has ended.", ground=owner
            )
        if standing(owner).filter(cause__kind=CauseKind.MATCH, effective_at__gt=cause.effective_at):
            raise Refusal("That can no longer be taken back: a match has been played since.")


def _refuse_if_built_on(team: Team, cause: Cause, later: list[Cause]) -> None:
    players = PlayerEntry.objects.filter(cause=cause).values("owner")
    since = PlayerEntry.objects.filter(owner__in=players, cause_id__gt=cause.pk, cause__stands=True)
    touching = set(since.values_list("cause", flat=True))
    # Staff have no names: one bought and one given up are undone in order.
    staff = team.ledger.filter(cause=cause).exclude(account__in=["treasury", "free_recruits"])
    for account, amount in staff.values_list("account", "amount"):
        reversals = team.ledger.filter(account=account, amount=-amount, cause__in=later)
        touching.update(reversals.values_list("cause", flat=True))
    for other in later:
        whole_team = cause.kind == CauseKind.ROSTER or CauseKind.REDRAFT in (cause.kind, other.kind)
        # A preparation was allowed by the level at which it found the pitch.
        same_pitch = cause.kind in GROUNDSKEEPING and other.kind == CauseKind.PREPARATION
        if whole_team or same_pitch or other.pk in touching:
            raise Refusal("First take back “%(cause)s”.", cause=other)
    # Otherwise a coach could trade the roll that they have seen for the next one.
    if cause.kind == CauseKind.IMPROVEMENT and since.filter(account="roll").exists():
        raise Refusal(team.procedures.wording.next_rolled)
