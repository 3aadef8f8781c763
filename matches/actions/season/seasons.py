"""Starting a season, and drawing its schedule."""

import re
from collections.abc import Sequence
from datetime import datetime
from math import comb
from random import Random

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.bulk import loaded_in_batches
from league.core.languages import speaking
from league.core.models import NAME_LENGTH, League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name, tidy
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.season.calling_off import call_off
from matches.actions.season.ending import send_teams_on
from matches.actions.season.fixtures import league_fixture, refuse_too_many_fixtures
from matches.actions.season.retirement import recall_team, retire_team
from matches.models import Entry, Match, Playoff, Season, Stage, Status
from matches.models.fixtures import OF_THE_SEASON, UNDER_WAY
from matches.queries.season.fixtures import in_its_rounds, round_deadlines
from matches.queries.season.seasons import latest_season, refuse_if_over
from matches.rules.season.schedule import Plan, round_robin
from pitches.actions.groundskeeping import lay_new_pitch, recover_between_seasons
from pitches.models import Ground

MOST_IN_A_SCHEDULE = 64
DOUBLE_ROUND_ROBIN = Plan()


def next_name(league: League) -> str:
    """The latest season's name with each number in it one higher, or else "Season n"."""
    names = list(Season.objects.filter(league=league).values_list("name", flat=True))
    taken = {name.casefold() for name in names}
    guess = re.sub(r"\d+", lambda n: f"{int(n[0]) + 1:0{len(n[0])}}", names[-1] if names else "")
    with speaking(league.language):
        pattern = _("Season %(number)s")
    numbered = (pattern % {"number": n} for n in range(len(names) + 1, 2 * len(names) + 2))
    return next(
        name
        for name in (guess, *numbered)
        if 0 < len(name) <= NAME_LENGTH and name.casefold() not in taken
    )


@action
def create_season(act: Act, name: str, started_at: datetime | None = None) -> Season:
    """A season with no teams or fixtures yet, and the points and tie-breaks of the latest."""
    name = checked_name(name)
    act.refuse_taken_name(Season, name)
    act.cause(CauseKind.SEASON, _("%(season)s begins") % {"season": name})
    latest = latest_season(act.league)
    return Season.objects.create(
        league=act.league,
        name=name,
        started_at=started_at or act.at,
        stored_terms=latest.stored_terms if latest else {},
        division_names=latest.division_names if latest else [],
    )


@action
def start_season(
    act: Act,
    name: str = "",
    plan: Plan = DOUBLE_ROUND_ROBIN,
    divisions: Sequence[Sequence[Team]] | None = None,
    *,
    leaving: Sequence[Team] = (),
    relay: bool = False,
    redraft: bool = False,
) -> Season:
    """End the latest season and start the next: by default all active teams, home and away.

    `leaving` retire, a retired team that is given a place returns, `relay` lays a new
    pitch at every ground, and `redraft` has each team that played buy its roster again.
    """
    last = latest_season(act.league)
    name = name or next_name(act.league)
    season = create_season(act, name, max(act.at, last.started_at) if last else act.at)
    if last:
        _end(act, last)
        send_teams_on(act, last, redraft=redraft)
    for team in leaving:
        retire_team(act, team)
    if relay:
        for ground in Ground.objects.filter(league=act.league, reserved=False):
            lay_new_pitch(
                act, ground, _("every pitch is relaid for %(season)s") % {"season": season}
            )
    elif last:
        recover_between_seasons(act)
    if divisions is None:
        divisions = [list(Team.objects.filter(league=act.league, retired=False))]
    _lay_out(act, season, plan, divisions)
    return season


def refuse_if_under_way(season: Season) -> None:
    """A season cannot end around a match that has begun, which could then never be finished."""
    matches = season.matches.select_related("home", "away")
    if match := matches.filter(status__in=UNDER_WAY).first():
        raise Refusal(
            "%(match)s is not finished. Finish or void it before %(season)s ends.",
            match=match,
            season=season,
        )


def _end(act: Act, season: Season) -> None:
    refuse_if_under_way(season)
    matches = season.matches.select_related("home", "away")
    for fixtures in loaded_in_batches(matches.filter(status=Status.SCHEDULED)):
        call_off(act, fixtures, _("%(season)s ended") % {"season": season})


