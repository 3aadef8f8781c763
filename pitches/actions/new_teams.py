from collections.abc import Mapping

from league.core.acting import Act, action
from league.core.models import User
from league.rulebooks.rules.base import TEMPERATE, TRACKS, Roof
from league.teams.actions.founding import buy_roster
from league.teams.actions.signing import create_team
from league.teams.models import Team
from league.teams.rules.drafts import RosterDraft
from pitches.actions.grounds import create_ground, default_name
from pitches.models import Ground


@action
def found_team(
    act: Act,
    name: str,
    draft: RosterDraft,
    *,
    coach: User | None = None,
    coach_name: str = "",
    ground: str = "",
    roof: Roof = "open",
    climate: str = TEMPERATE,
    opening: Mapping[str, int] | None = None,
) -> Team:
    """A team with its roster and its home ground. See `equip_team`."""
    team = create_team(act, name, draft.race, coach=coach, coach_name=coach_name)
    equip_team(act, team, draft, ground=ground, roof=roof, climate=climate, opening=opening)
    return team


@action
def equip_team(
    act: Act,
    team: Team,
    draft: RosterDraft,
    *,
    ground: str = "",
    roof: Roof = "open",
    climate: str = TEMPERATE,
    opening: Mapping[str, int] | None = None,
) -> None:
    """Buy the first roster of a team, and give it a ground if it has none.

    `opening` is for a team with a past: its values by account, and its pitch levels by track.
    """
    levels = {key: level for key, level in (opening or {}).items() if key in TRACKS}
    if opening is not None:
        opening = {key: value for key, value in opening.items() if key not in TRACKS}
    buy_roster(act, team, draft, opening)
    if not Ground.objects.filter(team=team).exists():
        create_ground(
            act,
            ground or default_name(team),
            roof,
            team,
            climate,
            may_start_worn=not levels,
            **levels,
        )
