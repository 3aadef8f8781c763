"""Drawing a bracket, and keeping its fixtures and prizes in step with its results."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act, action
from league.core.ledger import post, set_standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.teams.actions.checks import refuse_odd_gold
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import Team
from matches.actions.season.calling_off import call_off, put_back
from matches.models import Competition, Match, Playoff, Prize, Season, Stage, Status
from matches.queries.season.fixtures import last_round
from matches.queries.season.playable import why_over, why_unplayable
from matches.queries.season.playoffs import Bracket, bracket_of
from matches.queries.season.seasons import refuse_if_over
from matches.queries.season.standings import standings
from matches.rules.season.bracket import FINAL, PLACE_NAMES, Tie, round_of
from matches.rules.season.schedule import Plan
from pitches.models import Ground


@action
def draw_playoffs(
    act: Act,
    season: Season,
    seeds: Sequence[Team],
    *,
    third_place: bool = False,
    final_ground: Ground | None = None,
    prizes: Sequence[int] = (),
    first_deadline: date | None = None,
) -> Playoff:
    """`seeds` from the top down, and `prizes` in gold from the champions down."""
    if Playoff.objects.filter(season=season).exists():
        raise Refusal("%(season)s already has play-offs.", season=season)
    refuse_if_over(act.league, season)
    if len(set(seeds)) < max(len(seeds), 2):
        raise Refusal("Play-offs need two teams or more, each of them once.")
    if third_place and len(seeds) < 3:
        raise Refusal("With two teams there is no third place.")
    if any(prizes[2:]) and not third_place:
        raise Refusal("A prize for third or fourth place needs the third-place match.")
    for prize in prizes:
        refuse_odd_gold(seeds[0], prize)
    for seed, team in enumerate(seeds, 1):
        entry = season.entries.filter(team=team, withdrawal=None, team__retired=False)
        if not entry.update(seed=seed):
            raise Refusal("%(team)s are not in %(season)s.", team=team, season=season)
    _note_ranks(season)
    words = ngettext(
        "The play-offs of %(season)s are drawn, with %(count)s team",
        "The play-offs of %(season)s are drawn, with %(count)s teams",
        len(seeds),
    ) % {"season": season, "count": len(seeds)}
    act.cause(CauseKind.PLAYOFFS, words)
    playoff = Playoff.objects.create(
        league=act.league,
        season=season,
        third_place=third_place,
        final_ground=final_ground,
        prizes=list(prizes),
        first_round=last_round(season) + 1,
        first_deadline=first_deadline,
    )
    advance(act, season.pk)
    return playoff


def _note_ranks(season: Season) -> None:
    ranks = {row.team_id: row.rank for row in standings(season)}
    for entry in season.entries.filter(seed__isnull=False):
        entry.seeded_at_rank = ranks.get(entry.team_id)
        entry.save(update_fields=["seeded_at_rank"])


def _drawn(season: Season) -> Bracket:
    if (bracket := bracket_of(season.pk)) is None:
        raise Refusal("%(season)s has no play-offs.", season=season)
    return bracket


@action
def scrap_playoffs(act: Act, season: Season) -> None:
    """Remove the play-offs, so that they can be drawn again."""
    bracket = _drawn(season)
    if any(match.status != Status.SCHEDULED for match in bracket.matches.values()):
        raise Refusal("A play-off match has been started. Void it first.")
    act.cause(CauseKind.PLAYOFFS, _("The play-offs of %(season)s are deleted") % {"season": season})
    _pay_prizes(act, season, {}, [])
    drawn = season.matches.filter(stage=Stage.PLAYOFF, tie__isnull=False)
    drawn.filter(last_event=0).delete()
    call_off(act, list(drawn.filter(status=Status.SCHEDULED)), _("The play-offs were deleted"))
    drawn.update(tie=None)
    season.entries.update(seed=None, seeded_at_rank=None)
    season.prizes.all().delete()
    bracket.playoff.delete()


@action
def let_stand(act: Act, season: Season, reason: str) -> None:
    """Accept the bracket as it was seeded and played, although results have since changed."""
    bracket = _drawn(season)
    if not any(trouble.can_stand for trouble in bracket.troubles(season)):
        raise Refusal("The bracket agrees with the results, so there is nothing to settle.")
    act.cause(
        CauseKind.PLAYOFFS,
        _("The play-offs of %(season)s stand as they are: %(reason)s")
        % {"season": season, "reason": reason},
    )
    bracket.playoff.allowed += [[tie.number, *tie.due] for tie in bracket.at_odds]
    bracket.playoff.save(update_fields=["allowed"])
    _note_ranks(season)


def advance(act: Act, season_id: int) -> None:
    """Called by whatever changes a play-off's result."""
    if bracket := bracket_of(season_id):
        follow_results(act, bracket)
        _pay_prizes(act, bracket.playoff.season, bracket.placings, bracket.playoff.prizes)


