"""What the parts of a rulebook are called, in the editor and in lists of changes and problems."""

from typing import NamedTuple

from league.rulebooks.rules.base import INJURY_CAUSES, STATS, TRACKS
from league.rulebooks.rules.happenings import FIGURES
from league.rulebooks.rules.traits import TOPICS


class Label(NamedTuple):
    text: str
    hint: str = ""


_DICE = "Such as d6, 2d6 or d66."
_NOT_SOLD = "Leave it empty to take it off sale and leave it to the commissioner."
_GAIN = "Below 0 for a loss."

# By "Part.field" where one part needs its own words, else by "field".
_FIELDS: dict[str, Label] = {
    "dice": Label("Dice", _DICE),
    "rolls": Label("Rolls", "Such as 2-4, 7."),
    "indoors": Label("Under a roof, play this roll instead", "Empty: the same under any roof."),
    "wording": Label(
        "Your own wording",
        "Read out in the match, and printed in place of the words that the effects give.",
    ),
    "traits": Label("Effects"),
    "topic": Label("Applies to"),
    "topics": Label("Applies to"),
    "text": Label("Words"),
    "amount": Label("Amount", "Below 0 to take away."),
    "needs": Label("Needs on a d6"),
    "up_to": Label("Happens on a d6 of up to"),
    "roll_off": Label("Roll-off"),
    "RollOff.dice": Label("Roll-off dice", _DICE),
    "adds": Label("Each coach adds"),
    "highest": Label("The highest gains", _GAIN),
    "lowest": Label("The lowest gains", _GAIN),
    "most": Label("Most that a team may have"),
    **{stat: Label(f"{name} ({stat.upper()})") for stat, name in STATS.items()},
    **{f"{stat}_value": Label(f"Value added by +1 {name}") for stat, name in STATS.items()},
    "WeatherTable.level_dice": Label("Dice for the level", "Unless a result names others."),
    "WeatherChange.level_dice": Label("Dice for the level", "Empty: the weather table's own."),
    "FieldOfTheGods.level_dice": Label("Dice for the level", "They may show 20 at most."),
    "has_level": Label("Has a level", "Without one it wears no track, and all its effects apply."),
    "WeatherRow.track": Label("Wears this track", "The match's worst weather adds its level."),
    "bands": Label("Effects by level"),
    "from_level": Label("From level", "Applies at this level and all above."),
    "KickScatter.dice": Label("Squares of scatter", "Dice. Empty: no scatter, only a bounce."),
    "MoveMarkers.forward": Label("Forward (untick for back)"),
    "Wear.dice": Label("Dice", "Added to the amount. May be empty."),
    "dome_bonus": Label("More under a dome"),
    "Invasion.roll_off": Label("Roll-off", "With no dice, both sides' fans invade."),
    "victims_dice": Label("Dice for the number hit"),
    "reaches_dugout": Label("The dugout and coaching staff can be hit"),
    "backlash_dice": Label("Dice for the backlash", "It can cost the invaders 1 Fan Factor."),
    "backlash_needs": Label("The backlash needs"),
    "Instruction.text": Label("Words", "{kicking} and {receiving} become the teams' names."),
    "UnderdogFans.amount": Label("Fan Factor gained"),
    "gold_a_point": Label("Gold for each point rolled"),
    "into": Label("Plays as"),
    "gained": Label("Everyone has it (untick for nobody)"),
    "stops_kick_bounce": Label("A kick-off does not bounce"),
    "during": Label("Said at a kick-off when the ball"),
    "plays_as": Label("Plays as level"),
    "new_pitch": Label("New pitch", _NOT_SOLD),
    "repair": Label("Repair, for each level", _NOT_SOLD),
    "dome": Label("Dome", _NOT_SOLD),
    "ex_pro_coach": Label("Ex-pro coach"),
    "ex_pro_spp": Label("Star player points that an ex-pro coach needs"),
    "ex_pro_value": Label("Team value of an ex-pro coach"),
    "fan_factor": Label("Fan Factor, for each point"),
    "Prices.mercenary_fee": Label("Mercenary, above the list cost"),
    "Prices.mercenary_skill": Label("Mercenary's extra skill"),
    "starting_budget": Label("Starting budget", "The gold with which a new team is built."),
    "allowed_races": Label("Allowed races", "For new teams. Tick none to allow them all."),
    "stack_pitch_rows": Label("Pitch rows stack", "The rows below a track's level apply too."),
    "chaos_restores_level": Label(
        "The Chaos Gods give a track back",
        "A track that they set returns to its old level plus the wear since, and not to 0.",
    ),
    "borrowed_field": Label("Borrowed fields", "Offered when a match has no open ground."),
    "season_recovery": Label("Levels that each track recovers between seasons"),
    "counted_casualties": Label("The standings count casualties from"),
    "misses_next": Label("Misses the next match"),
    "niggle": Label("Niggling injury"),
    "loses": Label("Loses a point of"),
    "gives": Label("What the match page keeps track of"),
    "race_costs": Label("Cost for certain races", "Empty: the usual cost."),
    "apothecary_races": Label("Only for races with an apothecary", "No: only for those without."),
    "spp": Label("From star player points"),
    "completions": Label("Star player points for a completion"),
    "interceptions": Label("Star player points for an interception"),
    "Career.casualties": Label("Star player points for a casualty"),
    "touchdowns": Label("Star player points for a touchdown"),
    "mvps": Label("Star player points for Most Valuable Player"),
    "normal_skill_value": Label("Value added by a normal skill"),
    "double_skill_value": Label("Value added by a skill on a double"),
    "Expenses.start": Label("Due from a team value of"),
    "Expenses.step": Label("And again for each further"),
    "Expenses.gold": Label("Gold due each time"),
    "reroll_cost": Label("Cost of a re-roll"),
    "Race.apothecary": Label("May have an apothecary"),
    "raises_by": Label("Raises the dead by"),
    "raises": Label("The raised join as", "The name of one of the race's positions."),
    "normal": Label("Skills on any roll"),
    "double": Label("Skills on a double"),
    "barred_with": Label("Cannot be held with"),
}

