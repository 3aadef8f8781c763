"""Removing a team or a season that was made by mistake. What was played here is never removed."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.bulk import loaded_in_batches
from league.core.ledger import take_back_all
from league.core.models import Cause
from league.core.models.leagues import save_fields
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal, refuse_without
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import Team, TeamEntry
from matches.actions.season.calling_off import call_off, put_back
from matches.actions.season.fixtures import recast
from matches.actions.season.retirement import recall_team
from matches.models import Competition, Entry, Event, Match, Playoff, Season, Stage, Status
from matches.queries.season.seasons import latest_season
from pitches.actions.grounds import refuse_if_in_use
from pitches.models import Ground

_UNPLAYED = (Status.SCHEDULED, Status.CANCELLED)


def matches_of(team: Team) -> QuerySet[Match]:
    return Match.objects.filter(Q(home=team) | Q(away=team))


def why_team_stays(team: Team) -> str:
    """Why the team cannot be removed; empty if it can."""
    if match := matches_of(team).exclude(status__in=_UNPLAYED).first():
        return _(
            "%(team)s have played: %(match)s. Void that first, or withdraw them from the season."
        ) % {"team": team, "match": match}
    if entry := team.entries.exclude(seed=None).first():
        return _("%(team)s are in the play-offs of %(season)s. Delete those first.") % {
            "team": team,
            "season": entry.season,
        }
    if entrant := team.entrants.first():
        return _("%(team)s are in %(competition)s. Delete that first.") % {
            "team": team,
            "competition": entrant.competition,
        }
    return ""


def why_season_stays(season: Season) -> str:
    """Why the season cannot be removed; empty if it can."""
    if match := season.matches.exclude(status__in=_UNPLAYED).exclude(source="import").first():
        return _("%(match)s was played in %(season)s. Void it first, or rename the season.") % {
            "match": match,
            "season": season,
        }
    redrafts = _rolls_and_redrafts(season).filter(kind=CauseKind.REDRAFT)
    if season == latest_season(season.league) and (redraft := redrafts.first()):
        return _(
            "A team has redrafted for %(season)s. First take back “%(redraft)s”, in its market."
        ) % {"season": season, "redraft": redraft}
    return ""


def _rolls_and_redrafts(season: Season) -> QuerySet[Cause]:
    """What teams have done since it began, because the season before had ended."""
    done = TeamEntry.objects.filter(account__in=("recovering", "redrafting"), amount=0)
    since = Cause.objects.filter(league=season.league_id, recorded_at__gte=season.started_at)
    return since.filter(stands=True, pk__in=done.values("cause"))


def has_staged_a_match(ground: Ground) -> bool:
    return Event.objects.filter(ground=ground).exists()


@action
def remove_team(act: Act, team: Team, reason: str) -> None:
    """Remove a team with its players, fixtures and ground.

    A ground that others have played on stays, neutral.
    """
    refuse_without(reason)
    if why := why_team_stays(team):
        raise Refusal(why)
    act.cause(
        CauseKind.TAKEN_BACK,
        _("%(team)s are removed from the league: %(reason)s") % {"team": team, "reason": reason},
    )
    for entry in Entry.objects.filter(substitute=team):
        _hand_back(act, entry, team)
    remove_matches(matches_of(team))
    for ground in Ground.objects.filter(Q(team=team) | Q(left_by=team)):
        if not has_staged_a_match(ground):
            ground.delete()
    Team.objects.filter(pk=team.pk).delete()


def _hand_back(act: Act, replaced: Entry, substitute: Team) -> None:
    """Give a mistaken substitute's fixtures back, as if the team had withdrawn with none."""
    team, season = replaced.team, replaced.season
    act.cause(
        CauseKind.WITHDRAWAL,
        _("%(team)s no longer have a substitute in %(season)s") % {"team": team, "season": season},
    )
    save_fields(replaced, replaced=False, substitute=None)
    inherited = matches_of(substitute).filter(season=season, stage=Stage.LEAGUE)
    handed_back = []
    for match in inherited.filter(status=Status.SCHEDULED, is_challenge=False):
        home, away = (team if each == substitute else each for each in (match.home, match.away))
        handed_back.append(recast(act, match, home, away))
    call_off(act, handed_back, _("%(team)s withdrew") % {"team": team})


@action
def remove_season(act: Act, season: Season, reason: str) -> None:
    """Remove a season with its fixtures and imported results.

    If it was the latest, the one before goes on.
    """
    refuse_without(reason)
    if why := why_season_stays(season):
        raise Refusal(why)
    was_latest = season == latest_season(act.league)
    act.cause(
        CauseKind.TAKEN_BACK,
        _("%(season)s is removed: %(reason)s") % {"season": season, "reason": reason},
    )
    remove_matches(season.matches.all())
    take_back_unless_playing(Cause.objects.filter(pk__in=season.prizes.values("cause")))
    Playoff.objects.filter(season=season).delete()
    remove_competitions(season.competitions.all())
    Season.objects.filter(pk=season.pk).delete()
    if was_latest:
        _undo_its_start(act, season)


def remove_matches(matches: QuerySet[Match]) -> None:
    """Remove matches with their logs, and take back what they did to teams and pitches."""
    take_back_unless_playing(Cause.objects.filter(event__match__in=matches))
    matches.only("pk").delete()


def remove_competitions(competitions: QuerySet[Competition]) -> None:
    """Remove competitions with their matches, and the pitches that were laid for those."""
    remove_matches(Match.objects.filter(competition__in=competitions))
    for ground in Ground.objects.filter(pk__in=competitions.values("pitches__ground")):
        if not has_staged_a_match(ground):
            ground.delete()
    competitions.delete()


def take_back_unless_playing(causes: QuerySet[Cause]) -> None:
    standing = causes.filter(stands=True)
    touched = Q(ledger__cause__in=standing) | Q(players__ledger__cause__in=standing)
    for team in Team.objects.filter(touched, playing__isnull=False):
        refuse_if_playing(team)
    for ground in Ground.objects.filter(ledger__cause__in=standing, playing__isnull=False):
        refuse_if_in_use(ground)
    take_back_all(standing)


def put_back_called_off(act: Act, causes: QuerySet[Cause]) -> None:
    """The fixtures that these causes called off, unless their season is over or a team has left."""
    events = Event.objects.filter(cause__in=causes.filter(stands=True))
    season = latest_season(act.league)
    fixtures = Match.objects.filter(
        pk__in=events.values("match"), season=season, status=Status.CANCELLED
    ).exclude(Q(home__retired=True) | Q(away__retired=True))
    for batch in loaded_in_batches(fixtures.select_related("home", "away")):
        put_back(act, batch)


def _undo_its_start(act: Act, season: Season) -> None:
    # One action's causes are all recorded at one instant, which is when the season began.
    its_doing = Cause.objects.filter(league=act.league, recorded_at=season.started_at)
    take_back_unless_playing(_rolls_and_redrafts(season))
    take_back_unless_playing(its_doing.filter(kind__in=(CauseKind.RECOVERY, CauseKind.NEW_PITCH)))
    left_behind = Ground.objects.filter(alterations__cause__in=its_doing).values("left_by")
    for team in Team.objects.filter(pk__in=left_behind):
        recall_team(act, team)
    put_back_called_off(act, its_doing)
