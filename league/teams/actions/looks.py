"""A team's colours, motto and crest. No cause quotes a motto, so one that is removed is gone."""

import re
from hashlib import sha256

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
        raise Refusal(f"A motto has up to {LONGEST_MOTTO} characters.")
    if (colours, motto) != (team.colours, team.motto):
        act.cause(CauseKind.RENAME, f"The colours or the motto of {team} are changed")
        (team.colour, team.trim), team.motto = colours, motto
        team.save(update_fields=["colour", "trim", "motto"])


@action
def change_crest(act: Act, team: Team, picture: bytes | None) -> None:
    """The picture is one that `crest_from` made. With None, the drawn crest comes back."""
    digest = sha256(picture).hexdigest()[:16] if picture else ""
    if digest == team.crest_digest:
        return
    act.cause(CauseKind.RENAME, f"The crest of {team} is {'changed' if picture else 'removed'}")
    Crest.objects.filter(team=team).delete()
    if picture:
        Crest.objects.create(league=act.league, team=team, picture=picture)
    team.crest_digest = digest
    team.save(update_fields=["crest_digest"])


@action
def write_epitaph(act: Act, player: Player, text: str) -> None:
    """An empty one removes it."""
    if not player.dead:
        raise Refusal(f"{player} is not dead.")
    if len(text := tidy(text)) > LONGEST_EPITAPH:
        raise Refusal(f"An epitaph has up to {LONGEST_EPITAPH} characters.")
    if text != player.epitaph:
        act.cause(CauseKind.NOTICE, f"The epitaph of {player} of {player.team} is written")
        save_fields(player, epitaph=text)
