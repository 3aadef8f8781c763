"""Ending a match by its score sheet: all that the log lacks is added, and the whistle blown."""

from collections import Counter, defaultdict
from typing import cast, get_args

from league.core.rules.refusal import CountedRefusal, Refusal
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold, listed
from league.rulebooks.rules.base import TRACKS, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.game import CasualtyRow
from matches.rules.editions import match_procedures
from matches.rules.log import steps
from matches.rules.log.deeds import DEEDS
from matches.rules.log.field import GiftPromised, WeatherChanged
from matches.rules.log.flow import Finished, ShootOutWon
from matches.rules.log.marks import Ending, Mark, Tally, What
from matches.rules.log.state import Weather
from matches.rules.log.teams import (
    CasualtiesCaused,
    DeedKind,
    Gate,
    KillCredited,
    Paid,
    Scored,
    SkillGained,
)
from matches.rules.play.clock import score_line
from matches.rules.play.conditions import change_pitch
from matches.rules.play.crowd import change_fans
from matches.rules.play.endings import finish
from matches.rules.play.injuries import KILLED, lay_up
from matches.rules.play.table import Table, labelled
from matches.rules.play.wounds import Wound
from matches.rules.sides import SIDES, Side, ahead, other


def checked(
    tally: Tally, ending: Ending, names: dict[Side, str], rules: Rules, *, forfeit: bool
) -> Tally:
    """The sheet's totals, with the score of a concession raised as the rules have it."""
    tally = +tally
    if all(tally[Mark("fame", side)] for side in SIDES):
        raise Refusal("Only the team with more fans has FAME.")
    if len(ending.conceded) == 1 and not forfeit:
        loser, winner = (Mark("score", s) for s in (ending.conceded[0], other(ending.conceded[0])))
        tally[winner] = max(tally[winner], match_procedures(rules).conceded_score(tally[loser]))
    for side in SIDES:
        named = deeds_of(tally, side, "touchdowns")
        if named > (score := tally[Mark("score", side)]):
            raise CountedRefusal(
                "The players of %(team)s are given %(count)s touchdown, "
                "but the team's score is %(score)s. Change one or the other.",
                "The players of %(team)s are given %(count)s touchdowns, "
                "but the team's score is %(score)s. Change one or the other.",
                named,
                team=names[side],
                score=score,
            )
    _refuse_groundless_grudges(tally, names, rules)
    return tally


def _refuse_groundless_grudges(tally: Tally, names: dict[Side, str], rules: Rules) -> None:
    laid_up = {row.name for row in (*rules.casualties, *rules.lasting_injuries) if row.misses_next}
    hurt = {(m.side, m.serial) for m in tally if m.what == "injury" and m.name in laid_up}
    for mark in tally:
        if mark.what == "grudge" and (mark.side, mark.serial) not in hurt:
            raise Refusal(
                "A player of %(team)s gains %(skill)s, but has no injury that makes "
                "him miss the next game. Give his injury, or take the grudge away.",
                team=names[mark.side],
                skill=term(mark.name),
            )


def deeds_of(tally: Tally, side: Side, kind: DeedKind) -> int:
    return sum(n for m, n in tally.items() if (m.what, m.side, m.name) == ("deed", side, kind))


def in_order(tally: Tally) -> tuple[tuple[Mark, int], ...]:
    """That of `What`, in which the gods touch the pitch before the wear that outlasts them."""
    order = get_args(What)
    marks = sorted(tally, key=lambda m: (order.index(m.what), m.side != "home", m.serial, m.name))
    return tuple((mark, tally[mark]) for mark in marks)


def finish_from_paper(table: Table, step: steps.Paper) -> None:
    if table.state.phase in ("before", "over"):
        table.require("setup")
    ending, rest = step.ending, Counter(dict(step.rest))
    for mark, count in step.rest:
        _add(table, mark, count)
    _add_injuries(table, rest)
    if ending.weather != table.state.worst_weather:
        if ending.weather.level and table.state.indoors:
            raise Refusal(
                "%(ground)s has a roof, so there was no weather.", ground=table.state.setting.ground
            )
        _refuse_weather_of_another_climate(table, ending.weather)
        table.do(WeatherChanged(ending.weather, worst=True))
    _decide(table, ending)
    table.title = _("From paper: %(score)s") % {"score": score_line(table.state)}
    whistle = Finished(ending.conceded, ending.penalised, table.state.setting.counts)
    finish(table, whistle, gift=not ending.declines_gift)


