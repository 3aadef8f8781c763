"""The rows of a rulebook in plain words, derived from the effects that the engine plays."""

from typing import assert_never

from league.core.rules.words import counted, gold, listed, signed
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules.base import Roof
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.rolls import write_rolls
from league.rulebooks.rules.tables import Climate, EventRow, EventTable, WeatherBand, WeatherRow
from league.rulebooks.rules.traits import TOPICS


def describe_row(
    row: EventRow, words: Words, roof: Roof | None = None, table: EventTable | None = None
) -> str:
    """What the row does, under any roof or under this one.

    With its table, a row that is played as another indoors can say what that one is.
    """
    text = row.wording or " ".join(describe_effect(each, words, roof) for each in row.effects)
    text = _with_sides(text) or "Nothing happens."
    if row.indoors is None or roof == "open":
        return text
    instead = next((r for r in table.rows if row.indoors in r.rolls), None) if table else None
    played_as = instead.name if instead else f"result {row.indoors}"
    if roof is None:
        return f"{text} Indoors, play it as {played_as}."
    return f"Played as {played_as}. {describe_row(instead, words, roof) if instead else ''}".strip()


def describe_effect(effect: h.Happening, words: Words, roof: Roof | None = None) -> str:
    match effect:
        case h.WeatherChange(level_dice=dice):
            if roof not in (None, "open"):
                return "No weather under a roof."
            return f"Roll the weather again{f', with {dice} for its level' if dice else ''}."
        case h.RerollContest():
            return _contest(
                effect, "re-roll", "re-rolls", " for the drive" if effect.for_the_drive else ""
            )
        case h.NoteContest(roll_off=roll_off, text=text):
            return f"{_roll_off(roll_off)} The highest side have {text.removesuffix('.')}."
        case h.FanContest():
            return _contest(effect, words.fan, words.fans, " for good")
        case h.KickScatter(dice=dice):
            if dice:
                return f"The kick scatters {dice} squares."
            return "The kick does not scatter, though the ball bounces."
        case h.FirstTurnModifier(topics=topics, amount=amount):
            rolls = listed(TOPICS[topic].lower() for topic in topics)
            return f"In the turn that follows: {rolls} {signed(amount)}."
        case h.BallHitsPlayer():
            return (
                "The ball hits a receiver on the line of scrimmage, who is placed prone and "
                "takes an armour roll."
            )
        case h.ThrownRock(roll_off=roll_off):
            return (
                f"{_roll_off(roll_off)} The highest side's fans hit a random opponent on the "
                "pitch: an injury roll."
            )
        case h.MoveMarkers(dice=dice, forward=forward):
            return f"Both turn markers go {'forward' if forward else 'back'} {dice}."
        case h.Wear():
            return _wear(effect, roof)
        case h.Invasion():
            return _invasion(effect, words)
        case h.RefereeAttack(roll_off=roll_off):
            return (
                f"{_roll_off(roll_off)} The highest side's fans attack the referee: an injury "
                "roll. A new one comes at the next kick-off, and calls no penalty against that "
                "side for the rest of the half."
            )
        case h.Instruction(text=text, dice=dice, amount=amount):
            number = f"{dice}{signed(amount) if amount else ''}" if dice else str(amount)
            return _with_sides(text).replace("{number}", number)
        case h.Grant(gives=gives):
            return f"Each team gains {GRANTS[gives]}, for the rest of the match."
        case h.TimeOut(back_from=back_from):
            return (
                f"If the kicking team's turn marker is on {back_from} or more, both markers go "
                "back 1. Otherwise both go forward 1."
            )
        case h.Snack(roll_off=roll_off, up_to=up_to):
            return (
                f"{_roll_off(roll_off)} A random player of the lowest side, on the pitch, has MA "
                f"-1 and AV -1 for the drive. On a d6 of {up_to} or less he misses it instead."
            )
        case h.Stun(roll_off=roll_off, victims_dice=dice):
            return (
                f"{_roll_off(roll_off)} Of the lowest side, {dice} random players on the pitch "
                "are Stunned."
            )
        case h.ChaosRoll():
            return "Roll on the Chaos Gods table."
        case h.FieldOfTheGods(level_dice=dice):
            return (
                "Roll d6. On 1-2 all four tracks become Standard. On 3 Cut, 4 Dry, 5 Wet or 6 Icy "
                f"is set to {dice} until the final whistle."
            )
        case h.UnderdogFans(amount=amount):
            gain = amount if words.fans == "Fan Factor" else counted(amount, words.fan, words.fans)
            return f"The team with the lower Fan Factor may gain {gain} for good."
        case h.BallSquig():
            return "The ball turns into a Ball Squig, or back if it is one."
        case h.LosersGift(dice=dice, gold_a_point=each):
            return f"At the end of the match the losers may add {dice} × {gold(each)} gold."
        case h.ExtraCard(deck=deck):
            return f"Each coach may draw one more {deck} card now."
        case h.Praying():
            return "Each coach rolls once on the Prayers to Nuffle."
        case h.MassRecovery():
            return "Every Knocked Out and Badly Hurt player may go to the Reserves now."
        case h.Vanishing():
            return f"A random player {_WHICH_SIDE} is out for the rest of the match."
        case h.Mutation(skill=skill):
            return f"A random player {_WHICH_SIDE} gains {skill} for good."
        case h.Transformation():
            who = f"{effect.race} {effect.position}".strip()
            return (
                f"Until the match ends every {who} plays as "
                f"{effect.into} ({words.profile_line(effect)})."
            )
        case _:
            assert_never(effect)


