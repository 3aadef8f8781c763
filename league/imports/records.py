"""What each import made and changed, and taking the whole of it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import F, Max, Q, QuerySet
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.bulk import BATCH
from league.core.models import Cause, League
from league.core.rules.cause_kinds import REVOCABLE, CauseKind
from league.core.rules.refusal import Refusal, refuse_without
from league.imports.models import ImportedRow, ImportRecord, OtherName
from league.imports.saving.teams import give_grounds
from league.teams.models import Player, PlayerEntry, Team, TeamEntry
from matches.actions.results.corrections import void
from matches.actions.season import removing
from matches.actions.season.calling_off import call_off
from matches.actions.season.retirement import recall_team, retire_team
from matches.models import Entry, Event, Match, Season, Status
from pitches.actions.groundskeeping import adjust_ground, rename_ground
from pitches.models import Ground

# By the column of `ImportedRow`: what an import can make, and the fields of it that it can change.
_TRACKED: dict[str, tuple[Any, tuple[str, ...]]] = {
    "team": (Team, ("race", "coach_name", "retired")),
    "ground": (Ground, ("name", "roof", "climate")),
    "season": (Season, ()),
    "entry": (Entry, ()),
    "match": (Match, ()),
    "other_name": (OtherName, ()),
}
_UNPLAYED = (Status.SCHEDULED, Status.CANCELLED)
_Rows = dict[tuple[str, int], dict[str, Any]]


def _rows_now(league: League) -> _Rows:
    return {
        (column, row.pop("pk")): row
        for column, (model, fields) in _TRACKED.items()
        for row in model.objects.filter(league=league).values("pk", *fields).iterator()
    }


@contextmanager
def recorded(act: Act, name: str, summary: list[str]) -> Iterator[None]:
    """Note what is done inside, which holds the league's lock and fills in `summary`."""
    causes = Cause.objects.filter(league=act.league)
    last, before = causes.aggregate(last=Max("pk"))["last"] or 0, _rows_now(act.league)
    yield
    own = causes.filter(pk__gt=last).order_by("pk")
    first, final = own.first(), own.last()
    if not (first and final):
        return
    record = ImportRecord.objects.create(
        league=act.league, name=name, summary=summary, first_cause=first, last_cause=final
    )
    ImportedRow.objects.bulk_create(_differences(record, before), BATCH)


def _differences(record: ImportRecord, before: _Rows) -> Iterator[ImportedRow]:
    for (column, pk), now in _rows_now(record.league).items():
        if (was := before.get((column, pk))) != now:
            changes = was and {
                each: [was[each], now[each]] for each in was if was[each] != now[each]
            }
            ids = {"league_id": record.league_id, "record_id": record.pk, f"{column}_id": pk}
            yield ImportedRow(changes=changes, **ids)


def _made(record: ImportRecord, column: str) -> QuerySet[Any]:
    made = record.rows.filter(changes__isnull=True, **{f"{column}__isnull": False})
    rows: QuerySet[Any] = _TRACKED[column][0].objects.filter(pk__in=made.values(column))
    return rows


def _causes(record: ImportRecord) -> QuerySet[Cause]:
    """No other action comes between an import's first cause and its last."""
    span = (record.first_cause_id, record.last_cause_id)
    return Cause.objects.filter(league=record.league_id, pk__range=span)


def _refuse_if_built_on(record: ImportRecord) -> None:
    if record.taken_back_id:
        raise Refusal("That import has already been taken back.")
    own, later = _causes(record), {"cause__gt": record.last_cause_id, "cause__stands": True}
    # A correction replaces an imported result's event, and the match keeps its source.
    logged = Event.objects.filter(Q(cause__stands=True) | Q(match__source="import"), cause__in=own)
    touched = Q(match__in=logged.values("match")) | Q(match__in=_made(record, "match"))
    # A void stands for ever, and leaves nothing that could be lost.
    since = Event.objects.filter(touched, number=F("match__last_event"), **later)
    if event := since.exclude(match__status__in=_UNPLAYED).first():
        raise Refusal(
            "%(match)s has been played or changed since. Void it first, or take back the "
            "later import that gave its result.",
            match=event.match,
        )
    if entry := _made(record, "entry").exclude(seed=None).first():
        raise Refusal(
            "The play-offs of %(season)s have been drawn since. Delete them first.",
            season=entry.season,
        )
    # The ids are read first: with no statistics yet, PostgreSQL takes minutes over nested queries.
    signings = PlayerEntry.objects.filter(cause__in=own, account="hired")
    signed = set(signings.values_list("owner", flat=True))
    if row := PlayerEntry.objects.filter(owner__in=signed, account="matches", **later).first():
        raise Refusal(
            "%(player)s of %(team)s has played since. Void that match first.",
            player=row.owner,
            team=row.owner.team,
        )
    teams = set(Player.objects.filter(pk__in=signed).values_list("team", flat=True))
    of_its_teams = (
        TeamEntry.objects.filter(owner__in=teams),
        PlayerEntry.objects.filter(owner__team__in=teams),
    )
    for rows in of_its_teams:
        if built_on := rows.filter(cause__kind__in=REVOCABLE, **later).last():
            raise Refusal(
                "A team has changed since. First take back “%(change)s” in its market.",
                change=built_on.cause,
            )


