from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_prose
from league.core.rules.refusal import Refusal
from matches.actions.log.events import save_match
from matches.models import Match, Status, WriteUp
from matches.models.write_ups import LONGEST_WRITE_UP
from matches.rules.sides import Side


@action
def write_up(act: Act, match: Match, side: Side, text: str) -> None:
    """It takes the place of that side's earlier one."""
    if match.status != Status.PLAYED:
        raise Refusal("%(match)s has no result to write about.", match=match)
    text = checked_prose(text, LONGEST_WRITE_UP)
    set_standing([each.cause for each in match.write_ups.filter(side=side)], stands=False)
    words = _("%(match)s. A write-up for %(team)s") % {"match": match, "team": match.team(side)}
    cause = act.cause(CauseKind.NOTICE, words)
    WriteUp.objects.update_or_create(
        league=act.league, match=match, side=side, defaults={"cause": cause, "text": text}
    )
    save_match(match)


@action
def remove_write_up(act: Act, match: Match, side: Side) -> None:
    if written := match.write_ups.filter(side=side).first():
        set_standing([written.cause], stands=False)
        written.delete()
        words = _("%(match)s. The write-up for %(team)s is removed")
        act.cause(CauseKind.NOTICE, words % {"match": match, "team": match.team(side)})
        save_match(match)
