"""What an action deletes or hides, from a list of the league's contents before it and after."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.models import League
from league.core.rules.words import gold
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
        words = _("The award %(award)s, to %(winner)s") % {
            "award": award.title,
            "winner": award.winner,
        }
        yield "award", award.pk, words
    for citation in Citation.objects.filter(league=league).select_related("team", "player"):
        words = _("The citation for %(name)s in the hall of fame") % {"name": citation.name}
        yield "citation", citation.pk, words
    for player in Player.objects.filter(league=league, dead=True).exclude(epitaph=""):
        yield "epitaph", player.pk, _("The epitaph of %(player)s") % {"player": player}
    dockings = Docking.objects.filter(league=league, cause__stands=True).order_by("pk")
    for pk, name, reason in dockings.values_list("pk", "team__name", "reason"):
        words = _("The change to the points of %(team)s: %(reason)s") % {
            "team": name,
            "reason": reason,
        }
        yield "docking", pk, words
    names = ("pk", "match__home__name", "match__away__name", "cause__author_name")
    for pk, home, away, author in write_ups().filter(league=league).values_list(*names):
        if author:
            words = _("The write-up of %(home)s v %(away)s, by %(author)s")
        else:
            words = _("The write-up of %(home)s v %(away)s, by a coach")
        yield "write-up", pk, words % {"home": home, "away": away, "author": author}
    for team in Team.objects.filter(league=league):
        if team.crest_digest:
            yield "crest", team.pk, _("The crest of %(team)s") % {"team": team}
        if team.motto:
            yield "motto", team.pk, _("The motto of %(team)s") % {"team": team}
        if team.colour:
            yield "colours", team.pk, _("The colours of %(team)s") % {"team": team}
    fixtures = Match.objects.filter(league=league, status=Status.SCHEDULED).order_by("pk")
    prepared = fixtures.filter(Q(agreed_for__isnull=False) | ~Q(orders={}))
    for match in prepared.select_related("home", "away"):
        if match.agreed_for:
            yield "date", match.pk, _("The date agreed for %(match)s") % {"match": match}
        if match.orders:
            yield "orders", match.pk, _("The inducements ordered for %(match)s") % {"match": match}


def gone(before: Things, after: Things) -> list[str]:
    return [words for key, words in before.items() if key not in after]


def _named_records(league: League) -> Things:
    kinds: dict[str, tuple[Any, str]] = {
        "season": (Season, _("The season %(name)s")),
        "competition": (Competition, _("The competition %(name)s")),
        "team": (Team, _("The team %(name)s")),
        "ground": (Ground, _("The ground %(name)s")),
    }
    return {
        (kind, pk): words % {"name": name}
        for kind, (model, words) in kinds.items()
        for pk, name in model.objects.filter(league=league).values_list("pk", "name")
    }


def _counted_records(league: League) -> tuple[int, int, int]:
    """Its results, fixtures and players."""
    matches = Match.objects.filter(league=league)
    return (
        matches.filter(status=Status.PLAYED).count(),
        matches.filter(status=Status.SCHEDULED).count(),
        Player.objects.filter(league=league, hired=True).count(),
    )


def losses_from(league: League, do: Callable[[], object]) -> Losses:
    """Call it under the league's lock."""
    named, counts, given = _named_records(league), _counted_records(league), contributions(league)
    do()
    records = gone(named, _named_records(league))
    results, fixtures, players = (
        before - after for before, after in zip(counts, _counted_records(league), strict=True)
    )
    for count, words in (
        (results, ngettext("%(count)s result", "%(count)s results", results)),
        (fixtures, ngettext("%(count)s fixture", "%(count)s fixtures", fixtures)),
        (players, ngettext("%(count)s player", "%(count)s players", players)),
    ):
        if count > 0:
            records.append(words % {"count": gold(count)})
    return Losses(records, gone(given, contributions(league)))