def can_be_redrawn(season: Season) -> bool:
    begun = season.matches.filter(stage__in=OF_THE_SEASON, status__in=(*UNDER_WAY, Status.PLAYED))
    return not begun.exists() and not Playoff.objects.filter(season=season).exists()


@action
def redraw(act: Act, season: Season, plan: Plan, divisions: Sequence[Sequence[Team]]) -> None:
    """Replace the entries and the schedule of a season in which nothing has been played.

    If the plan's dates are the season's own, each round keeps its deadline, even a moved one.
    """
    refuse_if_over(act.league, season)
    if not can_be_redrawn(season):
        raise Refusal(
            "%(season)s is under way, so its schedule can only be changed match by match.",
            season=season,
        )
    act.cause(CauseKind.SEASON, _("The schedule of %(season)s is drawn again") % {"season": season})
    kept = round_deadlines(season)
    if (plan.first_deadline, plan.round_days) != (kept.get(1), season.round_days):
        kept = {}
    old = season.matches.filter(stage=Stage.LEAGUE, status=Status.SCHEDULED)
    old.filter(last_event=0).only("pk").delete()
    call_off(act, list(old.select_related("home", "away")), _("The schedule was drawn again"))
    season.entries.all().delete()
    _lay_out(act, season, plan, divisions)
    for round, deadline in kept.items():
        in_its_rounds(season).filter(round=round, status=Status.SCHEDULED).update(deadline=deadline)


def _lay_out(act: Act, season: Season, plan: Plan, divisions: Sequence[Sequence[Team]]) -> None:
    refuse_too_many_fixtures(season, sum(plan.legs * comb(len(teams), 2) for teams in divisions))
    retired = dict(Team.objects.filter(league=act.league).values_list("pk", "retired"))
    entries = []
    for number, teams in enumerate(divisions, 1):
        if plan.legs and not 2 <= len(teams) <= MOST_IN_A_SCHEDULE:
            if len(divisions) == 1:
                raise Refusal(
                    "A round robin takes 2 to %(most)s teams, and has %(number)s.",
                    most=MOST_IN_A_SCHEDULE,
                    number=len(teams),
                )
            raise Refusal(
                "%(division)s takes 2 to %(most)s teams, and has %(number)s.",
                division=season.division_name(number),
                most=MOST_IN_A_SCHEDULE,
                number=len(teams),
            )
        for team in teams:
            if team.pk not in retired:
                raise Refusal("%(team)s are not in the league.", team=team)
            if retired[team.pk]:
                recall_team(act, team)
            entries.append(Entry(league=act.league, season=season, team=team, division=number))
        order = Random(plan.draw).sample(teams, len(teams)) if plan.draw else teams
        Match.objects.bulk_create(
            league_fixture(season, round, home.pk, away.pk, plan.deadline(round))
            for round, home, away in round_robin(order, plan.legs)
        )
    Entry.objects.bulk_create(entries)
    season.legs, season.open_play, season.round_days = plan.legs, plan.open_play, plan.round_days
    season.challenges = plan.challenges
    season.save(update_fields=["legs", "open_play", "challenges", "round_days"])


@action
def edit_season(
    act: Act, season: Season, name: str, open_play: bool, division_names: Sequence[str]
) -> None:
    name, division_names = checked_name(name), [tidy(each) for each in division_names]
    act.refuse_taken_name(Season, name, season)
    if name == season.name:
        words = _("The settings of %(season)s are changed") % {"season": season}
    else:
        words = _("The settings of %(season)s are changed, and it is now called %(name)s") % {
            "season": season,
            "name": name,
        }
    act.cause(CauseKind.SEASON, words)
    season.name, season.open_play, season.division_names = name, open_play, division_names
    season.save(update_fields=["name", "open_play", "division_names"])


@action
def set_open_play(
    act: Act, season: Season, challenges: bool, most_games: int | None, most_meetings: int | None
) -> None:
    """Matches that are already played or arranged stay, even beyond a new cap."""
    season.challenges, season.most_games = challenges, most_games
    season.most_meetings = most_meetings
    season.save(update_fields=["challenges", "most_games", "most_meetings"])
    if challenges:
        words = _("In %(season)s, challenges must be accepted.") % {"season": season}
    else:
        words = _("In %(season)s, challenges need not be accepted.") % {"season": season}
    act.cause(CauseKind.SEASON, f"{words} {season.caps_in_words}".strip())
