"""Teams that join or quit a season that is under way."""

from datetime import timedelta

from django.db.models import F, Max, Q

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.results.corrections import void_match
from matches.actions.results.forfeits import forfeit
from matches.actions.season.calling_off import call_off, put_back
from matches.actions.season.fixtures import league_fixture, recast
from matches.actions.season.playoffs import advance
from matches.actions.season.retirement import fixtures_left, recall_team, retire_team
from matches.models import Entry, Event, Match, Playoff, Season, Stage, Status
from matches.queries.season.seasons import refuse_if_over
from matches.rules.season.schedule import Pairing, fit_in


def _enter(act: Act, season: Season, team: Team, division: int) -> None:
    if season.entries.filter(team=team).exists():
        raise Refusal(f"{team} are already in {season}.")
    recall_team(act, team)
    Entry.objects.create(league=act.league, season=season, team=team, division=division)


@action
def enter_late(
    act: Act, season: Season, team: Team, division: int = 1, *, legs: int | None = None
) -> list[Match]:
    """It meets the rest of its division `legs` times: by default, as often as they do."""
    refuse_if_over(act.league, season)
    rivals = season.entries.filter(division=division, withdrawal=None).order_by("pk")
    opponents = list(rivals.values_list("team", flat=True))
    act.cause(CauseKind.ENTRY, f"{team} enter {season}")
    _enter(act, season, team, division)
    legs = season.legs if legs is None else legs
    if not legs:
        return []
    if Playoff.objects.filter(season=season).exists():
        raise Refusal("The play-offs are drawn, so there is no round left for new fixtures.")

    members = season.entries.filter(division=division).values("team")
    fixtures = season.matches.filter(Q(home__in=members) | Q(away__in=members), stage=Stage.LEAGUE)
    drawn = list(fixtures.filter(round__isnull=False).exclude(status=Status.CANCELLED))
    pairings = [Pairing(match.round or 0, match.home_id, match.away_id) for match in drawn]
    today = act.at.astimezone(act.league.zone).date()
    open_rounds = {
        match.round or 0
        for match in drawn
        if match.status == Status.SCHEDULED and (match.deadline or today) >= today
    }
    dated = season.matches.filter(round__isnull=False, deadline__isnull=False)
    deadlines = dict(dated.order_by().values_list("round").annotate(Max("deadline")))
    added = []
    for round, home, away in fit_in(team.pk, opponents, legs, pairings, open_rounds):
        if deadlines and round > max(deadlines):
            days = timedelta(days=season.round_days)
            deadlines[round] = max(deadlines[max(deadlines)], today) + days
        added.append(league_fixture(season, round, home, away, deadlines.get(round)))
    return Match.objects.bulk_create(added)


@action
def withdraw(
    act: Act,
    season: Season,
    team: Team,
    reason: str,
    *,
    struck: bool = False,
    forfeits: bool = False,
    substitute: Team | None = None,
    retires: bool = False,
) -> list[Match]:
    """Its league fixtures go to the substitute, are forfeited, or are called off.

    Returns them as they now are. What its matches did to teams and pitches stays, even if they
    are `struck` from the table. In the play-offs its opponent goes through.
    """
    refuse_if_over(act.league, season)
    entry = season.entries.filter(team=team, withdrawal=None).first()
    if entry is None:
        raise Refusal(f"{team} are not in {season}, or have already withdrawn.")
    if struck and forfeits:
        raise Refusal("Its forfeits would be struck out too. Call its fixtures off instead.")
    left = list(fixtures_left(team).filter(season=season).exclude(stage=Stage.FRIENDLY))
    in_league = [match for match in left if match.stage == Stage.LEAGUE]

    results = "are struck from" if struck else "stay in"
    heir = f", and {substitute} take over their fixtures" if substitute else ""
    words = f"{team} withdraw from {season}: {reason}. Their results {results} the table{heir}"
    entry.withdrawal, entry.struck = act.cause(CauseKind.WITHDRAWAL, words), struck
    entry.replaced = substitute is not None
    entry.save(update_fields=["withdrawal", "struck", "replaced"])
    if substitute:
        _enter(act, season, substitute, entry.division)
        in_league = [_hand_over(act, match, team, substitute) for match in in_league]
    elif forfeits:
        for match in in_league:
            forfeit(act, match, ("home" if match.home == team else "away",), f"{team} withdrew.")
    else:
        call_off(act, in_league, f"{team} withdrew")
    outside_bracket = [m for m in left if m.stage == Stage.PLAYOFF and m.tie is None]
    call_off(act, outside_bracket, f"{team} withdrew")
    advance(act, season.pk)
    if retires:
        retire_team(act, team)
    return in_league


def _hand_over(act: Act, match: Match, team: Team, substitute: Team) -> Match:
    home, away = (substitute if each == team else each for each in (match.home, match.away))
    return recast(act, match, home, away)


@action
def reinstate(act: Act, season: Season, team: Team) -> None:
    """Take a withdrawal back, with the forfeits and the calling off that came with it."""
    refuse_if_over(act.league, season)
    entry = season.entries.filter(team=team).first()
    if entry is None or entry.withdrawal is None:
        raise Refusal(f"{team} have not withdrawn from {season}.")
    if entry.replaced:
        raise Refusal(f"A substitute has taken the place of {team}.")
    # One action's causes are all recorded at one instant.
    its_doing = Event.objects.filter(
        Q(match__home=team) | Q(match__away=team),
        match__season=season,
        match__tie=None,
        number=F("match__last_event"),
        cause__recorded_at=entry.withdrawal.recorded_at,
    )
    matches = list(season.matches.filter(pk__in=its_doing.values("match")))
    act.cause(CauseKind.WITHDRAWAL, f"{team} are back in {season}")
    entry.withdrawal, entry.struck = None, False
    entry.save(update_fields=["withdrawal", "struck"])
    recall_team(act, team)

    absent = season.entries.exclude(withdrawal=None).values("team")
    away = Team.objects.filter(Q(pk__in=absent) | Q(retired=True), league=act.league)
    gone = {each.pk for each in away}
    for match in matches:
        if gone & {match.home_id, match.away_id}:
            continue
        if match.source == "forfeit":
            void_match(act, match, f"{team} are back in {season}")
        elif match.status == Status.CANCELLED:
            put_back(act, [match])
    advance(act, season.pk)


@action
def strike_results(act: Act, season: Season, team: Team, *, struck: bool) -> None:
    """Change whether the results of a team that withdrew count in the table."""
    if not season.entries.filter(team=team, withdrawal__isnull=False).update(struck=struck):
        raise Refusal(f"{team} have not withdrawn from {season}.")
    verb = "are struck from" if struck else "count again in"
    act.cause(CauseKind.WITHDRAWAL, f"The results of {team} {verb} the table of {season}")
