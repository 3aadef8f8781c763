"""Expensive mistakes. Each whistle adds a roll to those due, and each roll takes one off."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import msgspec
from django.db.models import Sum
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import post, set_standing, standing, value_at
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Answer, Cup, typed
from league.core.rules.times import A_MOMENT
from league.rulebooks.queries import current_rules
from league.teams.models import MistakeRoll, Team, TeamEntry
from league.teams.queries.mistakes import exposed_gold
from league.teams.rules.mistakes import roll_mistake


@action
def settle_mistakes(
    act: Act, team: Team, dice: Mapping[str, int] | None = None, before: datetime | None = None
) -> list[str]:
    """Make every roll that is due, or that was due `before` a time, and tell of each.

    The product rolls any die that is not among `dice`.
    """
    due, at = team.mistakes_due, act.at
    if due and before:
        due = min(due, value_at(team, "mistakes_due", before))
        crowded = standing(team).filter(effective_at=before).exists()
        at = before if crowded else before - A_MOMENT
    given = typed(dice or {})
    return [_roll(act, team, at, given if number == 0 else ()) for number in range(due)]


def _roll(act: Act, team: Team, at: datetime, given: Sequence[Answer]) -> str:
    cup, stake = Cup(given, act.team_dice.get(team.pk, act.random)), exposed_gold(team, at)
    loss, words = roll_mistake(stake, cup, current_rules(act.league))
    kind = CauseKind.MISTAKE if loss else CauseKind.ROLL
    title = _("Expensive mistakes of %(team)s") % {"team": team}
    cause = act.cause(kind, f"{title}{cup.whose_dice}. {words}", at)
    dice = msgspec.json.decode(msgspec.json.encode([*cup.used, *cup.unused]))
    MistakeRoll.objects.create(league=act.league, cause=cause, stake=stake, dice=dice)
    if loss:
        post(cause, team, "treasury", -loss)
    post(cause, team, "mistakes_due", -1)
    return f"{words}."


@action
def redo_mistakes(act: Act, team: Team, since: datetime) -> None:
    """Bring the rolls after a moment into line with the matches and the gold as they now stand.

    A roll whose match is void goes, one that a late match lacks is made, and one whose treasury
    has changed is made again with the same dice.
    """
    rows = standing(team, "mistakes_due", "matches").filter(effective_at__gte=since)
    for row in list(rows.select_related("cause")):
        just_before = row.effective_at - A_MOMENT
        if row.account == "matches":
            team.refresh_from_db()
            owed = min(team.mistakes_due, value_at(team, "mistakes_due", just_before))
            for _due in range(owed):
                _roll(act, team, just_before, _dice_of(_roll_taken_back(team, just_before)))
        elif row.amount < 0 and row.cause.kind != CauseKind.ADJUSTMENT:
            _redo_roll(act, team, row)
    team.refresh_from_db()
    latest = standing(team, "mistakes_due").last()
    lost = _roll_taken_back(team, act.at) if team.mistakes_due else None
    # Only a roll that was made after the whistle for which one is now due.
    if lost and latest and lost.cause.effective_at > latest.effective_at:
        _roll(act, team, lost.cause.effective_at, _dice_of(lost))


def _redo_roll(act: Act, team: Team, row: TeamEntry) -> None:
    row.refresh_from_db()
    owed_today = standing(team, "mistakes_due").values_list("after", flat=True).last() or 0
    kept = MistakeRoll.objects.filter(cause=row.cause).first()
    # A roll of release 1.1.0 has no dice, and may be dated after the match that it came before.
    if row.before <= 0 and (kept or owed_today < 0):
        set_standing([row.cause], stands=False)
    elif kept and kept.stake != _stake_of(team, row):
        set_standing([row.cause], stands=False)
        team.refresh_from_db()
        _roll(act, team, row.effective_at, _dice_of(kept))


def _stake_of(team: Team, roll: TeamEntry) -> int:
    """The gold that a roll would be made for now."""
    same_time = standing(team, "treasury").filter(effective_at=roll.effective_at)
    earlier = same_time.filter(cause__lt=roll.cause_id).aggregate(gold=Sum("amount"))["gold"] or 0
    return max(exposed_gold(team, roll.effective_at - A_MOMENT) + int(earlier), 0)


def _roll_taken_back(team: Team, before: datetime) -> MistakeRoll | None:
    """A roll that went with a void, for when that void is itself taken back."""
    started = standing(team, "matches").filter(effective_at__lte=before)
    since = started.values("effective_at").reverse()[:1]
    rows = team.ledger.filter(
        cause__stands=False, effective_at__gte=since, effective_at__lte=before
    )
    return MistakeRoll.objects.filter(cause__in=rows.values("cause")).last()


def _dice_of(roll: MistakeRoll | None) -> list[Answer]:
    return msgspec.convert(roll.dice, list[Answer]) if roll else []
