from django.db.models import Sum

from league.core.ledger import standing
from league.core.rules.cause_kinds import CauseKind
from league.rulebooks.rules.book import Rules
from league.teams.models import Team


def exposed_gold(team: Team) -> int:
    """The treasury without the prizes of the last match, which are paid after the roll."""
    due = standing(team, "mistakes_due")
    rolled = due.filter(amount__lt=0).values_list("pk", flat=True).last()
    whistle = due.filter(amount__gt=0).values("effective_at").reverse()[:1]
    prizes = standing(team, "treasury").filter(
        cause__kind=CauseKind.PRIZE, pk__gt=rolled or 0, effective_at__gte=whistle
    )
    return max(team.treasury - int(prizes.aggregate(gold=Sum("amount"))["gold"] or 0), 0)


def may_be_at_stake(team: Team, rules: Rules) -> bool:
    """Whether a roll that is due could cost gold. It makes no query, and so counts prizes."""
    return bool(team.mistakes_due and rules.mistakes.band(team.treasury))


def at_stake(team: Team, rules: Rules) -> int:
    """The gold that the team has yet to roll for. 0 if no roll is due, or none can cost it."""
    gold = exposed_gold(team) if may_be_at_stake(team, rules) else 0
    return gold if rules.mistakes.band(gold) else 0
