"""Forecasts under a league's own rulebook and its own kick-offs a match."""

from collections.abc import Iterable
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.ledger import standing
from league.core.models import League
from league.core.rules.words import decimal
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import UNUSABLE
from league.rulebooks.rules.book import Rules
from matches.models import Match, Status
from matches.queries.season.playable import playable
from matches.queries.season.venues import PLACED_BY, Grounds
from pitches.models import Ground
from pitches.rules.forecast import USUAL_KICKOFFS, Forecast, Losses, forecast, losses
from pitches.rules.levels import Pitch

# Until the league has played this many matches here, the usual figure stands in for the rest.
ENOUGH_MATCHES = 10
LATEST_MATCHES = 100
MOST_KICKOFFS = 30.0
DUE_ORDER = (
    "season__started_at",
    F("agreed_for").asc(nulls_last=True),
    F("round").asc(nulls_last=True),
    "id",
)


def unplayed(league: League) -> QuerySet[Match]:
    """The fixtures that have yet to wear a pitch, in the order in which they are due."""
    return playable(league).filter(counts=True).order_by(*DUE_ORDER)


def _latest_kickoffs(league: League) -> list[int]:
    played = Match.objects.filter(league=league, status=Status.PLAYED, source="live")
    kickoffs = played.order_by("-played_at", "-id").values_list("kickoffs", flat=True)
    return list(kickoffs[:LATEST_MATCHES])


class Forecasts:
    """Reads the league's rules and kick-off rate once, for any number of its grounds."""

    def __init__(self, league: League, rules: Rules | None = None) -> None:
        self.league = league
        self.rules = rules or current_rules(league)
        counts = _latest_kickoffs(league)
        self.matches_counted = len(counts)
        assumed = max(ENOUGH_MATCHES - len(counts), 0)
        mean = (sum(counts) + assumed * USUAL_KICKOFFS) / (len(counts) + assumed)
        self.kickoffs_per_match = min(round(mean, 1), MOST_KICKOFFS)

    def of(self, ground: Ground) -> Forecast:
        pitch = ground.pitch
        if ground.lent and self.rules.options.chaos_restores_level:
            levels = dict(pitch.levels)
            for track in ground.lent:
                beneath = standing(ground, track).values_list("beneath", flat=True).last()
                # A track that is still lent has not closed the ground.
                levels[track] = min(beneath or 0, UNUSABLE - 1)
            pitch = pitch._replace(levels=levels)
        return self.of_pitch(pitch)

    def of_pitch(self, pitch: Pitch) -> Forecast:
        return forecast(self.rules, pitch, self.kickoffs_per_match)

    def losses(
        self, fixtures: Iterable[Any] | None = None, grounds: Grounds | None = None
    ) -> Losses:
        """The grounds lost over these fixtures, saved or not; by default, all those unplayed."""
        grounds = grounds or Grounds(self.league)
        places = {ground.pk: place for place, ground in enumerate(grounds.of_the_league)}
        if fixtures is None:
            fixtures = unplayed(self.league).values_list(*PLACED_BY, named=True)
        at_the_league = {None, *places}
        orders = tuple(
            tuple(places[ground.id] for ground in grounds.own(match))
            for match in fixtures
            if match.counts and match.set_ground_id in at_the_league
        )
        spare = tuple(places[ground.pk] for ground in grounds.neutral)
        return losses(tuple(map(self.of, grounds.of_the_league)), orders, spare)

    @property
    def assumptions(self) -> str:
        count, kickoffs = self.matches_counted, self.kickoffs_per_match
        if count >= ENOUGH_MATCHES:
            source = ngettext(
                "That is the average of its last %(count)s logged match.",
                "That is the average of its last %(count)s logged matches.",
                count,
            ) % {"count": count}
        elif count:
            source = ngettext(
                "That comes from its %(count)s logged match, with the usual %(usual)s for the "
                "rest of the first ten.",
                "That comes from its %(count)s logged matches, with the usual %(usual)s for "
                "the rest of the first ten.",
                count,
            ) % {"count": count, "usual": decimal(USUAL_KICKOFFS)}
        else:
            source = _("That is the usual figure, until the league has logged matches of its own.")
        assumed = _(
            "The forecast assumes this league's rulebook as it stands, no repairs, and "
            "%(kickoffs)s kick-offs a match."
        ) % {"kickoffs": decimal(kickoffs, 1 if kickoffs % 1 else 0)}
        return f"{assumed} {source}"
