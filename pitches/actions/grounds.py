from collections.abc import Iterable, Iterator
from itertools import count

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.languages import speaking
from league.core.ledger import post
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.translation import LANGUAGES
from league.core.rules.words import listed
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import TEMPERATE, TRACK_NAMES, TRACKS, UNUSABLE, Roof
from league.rulebooks.rules.book import Rules
from league.teams.models import Team
from pitches.actions.first_wear import roll_first_wear
from pitches.models import GROUND_NAME_LENGTH, Ground


def refuse_taken_name(act: Act, name: str, keeper: Ground | None = None) -> None:
    act.refuse_taken_name(Ground, name, keeper)


def default_name(team: Team) -> str:
    return next(free_names(team.league_id, [_named_after(team)]))


def default_names(team: Team) -> Iterator[str]:
    """The default name in each language, since the league's may have changed."""
    for language in LANGUAGES:
        with speaking(language):
            name = _named_after(team)
        yield name


def _named_after(team: Team) -> str:
    return _("%(team)s Park") % {"team": team}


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
        raise Refusal(
            "A match is being played at %(ground)s. This can be done once it has ended.",
            ground=ground,
        )


def refuse_odd_level(track: str, level: int) -> None:
    if track not in TRACKS or not 0 <= level <= UNUSABLE:
        name = TRACK_NAMES[track] if track in TRACKS else track
        raise Refusal(
            "%(track)s %(level)s is not a pitch level. Levels run from 0 to 20.",
            track=name,
            level=level,
        )


def checked_climate(climate: str, rules: Rules) -> str:
    """Its key, from that or from its name."""
    if not (key := rules.climate_key(climate)):
        known = listed(map(term, rules.climate_names.values()))
        raise Refusal(
            "This league has no climate called %(climate)s. It has %(climates)s.",
            climate=climate,
            climates=known,
        )
    return key


@action
def create_ground(
    act: Act,
    /,
    name: str,
    roof: Roof = "open",
    team: Team | None = None,
    climate: str = TEMPERATE,
    *,
    may_start_worn: bool = True,
    **opening: int,
) -> Ground:
    """A team's home ground, or a neutral one. `opening` gives opening levels by track.

    With none, it starts worn if the league's rules say so.
    """
    name, rules = checked_name(name, GROUND_NAME_LENGTH), current_rules(act.league)
    refuse_taken_name(act, name)
    if team and Ground.objects.filter(team=team).exists():
        raise Refusal("%(team)s already have a home ground.", team=team)
    ground = Ground.objects.create(
        league=act.league, name=name, roof=roof, team=team, climate=checked_climate(climate, rules)
    )
    cause = act.cause(CauseKind.OPENING, _("Opening levels of %(ground)s") % {"ground": name})
    for track, level in opening.items():
        refuse_odd_level(track, level)
        if level:
            post(cause, ground, track, level, "set")
    if rules.options.worn_grounds and may_start_worn and not any(opening.values()):
        roll_first_wear(act, cause, ground, rules)
    return ground
