"""What the parts of a rulebook are called, in the editor and in lists of changes and problems."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from league.core.rules.terms import race_name, term
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import INJURY_CAUSES, STAT_NAMES, TABLE_SETS, TRACK_NAMES
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.happenings import FIGURES
from league.rulebooks.rules.traits import TOPICS


class Label(NamedTuple):
    text: str
    hint: str = ""


_DICE = gettext_noop("Such as d6, 2d6 or d66.")
_NOT_SOLD = gettext_noop("Leave it empty to take it off sale and leave it to the commissioner.")
_NO_LIMIT = gettext_noop("Empty: no limit.")
_UP_TO = gettext_noop("On a d6 of up to this, unless a worse one comes. 0: never.")
_GAIN = gettext_noop("Below 0 for a loss.")

# By "Part.field" where one part needs its own words, else by "field". $fans is the edition's word.
_FIELDS: dict[str, Label] = {
    "name": Label(gettext_noop("Name")),
    "edition": Label(gettext_noop("Edition")),
    "effects": Label(gettext_noop("Effects")),
    "track": Label(gettext_noop("Track")),
    "deck": Label(gettext_noop("Deck of cards")),
    "skill": Label(gettext_noop("Skill")),
    "skills": Label(gettext_noop("Skills")),
    "race": Label(gettext_noop("Race")),
    "position": Label(gettext_noop("Position")),
    "weather": Label(gettext_noop("Weather")),
    "note": Label(gettext_noop("Note")),
    "level": Label(gettext_noop("Level")),
    "cost": Label(gettext_noop("Cost")),
    "category": Label(gettext_noop("Category")),
    "tier": Label(gettext_noop("Tier")),
    "team_rules": Label(gettext_noop("Team rules")),
    "special_rule": Label(gettext_noop("Special rule")),
    "titles": Label(gettext_noop("Titles")),
    "advancements": Label(gettext_noop("Advancements")),
    "assistant_coach": Label(gettext_noop("Assistant coach")),
    "cheerleader": Label(gettext_noop("Cheerleader")),
    "apothecary": Label(gettext_noop("Apothecary")),
    "dead": Label(gettext_noop("The player dies")),
    "rock": Label(gettext_noop("Once a match, the fans throw a rock")),
    "dice": Label(gettext_noop("Dice"), _DICE),
    "rolls": Label(gettext_noop("Rolls"), gettext_noop("Such as 2-4, 7.")),
    "indoors": Label(
        gettext_noop("Under a roof, play this roll instead"),
        gettext_noop("Empty: the same under any roof."),
    ),
    "wording": Label(
        gettext_noop("Your own wording"),
        gettext_noop("Shown in the match and in the rules, in place of the automatic description."),
    ),
    "traits": Label(gettext_noop("Effects")),
    "topic": Label(gettext_noop("Applies to")),
    "topics": Label(gettext_noop("Applies to")),
    "text": Label(gettext_noop("Text")),
    "amount": Label(gettext_noop("Amount"), gettext_noop("Below 0 to take away.")),
    "needs": Label(gettext_noop("Needs on a d6")),
    "up_to": Label(gettext_noop("Happens on a d6 of up to")),
    "roll_off": Label(gettext_noop("Roll-off")),
    "RollOff.dice": Label(gettext_noop("Roll-off dice"), _DICE),
    "adds": Label(gettext_noop("Each coach adds")),
    "highest": Label(gettext_noop("The highest side gains"), _GAIN),
    "lowest": Label(gettext_noop("The lowest side gains"), _GAIN),
    "most": Label(gettext_noop("Most that a team may have")),
    "ma": Label(gettext_noop("Movement (MA)")),
    "st": Label(gettext_noop("Strength (ST)")),
    "ag": Label(gettext_noop("Agility (AG)")),
    "av": Label(gettext_noop("Armour (AV)")),
    "ma_value": Label(gettext_noop("Value added by better Movement")),
    "st_value": Label(gettext_noop("Value added by better Strength")),
    "ag_value": Label(gettext_noop("Value added by better Agility")),
    "av_value": Label(gettext_noop("Value added by better Armour")),
    "pa_value": Label(gettext_noop("Value added by better Passing")),
    "WeatherTable.level_dice": Label(
        gettext_noop("Dice for the level"), gettext_noop("Unless a result names other dice.")
    ),
    "WeatherChange.level_dice": Label(
        gettext_noop("Dice for the level"), gettext_noop("Empty: the dice of the weather table.")
    ),
    "FieldOfTheGods.level_dice": Label(
        gettext_noop("Dice for the level"), gettext_noop("They may show 20 at most.")
    ),
    "has_level": Label(
        gettext_noop("Has a level"),
        gettext_noop("Without one it wears no track, and all its effects apply."),
    ),
    "WeatherRow.track": Label(
        gettext_noop("Wears this track"), gettext_noop("The match's worst weather adds its level.")
    ),
    "bands": Label(gettext_noop("Effects by level")),
    "fixed_level": Label(
        gettext_noop("Always has this level"), gettext_noop("Empty: its level is rolled.")
    ),
    "tables": Label(gettext_noop("Kick-off and weather tables")),
    "Climate.rows": Label(gettext_noop("Weather in this climate")),
    "Climate.track": Label(
        gettext_noop("Track of this climate"),
        gettext_noop("It sets the ground's picture, and the track that starts worn."),
    ),
    "mascot_rolls_again": Label(gettext_noop("A team with a mascot may roll a 1 again")),
    "for_the_drive": Label(gettext_noop("A gain is lost when the drive ends")),
    "NoteContest.text": Label(
        gettext_noop("What the highest side gains"), gettext_noop("Such as: +1 to their first pass")
    ),
    "Instruction.dice": Label(gettext_noop("Dice for {number}"), gettext_noop("May be empty.")),
    "Instruction.amount": Label(gettext_noop("Added to {number}")),
    "Grant.gives": Label(gettext_noop("Each team gains")),
    "back_from": Label(gettext_noop("Markers go back if the kicking team's is at least")),
    "Snack.up_to": Label(gettext_noop("He misses the drive on a d6 of up to")),
    "Exhaustion.count_dice": Label(
        gettext_noop("Dice for how many of each team"), gettext_noop("Empty: each player rolls.")
    ),
    "prepare": Label(gettext_noop("Watering, baking or freezing, for each level"), _NOT_SOLD),
    "prepare_levels": Label(gettext_noop("Most levels of preparation between two matches")),
    "gate_open": Label(gettext_noop("Gate money in the open air")),
    "gate_indoor": Label(gettext_noop("Gate money indoors")),
    "gate_dome": Label(gettext_noop("Gate money under a dome")),
    "gate_money": Label(
        gettext_noop("Gate money"),
        gettext_noop("The owner of the ground is paid for each match there."),
    ),
    "worn_grounds": Label(
        gettext_noop("Grounds start worn"),
        gettext_noop("A new team's ground is given some wear by dice."),
    ),
    "from_level": Label(
        gettext_noop("From level"), gettext_noop("Applies at this level and all above.")
    ),
    "KickScatter.dice": Label(
        gettext_noop("Squares of scatter"), gettext_noop("Dice. Empty: no scatter, only a bounce.")
    ),
    "MoveMarkers.forward": Label(gettext_noop("Forward (untick for back)")),
    "Wear.dice": Label(gettext_noop("Dice"), gettext_noop("Added to the amount. May be empty.")),
    "dome_bonus": Label(gettext_noop("Extra wear under a dome")),
    "Invasion.roll_off": Label(
        gettext_noop("Roll-off"), gettext_noop("With no dice, both sides' fans invade.")
    ),
    "victims_dice": Label(gettext_noop("Dice for the number of victims")),
    "reaches_dugout": Label(gettext_noop("The dugout and coaching staff can be hit")),
    "backlash_dice": Label(
        gettext_noop("Dice for the roll against the invaders"),
        gettext_noop("It can cost the invaders 1 $fan."),
    ),
    "backlash_needs": Label(gettext_noop("The roll against the invaders needs")),
    "Instruction.text": Label(
        gettext_noop("Text"), gettext_noop("{kicking} and {receiving} become the teams' names.")
    ),
    "UnderdogFans.amount": Label(gettext_noop("$fans gained")),
    "gold_a_point": Label(gettext_noop("Gold for each point rolled")),
    "into": Label(gettext_noop("Plays as")),
    "gained": Label(gettext_noop("Everyone has it (untick for nobody)")),
    "stops_kick_bounce": Label(gettext_noop("A kick-off does not bounce")),
    "during": Label(gettext_noop("Shown at a kick-off for")),
    "plays_as": Label(gettext_noop("Plays as level")),
    "new_pitch": Label(gettext_noop("New pitch"), _NOT_SOLD),
    "repair": Label(gettext_noop("Repair, for each level"), _NOT_SOLD),
    "dome": Label(gettext_noop("Dome"), _NOT_SOLD),
    "ex_pro_coach": Label(gettext_noop("Ex-pro coach")),
    "ex_pro_spp": Label(gettext_noop("Star player points that an ex-pro coach needs")),
    "ex_pro_value": Label(gettext_noop("Team value of an ex-pro coach")),
    "fan_factor": Label(gettext_noop("$fans, for each point")),
    "Prices.mercenary_fee": Label(gettext_noop("Mercenary, above the list cost")),
    "Prices.mercenary_skill": Label(gettext_noop("Mercenary's extra skill")),
    "starting_budget": Label(
        gettext_noop("Starting budget"), gettext_noop("The gold with which a new team is built.")
    ),
    "allowed_races": Label(
        gettext_noop("Allowed races"), gettext_noop("For new teams. Tick none to allow them all.")
    ),
    "stack_pitch_rows": Label(
        gettext_noop("Pitch rows stack"), gettext_noop("The rows below a track's level apply too.")
    ),
    "chaos_restores_level": Label(
        gettext_noop("The Chaos Gods restore a track after the match"),
        gettext_noop(
            "A track that they set returns to its old level plus the wear since, and not to 0."
        ),
    ),
    "borrowed_field": Label(
        gettext_noop("Borrowed fields"), gettext_noop("Offered when a match has no open ground.")
    ),
    "season_recovery": Label(gettext_noop("Levels that each track recovers between seasons")),
    "counted_casualties": Label(gettext_noop("The standings count casualties from")),
    "misses_next": Label(gettext_noop("Misses the next match")),
    "niggle": Label(gettext_noop("Niggling injury")),
    "loses": Label(gettext_noop("Stat that loses a point")),
    "gives": Label(gettext_noop("What the match page keeps track of")),
    "race_costs": Label(
        gettext_noop("Cost for certain races"), gettext_noop("Empty: the usual cost.")
    ),
    "apothecary_races": Label(
        gettext_noop("Only for races with an apothecary"),
        gettext_noop("No: only for those without."),
    ),
    "spp": Label(gettext_noop("From star player points")),
    "completions": Label(gettext_noop("Star player points for a completion")),
    "interceptions": Label(gettext_noop("Star player points for an interception")),
    "Career.casualties": Label(gettext_noop("Star player points for a casualty")),
    "touchdowns": Label(gettext_noop("Star player points for a touchdown")),
    "mvps": Label(gettext_noop("Star player points for Most Valuable Player")),
    "normal_skill_value": Label(gettext_noop("Value added by a normal skill")),
    "double_skill_value": Label(gettext_noop("Value added by a skill on a double")),
    "Expenses.start": Label(gettext_noop("Due from a team value of")),
    "Expenses.step": Label(gettext_noop("Due again for each further")),
    "Expenses.gold": Label(gettext_noop("Gold due each time")),
    "reroll_cost": Label(gettext_noop("Cost of a re-roll")),
    "Race.apothecary": Label(gettext_noop("May have an apothecary")),
    "raises_by": Label(gettext_noop("Raises the dead by")),
    "raises": Label(
        gettext_noop("Raised players join as"),
        gettext_noop("The name of one of the race's positions."),
    ),
    "normal": Label(gettext_noop("Skills on any roll")),
    "double": Label(gettext_noop("Skills on a double")),
    "barred_with": Label(gettext_noop("Cannot be held with")),
    "Skill.reminder": Label(
        gettext_noop("Reminder"), gettext_noop("In your own words. Shown when the skill is tapped.")
    ),
    "needs_one_of": Label(gettext_noop("Can be learnt only with one of")),
    "elite": Label(gettext_noop("Elite: it adds more value")),
    "Skill.draw": Label(
        gettext_noop("Place in a random draw"),
        gettext_noop("The second d6, plus 6 if the first is 4 to 6."),
    ),
    "parameter": Label(gettext_noop("In brackets after its name")),
    "pa": Label(gettext_noop("Passing (PA)"), gettext_noop("Empty: he cannot pass.")),
    "keywords": Label(gettext_noop("Keywords"), gettext_noop("Separate them with commas.")),
    "big_guy": Label(gettext_noop("Counts towards the limit on Big Guys")),
    "big_guys": Label(
        gettext_noop("Most Big Guys"),
        gettext_noop("Among the positions marked as Big Guys. Empty: no limit."),
    ),
    "journeyman": Label(gettext_noop("Journeymen come from this position")),
    "leagues": Label(
        gettext_noop("Leagues"), gettext_noop("A team picks one. Separate them with commas.")
    ),
    "patrons": Label(gettext_noop("Patrons, of which a team picks one")),
    "league_patrons": Label(gettext_noop("Patron that comes with a league")),
    "casualty_spp": Label(
        gettext_noop("Star player points for a casualty"), gettext_noop("Empty: as usual.")
    ),
    "touchdown_spp": Label(
        gettext_noop("Star player points for a touchdown"), gettext_noop("Empty: as usual.")
    ),
    "costless_keyword": Label(
        gettext_noop("Keyword whose list cost is left out of the current team value")
    ),
    "captain_skill": Label(gettext_noop("The captain's free skill")),
    "Star.cost": Label(
        gettext_noop("Cost"),
        gettext_noop("For a pair, put the whole price on the star who has “Comes with”."),
    ),
    "plays_for": Label(gettext_noop("Plays for"), gettext_noop("Tick none for any team.")),
    "not_for": Label(gettext_noop("Never plays for")),
    "partner": Label(gettext_noop("Comes with")),
    "banned": Label(gettext_noop("Banned: nobody may hire him")),
    "race_limits": Label(gettext_noop("Most for certain teams")),
    "only_for": Label(gettext_noop("Only for"), gettext_noop("Tick none for any team.")),
    "not_with_star": Label(gettext_noop("Not together with the star")),
    "rare": Label(gettext_noop("Rarely bought: in a collapsed list before a match")),
    "Prayer.topic": Label(gettext_noop("Listed in a match under")),
    "picks": Label(gettext_noop("Who is affected")),
    "count_dice": Label(gettext_noop("Dice for how many"), gettext_noop("Empty: one.")),
    "Prayer.skill": Label(gettext_noop("Skill gained")),
    "primary_skill": Label(gettext_noop("He gains a primary skill of the coach's choice")),
    "Prayer.stat": Label(gettext_noop("Stat that changes")),
    "Prayer.amount": Label(
        gettext_noop("Amount"), gettext_noop("Above 0 for better, below 0 for worse.")
    ),
    "deed": Label(gettext_noop("Changes the star player points for")),
    "Prayer.spp": Label(gettext_noop("Points that it then earns")),
    "lasting": Label(gettext_noop("Roll on the lasting injuries")),
    "throws": Label(gettext_noop("Star player points for a superb throw of a team-mate")),
    "landings": Label(gettext_noop("Star player points for landing safely")),
    "elite_value": Label(gettext_noop("Extra value for an elite skill")),
    "Advancement.name": Label(gettext_noop("Title")),
    "random_primary": Label(gettext_noop("Points for a random primary skill")),
    "chosen_primary": Label(gettext_noop("Points for a chosen primary skill")),
    "chosen_secondary": Label(gettext_noop("Points for a chosen secondary skill")),
    "Advancement.stat": Label(gettext_noop("Points for a stat roll")),
    "stat_rolls": Label(gettext_noop("Stat roll (d8)")),
    "stats": Label(gettext_noop("May improve one of")),
    "Limits.rerolls": Label(gettext_noop("Most re-rolls")),
    "Limits.assistant_coaches": Label(gettext_noop("Most assistant coaches"), _NO_LIMIT),
    "Limits.cheerleaders": Label(gettext_noop("Most cheerleaders"), _NO_LIMIT),
    "fewest_fans": Label(gettext_noop("Fewest $fans"), gettext_noop("A new team has these free.")),
    "drafted_fans": Label(gettext_noop("Most $fans at the draft")),
    "most_fans": Label(gettext_noop("Most $fans"), _NO_LIMIT),
    "Limits.stars": Label(
        gettext_noop("Most star players in a match"), gettext_noop("A pair counts as one.")
    ),
    "mercenaries": Label(gettext_noop("Most mercenaries in a match"), _NO_LIMIT),
    "top_up": Label(gettext_noop("Most that the underdog may add to its petty cash")),
    "Mistakes.bands": Label(gettext_noop("Risks by treasury")),
    "treasury": Label(gettext_noop("From a treasury of")),
    "catastrophe": Label(gettext_noop("Catastrophe"), _UP_TO),
    "major": Label(gettext_noop("Major incident"), _UP_TO),
    "minor": Label(gettext_noop("Minor incident"), _UP_TO),
    "minor_dice": Label(gettext_noop("A minor incident loses"), _DICE),
    "kept_dice": Label(gettext_noop("A catastrophe leaves"), _DICE),
    "Redraft.budget": Label(gettext_noop("Budget, besides the treasury")),
    "Redraft.fixture": Label(gettext_noop("For each fixture played")),
    "Redraft.win": Label(gettext_noop("For each league win")),
    "Redraft.draw": Label(gettext_noop("For each league draw")),
    "Redraft.cap": Label(gettext_noop("Most in total"), _NO_LIMIT),
    "Redraft.fee": Label(gettext_noop("A kept player's fee, for each season played")),
    "recovery_needs": Label(gettext_noop("Recovery from an injury needs on a d6")),
}

# The kinds of effect, by their tag in the file.
KINDS: Translated[str] = Translated(
    {
        "instruction": gettext_noop("An instruction to the coaches"),
        "wear": gettext_noop("Wear on the pitch"),
        "weather": gettext_noop("A change of weather"),
        "reroll_contest": gettext_noop("A roll-off for re-rolls"),
        "fan_contest": gettext_noop("A roll-off for $fans"),
        "note_contest": gettext_noop("A roll-off for a rule in the next turn"),
        "grant": gettext_noop("A gift for both teams"),
        "time_out": gettext_noop("A time-out"),
        "snack": gettext_noop("A player falls ill"),
        "stun": gettext_noop("Players are Stunned"),
        "kick_scatter": gettext_noop("The kick's scatter"),
        "first_turn_modifier": gettext_noop("A modifier for the first turn"),
        "ball_hits_player": gettext_noop("The ball hits a player"),
        "rock": gettext_noop("A thrown rock"),
        "move_markers": gettext_noop("The turn markers move"),
        "invasion": gettext_noop("A pitch invasion"),
        "referee_attack": gettext_noop("An attack on the referee"),
        "chaos": gettext_noop("A roll on the Chaos Gods table"),
        "field": gettext_noop("The field is remade"),
        "underdog_fans": gettext_noop("Fans for the underdog"),
        "ball_squig": gettext_noop("The Ball Squig"),
        "gift": gettext_noop("A gift for the loser"),
        "card": gettext_noop("An extra card"),
        "prayer": gettext_noop("A prayer to Nuffle"),
        "recovery": gettext_noop("Hurt players recover"),
        "vanishing": gettext_noop("A player vanishes"),
        "mutation": gettext_noop("A player gains a skill"),
        "transformation": gettext_noop("A position is transformed"),
        "modifier": gettext_noop("A modifier"),
        "reminder": gettext_noop("A rule for the coaches to play"),
        "skill": gettext_noop("A skill gained or lost"),
        "ball_flight": gettext_noop("How the ball scatters or bounces"),
        "settles": gettext_noop("May play as another level"),
        "take_part": gettext_noop("A roll to take part in a drive"),
        "exhaustion": gettext_noop("Exhaustion after a drive"),
        "stunned_is_knocked_out": gettext_noop("Stunned counts as Knocked Out"),
        "stunned_may_die": gettext_noop("A Stunned player may die"),
    }
)

_CHOICES: dict[str, Mapping[Any, str]] = {
    **dict.fromkeys(("topic", "topics"), TOPICS),
    **dict.fromkeys(("loses", "stat", "stats"), STAT_NAMES),
    "adds": FIGURES,
    "tables": TABLE_SETS,
    "track": TRACK_NAMES,
    "counted_casualties": INJURY_CAUSES,
    "during": Translated(
        {"scatter": gettext_noop("The scatter"), "bounce": gettext_noop("The bounce")}
    ),
    "raises_by": Translated(
        {"necromancer": gettext_noop("A necromancer"), "rot": gettext_noop("Nurgle's Rot")}
    ),
    "parameter": Translated(
        {"roll": gettext_noop("A roll, such as 4+"), "keyword": gettext_noop("A keyword")}
    ),
    "picks": Translated(
        {
            "own_random": gettext_noop("A random player of the team"),
            "own_chosen": gettext_noop("A player of the coach's choice"),
            "opponent_random": gettext_noop("A random opponent"),
        }
    ),
    "deed": Translated(
        {
            "completions": gettext_noop("A completion"),
            "catches": gettext_noop("A catch"),
            "crowd": gettext_noop("A casualty in the crowd"),
            "foul": gettext_noop("A casualty from a foul"),
        }
    ),
    "gives": Translated(
        {
            "recovery": gettext_noop("+1 to knock-out recovery"),
            "bribe": gettext_noop("A bribe"),
            "reroll": gettext_noop("A team re-roll"),
            "chef": gettext_noop("A chef's stolen re-rolls"),
            "igor": gettext_noop("A Regeneration re-roll"),
            "apothecary": gettext_noop("A use of an apothecary"),
            "card": gettext_noop("A card"),
            "wizard": gettext_noop("A spell"),
            "prayer": gettext_noop("A prayer to Nuffle"),
            "assistant_coach": gettext_noop("An assistant coach"),
            "cheerleader": gettext_noop("A cheerleader"),
            "mascot": gettext_noop("A mascot's re-roll"),
            "weather_mage": gettext_noop("A new roll for the weather"),
            "doctor": gettext_noop("A Regeneration re-roll or a use of an apothecary"),
            "rookies": gettext_noop("More journeymen"),
            "referee": gettext_noop("A biased referee"),
        }
    ),
}
_MAY_NAME_RACES = (
    "race",
    "allowed_races",
    "race_costs",
    "race_limits",
    "only_for",
    "plays_for",
    "not_for",
)


def label_of(part: type, field: str, words: Words) -> Label:
    text, hint = _FIELDS.get(f"{part.__name__}.{field}") or _FIELDS.get(field, Label(field))
    text = term(words.labels[field]) if field in words.labels else words.fill(_(text))
    return Label(text, words.fill(_(hint)))


def kind_label(tag: str, words: Words) -> str:
    return words.fill(KINDS[tag])


def choice_label(field: str, value: str, words: Words) -> str:
    """One of a field's closed choices, or a name or text that it holds, as it is shown."""
    choices = _CHOICES.get(field, {})
    if value in choices:
        return term(words.labels[value]) if value in words.labels else choices[value]
    return mark_name(value) if field in _MAY_NAME_RACES else term(value)


def mark_name(mark: str) -> str:
    """A race, a league or a team rule, as it is shown."""
    return term(race_name(mark))
