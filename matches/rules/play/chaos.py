"""What the Chaos Gods do."""

from league.core.rules.words import gold, listed
from league.rulebooks.rules import happenings
from league.rulebooks.rules.base import TRACKS, Track
from matches.rules.log.field import BallChanged, GiftPromised
from matches.rules.log.teams import CardsOwed, Placed, SkillGained, Transformed
from matches.rules.play.conditions import change_pitch
from matches.rules.play.crowd import change_fans
from matches.rules.play.table import Table
from matches.rules.sides import SIDES, Side, ahead, by_side, other

FIELD_TRACKS: dict[int, Track] = {3: "cut", 4: "dry", 5: "wet", 6: "icy"}


def remake_field(table: Table, happening: happenings.FieldOfTheGods, source: str) -> None:
    roll = table.cup.roll("field", "d6", "The field: 1-2 all Standard, 3 Cut, 4 Dry, 5 Wet, 6 Icy")
    if track := FIELD_TRACKS.get(roll):
        dice = happening.level_dice
        level = table.cup.roll("condition", dice, f"The new level of {track.title()}")
        table.say(f"The gods take hold of {track.title()} until the final whistle (d6: {roll}).")
        change_pitch(table, track, "lend", level, f"{dice}: {level}, for this match")
        return
    table.say(f"The whole pitch becomes Standard (d6: {roll}).")
    for track in TRACKS:
        # A 0 is written for every track, so that wear reported late is swept away as well.
        change_pitch(table, track, "set", 0, "made Standard")


def convert_fans(table: Table, happening: happenings.UnderdogFans, source: str) -> None:
    bigger = ahead(by_side(lambda side: table.state[side].support))
    if bigger is None:
        table.say("The Fan Factors are equal, so nobody gains.")
        return
    name = table.name(other(bigger))
    fans = table.rules.words.fan if happening.amount == 1 else table.rules.words.fans
    if table.cup.may("converts", f"Do {name} take {happening.amount} more {fans}?"):
        change_fans(table, other(bigger), happening.amount)
    else:
        table.say(f"{name} turn the converts away.")


def turn_ball(table: Table, happening: happenings.BallSquig, source: str) -> None:
    table.do(BallChanged(not table.state.ball_squig))
    squig = table.state.ball_squig
    table.say("The ball turns into a Ball Squig." if squig else "The Squig is a ball again.")


def promise_gift(table: Table, happening: happenings.LosersGift, source: str) -> None:
    roll = table.cup.roll("gift", happening.dice, "The gift for the loser")
    amount = roll * happening.gold_a_point
    table.do(GiftPromised(amount))
    table.say(
        f"Whoever loses may take {gold(amount)} gold at the final whistle "
        f"({happening.dice}: {roll} × {gold(happening.gold_a_point)})."
    )


def deal_cards(table: Table, happening: happenings.ExtraCard, source: str) -> None:
    for side in SIDES:
        table.do(CardsOwed(side, (*table.state[side].cards, happening.deck)))
    table.say(f"Each coach may draw one more {happening.deck} card now.")


def raise_fallen(table: Table, happening: happenings.MassRecovery, source: str) -> None:
    text = "Every Knocked Out and Badly Hurt player may go to the Reserves now."
    table.instruct(source, "kick", text)
    for side in SIDES:
        fallen = table.state[side].placed("ko", "badly_hurt")
        names = listed(person.label for person in fallen)
        if fallen and table.cup.may(f"rise_{side}", f"Do {table.name(side)} take back {names}?"):
            for person in fallen:
                table.do(Placed(side, person.serial, "fit", mends=True))
            table.say(f"Back in the Reserves of {table.name(side)}: {names}.")


def _chosen_side(table: Table) -> Side:
    kicking, receiving = table.state.kicking, table.state.receiving
    label = f"Which team: 1-3 {table.name(kicking)}, 4-6 {table.name(receiving)}"
    roll = table.cup.roll("side", "d6", label)
    side = kicking if roll <= 3 else receiving
    table.say(f"The gods look at {table.name(side)} (d6: {roll}).")
    return side


def spirit_away(table: Table, happening: happenings.Vanishing, source: str) -> None:
    side = _chosen_side(table)
    bench = table.state[side]
    for person in table.draw("player", "Who is taken?", bench.still_in(bench.people)):
        table.do(Placed(side, person.serial, "vanished"))
        text = f"{person.label} of {bench.name} is out for the rest of the match."
        table.instruct(source, "kick", text)


def mutate(table: Table, happening: happenings.Mutation, source: str) -> None:
    side, skill = _chosen_side(table), happening.skill
    bench = table.state[side]
    lacking = [person for person in bench.still_in(bench.people) if skill not in person.skills]
    for person in table.draw("player", f"Who gains {skill}?", lacking):
        table.do(SkillGained(side, person.serial, skill))
        table.say(f"{person.label} gains {skill} for good.")
    if not lacking:
        table.say(f"Nobody there lacks {skill}.")


def transform(table: Table, happening: happenings.Transformation, source: str) -> None:
    words = table.rules.words
    stats: dict[str, int] = {stat: getattr(happening, stat) or 0 for stat in words.stats}
    changed = False
    for side in SIDES:
        bench = table.state[side]
        people = [person for person in bench.people if person.position == happening.position]
        if people and happening.race in ("", bench.sheet.race):
            table.do(Transformed(side, tuple(p.serial for p in people), happening.into, stats))
            profile = words.profile_line(happening)
            table.say(
                f"Every {happening.position} of {bench.name} is a {happening.into} "
                f"({profile}) until the match ends."
            )
            changed = True
    if not changed:
        who = f"{happening.race} {happening.position}".strip()
        table.say(f"There is no {who} to turn.")
