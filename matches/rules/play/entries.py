"""What the coaches note down as they play."""

from league.core.rules.refusal import Refusal
from league.core.rules.words import listed
from league.rulebooks.rules.base import INJURY_CAUSES
from league.teams.rules.value import FULL_SIDE
from matches.rules.log import steps
from matches.rules.log.deeds import DEEDS
from matches.rules.log.field import PlayBegan
from matches.rules.log.hired import Granted, Recalled
from matches.rules.log.state import OUT_OF_THE_MATCH, PLACES
from matches.rules.log.team_sheets import Bought, Person
from matches.rules.log.teams import CardsOwed, LinedUp, Placed, RerollsChanged
from matches.rules.play.clock import award_touchdown
from matches.rules.play.dugout import wake
from matches.rules.play.injuries import carry_off, has_skill, roll_injury
from matches.rules.play.spending import offer_bribe
from matches.rules.play.table import Table
from matches.rules.play.wounds import Wound
from matches.rules.sides import Side, other

MOST_SWARMING = 3


def _during_play(table: Table) -> None:
    """Require a match in play. The last turn's casualty is often noted between drives."""
    table.require("setup", "drive", "full_time")
    if any(note.turns == 0 for note in table.state.notes):
        table.do(PlayBegan())


def _still_in(table: Table, side: Side, serial: int) -> Person:
    person = table.player(side, serial)
    place = table.state[side].place(person)
    if place in OUT_OF_THE_MATCH:
        raise Refusal(f"{person.label} is already out of the match ({PLACES[place]}).")
    return person


def feat(table: Table, step: steps.Feat) -> None:
    _during_play(table)
    team = table.name(step.side)
    if step.deed == "touchdowns":
        table.title = f"Touchdown, {team}!"
        table.say(
            f"Scored by {award_touchdown(table, step.side, step.player)}; added to the sheet."
        )
        return
    if step.deed not in (*table.procedures.deeds, *table.state[step.side].rewarded):
        raise Refusal(f"No {DEEDS[step.deed].one} is counted for {team} in this match.")
    if step.player is None:
        raise Refusal("Pick the player.")
    person = table.player(step.side, step.player)
    table.credit(step.side, person, step.deed)
    table.title = f"{DEEDS[step.deed].one.capitalize()} by {person.label} of {team}"


def injury(table: Table, step: steps.Injury) -> None:
    _during_play(table)
    victim = _still_in(table, step.side, step.victim)
    by = None if step.by is None else table.player(other(step.side), step.by)
    how = INJURY_CAUSES[step.cause] + (
        f" by {by.label} of {table.name(other(step.side))}" if by else ""
    )
    wound = Wound(
        step.side, victim, "", step.cause, how, by, rolled=step.roll, lasting=step.lasting
    )
    what = {"ko": "Knock-out", "injury": "Injury"}.get(step.outcome, "Casualty")
    table.title = f"{what}: {victim.label} of {table.name(step.side)}"
    if step.outcome == "ko":
        wound.outcome = "ko"
    else:
        table.say(f"From {how}.")
        if step.outcome == "injury":
            roll_injury(table, wound)
        elif step.outcome == "regenerated":
            if not has_skill(table, victim, "Regeneration"):
                raise Refusal(f"{victim.label} has no Regeneration.")
            wound.outcome, wound.mended = "casualty", True
            table.say(f"{victim.label} regenerates and is in the Reserves.")
        else:
            wound.outcome = "casualty"
            table.procedures.suffer_casualty(table, wound)
    carry_off(table, [wound])
    state = table.state
    # Noted after the touchdown, he has missed the others' rolls to wake.
    if state.phase == "setup" and state.prepared and state[step.side].place(victim) == "ko":
        wake(table, step.side, [victim])


def send_off(table: Table, step: steps.SendOff) -> None:
    _during_play(table)
    person, team = _still_in(table, step.side, step.player), table.name(step.side)
    # At full time it is one that was forgotten, and may be from before the referee was got.
    in_play = table.state.phase != "full_time"
    if in_play and table.state.referee_due:
        raise Refusal("There is no referee until the next kick-off, so nobody is sent off.")
    if in_play and step.side in table.state.favoured:
        raise Refusal(f"This referee calls no penalty against {team} in this half.")
    table.title = f"Sent off: {person.label} of {team}"
    if offer_bribe(table, step.side, person):
        table.title = f"A bribe saves {person.label} of {team}"
    else:
        table.do(Placed(step.side, person.serial, "sent_off"))


def recall(table: Table, step: steps.Recall) -> None:
    table.require("setup")
    person = table.player(step.side, step.player)
    if person.serial not in table.state[step.side].ejected:
        raise Refusal(f"{person.label} has not just been sent off for a Secret Weapon.")
    table.title = f"{person.label} of {table.name(step.side)} is not sent off after all"
    table.do(Recalled(step.side, person.serial))
    if table.state[step.side].place(person) == "ko":
        wake(table, step.side, [person])


def spend_reroll(table: Table, step: steps.SpendReroll) -> None:
    table.require("setup", "drive")
    left = table.state[step.side].rerolls - 1
    if left < 0:
        raise Refusal(f"{table.name(step.side)} have no re-roll left.")
    table.title = f"{table.name(step.side)} spend a re-roll, and have {left} left"
    table.do(RerollsChanged(step.side, -1))


def set_line_up(table: Table, step: steps.SetLineUp) -> None:
    table.require("setup", "drive")
    bench = table.state[step.side]
    people = [table.player(step.side, serial) for serial in dict.fromkeys(step.players)]
    most = FULL_SIDE + MOST_SWARMING if "Swarming" in bench.sheet.team_rules else FULL_SIDE
    if not 1 <= len(people) <= most:
        raise Refusal(f"A line-up has 1 to {most} players. This one has {len(people)}.")
    for person in people:
        if (place := bench.place(person)) != "fit":
            raise Refusal(f"{person.label} cannot play: {PLACES[place]}.")
    table.title = f"Line-up of {bench.name}"
    table.say(listed(f"#{person.number}" for person in people) + ".")
    table.do(LinedUp(step.side, tuple(person.serial for person in people)))


def draw_card(table: Table, step: steps.DrawCard) -> None:
    table.require("setup", "drive")
    bench = table.state[step.side]
    if not bench.cards:
        raise Refusal(f"{bench.name} are owed no card.")
    table.title = f"{bench.name} draw their {bench.cards[0]} card"
    table.do(CardsOwed(step.side, bench.cards[1:]))
    table.do(Granted(step.side, Bought(f"{bench.cards[0]} card", 1, 0, "card")))
