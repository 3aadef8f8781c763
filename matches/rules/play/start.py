"""Before the first kick-off: weather, inducements, the gate and the toss."""

from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold, listed
from matches.rules.log import steps
from matches.rules.log.field import WeatherChanged, WeatherForeseen
from matches.rules.log.flow import Started
from matches.rules.log.state import State
from matches.rules.log.team_sheets import Setting, TeamSheet
from matches.rules.log.teams import Paid
from matches.rules.play import clock
from matches.rules.play.conditions import draw_weather, roll_weather, settle_tracks
from matches.rules.play.guests import stand_in, with_journeymen
from matches.rules.play.inducements import induce
from matches.rules.play.prayers import pray_as_bought
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, by_side


def weather_first(table: Table, step: steps.RollWeather) -> None:
    if table.state.phase != "before" or table.state.weather_first:
        raise Refusal("The weather has been rolled already.")
    table.title = _("The weather, before the start")
    table.do(WeatherForeseen(draw_weather(table, step.climate), step.climate))


def start(table: Table, step: steps.Start, setting: Setting) -> None:
    before, bills = table.state, induce(setting.teams, step.orders, table.rules)
    if setting.ground:
        table.title = _("The match starts at %(ground)s") % {"ground": setting.ground}
    else:
        table.title = _("The match starts on a borrowed field")
    teams = by_side(lambda s: _with_rookies(table, s, bills[s].sheet, step.orders[s].journeymen))
    table.do(Started(replace(setting, teams=teams)))
    for stage in table.procedures.start_order:
        if stage == "teams":
            for side in SIDES:
                _present(table, side, bills[side].from_treasury)
            pray_as_bought(table)
        elif stage == "weather":
            _first_weather(table, before)
            settle_tracks(table)
        elif step.gate or not table.rules.words.has("fame"):
            table.procedures.count_crowd(table)
    clock.begin_half(table, 1, clock.toss(table, step.kicking))


def _first_weather(table: Table, before: State) -> None:
    if table.state.indoors:
        return
    if not before.weather_first:
        roll_weather(table)
    elif before.weather_first_in == table.state.setting.climate:
        table.do(WeatherChanged(before.weather))
        line = _("The weather is %(weather)s, as it was rolled.")
        table.say(line % {"weather": before.weather.label})
    else:
        table.say(_("The weather was rolled for another climate, so it is rolled again."))
        roll_weather(table)


def _with_rookies(table: Table, side: Side, sheet: TeamSheet, position: str) -> TeamSheet:
    """They come after the guests, since they may take the team past its sixteen."""
    race = table.rules.race(sheet.race)
    if race is None or not sheet.induced("rookies"):
        return sheet
    label = _("The rookies of %(team)s, 1 more") % {"team": sheet.name}
    roll = table.cup.roll(f"rookies_{side}", "2d3", label)
    line = ngettext(
        "%(count)s rookie turns up for %(team)s (2d3: %(roll)s, +1).",
        "%(count)s rookies turn up for %(team)s (2d3: %(roll)s, +1).",
        roll + 1,
    )
    table.say(line % {"count": roll + 1, "team": sheet.name, "roll": roll})
    return with_journeymen(sheet, stand_in(sheet.name, race, position), roll + 1, table.rules)


def _present(table: Table, side: Side, from_treasury: int) -> None:
    sheet = table.state[side].sheet
    if journeymen := [person.label for person in sheet.people if person.role == "journeyman"]:
        line = ngettext(
            "%(team)s bring %(count)s journeyman: %(players)s.",
            "%(team)s bring %(count)s journeymen: %(players)s.",
            len(journeymen),
        )
        table.say(
            line % {"team": sheet.name, "count": len(journeymen), "players": listed(journeymen)}
        )
    if sheet.inducements:
        bought = listed(
            term(each.name) if each.count == 1 else f"{each.count} × {term(each.name)}"
            for each in sheet.inducements
        )
        if from_treasury:
            line = _("%(team)s induce %(bought)s, with %(gold)s of their own gold.")
        else:
            line = _("%(team)s induce %(bought)s.")
        table.say(line % {"team": sheet.name, "bought": bought, "gold": gold(from_treasury)})
    if from_treasury:
        table.do(Paid(side, -from_treasury, _("Spent on inducements")))
