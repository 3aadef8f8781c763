"""What the coaches note down as they play."""

from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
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
        raise Refusal(
            "%(player)s is already out of the match (%(place)s).",
            player=person.label,
            place=PLACES[place],
        )
    return person


def feat(table: Table, step: steps.Feat) -> None:
    _during_play(table)
    team = table.name(step.side)
    if step.deed == "touchdowns":
        table.title = _("Touchdown, %(team)s!") % {"team": team}
        scorer = award_touchdown(table, step.side, step.player)
        table.say(_("Scored by %(scorer)s; added to the sheet.") % {"scorer": scorer})
        return
    if step.deed not in (*table.procedures.deeds, *table.state[step.side].rewarded):
        raise Refusal(
            "No %(deed)s is counted for %(team)s in this match.",
            deed=DEEDS[step.deed].one,
            team=team,
        )
    if step.player is None:
        raise Refusal("Pick the player.")
    person = table.player(step.side, step.player)
    table.credit(step.side, person, step.deed)
    values = {"deed": DEEDS[step.deed].label, "player": table.who(step.side, person)}
    table.title = _("%(deed)s by %(player)s") % values


def injury(table: Table, step: steps.Injury) -> None:
    _during_play(table)
    victim = _still_in(table, step.side, step.victim)
    by = None if step.by is None else table.player(other(step.side), step.by)
    how = INJURY_CAUSES[step.cause]
    if by:
        how = _("%(cause)s by %(player)s") % {
            "cause": how,
            "player": table.who(other(step.side), by),
        }
    wound = Wound(
        step.side, victim, "", step.cause, how, by, rolled=step.roll, lasting=step.lasting
    )
    titles = {"ko": _("Knock-out: %(player)s"), "injury": _("Injury: %(player)s")}
    title = titles.get(step.outcome, _("Casualty: %(player)s"))
    table.title = title % {"player": table.who(step.side, victim)}
    if step.outcome == "ko":
        wound.outcome = "ko"
    else:
        table.say(_("From %(cause)s.") % {"cause": how})
        if step.outcome == "injury":
            roll_injury(table, wound)
        elif step.outcome == "regenerated":
            if not has_skill(table, victim, "Regeneration"):
                raise Refusal("%(player)s has no Regeneration.", player=victim.label)
            wound.outcome, wound.mended = "casualty", True
            table.say(
                _("%(player)s regenerates and is in the Reserves.") % {"player": victim.label}
            )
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
        raise Refusal("This referee calls no penalty against %(team)s in this half.", team=team)
    who = {"player": table.who(step.side, person)}
    table.title = _("Sent off: %(player)s") % who
    if offer_bribe(table, step.side, person):
        table.title = _("A bribe saves %(player)s") % who
    else:
        table.do(Placed(step.side, person.serial, "sent_off"))


def recall(table: Table, step: steps.Recall) -> None:
    table.require("setup")
    person = table.player(step.side, step.player)
    if person.serial not in table.state[step.side].ejected:
        raise Refusal(
            "%(player)s has not just been sent off for a Secret Weapon.", player=person.label
        )
    who = table.who(step.side, person)
    table.title = _("%(player)s is not sent off after all") % {"player": who}
    table.do(Recalled(step.side, person.serial))
    if table.state[step.side].place(person) == "ko":
        wake(table, step.side, [person])


def spend_reroll(table: Table, step: steps.SpendReroll) -> None:
    table.require("setup", "drive")
    team, left = table.name(step.side), table.state[step.side].rerolls - 1
    if left < 0:
        raise Refusal("%(team)s have no re-roll left.", team=team)
    title = ngettext(
        "%(team)s spend a re-roll, and have %(count)s left",
        "%(team)s spend a re-roll, and have %(count)s left",
        left,
    )
    table.title = title % {"team": team, "count": left}
    table.do(RerollsChanged(step.side, -1))


def set_line_up(table: Table, step: steps.SetLineUp) -> None:
    table.require("setup", "drive")
    bench = table.state[step.side]
    people = [table.player(step.side, serial) for serial in dict.fromkeys(step.players)]
    most = FULL_SIDE + MOST_SWARMING if "Swarming" in bench.sheet.team_rules else FULL_SIDE
    if not 1 <= len(people) <= most:
        raise Refusal(
            "A line-up has 1 to %(most)s players. This one has %(number)s.",
            most=most,
            number=len(people),
        )
    for person in people:
        if (place := bench.place(person)) != "fit":
            raise Refusal(
                "%(player)s cannot play: %(place)s.", player=person.label, place=PLACES[place]
            )
    table.title = _("Line-up of %(team)s") % {"team": bench.name}
    table.say(listed(f"#{person.number}" for person in people) + ".")
    table.do(LinedUp(step.side, tuple(person.serial for person in people)))


def draw_card(table: Table, step: steps.DrawCard) -> None:
    table.require("setup", "drive")
    bench = table.state[step.side]
    if not bench.cards:
        raise Refusal("%(team)s have no card to draw.", team=bench.name)
    title = _("%(team)s draw their %(deck)s card")
    table.title = title % {"team": bench.name, "deck": term(bench.cards[0])}
    table.do(CardsOwed(step.side, bench.cards[1:]))
    table.do(Granted(step.side, Bought(f"{bench.cards[0]} card", 1, 0, "card")))
