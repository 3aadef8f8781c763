"""The rounds of a Swiss event: pairing one, changing it, and taking it back."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import CountedRefusal, Refusal
from league.teams.models import Team
from matches.actions.season.calling_off import call_off
from matches.actions.season.fixtures import recast
from matches.actions.season.own_pitches import own_pitches
from matches.models import Competition, Entrant, Match, Stage, Status
from matches.queries.season.competitions import Contest, contest_of
from matches.queries.season.seasons import refuse_if_over
from matches.rules.season.schedule import Plan
from matches.rules.season.swiss import SwissRound, SwissTeam, pair_round


def _running(act: Act, event: Competition) -> Contest:
    if not event.is_swiss:
        raise Refusal(
            "%(competition)s is a cup, and its bracket decides who meets whom.", competition=event
        )
    refuse_if_over(act.league, event.season)
    return contest_of(event)


def pair_next_round(act: Act, event: Competition) -> list[Match]:
    """The pairing is worked out before the lock is taken, and saved if the table is the same."""
    event.refresh_from_db()
    contest = contest_of(event)
    field = contest.to_pair() if contest.can_pair else []
    pairing = pair_round(field, event.rounds - event.paired - 1) if field else SwissRound([], None)
    return _save_round(act, event, field, pairing)


@action
def _save_round(
    act: Act, event: Competition, field: list[SwissTeam], pairing: SwissRound
) -> list[Match]:
    contest = _running(act, event)
    if waiting := contest.waiting:
        raise CountedRefusal(
            "%(competition)s waits for %(count)s result, starting with %(match)s.",
            "%(competition)s waits for %(count)s results, starting with %(match)s.",
            len(waiting),
            competition=event,
            match=waiting[0],
        )
    if contest.finished:
        raise Refusal(
            "%(competition)s has had its last round. You can add a round in its settings.",
            competition=event,
        )
    if len(teams := contest.to_pair()) < 2:
        raise Refusal("%(competition)s has fewer than two teams left.", competition=event)
    if teams != field:
        raise Refusal(
            "The table of %(competition)s changed just now. Pair the round again.",
            competition=event,
        )
    event.paired += 1
    event.save(update_fields=["paired"])
    words = _("Round %(round)s of %(competition)s is paired") % {
        "round": event.paired,
        "competition": event,
    }
    act.cause(CauseKind.COMPETITION, words)
    if pairing.bye is not None:
        set_bye(contest.entrants[pairing.bye], event.paired, sits_out=True)
    return seat(act, event, pairing.tables)


def seat(
    act: Act, event: Competition, pairs: Sequence[tuple[int, int]], first_table: int = 1
) -> list[Match]:
    """Fixtures in the latest round. The teams are given by id."""
    grounds = own_pitches(act, event, first_table + len(pairs) - 1)
    plan = Plan(first_deadline=event.first_deadline, round_days=event.round_days)
    return Match.objects.bulk_create(
        Match(
            league=act.league,
            season_id=event.season_id,
            competition=event,
            stage=Stage.SWISS,
            counts=event.lasts,
            round=event.paired,
            table=table,
            home_id=home,
            away_id=away,
            deadline=plan.deadline(event.paired),
            set_ground_id=grounds[table - 1],
        )
        for table, (home, away) in enumerate(pairs, first_table)
    )


def set_bye(entrant: Entrant, round: int, *, sits_out: bool) -> None:
    entrant.byes = [each for each in entrant.byes if each != round]
    if sits_out:
        entrant.byes.append(round)
    entrant.save(update_fields=["byes"])


def change_places(act: Act, match: Match, leaving: Team, coming: Team) -> Match:
    home, away = (coming if team == leaving else team for team in (match.home, match.away))
    return recast(act, match, home, away)


@action
def unpair_round(act: Act, event: Competition) -> None:
    """Undo the latest pairing, so that the round can be paired again."""
    contest = _running(act, event)
    if not event.paired:
        raise Refusal("No round of %(competition)s is paired.", competition=event)
    for match in contest.latest_round:
        if match.status not in (Status.SCHEDULED, Status.CANCELLED):
            raise Refusal("%(match)s has been started or has a result. Void it first.", match=match)
    words = _("The pairings of round %(round)s of %(competition)s are undone") % {
        "round": event.paired,
        "competition": event,
    }
    act.cause(CauseKind.COMPETITION, words)
    fixtures = event.matches.filter(round=event.paired)
    fixtures.filter(last_event=0).delete()
    call_off(act, list(fixtures.filter(status=Status.SCHEDULED)), _("The pairings were undone"))
    fixtures.update(table=None)
    for entrant in contest.byes_in(event.paired):
        set_bye(entrant, event.paired, sits_out=False)
    event.paired -= 1
    event.save(update_fields=["paired"])


@action
def swap_teams(act: Act, event: Competition, one: Team, other: Team, anyway: bool = False) -> None:
    """They change places in the latest round. `anyway` allows a rematch, or an unfair bye."""
    contest = _running(act, event)
    places = {team: _place_of(contest, team) for team in (one, other)}
    if places[one] == places[other]:
        raise Refusal("Choose two teams from different tables.")
    moves = ((one, other), (other, one))
    for leaving, coming in () if anyway else moves:
        if fault := _fault(contest, places[leaving], leaving, coming):
            raise Refusal("%(reason)s Choose another team, or allow it.", reason=fault)
    words = _("%(one)s and %(other)s change places in round %(round)s of %(competition)s") % {
        "one": one,
        "other": other,
        "round": event.paired,
        "competition": event,
    }
    act.cause(CauseKind.COMPETITION, words)
    for leaving, coming in moves:
        if match := places[leaving]:
            change_places(act, match, leaving, coming)
        else:
            set_bye(contest.entrants[leaving.pk], event.paired, sits_out=False)
            set_bye(contest.entrants[coming.pk], event.paired, sits_out=True)


def _place_of(contest: Contest, team: Team) -> Match | None:
    """Its fixture in the latest round, or None for the bye."""
    entrant, round = contest.entrants.get(team.pk), contest.competition.paired
    if entrant and entrant.is_in:
        if round in entrant.byes:
            return None
        for match in contest.latest_round:
            if team in (match.home, match.away) and match.status == Status.SCHEDULED:
                return match
    raise Refusal("%(team)s have no match still to start in the latest round.", team=team)


def _fault(contest: Contest, place: Match | None, leaving: Team, coming: Team) -> str:
    if place:
        stays = place.away if place.home == leaving else place.home
        met = stays.pk in contest.opponents[coming.pk]
        if not met:
            return ""
        return _("%(one)s and %(other)s have met already.") % {"one": coming, "other": stays}
    had = len(contest.entrants[coming.pk].byes)
    unfair = had >= len(contest.entrants[leaving.pk].byes)
    return _("%(team)s have had a bye already.") % {"team": coming} if unfair else ""
