"""Where a match is played. That of an unplayed match is derived, never stored."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from league.core.models import League
from league.core.rules.refusal import Refusal
from league.core.rules.words import listed
from league.rulebooks.rules.base import TRACK_NAMES, UNUSABLE
from league.rulebooks.rules.book import Rules
from matches.models import Match, OwnPitch, Status
from pitches.models import Ground

# All that `Grounds` reads of a match, so a named row of these will do where there are thousands.
PLACED_BY = ("home_id", "away_id", "set_ground_id", "ground_id", "moved", "status", "counts")


@dataclass(frozen=True)
class Venue:
    # None: no ground is open, or the match was played on none of the league's.
    ground: Ground | None
    moved: bool = False
    why: str = ""


class Grounds:
    """A league's grounds, read once, to place any number of its matches."""

    def __init__(self, league: League) -> None:
        self.by_id = {ground.pk: ground for ground in Ground.objects.filter(league=league)}
        self.by_team = {each.team_id: each for each in self.by_id.values() if each.team_id}
        # All but those that a competition has to itself.
        self.of_the_league = [each for each in self.by_id.values() if not each.reserved]
        self.neutral = [each for each in self.of_the_league if each.team_id is None]

    def due_at(self, match: Match) -> Ground | None:
        if match.set_ground_id:
            return self.by_id[match.set_ground_id]
        return self.by_team.get(match.home_id)

    def own(self, match: Match) -> list[Ground]:
        """The grounds that are tried before the neutral ones."""
        own = (self.due_at(match), self.by_team.get(match.home_id), self.by_team.get(match.away_id))
        return list({ground.id: ground for ground in own if ground}.values())

    def in_order(self, match: Match) -> Iterator[Ground]:
        """Every ground that could host it, open or not, in the order in which they are tried."""
        yield from (own := self.own(match))
        yield from (ground for ground in self.neutral if ground not in own)

    def venue(self, match: Match) -> Venue:
        if match.status != Status.SCHEDULED:
            return Venue(self.by_id.get(match.ground_id or 0), match.moved)
        closed: list[str] = []
        found = None
        for ground in self.in_order(match):
            if not ground.closed:
                found = ground
                break
            ruined = listed(f"{TRACK_NAMES[track]} {UNUSABLE}" for track in ground.ruined_tracks)
            closed.append(
                _("%(ground)s is closed (%(tracks)s)") % {"ground": ground, "tracks": ruined}
            )
        why = listed(closed) or ("" if self.due_at(match) else _("The home team has no ground"))
        return Venue(found, found is not None and found != self.due_at(match), why)

    def next_free(self, match: Match) -> Ground | None:
        """The first open ground on which no other match is being played."""
        return next((g for g in self.in_order(match) if not g.closed and not g.playing_id), None)


def grounds_for(match: Match) -> QuerySet[Ground]:
    """The grounds that a match can be given: the league's, and its own competition's."""
    own = OwnPitch.objects.filter(competition=match.competition_id or 0).values("ground")
    return Ground.objects.filter(Q(reserved=False) | Q(pk__in=own), league=match.league_id)


def venue_to_start(league: League, match: Match, choice: str, rules: Rules) -> Venue:
    """`choice` is the coaches': "due", "next" if that is in use, or "borrowed" if none is free."""
    grounds = Grounds(league)
    due, free = grounds.venue(match), grounds.next_free(match)
    if due.ground and due.ground == free:
        return due
    if free:
        if choice != "next":
            raise Refusal(
                "%(ground)s is in use by another match. Wait, or play at %(other)s.",
                ground=due.ground,
                other=free,
            )
        return Venue(free, moved=True)
    if rules.options.borrowed_field and choice == "borrowed":
        return Venue(None, moved=True)
    if due.ground:
        trouble = _("%(ground)s is in use, and no other ground is free.") % {"ground": due.ground}
    else:
        trouble = _("No ground is open.")
    if not rules.options.borrowed_field:
        raise Refusal("%(reason)s This league allows no borrowed field.", reason=trouble)
    raise Refusal("%(reason)s You can choose to play on a borrowed field.", reason=trouble)