def _refuse_weather_of_another_climate(table: Table, weather: Weather) -> None:
    setting = table.state.setting
    climate = table.rules.climate(setting.climate)
    if climate and weather.level and all(row.weather != weather.name for row in climate.rows):
        raise Refusal(
            "%(ground)s has the climate %(climate)s, with no %(weather)s.",
            ground=setting.ground,
            climate=term(climate.name),
            weather=term(weather.name),
        )


def _add(table: Table, mark: Mark, count: int) -> None:
    side, track, team = mark.side, cast(Track, mark.name), table.name(mark.side)
    match mark.what:
        case "score":
            table.do(Scored(side, count))
        case "casualties":
            table.do(CasualtiesCaused(side, count))
        case "deed":
            person, kind = table.player(side, mark.serial), cast(DeedKind, mark.name)
            table.credit(side, person, kind, count)
            table.say(f"{labelled(table.who(side, person), DEEDS[kind].counted(count))}.")
        case "skill" | "grudge":
            person = table.player(side, mark.serial)
            table.do(SkillGained(side, person.serial, mark.name, mark.what == "grudge"))
            line = _("%(player)s gains %(skill)s permanently.")
            table.say(line % {"player": table.who(side, person), "skill": term(mark.name)})
        case "fans_won" | "fans_lost":
            change_fans(table, side, count if mark.what == "fans_won" else -count)
        case "standard":
            for each in TRACKS:
                change_pitch(table, each, "set", 0, _("made Standard"))
        case "lent":
            # The level that it was set to has gone by the whistle, so the sheet is not asked.
            change_pitch(
                table, track, "lend", table.state.levels[track], _("set by the Chaos Gods")
            )
        case "wear":
            change_pitch(table, track, "add", count, _("from the score sheet"))
        case "gift":
            table.do(GiftPromised(count))
            table.say(_("The gods promise the loser %(gold)s gold.") % {"gold": gold(count)})
        case "petty_cash":
            if count > (treasury := table.state[side].sheet.treasury):
                raise Refusal(
                    "%(team)s had only %(gold)s gold for inducements.",
                    team=team,
                    gold=gold(treasury),
                )
            table.do(Paid(side, -count, _("Spent on inducements")))
            line = _("%(team)s spent %(gold)s of their own gold on inducements.")
            table.say(line % {"team": team, "gold": gold(count)})
        case "killer":
            table.do(KillCredited(side, table.player(side, mark.serial).serial))
        case "fame":
            table.do(Gate(side, table.state[side].fans, table.state[side].fame + count))
            line = _("%(team)s had FAME +%(fame)s.")
            table.say(line % {"team": team, "fame": table.state[side].fame})


def _add_injuries(table: Table, rest: Tally) -> None:
    """The results are final: any apothecary or Regeneration had its turn at the table."""
    # A drowning and a Stunty's Badly Hurt need be on no row of a house casualty table.
    rows = {
        row.name: row for row in (KILLED, *table.rules.casualties, *table.rules.lasting_injuries)
    }
    suffered: dict[tuple[Side, int], list[CasualtyRow]] = defaultdict(list)
    for mark, count in rest.items():
        if mark.what == "injury":
            row = rows.get(mark.name) or CasualtyRow((), mark.name)
            suffered[mark.side, mark.serial] += [row] * count
    for (side, serial), results in suffered.items():
        person = table.state[side].find(serial) or table.player(side, serial)
        wound = Wound(side, person, "", "other", _("an injury in play"), rows=results)
        killers = (mark for mark in rest if mark.what == "killer" and mark.side != side)
        if any(row.dead for row in results) and (killer := next(killers, None)):
            wound.cause, wound.by = "block", table.player(killer.side, killer.serial)
        lay_up(table, wound)
        table.say(f"{labelled(table.who(side, person), wound.result)}.")


def _decide(table: Table, ending: Ending) -> None:
    level = not ending.conceded and not ahead(table.state.score)
    if ending.shoot_out_winner:
        if not level:
            raise Refusal("A shoot-out comes only after a level score.")
        table.do(ShootOutWon(ending.shoot_out_winner))
        table.say(_("%(team)s win the shoot-out.") % {"team": table.name(ending.shoot_out_winner)})
    elif level and table.state.setting.knockout:
        raise Refusal("A knock-out match cannot end level. Say who won the shoot-out.")
    elif ending.conceded:
        forfeit = table.state.setting.source == "forfeit"
        count = len(ending.conceded)
        if forfeit:
            line = ngettext("%(teams)s forfeit.", "%(teams)s forfeit.", count)
        else:
            line = ngettext("%(teams)s concede.", "%(teams)s concede.", count)
        table.say(line % {"teams": listed(map(table.name, ending.conceded))})
        if len(ending.conceded) == 1 and not forfeit:
            table.procedures.settle_concession(table, ending.conceded[0])