def follow_results(act: Act, bracket: Bracket, ground_id: int | None = None) -> None:
    """Make the fixtures that are due, at this ground if given. One that has begun is left alone."""
    for tie in bracket.ties.values():
        match = bracket.matches.get(tie.number)
        if match and match.status != Status.SCHEDULED:
            continue
        due = {bracket.team(seed).pk for seed in tie.due if seed}
        if match and {match.home_id, match.away_id} == due:
            continue
        if match:
            call_off(act, [match], _("The bracket has changed"))
            del bracket.matches[tie.number]
        if len(due) == 2:
            _arrange(act, bracket, tie, ground_id)


def _arrange(act: Act, bracket: Bracket, tie: Tie, ground_id: int | None) -> None:
    playoff, round = bracket.playoff, round_of(tie.number, len(bracket.entries))
    plan = Plan(first_deadline=playoff.first_deadline, round_days=playoff.round_days)
    home, away = (bracket.team(seed) for seed in tie.due if seed)
    fixture = Match(
        league=act.league,
        season=playoff.season,
        stage=Stage.PLAYOFF,
        tie=tie.number,
        round=playoff.first_round + round - 1,
        home=home,
        away=away,
        deadline=plan.deadline(round),
        set_ground_id=(playoff.final_ground_id if tie.number == FINAL else None) or ground_id,
    )
    if isinstance(playoff, Competition):
        fixture.stage, fixture.competition, fixture.counts = Stage.CUP, playoff, playoff.lasts
    earlier = bracket.ties_without_result.get(tie.number)
    if over := why_over(fixture):
        # It cannot be played now, but a commissioner can give it a result from paper.
        if earlier is None:
            fixture.save()
            call_off(act, [fixture], over)
    elif why_unplayable(fixture):
        return
    elif earlier:
        # It comes back with whatever venue and deadline it had been given.
        put_back(act, [earlier])
    else:
        fixture.save()


def _pay_prizes(act: Act, season: Season, placings: dict[int, Team], purse: list[int]) -> None:
    """Each is posted once, and stands exactly while its team holds the place."""
    owed = {(place, team) for place, team in placings.items() if any(purse[place - 1 : place])}
    for prize in season.prizes.select_related("cause", "team"):
        earned = (prize.place, prize.team) in owed
        owed.discard((prize.place, prize.team))
        if prize.cause.stands != earned:
            _refuse_if_playing_elsewhere(season, prize.team)
            set_standing([prize.cause], stands=earned)
    for place, team in sorted(owed, key=lambda each: each[0]):
        team.refresh_from_db()
        refuse_if_playing(team)
        amount = purse[place - 1]
        words = _("%(place)s of %(season)s: %(team)s win %(amount)s gold") % {
            "place": PLACE_NAMES[place],
            "season": season,
            "team": team,
            "amount": gold(amount),
        }
        cause = act.cause(CauseKind.PRIZE, words)
        post(cause, team, "treasury", amount)
        Prize.objects.create(league=act.league, season=season, team=team, cause=cause, place=place)


def _refuse_if_playing_elsewhere(season: Season, team: Team) -> None:
    """Undoing a tie's whistle makes it live again, and must take back the prize that it decided."""
    live = season.matches.filter(stage=Stage.PLAYOFF, tie__isnull=False, status=Status.LIVE)
    if not live.filter(Q(home=team) | Q(away=team)).exists():
        refuse_if_playing(team)
