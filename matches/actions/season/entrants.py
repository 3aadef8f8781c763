"""Teams that join or leave a competition."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.results.forfeits import forfeit
from matches.actions.season.calling_off import put_back
from matches.actions.season.cups import advance_cup
from matches.actions.season.swiss import change_places, seat, set_bye
from matches.models import Competition, Entrant, Match, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.season.competitions import Contest, contest_of, contests_of
from matches.queries.season.seasons import latest_season, refuse_if_over

MOST_ENTRANTS = 256


def admit(act: Act, competition: Competition, teams: Sequence[Team]) -> None:
    """They take the next seeds, and keep how the NAF knew their coaches last time."""
    held = competition.entrants.count()
    if held + len(teams) > MOST_ENTRANTS:
        raise Refusal("A competition takes at most %(most)s teams.", most=MOST_ENTRANTS)
    active = set(Team.objects.filter(league=act.league, retired=False).values_list("pk", flat=True))
    earlier = Entrant.objects.filter(team__in=teams).order_by("pk")
    known = {each.team_id: each for each in earlier}
    entrants = []
    for seed, team in enumerate(teams, held + 1):
        if team.pk not in active:
            raise Refusal("%(team)s are not in the league.", team=team)
        entrant = Entrant(league=act.league, competition=competition, team=team, seed=seed)
        if last := known.get(team.pk):
            entrant.naf_name, entrant.naf_number = last.naf_name, last.naf_number
        entrants.append(entrant)
    Entrant.objects.bulk_create(entrants)


def _unfinished(act: Act, competition: Competition) -> Contest:
    refuse_if_over(act.league, competition.season)
    contest = contest_of(competition)
    if contest.finished:
        raise Refusal("%(competition)s is over.", competition=competition)
    return contest


@action
def add_entrant(act: Act, competition: Competition, team: Team) -> None:
    """A late team, or one that had dropped out. It meets a team with no table, if it can."""
    refuse_if_over(act.league, competition.season)
    entrant = competition.entrants.filter(team=team).first()
    if team.retired:
        raise Refusal("%(team)s have left the league.", team=team)
    if entrant and entrant.withdrawal_id is None:
        raise Refusal(
            "%(team)s are already in %(competition)s.", team=team, competition=competition
        )
    if entrant:
        entrant.withdrawal = None
        entrant.save(update_fields=["withdrawal"])
    elif competition.is_swiss:
        _unfinished(act, competition)
        admit(act, competition, [team])
    else:
        raise Refusal(
            "%(competition)s is drawn. To add a team, delete it and draw it again.",
            competition=competition,
        )
    words = (
        _("%(team)s are back in %(competition)s") if entrant else _("%(team)s join %(competition)s")
    )
    act.cause(CauseKind.COMPETITION, words % {"team": team, "competition": competition})
    if competition.is_swiss:
        _find_a_table(act, contest_of(competition), team)
    else:
        advance_cup(act, competition)


def _find_a_table(act: Act, contest: Contest, team: Team) -> None:
    event, tables = contest.competition, contest.latest_round
    missed = [m for m in contest.waiting if m.status == Status.CANCELLED and _has(m, team)]
    put_back(act, missed)
    seated = any(_has(m, team) for m in tables) or event.paired in contest.entrants[team.pk].byes
    if not seated and any(match in contest.waiting for match in tables):
        idle = _idle_stranger(contest, team)
        if idle:
            set_bye(idle, event.paired, sits_out=False)
            seat(act, event, [(idle.team_id, team.pk)], (tables[-1].table or 0) + 1)


def _has(match: Match, team: Team) -> bool:
    return team.pk in (match.home_id, match.away_id)


def _idle_stranger(contest: Contest, team: Team) -> Entrant | None:
    """Whoever has the latest round's bye, or joined too late for it, and has not met this team."""
    tables = contest.latest_round
    byes = contest.byes_in(contest.competition.paired)
    late = (e for e in contest.entrants.values() if not any(_has(m, e.team) for m in tables))
    known = (team.pk, *contest.opponents[team.pk])
    return next((e for e in (*byes, *late) if e.is_in and e.team_id not in known), None)


@action
def drop_entrant(act: Act, competition: Competition, team: Team, reason: str) -> None:
    """Its results stay. Its next opponent goes through, meets the bye, or wins by forfeit."""
    contest = _unfinished(act, competition)
    entrant = contest.entrants.get(team.pk)
    if entrant is None or entrant.withdrawal_id:
        raise Refusal(
            "%(team)s are not in %(competition)s, or have already dropped out.",
            team=team,
            competition=competition,
        )
    own = [match for match in contest.matches if _has(match, team)]
    for match in own:
        if match.status in UNDER_WAY:
            raise Refusal("%(match)s is not finished. Finish or void it first.", match=match)
    words = _("%(team)s drop out of %(competition)s: %(reason)s") % {
        "team": team,
        "competition": competition,
        "reason": reason,
    }
    entrant.withdrawal = act.cause(CauseKind.COMPETITION, words)
    entrant.save(update_fields=["withdrawal"])
    if not competition.is_swiss:
        advance_cup(act, competition)
        return
    for match in own:
        if match.status == Status.SCHEDULED:
            _leave_table(act, contest, match, team)


def _leave_table(act: Act, contest: Contest, match: Match, team: Team) -> None:
    at_home, round = match.home_id == team.pk, contest.competition.paired
    idle = _idle_stranger(contest, match.away if at_home else match.home)
    if idle and match.round == round:
        set_bye(idle, round, sits_out=False)
        change_places(act, match, team, idle.team)
    else:
        match.pending = None
        match.save(update_fields=["pending"])
        forfeit(
            act,
            match,
            ("home" if at_home else "away",),
            _("%(team)s dropped out.") % {"team": team},
        )


def drop_from_all(act: Act, team: Team, reason: str) -> None:
    """Drop a team from every competition that is still being played."""
    entered = team.entrants.filter(withdrawal=None, competition__season=latest_season(act.league))
    for contest in contests_of(Competition.objects.filter(entrants__in=entered)):
        if not contest.finished:
            drop_entrant(act, contest.competition, team, reason)


@action
def set_naf_details(
    act: Act, competition: Competition, details: Mapping[int, tuple[str, int | None]]
) -> None:
    """Set the NAF name and number of each team's coach."""
    act.cause(
        CauseKind.COMPETITION,
        _("The NAF names and numbers of %(competition)s are changed")
        % {"competition": competition},
    )
    entrants = list(competition.entrants.filter(team__in=details))
    for entrant in entrants:
        entrant.naf_name, entrant.naf_number = details[entrant.team_id]
    Entrant.objects.bulk_update(entrants, ["naf_name", "naf_number"])
