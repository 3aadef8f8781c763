"""Teams that join or quit a season that is under way."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.actions.results.corrections import void_match
from matches.actions.results.forfeits import forfeit
from matches.actions.season.calling_off import call_off, put_back
from matches.actions.season.ending import redo_season_ends
from matches.actions.season.fixtures import league_fixture, recast, refuse_too_many_fixtures
from matches.actions.season.playoffs import advance
from matches.actions.season.retirement import fixtures_left, recall_team, retire_team
from matches.models import Entry, Event, Match, Playoff, Season, Stage, Status
from matches.queries.season.fixtures import last_round, round_deadlines
from matches.queries.season.playable import why_unplayable
from matches.queries.season.seasons import refuse_if_over
from matches.rules.season.schedule import Pairing, fit_in
from matches.rules.sides import Side


def _enter(act: Act, season: Season, team: Team, division: int) -> None:
    if season.entries.filter(team=team).exists():
        raise Refusal("%(team)s are already in %(season)s.", team=team, season=season)
    recall_team(act, team)
    Entry.objects.create(league=act.league, season=season, team=team, division=division)


@action
def enter_late(
    act: Act, season: Season, team: Team, division: int = 1, *, legs: int | None = None
) -> list[Match]:
    """It meets the rest of its division `legs` times: by default, as often as they do."""
    refuse_if_over(act.league, season)
    rivals = season.entries.filter(division=division, withdrawal=None, team__retired=False)
    opponents = list(rivals.order_by("pk").values_list("team", flat=True))
    act.cause(CauseKind.ENTRY, _("%(team)s enter %(season)s") % {"team": team, "season": season})
    _enter(act, season, team, division)
    legs = season.legs if legs is None else legs
    added = _fit_in(act, season, team, division, opponents, legs) if legs else []
    _note_first_round(season, team, added)
    return added


def _note_first_round(season: Season, team: Team, fixtures: list[Match]) -> None:
    first = min((match.round for match in fixtures if match.round), default=last_round(season) + 1)
    season.entries.filter(team=team).update(first_round=first)


def _fit_in(
    act: Act, season: Season, team: Team, division: int, opponents: list[int], legs: int
) -> list[Match]:
    if Playoff.objects.filter(season=season).exists():
        raise Refusal("The play-offs are drawn, so there is no round left for new fixtures.")

    refuse_too_many_fixtures(season, legs * len(opponents))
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
    deadlines = round_deadlines(season)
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
        raise Refusal(
            "%(team)s are not in %(season)s, or have already withdrawn.", team=team, season=season
        )
    if struck and forfeits:
        raise Refusal(
            "Its forfeits would be removed from the table too. Call its fixtures off instead."
        )
    left = list(fixtures_left(team).filter(season=season).exclude(stage=Stage.FRIENDLY))
    in_league = [match for match in left if match.stage == Stage.LEAGUE and not match.is_challenge]

    sentences = [
        _("%(team)s withdraw from %(season)s: %(reason)s")
        % {"team": team, "season": season, "reason": reason},
        _("Their results are removed from the table")
        if struck
        else _("Their results stay in the table"),
    ]
    if substitute:
        sentences.append(_("%(substitute)s take over their fixtures") % {"substitute": substitute})
    words = ". ".join(sentences)
    entry.withdrawal, entry.struck = act.cause(CauseKind.WITHDRAWAL, words), struck
    entry.replaced, entry.substitute = substitute is not None, substitute
    entry.save(update_fields=["withdrawal", "struck", "replaced", "substitute"])
    if substitute:
        _enter(act, season, substitute, entry.division)
        in_league = [_hand_over(act, match, team, substitute) for match in in_league]
        _note_first_round(season, substitute, in_league)
    elif forfeits:
        for match in in_league:
            forfeit(act, match, (_side_of(team, match),), _("%(team)s withdrew.") % {"team": team})
    else:
        call_off(act, in_league, _("%(team)s withdrew") % {"team": team})
    outside_bracket = [m for m in left if m.stage == Stage.PLAYOFF and m.tie is None]
    call_off(
        act,
        outside_bracket + [m for m in left if m.is_challenge],
        _("%(team)s withdrew") % {"team": team},
    )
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
        raise Refusal("%(team)s have not withdrawn from %(season)s.", team=team, season=season)
    if entry.replaced:
        raise Refusal("A substitute has taken the place of %(team)s.", team=team)
    unmet = _lost_to_absence(season, team)
    act.cause(
        CauseKind.WITHDRAWAL,
        _("%(team)s are back in %(season)s") % {"team": team, "season": season},
    )
    entry.withdrawal, entry.struck = None, False
    entry.save(update_fields=["withdrawal", "struck"])
    recall_team(act, team)
    for match in unmet:
        if match.status == Status.CANCELLED and not why_unplayable(match):
            put_back(act, [match])
        elif match.source == "forfeit" and match.conceded == _side_of(team, match):
            void_match(
                act, match, _("%(team)s are back in %(season)s") % {"team": team, "season": season}
            )
    advance(act, season.pk)


def _lost_to_absence(season: Season, team: Team) -> list[Match]:
    """Its matches whose last event came with any team's withdrawal, or with a void of theirs.

    One action's causes are all recorded at one instant.
    """
    causes = Cause.objects.filter(
        league=season.league_id, recorded_at=OuterRef("cause__recorded_at")
    )
    withdrawal = Exists(causes.filter(kind=CauseKind.WITHDRAWAL))
    void = Exists(causes.filter(kind=CauseKind.CORRECTION, event__match=OuterRef("match")))
    last = Event.objects.filter(
        Q(match__home=team) | Q(match__away=team),
        withdrawal | void & Q(match__status=Status.CANCELLED),
        match__season=season,
        match__tie=None,
        match__competition=None,
        number=F("match__last_event"),
    )
    return list(season.matches.filter(pk__in=last.values("match")))


def _side_of(team: Team, match: Match) -> Side:
    return "home" if match.home_id == team.pk else "away"


@action
def strike_results(act: Act, season: Season, team: Team, *, struck: bool) -> None:
    """Change whether the results of a team that withdrew count in the table."""
    if not season.entries.filter(team=team, withdrawal__isnull=False).update(struck=struck):
        raise Refusal("%(team)s have not withdrawn from %(season)s.", team=team, season=season)
    if struck:
        words = _("The results of %(team)s are removed from the table of %(season)s")
    else:
        words = _("The results of %(team)s count again in the table of %(season)s")
    act.cause(CauseKind.WITHDRAWAL, words % {"team": team, "season": season})
    redo_season_ends(act, season)