def describe_band(band: WeatherBand) -> str:
    traits = "; ".join(trait.text for trait in band.traits)
    return f"Level {band.from_level} and up: {traits or 'nothing'}."


def describe_weather(row: WeatherRow) -> str:
    if not row.has_level:
        always = "; ".join(trait.text for band in row.bands for trait in band.traits)
        return f"No level. {always}." if always else "No level and no effect."
    wear = f"Wears the {row.track.title()} track." if row.track else "Wears no track."
    if row.fixed_level:
        bands = (band for band in row.bands if band.from_level <= row.fixed_level)
        always = "; ".join(trait.text for band in bands for trait in band.traits) or "No effect"
        return f"{always}. Its level is {row.fixed_level}. {wear}"
    return " ".join([wear, *map(describe_band, row.bands)])


def describe_climate(climate: Climate) -> str:
    rows = sorted(climate.rows, key=lambda row: row.rolls)
    results = ", ".join(f"{write_rolls(row.rolls, climate.dice)} {row.weather}" for row in rows)
    return f"{climate.dice}: {results or 'no weather'}."


GRANTS = {"bribe": "a bribe", "apothecary": "a use of an apothecary"}


_WHICH_SIDE = "(d6: 1-3 kicking team, 4-6 receiving)"


def _with_sides(text: str) -> str:
    return text.replace("{kicking}", "the kicking team").replace(
        "{receiving}", "the receiving team"
    )


def _roll_off(roll_off: h.RollOff) -> str:
    total = " + ".join([roll_off.dice, *(h.FIGURES[figure] for figure in roll_off.adds)])
    again = " A team with a mascot may roll a 1 again." if roll_off.mascot_rolls_again else ""
    return f"Roll-off, {total}.{again}"


def _contest(contest: h.RerollContest | h.FanContest, one: str, many: str, lasting: str) -> str:
    outcomes = listed(
        f"{who} {'gains' if amount > 0 else 'loses'} {counted(abs(amount), one, many)}"
        for who, amount in (("highest", contest.highest), ("lowest", contest.lowest))
        if amount
    )
    outcome = f"The {outcomes}{lasting}" if outcomes else "Nothing comes of it"
    return f"{_roll_off(contest.roll_off)} {outcome}."


def _wear(wear: h.Wear, roof: Roof | None) -> str:
    def adding(amount: int) -> str:
        if not wear.dice:
            return signed(amount)
        return f"+{wear.dice}{signed(amount) if amount else ''}"

    plain, domed = adding(wear.amount), adding(wear.amount + wear.dome_bonus)
    if roof is None and wear.dome_bonus:
        return f"{wear.track.title()} {plain}, or {domed} under a dome."
    return f"{wear.track.title()} {domed if roof == 'dome' else plain}."


def _invasion(invasion: h.Invasion, words: Words) -> str:
    where = "players or coaches, dugout too" if invasion.reaches_dugout else "players on the pitch"
    if invasion.roll_off:
        fans, coach = f"{_roll_off(invasion.roll_off)} The highest side's fans", "The lowest coach"
    else:
        fans, coach = "Each side's fans", "Each coach"
    return (
        f"{fans} hit {invasion.victims_dice} opposing {where}: an injury roll each. {coach} may "
        f"roll {invasion.backlash_dice}: on {invasion.backlash_needs}+ the other side loses "
        f"1 {words.fan} for good."
    )