@action
def take_back_import(act: Act, record: ImportRecord, reason: str) -> list[str]:
    """Returns the names of the teams and seasons that it made and that stay, being in use."""
    refuse_without(reason)
    _refuse_if_built_on(record)
    why = _("The import of %(file)s is taken back") % {"file": record.name}
    record.taken_back = act.cause(CauseKind.TAKEN_BACK, f"{why}: {reason}")
    record.save(update_fields=["taken_back"])
    own = _causes(record)
    _take_back_results(act, record, why)
    removing.take_back_unless_playing(own.filter(event=None).exclude(kind=CauseKind.PRIZE))
    _remove_what_is_unused(act, record, why)
    for row in record.rows.filter(changes__isnull=False).select_related("team", "ground"):
        _change_back(act, row, why)
    removing.put_back_called_off(act, own)
    return [str(each) for column in ("season", "team") for each in _made(record, column)]


def _take_back_results(act: Act, record: ImportRecord, why: str) -> None:
    made = _made(record, "match")
    removing.remove_matches(made.filter(tie=None))
    # Before any void, which depends on whether its season is the latest.
    _made(record, "season").filter(matches=None, competitions=None).delete()
    events = Event.objects.filter(cause__in=_causes(record), cause__stands=True)
    given = Match.objects.filter(pk__in=events.values("match"), status=Status.PLAYED)
    # A bracket follows each void, so it is unwound from the final down.
    for match in given.order_by("-pk"):
        # An import gives a match two events only to put it back on the list first.
        was_off = Event.objects.filter(match=match, cause__in=_causes(record)).count() > 1
        void(act, match, why)
        if was_off and match.status == Status.SCHEDULED:
            call_off(act, [match], why)
    removing.remove_matches(made)


def _remove_what_is_unused(act: Act, record: ImportRecord, why: str) -> None:
    _made(record, "other_name").delete()
    for entry in _made(record, "entry").select_related("team"):
        if not removing.matches_of(entry.team).filter(season=entry.season_id).exists():
            entry.delete()
    later = {"cause__gt": record.last_cause_id, "cause__stands": True}
    for team in _made(record, "team").filter(coach=None, entries=None, entrants=None):
        uses = (
            removing.matches_of(team),
            TeamEntry.objects.filter(owner=team, **later),
            team.players.filter(hired=True),
        )
        if not any(use.exists() for use in uses):
            removing.remove_team(act, team, why)
    for ground in _made(record, "ground").exclude(team__in=_made(record, "team")):
        if not (removing.has_staged_a_match(ground) or ground.ledger.filter(**later).exists()):
            ground.delete()


def _change_back(act: Act, row: ImportedRow, why: str) -> None:
    """What has been changed again since is left as it is."""
    team, ground = row.team, row.ground
    owner = team or ground
    was = {name: old for name, (old, new) in row.changes.items() if getattr(owner, name) == new}
    if ground and "name" in was:
        rename_ground(act, ground, was["name"])
    if ground and ("roof" in was or "climate" in was):
        adjust_ground(act, ground, why, was.get("roof"), was.get("climate"))
    if team and "race" in was and not team.players.filter(hired=True).exists():
        Team.objects.filter(pk=team.pk).update(race=was["race"])
    if team and "coach_name" in was and not team.coach_id:
        # Not a handover, which would leave that coach what the team has played.
        Team.objects.filter(pk=team.pk).update(coach_name=was["coach_name"])
    if team and was.get("retired") and not _is_in_play(team):
        retire_team(act, team)
    if team and was.get("retired") is False:
        recall_team(act, team)
        give_grounds(act, [team])


def _is_in_play(team: Team) -> bool:
    return removing.matches_of(team).exclude(status__in=(Status.PLAYED, Status.CANCELLED)).exists()
