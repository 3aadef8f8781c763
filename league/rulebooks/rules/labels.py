"""What the parts of a rulebook are called, in the editor and in lists of changes and problems."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from league.rulebooks.rules.base import INJURY_CAUSES, STAT_NAMES, TRACKS
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.happenings import FIGURES
from league.rulebooks.rules.traits import TOPICS


class Label(NamedTuple):
    text: str
    hint: str = ""


_DICE = "Such as d6, 2d6 or d66."
_NOT_SOLD = "Leave it empty to take it off sale and leave it to the commissioner."
_NO_LIMIT = "Empty: no limit."
_UP_TO = "On a d6 of up to this, unless a worse one comes. 0: never."
_GAIN = "Below 0 for a loss."

# By "Part.field" where one part needs its own words, else by "field". $fans is the edition's word.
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
    **{stat: Label(f"{name} ({stat.upper()})") for stat, name in STAT_NAMES.items()},
    **{
        f"{stat}_value": Label(f"Value added by better {name}") for stat, name in STAT_NAMES.items()
    },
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
    "backlash_dice": Label("Dice for the backlash", "It can cost the invaders 1 $fan."),
    "backlash_needs": Label("The backlash needs"),
    "Instruction.text": Label("Words", "{kicking} and {receiving} become the teams' names."),
    "UnderdogFans.amount": Label("$fans gained"),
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
    "fan_factor": Label("$fans, for each point"),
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
    "Skill.reminder": Label("Reminder", "In your own words. Shown on rosters and when improving."),
    "needs_one_of": Label("Can be learnt only with one of"),
    "elite": Label("Elite: it adds more value"),
    "Skill.draw": Label("Place in a random draw", "The second d6, plus 6 if the first is 4 to 6."),
    "parameter": Label("In brackets after it"),
    "pa": Label("Passing (PA)", "Empty: he cannot pass."),
    "keywords": Label("Keywords", "With commas between."),
    "big_guy": Label("Counts towards the limit on Big Guys"),
    "big_guys": Label("Most Big Guys", "Of the positions so marked. Empty: no limit."),
    "journeyman": Label("Journeymen come from this position"),
    "leagues": Label("Leagues", "A team picks one. With commas between."),
    "patrons": Label("Patrons, of which a team picks one"),
    "league_patrons": Label("Patron that comes with a league"),
    "casualty_spp": Label("Star player points for a casualty", "Empty: as usual."),
    "touchdown_spp": Label("Star player points for a touchdown", "Empty: as usual."),
    "costless_keyword": Label("Keyword whose list cost is left out of the $value"),
    "captain_skill": Label("The captain's free skill"),
    "Star.cost": Label("Cost", "For a pair, the whole price on the one who names his partner."),
    "plays_for": Label("Plays for", "Tick none for any team."),
    "not_for": Label("Never plays for"),
    "partner": Label("Comes with"),
    "banned": Label("Banned: nobody may hire him"),
    "race_limits": Label("Most for certain teams"),
    "only_for": Label("Only for", "Tick none for any team."),
    "not_with_star": Label("Not together with the star"),
    "rare": Label("Seldom bought: folded away before a match"),
    "Prayer.topic": Label("Listed in a match under"),
    "picks": Label("Falls on"),
    "count_dice": Label("Dice for how many", "Empty: one."),
    "Prayer.skill": Label("He gains"),
    "primary_skill": Label("He gains a $normal skill of the coach's choice"),
    "Prayer.stat": Label("Changes his"),
    "Prayer.amount": Label("By", "Above 0 for better, below 0 for worse."),
    "deed": Label("Changes the star player points for"),
    "Prayer.spp": Label("To"),
    "lasting": Label("Roll on the lasting injuries"),
    "throws": Label("Star player points for a superb throw of a team-mate"),
    "landings": Label("Star player points for landing safely"),
    "elite_value": Label("More for an elite skill"),
    "Advancement.name": Label("Title"),
    "random_primary": Label("Points for a random $normal skill"),
    "chosen_primary": Label("Points for a chosen $normal skill"),
    "chosen_secondary": Label("Points for a chosen $double skill"),
    "Advancement.stat": Label("Points for a stat roll"),
    "stat_rolls": Label("Stat roll (d8)"),
    "stats": Label("May improve one of"),
    "Limits.rerolls": Label("Most re-rolls"),
    "Limits.assistant_coaches": Label("Most assistant coaches", _NO_LIMIT),
    "Limits.cheerleaders": Label("Most cheerleaders", _NO_LIMIT),
    "fewest_fans": Label("Fewest $fans", "A new team has these free."),
    "drafted_fans": Label("Most $fans at the draft"),
    "most_fans": Label("Most $fans", _NO_LIMIT),
    "Limits.stars": Label("Most star players in a match", "A pair counts as one."),
    "mercenaries": Label("Most mercenaries in a match", _NO_LIMIT),
    "top_up": Label("Most that the underdog may add to its petty cash"),
    "Mistakes.bands": Label("Risks by treasury"),
    "treasury": Label("From a treasury of"),
    "catastrophe": Label("Catastrophe", _UP_TO),
    "major": Label("Major incident", _UP_TO),
    "minor": Label("Minor incident", _UP_TO),
    "minor_dice": Label("A minor incident loses", _DICE),
    "kept_dice": Label("A catastrophe leaves", _DICE),
    "Redraft.budget": Label("Budget, besides the treasury"),
    "Redraft.fixture": Label("For each fixture played"),
    "Redraft.win": Label("For each league win"),
    "Redraft.draw": Label("For each league draw"),
    "Redraft.cap": Label("Most in all", _NO_LIMIT),
    "Redraft.fee": Label("A kept player's fee, for each season played"),
    "recovery_needs": Label("Recovery from an injury needs on a d6"),
}

# The kinds of effect, by their tag in the file.
KINDS = {
    "instruction": "An instruction to the table",
    "wear": "Wear on the pitch",
    "weather": "A change of weather",
    "reroll_contest": "A roll-off for re-rolls",
    "fan_contest": "A roll-off for $fans",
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
    "prayer": "A prayer to Nuffle",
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
_CHOICES: dict[str, Mapping[Any, str]] = {
    **dict.fromkeys(("topic", "topics"), TOPICS),
    **dict.fromkeys(("loses", "stat", "stats"), STAT_NAMES),
    "adds": FIGURES,
    "track": _TRACKS,
    "counted_casualties": INJURY_CAUSES,
    "during": {"scatter": "Scatters", "bounce": "Bounces"},
    "raises_by": {"necromancer": "A necromancer", "rot": "Nurgle's Rot"},
    "parameter": {"roll": "A roll, such as 4+", "keyword": "A keyword"},
    "picks": {
        "own_random": "A random player of the team",
        "own_chosen": "A player of the coach's choice",
        "opponent_random": "A random opponent",
    },
    "deed": {
        "completions": "A completion",
        "catches": "A catch",
        "crowd": "A casualty in the crowd",
        "foul": "A casualty from a foul",
    },
    "gives": {
        "recovery": "+1 to knock-out recovery",
        "bribe": "A bribe",
        "reroll": "A team re-roll",
        "chef": "A chef's stolen re-rolls",
        "igor": "A Regeneration re-roll",
        "apothecary": "A use of an apothecary",
        "card": "A card",
        "wizard": "A spell",
        "prayer": "A prayer to Nuffle",
        "assistant_coach": "An assistant coach",
        "cheerleader": "A cheerleader",
        "mascot": "A mascot's re-roll",
        "weather_mage": "A new roll for the weather",
        "doctor": "A Regeneration re-roll or a use of an apothecary",
        "rookies": "More journeymen",
        "referee": "A biased referee",
    },
}


def label_of(part: type, field: str, words: Words) -> Label:
    plain = Label(field.replace("_", " ").capitalize())
    text, hint = _FIELDS.get(f"{part.__name__}.{field}") or _FIELDS.get(field, plain)
    return Label(words.labels.get(field) or words.fill(text), words.fill(hint))


def kind_label(tag: str, words: Words) -> str:
    return words.fill(KINDS[tag])


def choice_label(field: str, value: str, words: Words) -> str:
    choices = _CHOICES.get(field, {})
    return words.labels.get(value, choices[value]) if value in choices else value
