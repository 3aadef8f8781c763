"""The match page after the whistle: the result, each team's checklist, and then the figures."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from league.rulebooks.rules.editions import Words
from league.teams.queries.guide import guide_of
from matches.models.fixtures import CONFIRMS_ITSELF_AFTER
from matches.queries.log.events import MatchLog
from matches.queries.results.aftermath import chores_left, fans_gained
from matches.queries.results.reports import ReportableLog
from matches.queries.results.write_ups import write_ups
from matches.rules.log.state import OVERTIME, State
from matches.rules.log.teams import Paid
from matches.rules.results.story import story_of
from matches.rules.results.team_report import team_report
from matches.rules.sides import SIDES, Side
from pitches.rules.levels import reading


def after_the_whistle(log: MatchLog, sides: tuple[Side, ...]) -> dict[str, Any]:
    match, state, account = log.match, log.state, ReportableLog(log, timezone.now())
    confirmed, reports = match.is_confirmed(account.now), _reports(log, sides)
    return {
        "reports": reports,
        "led": [each for each in reports if each["guide"]],
        "has_chores": any(each["guide"] and each["chores"] for each in reports),
        "levels_before": state.levels | {track: was for track, (was, _) in state.wear.items()},
        "levels_after": state.levels | {track: now for track, (_, now) in state.wear.items()},
        "has_scorers": any(each["story"].scorers for each in reports),
        "deaths": [(each["bench"].name, death) for each in reports for death in each["story"].dead],
        "has_write_ups": any(each["write_up"] for each in reports),
        "may_write_up": [each for each in reports if each["own"] and not each["write_up"]],
        "verdict": _verdict(state, log.rules.words),
        "confirmed": confirmed,
        "confirms_at": match.reported_at and match.reported_at + CONFIRMS_ITSELF_AFTER,
        "agreed": [state[side].name for side in SIDES if state[side].confirmed],
        "to_confirm": not confirmed and not all(state[side].confirmed for side in sides),
        "has_sheet": account.begun_here,
        "may_report": bool(sides) and account.can_be_sent,
        "wear": [(was, reading(track, now, log.rules)) for track, (was, now) in state.wear.items()],
    }


def _reports(log: MatchLog, sides: tuple[Side, ...]) -> list[dict[str, Any]]:
    state, words, fans, chores = log.state, log.rules.words, fans_gained(log), chores_left(log)
    effects = [effect for event in log.standing for effect in event.record.effects]
    written = {each.side: each for each in write_ups().filter(match=log.match)}

    def report(side: Side) -> dict[str, Any]:
        gold = sum(e.amount for e in effects if isinstance(e, Paid) and e.side == side)
        gains = [each for each in ((_("Treasury"), gold), (words.fans, fans[side])) if each[1]]
        story, team = story_of(state[side], side, effects), log.match.team(side)
        is_led = side in sides and (
            side in chores or (state.aftermath_due and state.setting.counts)
        )
        return {
            "team": team,
            "side": side,
            "ballot": log.match.ballot(side),
            "bench": state[side],
            "write_up": written.get(side),
            "own": side in sides,
            "story": story,
            "gains": gains,
            "chores": chores.get(side),
            "guide": guide_of(log.league, team, chores.get(side, ()), "winnings")
            if is_led
            else None,
            "has_checklist": state.setting.counts
            and bool(gains or story.earners or story.hurt or side in chores),
            "facts": team_report(state, side, effects, fans[side], words),
        }

    return [report(side) for side in SIDES]


def _verdict(state: State, words: Words) -> str:
    forfeit = state.setting.source == "forfeit"
    if len(state.conceded) == len(SIDES):
        return _("Both teams forfeit") if forfeit else _("Both teams concede")
    if state.conceded:
        text = _("%(team)s forfeit") if forfeit else _("%(team)s concede")
        return text % {"team": state[state.conceded[0]].name}
    if state.winner is None:
        return _("A draw")
    if state.shoot_out_winner:
        text = _("%(team)s win the shoot-out")
    elif state.half != OVERTIME:
        text = _("%(team)s win")
    elif words.english["overtime"] == "overtime":
        text = _("%(team)s win in overtime")
    else:
        text = _("%(team)s win in extra time")
    return text % {"team": state[state.winner].name}
