"""What an action deletes or hides, from a list of the league's contents before it and after."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from django.db.models import Q

from league.core.models import League
from league.core.rules.words import counted
from league.teams.models import Player, Team
from matches.models import Award, Citation, Competition, Docking, Match, Season, Status
from matches.queries.results.write_ups import write_ups
from pitches.models import Ground

# Each thing by its kind and id, with the words that name it.
Things: TypeAlias = dict[tuple[str, int], str]


class Losses(NamedTuple):
    # Teams, seasons, results and the like.
    records: list[str]
    # What people wrote, uploaded, awarded or agreed.
    contributions: list[str]


def contributions(league: League) -> Things:
    return {(kind, pk): words for kind, pk, words in _contributions(league)}


def _contributions(league: League) -> Iterator[tuple[str, int, str]]:
    for award in Award.objects.filter(league=league).select_related("team", "player"):
        yield "award", award.pk, f"The award {award.title}, to {award.winner}"
    for citation in Citation.objects.filter(league=league).select_related("team", "player"):
        yield "citation", citation.pk, f"The citation for {citation.name} in the hall of fame"
    for player in Player.objects.filter(league=league, dead=True).exclude(epitaph=""):
        yield "epitaph", player.pk, f"The epitaph of {player}"
    dockings = Docking.objects.filter(league=league, cause__stands=True).order_by("pk")
    for pk, name, reason in dockings.values_list("pk", "team__name", "reason"):
        yield "docking", pk, f"The change to the points of {name}: {reason}"
    names = ("pk", "match__home__name", "match__away__name", "cause__author_name")
    for pk, home, away, author in write_ups().filter(league=league).values_list(*names):
        yield "write-up", pk, f"The write-up of {home} v {away}, by {author or 'a coach'}"
    for team in Team.objects.filter(league=league):
        looks = {"crest": team.crest_digest, "motto": team.motto, "colours": team.colour}
        yield from ((kind, team.pk, f"The {kind} of {team}") for kind in looks if looks[kind])
    fixtures = Match.objects.filter(league=league, status=Status.SCHEDULED).order_by("pk")
    prepared = fixtures.filter(Q(agreed_for__isnull=False) | ~Q(orders={}))
    for match in prepared.select_related("home", "away"):
        if match.agreed_for:
            yield "date", match.pk, f"The date agreed for {match}"
        if match.orders:
            yield "orders", match.pk, f"The inducements ordered for {match}"


def gone(before: Things, after: Things) -> list[str]:
    return [words for key, words in before.items() if key not in after]


def _named_records(league: League) -> Things:
    kinds: dict[str, Any] = {
        "season": Season,
        "competition": Competition,
        "team": Team,
        "ground": Ground,
    }
    return {
        (kind, pk): f"The {kind} {name}"
        for kind, model in kinds.items()
        for pk, name in model.objects.filter(league=league).values_list("pk", "name")
    }


def _counted_records(league: League) -> dict[str, int]:
    matches = Match.objects.filter(league=league)
    return {
        "result": matches.filter(status=Status.PLAYED).count(),
        "fixture": matches.filter(status=Status.SCHEDULED).count(),
        "player": Player.objects.filter(league=league, hired=True).count(),
    }


def losses_from(league: League, do: Callable[[], object]) -> Losses:
    """Call it under the league's lock."""
    named, counts, given = _named_records(league), _counted_records(league), contributions(league)
    do()
    records = gone(named, _named_records(league))
    for noun, left in _counted_records(league).items():
        if left < counts[noun]:
            records.append(counted(counts[noun] - left, noun))
    return Losses(records, gone(given, contributions(league)))
