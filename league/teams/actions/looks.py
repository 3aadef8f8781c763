"""A team's colours, motto and crest. No cause quotes a motto, so one that is removed is gone."""

import re
from hashlib import sha256

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.models import save_fields
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import tidy
from league.core.rules.refusal import Refusal
from league.teams.models import LONGEST_EPITAPH, LONGEST_MOTTO, Crest, Player, Team
from league.teams.rules.colours import COLOUR, Colours


@action
def change_look(act: Act, team: Team, colours: Colours, motto: str) -> None:
    motto = tidy(motto)
    if not all(re.match(COLOUR, colour) for colour in colours):
        raise Refusal("A colour is written like #1a5c38.")
    if len(motto) > LONGEST_MOTTO:
        raise Refusal("A motto has up to %(most)s characters.", most=LONGEST_MOTTO)
    if (colours, motto) != (team.colours, team.motto):
        act.cause(
            CauseKind.RENAME, _("The colours or the motto of %(team)s are changed") % {"team": team}
        )
        (team.colour, team.trim), team.motto = colours, motto
        team.save(update_fields=["colour", "trim", "motto"])


@action
def change_crest(act: Act, team: Team, picture: bytes | None) -> None:
    """The picture is one that `crest_from` made. With None, the drawn crest comes back."""
    digest = sha256(picture).hexdigest()[:16] if picture else ""
    if digest == team.crest_digest:
        return
    words = (
        _("The crest of %(team)s is changed") if picture else _("The crest of %(team)s is removed")
    )
    act.cause(CauseKind.RENAME, words % {"team": team})
    Crest.objects.filter(team=team).delete()
    if picture:
        Crest.objects.create(league=act.league, team=team, picture=picture)
    team.crest_digest = digest
    team.save(update_fields=["crest_digest"])


@action
def write_epitaph(act: Act, player: Player, text: str) -> None:
    """An empty one removes it."""
    if not player.dead:
        raise Refusal("%(player)s is not dead.", player=player)
    if len(text := tidy(text)) > LONGEST_EPITAPH:
        raise Refusal("An epitaph has up to %(most)s characters.", most=LONGEST_EPITAPH)
    if text != player.epitaph:
        words = _("The epitaph of %(player)s of %(team)s is written") % {
            "player": player,
            "team": player.team,
        }
        act.cause(CauseKind.NOTICE, words)
        save_fields(player, epitaph=text)
