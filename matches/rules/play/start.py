"""Before the first kick-off: weather, inducements, the gate and the toss."""

from msgspec.structs import replace

from league.core.rules.words import counted, gold, listed
from matches.rules.log import steps
from matches.rules.log.flow import Started
from matches.rules.log.team_sheets import Setting
from matches.rules.log.teams import Paid
from matches.rules.play import clock
from matches.rules.play.conditions import roll_weather, settle_tracks
from matches.rules.play.inducements import induce
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, by_side


def start(table: Table, step: steps.Start, setting: Setting) -> None:
    induced = by_side(lambda side: induce(side, setting.teams, step.orders, table.rules))
    table.do(Started(replace(setting, teams=by_side(lambda side: induced[side][0]))))
    table.title = (
        f"The match starts {'at ' + setting.ground if setting.ground else 'on a borrowed field'}"
    )
    for stage in table.edition.start_order:
        if stage == "teams":
            for side in SIDES:
                _present(table, side, from_treasury=induced[side][1])
        elif stage == "weather":
            if not table.state.indoors:
                roll_weather(table)
            settle_tracks(table)
        elif step.gate or not table.edition.optional_gate:
            table.edition.count_crowd(table)
    clock.begin_half(table, 1, clock.toss(table, step.kicking))


def _present(table: Table, side: Side, from_treasury: int) -> None:
    sheet = table.state[side].sheet
    if journeymen := [person.label for person in sheet.people if person.role == "journeyman"]:
        how_many = counted(len(journeymen), "journeyman", "journeymen")
        table.say(f"{sheet.name} bring {how_many}: {listed(journeymen)}.")
    if sheet.inducements:
        bought = listed(
            each.name if each.count == 1 else f"{each.count} × {each.name}"
            for each in sheet.inducements
        )
        paid = f", with {gold(from_treasury)} of their own gold" if from_treasury else ""
        table.say(f"{sheet.name} induce {bought}{paid}.")
    if from_treasury:
        table.do(Paid(side, -from_treasury, "Petty cash spent on inducements"))
