from datetime import datetime

from django.db.models import Sum

from league.core.ledger import standing
from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.rules.book import Rules
from league.teams.models import Team


def exposed_gold(team: Team, at: datetime | None = None) -> int:
    """The treasury without the prizes of the last match, which are paid after the roll."""
    rows = standing(team) if at is None else standing(team).filter(effective_at__lte=at)
    due, treasury = rows.filter(account="mistakes_due"), rows.filter(account="treasury")
    whistle = due.filter(amount__gt=0).values("effective_at").reverse()[:1]
    rolled = due.filter(amount__lt=0).values_list("effective_at", flat=True).last()
    prizes = treasury.filter(cause__kind=CauseKind.PRIZE, effective_at__gte=whistle)
    if rolled:
        prizes = prizes.filter(effective_at__gt=rolled)
    held = treasury.values_list("after", flat=True).last() or 0
    return max(int(held - (prizes.aggregate(gold=Sum("amount"))["gold"] or 0)), 0)


def may_be_at_stake(team: Team, rules: Rules) -> bool:
    """Whether a roll that is due could cost gold. It makes no query, and so counts prizes."""
    return bool(team.mistakes_due and rules.mistakes.band(team.treasury))


def at_stake(team: Team, rules: Rules) -> int:
    """The gold that the team has yet to roll for. 0 if no roll is due, or none can cost it."""
    gold = exposed_gold(team) if may_be_at_stake(team, rules) else 0
    return gold if rules.mistakes.band(gold) else 0
