"""What the Chaos Gods do."""

from league.core.rules.terms import race_name, term
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed
from league.rulebooks.rules import happenings
from league.rulebooks.rules.base import TRACK_NAMES, TRACKS, Track
from matches.rules.log.field import BallChanged, GiftPromised
from matches.rules.log.teams import CardsOwed, Placed, SkillGained, Transformed
from matches.rules.play.conditions import change_pitch
from matches.rules.play.crowd import change_fans
from matches.rules.play.table import Table, labelled
from matches.rules.sides import SIDES, Side, ahead, by_side, other

FIELD_TRACKS: dict[int, Track] = {3: "cut", 4: "dry", 5: "wet", 6: "icy"}


def remake_field(table: Table, happening: happenings.FieldOfTheGods, source: str) -> None:
    label = _("The field: 1-2 all Standard, 3 Cut, 4 Dry, 5 Wet, 6 Icy")
    roll = table.cup.roll("field", "d6", label)
    if track := FIELD_TRACKS.get(roll):
        dice, name = happening.level_dice, TRACK_NAMES[track]
        level = table.cup.roll("condition", dice, _("The new level of %(track)s") % {"track": name})
        line = _("The gods set the level of %(track)s until the end of the match (d6: %(roll)s).")
        table.say(line % {"track": name, "roll": roll})
        why = _("%(dice)s: %(roll)s, for this match") % {"dice": dice, "roll": level}
        change_pitch(table, track, "lend", level, why)
        return
    table.say(_("The whole pitch becomes Standard (d6: %(roll)s).") % {"roll": roll})
    for track in TRACKS:
        # A 0 is written for every track, so that wear reported late is swept away as well.
        change_pitch(table, track, "set", 0, _("made Standard"))


def convert_fans(table: Table, happening: happenings.UnderdogFans, source: str) -> None:
    bigger = ahead(by_side(lambda side: table.state[side].support))
    if bigger is None:
        table.say(_("The Fan Factors are equal, so nobody gains."))
        return
    name = table.name(other(bigger))
    fans = table.rules.words.fan if happening.amount == 1 else table.rules.words.fans
    question = _("Do %(team)s take %(amount)s more %(fans)s?")
    if table.cup.may(
        "converts", question % {"team": name, "amount": happening.amount, "fans": fans}
    ):
        change_fans(table, other(bigger), happening.amount)
    else:
        table.say(_("%(team)s do not take the new fans.") % {"team": name})


def turn_ball(table: Table, happening: happenings.BallSquig, source: str) -> None:
    table.do(BallChanged(not table.state.ball_squig))
    if table.state.ball_squig:
        table.say(_("The ball turns into a Ball Squig."))
    else:
        table.say(_("The Squig is a ball again."))


def promise_gift(table: Table, happening: happenings.LosersGift, source: str) -> None:
    roll = table.cup.roll("gift", happening.dice, _("The gift for the loser"))
    amount = roll * happening.gold_a_point
    table.do(GiftPromised(amount))
    line = _("Whoever loses may take %(gold)s gold at the final whistle (%(sum)s).")
    sum_shown = f"{labelled(happening.dice, roll)} × {gold(happening.gold_a_point)}"
    table.say(line % {"gold": gold(amount), "sum": sum_shown})


def deal_cards(table: Table, happening: happenings.ExtraCard, source: str) -> None:
    for side in SIDES:
        table.do(CardsOwed(side, (*table.state[side].cards, happening.deck)))
    table.say(_("Each coach may draw one more %(deck)s card now.") % {"deck": term(happening.deck)})


def raise_fallen(table: Table, happening: happenings.MassRecovery, source: str) -> None:
    text = _("Every Knocked Out and Badly Hurt player may go to the Reserves now.")
    table.instruct(source, "kick", text)
    for side in SIDES:
        fallen = table.state[side].placed("ko", "badly_hurt")
        values = {"team": table.name(side), "players": listed(person.label for person in fallen)}
        if fallen and table.cup.may(
            f"rise_{side}", _("Do %(team)s take back %(players)s?") % values
        ):
            for person in fallen:
                table.do(Placed(side, person.serial, "fit", mends=True))
            table.say(_("Back in the Reserves of %(team)s: %(players)s.") % values)


def _chosen_side(table: Table) -> Side:
    kicking, receiving = table.state.kicking, table.state.receiving
    label = _("Which team: 1-3 %(kicking)s, 4-6 %(receiving)s")
    label %= {"kicking": table.name(kicking), "receiving": table.name(receiving)}
    roll = table.cup.roll("side", "d6", label)
    side = kicking if roll <= 3 else receiving
    line = _("The gods choose %(team)s (d6: %(roll)s).")
    table.say(line % {"team": table.name(side), "roll": roll})
    return side


def spirit_away(table: Table, happening: happenings.Vanishing, source: str) -> None:
    side = _chosen_side(table)
    bench = table.state[side]
    for person in table.draw("player", _("Who is taken?"), bench.still_in(bench.people)):
        table.do(Placed(side, person.serial, "vanished"))
        text = _("%(player)s is out for the rest of the match.") % {
            "player": table.who(side, person)
        }
        table.instruct(source, "kick", text)


def mutate(table: Table, happening: happenings.Mutation, source: str) -> None:
    side, skill = _chosen_side(table), happening.skill
    bench = table.state[side]
    lacking = [person for person in bench.still_in(bench.people) if skill not in person.skills]
    named = {"skill": term(skill)}
    for person in table.draw("player", _("Who gains %(skill)s?") % named, lacking):
        table.do(SkillGained(side, person.serial, skill))
        table.say(_("%(player)s gains %(skill)s permanently.") % {"player": person.label, **named})
    if not lacking:
        table.say(_("Every player of that team already has %(skill)s.") % named)


def transform(table: Table, happening: happenings.Transformation, source: str) -> None:
    words = table.rules.words
    stats: dict[str, int] = {stat: getattr(happening, stat) or 0 for stat in words.stats}
    changed, names = False, {"position": term(happening.position), "into": term(happening.into)}
    for side in SIDES:
        bench = table.state[side]
        people = [person for person in bench.people if person.position == happening.position]
        if people and happening.race in ("", bench.sheet.race):
            table.do(Transformed(side, tuple(p.serial for p in people), happening.into, stats))
            profile = words.profile_line(happening)
            line = _(
                "Every %(position)s of %(team)s is a %(into)s (%(stats)s) until the match ends."
            )
            table.say(line % {**names, "team": bench.name, "stats": profile})
            changed = True
    if not changed:
        if happening.race:
            line = _("There is no %(race)s %(position)s to transform.")
        else:
            line = _("There is no %(position)s to transform.")
        table.say(line % {**names, "race": race_name(happening.race)})
