"""Adding fixtures one at a time, and changing those that have not been played."""

from datetime import date, datetime

from django.db.models import F, Q
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.teams.models import Team
from matches.actions.log.events import save_match
from matches.actions.season.calling_off import call_off, put_back
from matches.actions.season.dates import own_team, propose_date, refuse_if_capped
from matches.models import Entry, Match, Season, Stage, Status
from matches.models.fixtures import OF_THE_SEASON
from matches.queries.season.fixtures import in_its_rounds, return_fixture
from matches.queries.season.playable import refuse_if_unplayable
from matches.rules.season.schedule import Plan
from pitches.models import Ground

# More would hold the lock for longer than a tap should wait.
MOST_FIXTURES = 5_000

_AGREEMENT = ("agreed_for", "proposer_id", "proposed_for", "is_challenge")


def league_fixture(season: Season, round: int, home: int, away: int, due: date | None) -> Match:
    """An unsaved fixture, for a schedule that is written in bulk. The teams are given by id."""
    ids = {"league_id": season.league_id, "season_id": season.pk, "home_id": home, "away_id": away}
    return Match(round=round, deadline=due, **ids)


def refuse_too_many_fixtures(season: Season, more: int) -> None:
    total = season.matches.exclude(status=Status.CANCELLED).count() + more
    if more and total > MOST_FIXTURES:
        raise Refusal(
            "A season can have %(most)s fixtures, and this would make %(total)s. Use "
            "smaller divisions, or open play.",
            most=gold(MOST_FIXTURES),
            total=gold(total),
        )


@action
def add_fixture(
    act: Act,
    season: Season,
    home: Team,
    away: Team,
    *,
    round: int | None = None,
    stage: str = Stage.LEAGUE,
    deadline: date | None = None,
    counts: bool | None = None,
) -> Match:
    """One fixture. A friendly leaves no lasting change unless `counts` says that it does."""
    if home == away:
        raise Refusal("A team cannot play itself.")
    refuse_too_many_fixtures(season, 1)
    if stage != Stage.FRIENDLY:
        for team in (home, away):
            Entry.objects.get_or_create(league=act.league, season=season, team=team)
    act.cause(
        CauseKind.FIXTURE,
        _("%(home)s v %(away)s is added to %(season)s")
        % {"home": home, "away": away, "season": season},
    )
    return Match.objects.create(
        league=act.league,
        season=season,
        home=home,
        away=away,
        round=round,
        stage=stage,
        deadline=deadline,
        counts=stage != Stage.FRIENDLY or bool(counts),
    )


@action
def arrange_match(
    act: Act,
    season: Season,
    home: Team,
    away: Team,
    *,
    stage: str,
    by_coach: bool,
    round: int | None = None,
    deadline: date | None = None,
    counts: bool = False,
    double_up: bool = False,
    enter: bool = False,
    when: datetime | None = None,
) -> Match:
    """`add_fixture` for a person, with the checks that a file of old results must not meet.

    `when` is proposed to the other coach. So is the match itself, in a season of challenges.
    """
    wanted = Match(league=act.league, season=season, stage=stage, home=home, away=away)
    refuse_if_unplayable(wanted)
    if not double_up:
        _refuse_clash(wanted, round)
    if by_coach:
        _refuse_to_coach(season, stage, home, away)
    elif stage != Stage.FRIENDLY and not enter:
        _refuse_strangers(season, home, away, can_enter=True)
    refuse_if_capped(wanted)
    match = add_fixture(
        act, season, home, away, round=round, stage=stage, deadline=deadline, counts=counts
    )
    if by_coach and season.challenges and stage == Stage.LEAGUE and (own := own_team(act, match)):
        save_match(match, is_challenge=True, proposer=own)
    if when:
        propose_date(act, match, when)
    return match


def _refuse_to_coach(season: Season, stage: str, home: Team, away: Team) -> None:
    if stage != Stage.FRIENDLY:
        if not season.open_play:
            raise Refusal(
                "In %(season)s, only the commissioner adds league matches.", season=season
            )
        _refuse_strangers(season, home, away)
    waiting = season.matches.filter(status=Status.SCHEDULED, stage=stage, round=None)
    if twin := waiting.filter(home__in=(home, away), away__in=(home, away)).first():
        raise Refusal("%(twin)s is already arranged. Play it or call it off first.", twin=twin)


def _refuse_strangers(season: Season, *teams: Team, can_enter: bool = False) -> None:
    for team in teams:
        if season.entries.filter(team=team).exists():
            continue
        if can_enter:
            raise Refusal(
                "%(team)s are not in %(season)s. Tick the box that enters them in its table.",
                team=team,
                season=season,
            )
        raise Refusal(
            "%(team)s are not in %(season)s. The commissioner can enter them.",
            team=team,
            season=season,
        )


def _refuse_clash(match: Match, round: int | None) -> None:
    if round is None or match.stage not in OF_THE_SEASON:
        return
    teams = (match.home_id, match.away_id)
    others = match.season.matches.filter(Q(home__in=teams) | Q(away__in=teams), round=round)
    others = others.exclude(status=Status.CANCELLED).filter(stage__in=OF_THE_SEASON)
    if clash := others.exclude(pk=match.pk or 0).first():
        raise Refusal(
            "Round %(round)s already has %(match)s. Choose another round or none, or "
            "allow a team to play twice in it.",
            round=round,
            match=clash,
        )


