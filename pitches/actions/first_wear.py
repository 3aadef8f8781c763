from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import ngettext

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause, League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from pitches.models import Ground, PitchEntry
from pitches.rules.first_wear import first_wear


def unworn_grounds(league: League) -> QuerySet[Ground]:
    """The grounds that never had any wear. So dice that are disliked cannot be rolled again."""
    worn = PitchEntry.objects.filter(owner=OuterRef("pk"), after__gt=0, cause__stands=True)
    grounds = Ground.objects.filter(league=league, playing=None, reserved=False)
    return grounds.exclude(Exists(worn))


@action
def start_grounds_worn(act: Act) -> Cause:
    if not (grounds := list(unworn_grounds(act.league))):
        raise Refusal("Every ground has had wear already.")
    words = ngettext(
        "The dice give %(count)s new pitch some wear",
        "The dice give %(count)s new pitches some wear",
        len(grounds),
    ) % {"count": len(grounds)}
    cause = act.cause(CauseKind.ADJUSTMENT, words)
    rules = current_rules(act.league)
    for ground in grounds:
        roll_first_wear(act, cause, ground, rules)
    return cause


def roll_first_wear(act: Act, cause: Cause, ground: Ground, rules: Rules) -> None:
    for wear in first_wear(ground.roof_kind, rules.climate(ground.climate), Cup(random=act.random)):
        post(cause, ground, wear.track, wear.level, note=wear.dice)
