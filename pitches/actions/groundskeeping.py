"""What is done to a ground between matches: by the commissioner's word, or for gold."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.models.leagues import save_fields
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal, refuse_without
from league.core.rules.terms import term
from league.core.rules.words import gold, listed, with_note
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import ROOFS, TRACKS, UNUSABLE, Roof, Track
from league.teams.actions.checks import pay, refuse_if_closed
from league.teams.models import Team
from pitches.actions.grounds import (
    checked_climate,
    refuse_if_in_use,
    refuse_odd_level,
    refuse_taken_name,
)
from pitches.models import GROUND_NAME_LENGTH, Alteration, Ground
from pitches.rules.works import Work, dome, new_pitch, repair, repair_in_words


@action
def lay_new_pitch(act: Act, ground: Ground, reason: str = "") -> Cause:
    """The commissioner's new pitch, which costs nothing."""
    refuse_if_in_use(ground)
    words = _("A new pitch is laid at %(ground)s") % {"ground": ground}
    cause = act.cause(CauseKind.NEW_PITCH, f"{words}: {reason}" if reason else words)
    _relay(cause, ground)
    return cause


@action
def adjust_ground(
    act: Act,
    ground: Ground,
    /,
    reason: str,
    roof: Roof | None = None,
    climate: str | None = None,
    **levels: int,
) -> Cause:
    """Set the roof, the climate, or any tracks by name. What is left out is not touched."""
    refuse_if_in_use(ground)
    refuse_without(reason)
    if roof is not None and roof not in ROOFS:
        raise Refusal("The roof must be open, a dome or indoor.")
    for track, level in levels.items():
        refuse_odd_level(track, level)
    changed = {track: level for track, level in levels.items() if level != getattr(ground, track)}
    new_roof = None if roof == ground.roof else roof
    new_climate = None
    if climate not in (None, ground.climate):
        new_climate = checked_climate(climate or "", current_rules(act.league))
    if not (changed or new_roof or new_climate):
        raise Refusal(
            "That is how %(ground)s already stands, so there is nothing to change.", ground=ground
        )
    swaps = [(ROOFS[ground.roof_kind], ROOFS[new_roof])] if new_roof else []
    if new_climate:
        swaps.append((term(ground.climate.title()), term(new_climate.title())))
    note = listed(_("from %(old)s to %(new)s") % {"old": old, "new": new} for old, new in swaps)
    words = _("The commissioner adjusts %(ground)s: %(reason)s") % {
        "ground": with_note(ground.name, note),
        "reason": reason,
    }
    cause = act.cause(CauseKind.ADJUSTMENT, words)
    for track, level in changed.items():
        post(cause, ground, track, level, "set")
    altered = {"roof": new_roof, "climate": new_climate}
    if fields := {name: value for name, value in altered.items() if value}:
        _alter(cause, ground, **fields)
    return cause


@action
def rename_ground(act: Act, ground: Ground, name: str) -> None:
    name = checked_name(name, GROUND_NAME_LENGTH)
    if name != ground.name:
        refuse_taken_name(act, name, ground)
        words = _("%(ground)s is renamed %(name)s") % {"ground": ground, "name": name}
        _alter(act.cause(CauseKind.GROUND_NAME, words), ground, name=name)


@action
def buy_repair(
    act: Act, ground: Ground, track: Track, levels: int, quoted: int | None = None
) -> Cause:
    """Lower one track. With `quoted`, this and the other purchases refuse any other price."""
    work = repair(ground.pitch, track, levels, current_rules(act.league).prices)
    cause = pay_for(act, ground, CauseKind.REPAIR, repair_in_words(track, levels), work, quoted)
    post(cause, ground, track, -levels)
    return cause


@action
def buy_new_pitch(act: Act, ground: Ground, quoted: int | None = None) -> Cause:
    work = new_pitch(ground.pitch, current_rules(act.league).prices)
    cause = pay_for(act, ground, CauseKind.NEW_PITCH, _("a new pitch"), work, quoted)
    _relay(cause, ground)
    return cause


@action
def buy_dome(act: Act, ground: Ground, quoted: int | None = None) -> Cause:
    work = dome(ground.pitch, current_rules(act.league).prices)
    cause = pay_for(act, ground, CauseKind.DOME, _("a dome"), work, quoted)
    _alter(cause, ground, roof="dome")
    return cause


@action
def recover_between_seasons(act: Act) -> Cause | None:
    """Lower every track of every ground by the league's option, if it has that on.

    A closed ground recovers too, and so reopens.
    """
    levels = min(current_rules(act.league).options.season_recovery, UNUSABLE)
    if not levels:
        return None
    words = ngettext(
        "The pitches recover %(count)s level between seasons",
        "The pitches recover %(count)s levels between seasons",
        levels,
    )
    cause = act.cause(CauseKind.RECOVERY, words % {"count": levels})
    for ground in Ground.objects.filter(league=act.league, reserved=False):
        refuse_if_in_use(ground)
        for track, level in ground.levels.items():
            if level:
                post(cause, ground, track, -levels)
    return cause


def pay_for(
    act: Act, ground: Ground, kind: CauseKind, bought: str, work: Work, quoted: int | None
) -> Cause:
    refuse_if_in_use(ground)
    team = Team.objects.filter(pk=ground.team_id or 0).first()
    if team is None:
        raise Refusal(
            "%(ground)s is a neutral ground, so only the commissioner can change it.", ground=ground
        )
    refuse_if_closed(team)
    if quoted not in (None, work.price):
        raise Refusal(
            "The price has changed to %(price)s gold. Nothing was bought.", price=gold(work.price)
        )
    named = {"team": team, "thing": bought, "ground": ground, "price": gold(work.price)}
    cause = act.cause(kind, _("%(team)s buy %(thing)s at %(ground)s for %(price)s gold") % named)
    pay(cause, team, work.price)
    return cause


def _relay(cause: Cause, ground: Ground) -> None:
    # Tracks already at 0 are set too, so that a late report of an earlier match leaves them alone.
    for track in TRACKS:
        post(cause, ground, track, 0, "set")


def _alter(cause: Cause, ground: Ground, **fields: str) -> None:
    Alteration.objects.create(
        league_id=ground.league_id,
        ground=ground,
        cause=cause,
        former_climate=ground.climate if "climate" in fields else "",
    )
    save_fields(ground, **fields)