# The kinds of effect, by their tag in the file.
KINDS = {
    "instruction": "An instruction to the table",
    "wear": "Wear on the pitch",
    "weather": "A change of weather",
    "reroll_contest": "A roll-off for re-rolls",
    "fan_contest": "A roll-off for Fan Factor",
    "kick_scatter": "The kick's scatter",
    "first_turn_modifier": "A modifier for the first turn",
    "ball_hits_player": "The ball hits a player",
    "rock": "A thrown rock",
    "move_markers": "The turn markers move",
    "invasion": "A pitch invasion",
    "referee_attack": "An attack on the referee",
    "chaos": "A roll on the Chaos Gods table",
    "field": "The field is remade",
    "underdog_fans": "Fans for the underdog",
    "ball_squig": "The Ball Squig",
    "gift": "A gift for the loser",
    "card": "An extra card",
    "recovery": "The fallen recover",
    "vanishing": "A player vanishes",
    "mutation": "A player gains a skill",
    "transformation": "A position is transformed",
    "modifier": "A modifier",
    "reminder": "A rule for the coaches to play",
    "skill": "A skill gained or lost",
    "ball_flight": "How the ball scatters or bounces",
    "settles": "May play as another level",
    "take_part": "A roll to take part in a drive",
    "exhaustion": "Exhaustion after a drive",
    "stunned_is_knocked_out": "Stunned counts as Knocked Out",
    "stunned_may_die": "A Stunned player may die",
}

_TRACKS = {track: track.title() for track in TRACKS}
_CHOICES: dict[str, dict[str, str]] = {
    field: {str(value): words for value, words in choices.items()}
    for field, choices in (
        ("topic", dict(TOPICS)),
        ("topics", dict(TOPICS)),
        ("adds", dict(FIGURES)),
        ("loses", dict(STATS)),
        ("track", _TRACKS),
        ("counted_casualties", dict(INJURY_CAUSES)),
        ("during", {"scatter": "Scatters", "bounce": "Bounces"}),
        ("raises_by", {"necromancer": "A necromancer", "rot": "Nurgle's Rot"}),
        (
            "gives",
            {
                "recovery": "+1 to knock-out recovery",
                "bribe": "A bribe",
                "reroll": "A team re-roll",
                "chef": "A chef's stolen re-rolls",
                "igor": "A Regeneration re-roll",
                "apothecary": "A use of an apothecary",
                "card": "A card",
            },
        ),
    )
}


def label_of(part: type, field: str) -> Label:
    plain = Label(field.replace("_", " ").capitalize())
    return _FIELDS.get(f"{part.__name__}.{field}") or _FIELDS.get(field, plain)


def choice_label(field: str, value: str) -> str:
    return _CHOICES.get(field, {}).get(value, value)
