"""What one match did to a pitch, and whether that still shows today."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import TypeAlias

from django.utils import timezone

from league.core.rules.words import listed
from matches.models import Match
from pitches.models import PitchEntry

# By ground's id and track: each row's time, operation and amount, oldest first.
Wear: TypeAlias = dict[tuple[int, str], list[tuple[datetime, str, int]]]


def wear_by(match: Match) -> Wear:
    wear: Wear = defaultdict(list)
    rows = PitchEntry.objects.filter(cause__event__match=match, cause__stands=True)
    for row in rows.order_by("effective_at", "pk"):
        wear[row.owner_id, row.account].append((row.effective_at, row.op, row.amount))
    return dict(wear)


def wear_left_alone(before: Wear, after: Wear) -> Iterator[str]:
    """Say so wherever the match's wear changes on a track that has been set anew since."""
    tracks: dict[tuple[str, str], list[str]] = defaultdict(list)
    for ground, track in sorted(before.keys() | after.keys()):
        old, new = before.get((ground, track), []), after.get((ground, track), [])
        if old == new:
            continue
        since = PitchEntry.objects.filter(
            owner=ground, account=track, cause__stands=True, effective_at__gt=max(old + new)[0]
        )
        resets = since.filter(op__in=("set", "settle")).select_related("owner", "cause")
        if reset := resets.order_by("effective_at", "pk").first():
            day = timezone.localdate(reset.effective_at)
            why = f"on {day.day} {day:%b %Y} ({reset.cause})"
            tracks[reset.owner.name, why].append(track.title())
    for (ground_name, why), names in tracks.items():
        yield (
            f"This leaves today’s {listed(names)} at {ground_name} alone: "
            f"the pitch was set anew after the match, {why}."
        )
