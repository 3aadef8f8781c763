"""A seeded knock-out bracket, worked out afresh from its seeds and the matches begun in it.

Teams are their seeds, from 1. Ties are numbered as in a heap: 1 is the final, and the winners of
2n and 2n + 1 meet in n. 0 is the match for third place.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _

FINAL, THIRD_PLACE = 1, 0
NOBODY = 0
PLACE_NAMES = Translated(
    {
        1: gettext_noop("Champions"),
        2: gettext_noop("Runners-up"),
        3: gettext_noop("Third place"),
        4: gettext_noop("Fourth place"),
    }
)
PLACES = PLACE_NAMES.values()

# A seed, NOBODY for a bye, or None while it is undecided.
Seed: TypeAlias = int | None


class Begun(NamedTuple):
    seeds: tuple[int, int]
    # NOBODY after a double forfeit.
    winner: Seed = None


class Tie(NamedTuple):
    number: int
    # Whom the earlier results send here, the higher seed first.
    due: tuple[Seed, Seed]
    # Who is in it. A match that has begun stays as it is, whoever is due.
    seeds: tuple[Seed, Seed]
    winner: Seed
    loser: Seed

    @property
    def at_odds(self) -> bool:
        return set(self.due) != set(self.seeds)


def round_of(tie: int, teams: int) -> int:
    return (teams - 1).bit_length() + 1 - max(tie, FINAL).bit_length()


def name_of(tie: int) -> str:
    names = (_("Third-place match"), _("Final"), _("Semi-final"), _("Quarter-final"))
    depth = tie.bit_length()
    return names[depth] if depth < len(names) else _("Round of %(teams)s") % {"teams": 2**depth}


def round_name(tie: int) -> str:
    """The heading over all the ties of its round."""
    return {2: _("Semi-finals"), 3: _("Quarter-finals")}.get(tie.bit_length()) or name_of(tie)


def work_out(
    teams: int, third_place: bool, begun: Mapping[int, Begun], withdrawn: Collection[int] = ()
) -> dict[int, Tie]:
    """Every tie by its number. The top seeds get the byes, and 1 and 2 can meet only at the end."""
    order = [1]
    while len(order) < teams:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    sent: dict[int, Seed] = {
        len(order) + place: seed if seed <= teams else NOBODY for place, seed in enumerate(order)
    }
    ties: dict[int, Tie] = {}
    for number in range(len(order) - 1, 0, -1):
        pair = sent[2 * number], sent[2 * number + 1]
        ties[number] = _tie(number, pair, begun.get(number), withdrawn)
        sent[number] = ties[number].winner
    if third_place and teams > 2:
        pair = _left_out(ties[2], ties[FINAL]), _left_out(ties[3], ties[FINAL])
        ties[THIRD_PLACE] = _tie(THIRD_PLACE, pair, begun.get(THIRD_PLACE), withdrawn)
    return ties


def _left_out(semi_final: Tie, final: Tie) -> Seed:
    """Its loser, unless a correction has made a loser of a team that has played the final."""
    if semi_final.loser and semi_final.loser in final.seeds:
        return semi_final.winner
    return semi_final.loser


def _tie(
    number: int, pair: tuple[Seed, Seed], match: Begun | None, withdrawn: Collection[int]
) -> Tie:
    first, second = (NOBODY if seed in withdrawn and not match else seed for seed in pair)
    due = (
        (second, first)
        if second and (first == NOBODY or second < (first or 0))
        else (first, second)
    )
    if match:
        loser = match.winner and sum(match.seeds) - match.winner
        return Tie(number, due, match.seeds, match.winner, loser)
    if NOBODY in due:
        return Tie(number, due, due, second if first == NOBODY else first, NOBODY)
    return Tie(number, due, due, None, None)


def placings(ties: Mapping[int, Tie]) -> list[Seed]:
    """The seeds in the order of `PLACES`, as far as the bracket decides them."""
    deciding = [ties[number] for number in (FINAL, THIRD_PLACE) if number in ties]
    return [seed for tie in deciding for seed in (tie.winner, tie.loser)]