def _refuse_unless_unplayed(match: Match) -> None:
    if match.status == Status.CANCELLED:
        raise Refusal("%(match)s was called off. Put it back first.", match=match)
    if match.status != Status.SCHEDULED:
        raise Refusal("%(match)s has already been started or played.", match=match)


@action
def move_fixture(
    act: Act,
    match: Match,
    *,
    round: int | None,
    deadline: date | None,
    ground: Ground | None,
    counts: bool = False,
    double_up: bool = False,
) -> None:
    """`ground` None: the home team's. `counts` is for a friendly; a competition fixes `round`."""
    _refuse_unless_unplayed(match)
    if match.competition_id:
        round = match.round
    if round != match.round and not double_up:
        _refuse_clash(match, round)
    counts = counts if match.stage == Stage.FRIENDLY else match.counts
    if ground:
        sentences = [_("%(match)s is now due at %(ground)s") % {"match": match, "ground": ground}]
    else:
        sentences = [_("%(match)s is now due at the home ground") % {"match": match}]
    if round:
        sentences.append(_("Round %(round)s") % {"round": round})
    if deadline:
        sentences.append(_("Deadline: %(day)s") % {"day": date_format(deadline)})
    if not counts:
        sentences.append(_("It does not count"))
    act.cause(CauseKind.FIXTURE, ". ".join(sentences))
    save_match(match, round=round, deadline=deadline, set_ground=ground, counts=counts)


@action
def swap_sides(act: Act, match: Match, *, with_return: bool = False) -> Match:
    """Swapping the return fixture too keeps each team's number of home matches."""
    _refuse_unless_unplayed(match)
    if with_return and (other := return_fixture(match)):
        swap_sides(act, other)
    words = _("%(match)s is now %(home)s v %(away)s") % {
        "match": match,
        "home": match.away,
        "away": match.home,
    }
    act.cause(CauseKind.FIXTURE, words)
    return recast(act, match, match.away, match.home)


def recast(act: Act, match: Match, home: Team, away: Team) -> Match:
    """Give a fixture other teams. One with a log makes way for a copy, since a log names sides."""
    # What two coaches agreed holds only while both are in it.
    same = {home.pk, away.pk} == {match.home_id, match.away_id}
    agreement = {name: getattr(match if same else Match(), name) for name in _AGREEMENT}
    if not match.last_event and not match.pending:
        save_match(match, home=home, away=away, orders={}, **agreement)
        return match
    call_off(act, [match], _("Replaced by %(home)s v %(away)s") % {"home": home, "away": away})
    kept = ("round", "stage", "deadline", "set_ground_id", "counts")
    place = ("competition_id", "tie", "table")
    terms = {key: getattr(match, key) for key in (*kept, *place)} | agreement
    Match.objects.filter(pk=match.pk).update(table=None)
    return match.season.matches.create(league=act.league, home=home, away=away, **terms)


@action
def call_off_fixture(act: Act, match: Match, reason: str) -> None:
    _refuse_unless_unplayed(match)
    if match.tie is not None:
        raise Refusal("The bracket needs a winner of this match. Record a forfeit instead.")
    if match.is_drawn:
        raise Refusal("The round needs a result of this match. Record a forfeit, or drop a team.")
    call_off(act, [match], reason)


@action
def put_back_fixture(act: Act, match: Match) -> None:
    if match.status != Status.CANCELLED:
        raise Refusal("%(match)s is not called off.", match=match)
    if match.competition:
        raise Refusal(
            "The draw of %(competition)s decides which of its matches are played.",
            competition=match.competition,
        )
    if match.tie is not None:
        raise Refusal("The bracket decides which play-off matches are played.")
    refuse_if_unplayable(match)
    if match.stage in OF_THE_SEASON:
        _refuse_strangers(match.season, match.home, match.away)
    refuse_if_capped(match)
    put_back(act, [match])


@action
def set_deadlines(act: Act, season: Season, round: int, deadline: date, days: int | None) -> None:
    """Set the deadline of a round's unplayed fixtures and, `days` apart, of later rounds."""
    unplayed = in_its_rounds(season).filter(status=Status.SCHEDULED)
    wanted = unplayed.filter(round__gte=round) if days else unplayed.filter(round=round)
    rounds = {number for number in wanted.values_list("round", flat=True) if number}
    if not rounds:
        raise Refusal("Round %(round)s has no match left to play.", round=round)
    words = _("Round %(round)s of %(season)s is due by %(day)s") % {
        "round": round,
        "season": season,
        "day": date_format(deadline),
    }
    if days:
        later = ngettext(
            "Each later round is due %(count)s day after the one before",
            "Each later round is due %(count)s days after the one before",
            days,
        ) % {"count": days}
        words = f"{words}. {later}"
    act.cause(CauseKind.FIXTURE, words)
    plan = Plan(first_deadline=deadline, round_days=days or 0)
    for number in rounds:
        due = plan.deadline(number - round + 1)
        unplayed.filter(round=number).update(deadline=due, revision=F("revision") + 1)
