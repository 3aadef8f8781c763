"""The rows of a rulebook in plain words, derived from the effects that the engine plays."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from league.core.rules.terms import race_name, term
from league.core.rules.translation import Translated, gettext_noop, ngettext, pgettext
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed, signed
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules.base import TRACK_NAMES, Roof
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.rolls import write_rolls
from league.rulebooks.rules.tables import Climate, EventRow, EventTable, WeatherBand, WeatherRow
from league.rulebooks.rules.traits import TOPICS, describe_traits


def describe_row(
    row: EventRow, words: Words, roof: Roof | None = None, table: EventTable | None = None
) -> str:
    """What the row does, under any roof or under this one.

    With its table, a row that is played as another indoors can say what that one is.
    """
    text = term(row.wording) or " ".join(describe_effect(each, words, roof) for each in row.effects)
    text = _with_sides(text) or _("Nothing happens.")
    if row.indoors is None or roof == "open":
        return text
    instead = next((r for r in table.rows if row.indoors in r.rolls), None) if table else None
    played_as = term(instead.name) if instead else _("result %(roll)s") % {"roll": row.indoors}
    if roof is None:
        return text + " " + _("Indoors, play it as %(result)s.") % {"result": played_as}
    text = _("Played as %(result)s.") % {"result": played_as}
    return f"{text} {describe_row(instead, words, roof)}" if instead else text


def describe_effect(effect: h.Happening, words: Words, roof: Roof | None = None) -> str:
    outcome = _outcome(effect, words, roof)
    roll_off = getattr(effect, "roll_off", None)
    return f"{_roll_off(roll_off)} {outcome}" if roll_off else outcome


def _outcome(effect: h.Happening, words: Words, roof: Roof | None) -> str:
    match effect:
        case h.WeatherChange(level_dice=dice):
            if roof not in (None, "open"):
                return _("No weather under a roof.")
            if dice:
                return _("Roll the weather again, with %(dice)s for its level.") % {"dice": dice}
            return _("Roll the weather again.")
        case h.RerollContest():
            lasting = _("This lasts for the drive.") if effect.for_the_drive else ""
            return _contest(effect, _rerolls, lasting)
        case h.NoteContest(text=text):
            return _("The highest side gains %(what)s.") % {"what": term(text).removesuffix(".")}
        case h.FanContest():
            return _contest(effect, partial(_fans, words), _("This is permanent."))
        case h.KickScatter(dice=dice):
            if dice:
                return _("The kick scatters %(dice)s squares.") % {"dice": dice}
            return _("The kick does not scatter, though the ball bounces.")
        case h.FirstTurnModifier(topics=topics, amount=amount):
            return _("In the turn that follows: %(rolls)s %(modifier)s.") % {
                "rolls": listed(TOPICS[topic] for topic in topics),
                "modifier": signed(amount),
            }
        case h.BallHitsPlayer():
            return _(
                "The ball hits a receiver on the line of scrimmage, who is placed prone and "
                "takes an armour roll."
            )
        case h.ThrownRock():
            return _("The highest side's fans hit a random opponent on the pitch: an injury roll.")
        case h.MoveMarkers(dice=dice, forward=forward):
            if forward:
                return _("Both turn markers go forward %(dice)s.") % {"dice": dice}
            return _("Both turn markers go back %(dice)s.") % {"dice": dice}
        case h.Wear():
            return _wear(effect, roof)
        case h.Invasion():
            return f"{_invasion(effect)} {_backlash(effect, words)}"
        case h.RefereeAttack():
            return _(
                "The highest side's fans attack the referee: an injury roll. A new one comes at "
                "the next kick-off, and calls no penalty against that side for the rest of the "
                "half."
            )
        case h.Instruction(text=text, dice=dice, amount=amount):
            number = f"{dice}{signed(amount) if amount else ''}" if dice else str(amount)
            return _with_sides(term(text)).replace("{number}", number)
        case h.Grant(gives=gives):
            return _("Each team gains %(gift)s, for the rest of the match.") % {
                "gift": GRANTS[gives]
            }
        case h.TimeOut(back_from=back_from):
            return _(
                "If the kicking team's turn marker is on %(turn)s or more, both markers go "
                "back 1. Otherwise both go forward 1."
            ) % {"turn": back_from}
        case h.Snack(up_to=up_to):
            return _(
                "A random player of the lowest side, on the pitch, has MA -1 and AV -1 for the "
                "drive. On a d6 of %(roll)s or less he misses the drive instead."
            ) % {"roll": up_to}
        case h.Stun(victims_dice=dice):
            return _("%(dice)s random players of the lowest side, on the pitch, are Stunned.") % {
                "dice": dice
            }
        case h.ChaosRoll():
            return _("Roll on the Chaos Gods table.")
        case h.FieldOfTheGods(level_dice=dice):
            return _(
                "Roll d6. On 1-2 all four tracks become Standard. Otherwise one track is set to "
                "%(dice)s until the end of the match: 3 Cut, 4 Dry, 5 Wet, 6 Icy."
            ) % {"dice": dice}
        case h.UnderdogFans(amount=amount):
            return _("The team with the lower Fan Factor may gain %(fans)s permanently.") % {
                "fans": _fans(words, amount)
            }
        case h.BallSquig():
            return _("The ball turns into a Ball Squig, or back into a ball if it is one.")
        case h.LosersGift(dice=dice, gold_a_point=each):
            return _("At the end of the match the losers may add %(dice)s × %(gold)s gold.") % {
                "dice": dice,
                "gold": gold(each),
            }
        case h.ExtraCard(deck=deck):
            return _("Each coach may draw one more %(deck)s card now.") % {"deck": term(deck)}
        case h.Praying():
            return _("Each coach rolls once on the Prayers to Nuffle.")
        case h.MassRecovery():
            return _("Every Knocked Out and Badly Hurt player may go to the Reserves now.")
        case h.Vanishing():
            return _(
                "A random player (d6: 1-3 kicking team, 4-6 receiving) is out for the rest of "
                "the match."
            )
        case h.Mutation(skill=skill):
            return _(
                "A random player (d6: 1-3 kicking team, 4-6 receiving) gains %(skill)s permanently."
            ) % {"skill": term(skill)}
        case h.Transformation():
            return _transformation(effect, words)
        case _:
            assert_never(effect)


def describe_band(band: WeatherBand) -> str:
    if not band.traits:
        return _("Level %(level)s and up: no effect.") % {"level": band.from_level}
    return _("Level %(level)s and up: %(effects)s.") % {
        "level": band.from_level,
        "effects": describe_traits(band.traits),
    }


def describe_weather(row: WeatherRow) -> str:
    if not row.has_level:
        always = describe_traits(trait for band in row.bands for trait in band.traits)
        return _("No level.") + f" {always}." if always else _("No level and no effect.")
    wear = _("Wears no track.")
    if row.track:
        wear = _("Wears the %(track)s track.") % {"track": TRACK_NAMES[row.track]}
    if row.fixed_level:
        bands = (band for band in row.bands if band.from_level <= row.fixed_level)
        always = describe_traits(trait for band in bands for trait in band.traits) or _("No effect")
        level = _("Its level is %(level)s.") % {"level": row.fixed_level}
        return f"{always}. {level} {wear}"
    return " ".join([wear, *map(describe_band, row.bands)])


def describe_climate(climate: Climate) -> str:
    rows = sorted(climate.rows, key=lambda row: row.rolls)
    results = ", ".join(f"{write_rolls(r.rolls, climate.dice)} {term(r.weather)}" for r in rows)
    return f"{climate.dice}: {results or _('no weather')}."


GRANTS: Translated[str] = Translated(
    {"bribe": gettext_noop("a bribe"), "apothecary": gettext_noop("a use of an apothecary")}
)


def _with_sides(text: str) -> str:
    kicking = pgettext("in place of a team's name", "the kicking team")
    receiving = pgettext("in place of a team's name", "the receiving team")
    return text.replace("{kicking}", kicking).replace("{receiving}", receiving)


def _roll_off(roll_off: h.RollOff) -> str:
    total = " + ".join([roll_off.dice, *(h.FIGURES[figure] for figure in roll_off.adds)])
    text = _("Roll-off, %(total)s.") % {"total": total}
    if roll_off.mascot_rolls_again:
        return text + " " + _("A team with a mascot may roll a 1 again.")
    return text


def _rerolls(count: int) -> str:
    return ngettext("%(count)s re-roll", "%(count)s re-rolls", count) % {"count": count}


def _fans(words: Words, count: int) -> str:
    return f"{count} {words.fan if count == 1 else words.fans}"


def _contest(
    contest: h.RerollContest | h.FanContest, stake: Callable[[int], str], lasting: str
) -> str:
    sides = (
        (
            contest.highest,
            _("The highest side gains %(what)s."),
            _("The highest side loses %(what)s."),
        ),
        (
            contest.lowest,
            _("The lowest side gains %(what)s."),
            _("The lowest side loses %(what)s."),
        ),
    )
    outcomes = [
        (gains if amount > 0 else loses) % {"what": stake(abs(amount))}
        for amount, gains, loses in sides
        if amount
    ]
    return " ".join([*outcomes, lasting]).strip() if outcomes else _("Nothing happens.")


def _wear(wear: h.Wear, roof: Roof | None) -> str:
    def adding(amount: int) -> str:
        if not wear.dice:
            return signed(amount)
        return f"+{wear.dice}{signed(amount) if amount else ''}"

    track = TRACK_NAMES[wear.track]
    plain, domed = adding(wear.amount), adding(wear.amount + wear.dome_bonus)
    if roof is None and wear.dome_bonus:
        return _("%(track)s %(wear)s, or %(domed)s under a dome.") % {
            "track": track,
            "wear": plain,
            "domed": domed,
        }
    return f"{track} {domed if roof == 'dome' else plain}."


def _invasion(invasion: h.Invasion) -> str:
    if invasion.roll_off and invasion.reaches_dugout:
        text = _(
            "The highest side's fans hit %(dice)s opposing players or coaches, dugout too: "
            "an injury roll each."
        )
    elif invasion.roll_off:
        text = _(
            "The highest side's fans hit %(dice)s opposing players on the pitch: "
            "an injury roll each."
        )
    elif invasion.reaches_dugout:
        text = _(
            "Each side's fans hit %(dice)s opposing players or coaches, dugout too: "
            "an injury roll each."
        )
    else:
        text = _(
            "Each side's fans hit %(dice)s opposing players on the pitch: an injury roll each."
        )
    return text % {"dice": invasion.victims_dice}


def _backlash(invasion: h.Invasion, words: Words) -> str:
    if invasion.roll_off:
        text = _(
            "The lowest side may roll %(dice)s: on %(needs)s+ the other side loses %(fans)s "
            "permanently."
        )
    else:
        text = _(
            "Each coach may roll %(dice)s: on %(needs)s+ the other side loses %(fans)s permanently."
        )
    return text % {
        "dice": invasion.backlash_dice,
        "needs": invasion.backlash_needs,
        "fans": _fans(words, 1),
    }


def _transformation(effect: h.Transformation, words: Words) -> str:
    if effect.race:
        text = _("Until the match ends every %(race)s %(position)s plays as %(into)s (%(stats)s).")
    else:
        text = _("Until the match ends every %(position)s plays as %(into)s (%(stats)s).")
    return text % {
        "race": race_name(effect.race),
        "position": term(effect.position),
        "into": term(effect.into),
        "stats": words.profile_line(effect),
    }
