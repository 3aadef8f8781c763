"""The one place that says whether a fixture can be played, and who may still change a match."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from league.core.models import League, Membership, Role, User
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.models import Entrant, Entry, Match, Stage, Status
from matches.models.fixtures import OF_THE_SEASON, UNDER_WAY
from matches.queries.season.competitions import contest_of
from matches.queries.season.playoffs import Bracket, bracket_of
from matches.queries.season.seasons import latest_season_id, newest_first

HAS_WITHDRAWN_TEAM = Exists(
    Entry.objects.filter(
        Q(team=OuterRef("home")) | Q(team=OuterRef("away")),
        season=OuterRef("season"),
        withdrawal__isnull=False,
    )
)

_HAS_DROPPED_TEAM = Exists(
    Entrant.objects.filter(
        Q(team=OuterRef("home")) | Q(team=OuterRef("away")),
        competition=OuterRef("competition"),
        withdrawal__isnull=False,
    )
)


def playable(league: League | int) -> QuerySet[Match]:
    """The fixtures of which `why_unplayable` has nothing to say."""
    return Match.objects.filter(
        ~Q(stage__in=OF_THE_SEASON) | ~HAS_WITHDRAWN_TEAM,
        Q(competition=None) | ~_HAS_DROPPED_TEAM,
        league=league,
        status=Status.SCHEDULED,
        is_challenge=False,
        season=newest_first(league).values("pk")[:1],
        home__retired=False,
        away__retired=False,
    )


def why_over(match: Match) -> str:
    if match.season_id == latest_season_id(match.league_id):
        return ""
    return _("%(season)s is over.") % {"season": match.season}


def why_unplayable(match: Match) -> str:
    unanswered = _("This is a challenge that has not been accepted.") if match.is_challenge else ""
    return why_cannot_meet(match) or unanswered


def why_cannot_meet(match: Match) -> str:
    """Why its teams cannot meet in its season; empty if they can. It need not be saved."""
    if over := why_over(match):
        return over
    entered: QuerySet[Entry | Entrant] = Entry.objects.filter(season=match.season_id)
    if match.competition_id:
        entered = Entrant.objects.filter(competition=match.competition_id)
    withdrawn = entered.filter(team=OuterRef("pk"), withdrawal__isnull=False)
    teams = Team.objects.filter(pk__in=(match.home_id, match.away_id))
    for name, retired, withdrew in teams.values_list("name", "retired", Exists(withdrawn)):
        if retired:
            return _("%(team)s have left the league.") % {"team": name}
        if withdrew and match.competition:
            return _("%(team)s have dropped out of %(competition)s.") % {
                "team": name,
                "competition": match.competition,
            }
        if withdrew and match.stage in OF_THE_SEASON:
            return _("%(team)s have withdrawn from %(season)s.") % {
                "team": name,
                "season": match.season,
            }
    return ""


def refuse_if_unplayable(match: Match) -> None:
    if why := why_unplayable(match):
        raise Refusal(why)


def why_final(match: Match, now: datetime) -> str:
    """Why nothing but a correction can change its result; empty while the coaches still can."""
    if match.status != Status.PLAYED:
        return ""
    why = _("The result is confirmed.") if match.is_confirmed(now) else why_over(match)
    return why and " ".join((why, _("Only a commissioner's correction can change it.")))


def is_commissioner(author: User | None, match: Match) -> bool:
    """No author is the shell, which has every right."""
    rulers = Membership.objects.filter(league=match.league_id, role=Role.COMMISSIONER)
    return author is None or rulers.filter(user=author).exists()


def takes_late_result(author: User | None, match: Match) -> bool:
    """A season that is over gets no fixture back, but a commissioner can still record one."""
    if match.status != Status.CANCELLED or match.is_challenge or not why_over(match):
        return False
    if match.tie is not None:
        has_a_place = match in _bracket(match).ties_without_result.values()
    else:
        has_a_place = match.table is not None or not match.is_drawn
    return has_a_place and is_commissioner(author, match)


def _bracket(tie: Match) -> Bracket:
    found = contest_of(tie.competition).bracket if tie.competition else bracket_of(tie.season_id)
    assert found is not None
    return found


def teams_after_substitutes(match: Match) -> tuple[Team, Team] | None:
    """Who would play a league match of a team that has been replaced. None if nobody would."""
    if match.stage != Stage.LEAGUE or why_over(match):
        return None
    entries = {entry.team_id: entry for entry in match.season.entries.select_related("team")}

    def heir(team_id: int) -> Team | None:
        entry = entries.get(team_id)
        if entry is None or entry.withdrawal_id is None:
            return entry.team if entry and not entry.team.retired else None
        return heir(entry.substitute_id) if entry.substitute_id else None

    home, away = heir(match.home_id), heir(match.away_id)
    if home and away and home != away and (home.pk, away.pk) != (match.home_id, match.away_id):
        return home, away
    return None


def why_not_for_coaches(match: Match) -> str:
    """A season that is over, and a fixture that cannot be played, are the commissioner's alone."""
    if match.status in UNDER_WAY:
        return ""
    return why_cannot_meet(match) if match.status == Status.SCHEDULED else why_over(match)


def refuse_to_coach(author: User | None, match: Match) -> None:
    if author and (why := why_not_for_coaches(match)) and not is_commissioner(author, match):
        raise Refusal("%(reason)s Only a commissioner can change this match.", reason=why)
