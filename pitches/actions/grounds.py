from collections.abc import Iterable, Iterator
from itertools import count

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.names import checked_name
from league.rulebooks.rules.base import TRACKS, UNUSABLE, Roof
from league.teams.models import Team
from pitches.models import GROUND_NAME_LENGTH, Ground


def refuse_taken_name(act: Act, name: str, keeper: Ground | None = None) -> None:
    act.refuse_taken_name(Ground, name, keeper)


def default_name(team: Team) -> str:
    return next(free_names(team.league_id, [f"{team} Park"]))


def free_names(league_id: int, wanted: Iterable[str]) -> Iterator[str]:
    """Each as it is, or with a number if the league has that name already."""
    names = Ground.objects.filter(league=league_id).order_by().values_list("name", flat=True)
    taken = {name.casefold() for name in names}
    for name in wanted:
        numbered = (f"{name} {n}" if n > 1 else name for n in count(1))
        free = next(each for each in numbered if each.casefold() not in taken)
        taken.add(free.casefold())
        yield free


def refuse_if_in_use(ground: Ground) -> None:
    if ground.playing_id:
        raise Refusal(f"A match is being played at {ground}. This can be done once it has ended.")


def refuse_odd_level(track: str, level: int) -> None:
    if track not in TRACKS or not 0 <= level <= UNUSABLE:
        raise Refusal(f"{track.title()} {level} is no pitch level. They run from 0 to 20.")


@action
def create_ground(
    act: Act, /, name: str, roof: Roof = "open", team: Team | None = None, **opening: int
) -> Ground:
    """A team's home ground, or a neutral one. `opening` gives opening levels by track."""
    name = checked_name(name, GROUND_NAME_LENGTH)
    refuse_taken_name(act, name)
    if team and Ground.objects.filter(team=team).exists():
        raise Refusal(f"{team} already have a home ground.")
    ground = Ground.objects.create(league=act.league, name=name, roof=roof, team=team)
    cause = act.cause(CauseKind.OPENING, f"Opening levels of {name}")
    for track, level in opening.items():
        refuse_odd_level(track, level)
        if level:
            post(cause, ground, track, level, "set")
    return ground
