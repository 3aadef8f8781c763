"""Play a scenario, one match with its dice written down, and report where it leaves things."""

import secrets
from typing import Annotated, Any, Literal

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec import Meta, Struct

from league.core.acting import Act
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import typed
from league.core.rules.refusal import Refusal
from league.rulebooks.actions import founding_rules, open_league
from league.rulebooks.rules.base import TEMPERATE, Count, Gold, Roof, TableSet
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.editions import EditionName
from league.teams.actions.signing import create_team, sign_player
from league.teams.models import Team
from league.teams.rules.value import FULL_SIDE
from matches.actions.play.steps import take_step
from matches.actions.play.undo import undo
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.seasons import create_season
from matches.models import Match, Status
from matches.queries.log.events import MatchLog
from matches.queries.season.venues import Grounds
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.sides import SIDES, Side, by_side
from pitches.actions.grounds import create_ground
from pitches.models import Ground

_Level = Annotated[int, Meta(ge=0, le=20)]


class _Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class _Team(_Strict, frozen=True):
    # None: the fewest that the edition allows.
    fan_factor: Count | None = None
    cheerleaders: Count = 0
    assistant_coaches: Count = 0
    ex_pro_coaches: Count = 0
    rerolls: Count = 0
    treasury: Gold = 0


class _Ground(_Strict, frozen=True):
    roof: Roof = "open"
    climate: str = TEMPERATE
    dry: _Level = 0
    wet: _Level = 0
    icy: _Level = 0
    cut: _Level = 0


class _Step(_Strict, frozen=True):
    do: Literal["start", "kickoff", "touchdown", "end_half", "whistle", "after_match", "undo"]
    kicking: Side | None = None
    team: Side | None = None
    turn: int | None = None
    dice: dict[str, Any] = {}
    stalled: tuple[Side, ...] = ()


class _Scenario(_Strict, frozen=True):
    name: Any = None
    edition: EditionName = "crp"
    tables: TableSet = "house"
    gate_money: bool = False
    home: _Team = _Team()
    away: _Team = _Team()
    home_ground: _Ground = _Ground()
    away_ground: _Ground = _Ground()
    steps: tuple[_Step, ...] = ()
    expect: Any = None


def replay(line: str | bytes) -> dict[str, Any]:
    """The outcome of one line of JSON, or its name and an `error`. Nothing is kept."""
    name = None
    try:
        given = msgspec.json.decode(line, type=dict[str, Any])
        name = given.get("name")
        scenario = msgspec.convert(given, _Scenario)
        with transaction.atomic():
            outcome = _play(scenario)
            transaction.set_rollback(True)
    except (msgspec.DecodeError, UnicodeError) as fault:
        return {"name": name, "error": f"This line is no scenario: {fault}"}
    except Refusal as refusal:
        return {"name": name, "error": str(refusal)}
    return {"name": name, **outcome}


def _play(scenario: _Scenario) -> dict[str, Any]:
    now = timezone.now()
    rules = founding_rules(scenario.edition, scenario.tables, gate_money=scenario.gate_money)
    league = open_league(None, now, rules=rules, name="Replay", slug=secrets.token_hex(16))
    act = Act(league, None, now)
    home = _enrol(act, rules, "Home", scenario.home, scenario.home_ground)
    away = _enrol(act, rules, "Away", scenario.away, scenario.away_ground)
    match = add_fixture(act, create_season(act, "Replay"), home, away)
    for step in scenario.steps:
        if step.do == "undo":
            undo(act, match)
        else:
            take_step(act, match, _step(step), given=typed(step.dice), take_defaults=True)
    match.refresh_from_db()
    return _outcome(MatchLog(act.league, match))


def _enrol(act: Act, rules: Rules, name: str, figures: _Team, ground: _Ground) -> Team:
    fewest, most = rules.limits.fewest_fans, rules.limits.most_fans
    fans = fewest if figures.fan_factor is None else figures.fan_factor
    if most is not None and not fewest <= fans <= most:
        raise Refusal(f"A team has {fewest} to {most} {rules.words.fans}.")
    opening: dict[str, Any] = msgspec.structs.asdict(figures) | {"fan_factor": fans}
    team = create_team(act, name, "Human", **opening)
    create_ground(act, f"{name} Ground", team=team, **msgspec.structs.asdict(ground))
    humans = rules.race("Human")
    assert humans is not None
    cause = act.cause(CauseKind.OPENING, "Eleven linemen")
    for number in range(1, FULL_SIDE + 1):
        sign_player(cause, team, humans.journeyman_positions[0], f"Lineman {number}", number)
    return team


def _step(step: _Step) -> steps.Step:
    if step.do == "touchdown":
        if step.team is None or step.turn is None:
            raise Refusal("A touchdown needs `team` and `turn`.")
        return steps.Touchdown(step.team, step.turn)
    plain: dict[str, steps.Step] = {
        "start": steps.Start(step.kicking),
        "kickoff": steps.KickOff(),
        "end_half": steps.EndHalf(),
        "whistle": steps.Whistle(),
        "after_match": steps.Aftermath(given=by_side(lambda s: Awards(stalled=s in step.stalled))),
    }
    return plain[step.do]


def _outcome(log: MatchLog) -> dict[str, Any]:
    match, state = log.match, log.state
    started = match.status != Status.SCHEDULED
    venue = match.ground
    rematch = Match(home=match.home, away=match.away)

    def whose(ground: Ground | None) -> Side | None:
        return next((s for s in SIDES if ground and ground.team_id == match.team(s).pk), None)

    return {
        "venue": whose(venue),
        "half": max(state.half, 1),
        "full_time": state.phase in ("full_time", "over"),
        "turn": {side: state[side].marker for side in SIDES},
        "score": {side: state[side].score for side in SIDES},
        "rerolls": {s: (state[s] if started else match.team(s)).rerolls for s in SIDES},
        "fan_factor": {side: match.team(side).fan_factor for side in SIDES},
        "treasury": {side: match.team(side).treasury for side in SIDES},
        "weather": {"kind": state.weather.name.lower(), "level": state.weather.level},
        "ball_squig": state.ball_squig,
        "pitch": dict(venue.levels) if venue else None,
        "closed": venue.closed if venue else None,
        "next_venue": whose(Grounds(log.league).venue(rematch).ground),
    }
