"""What an edition can have. Each edition lists its own features in its words.toml."""

from typing import Literal, TypeAlias

Feature: TypeAlias = Literal[
    # Players.
    "passing",
    "keywords",
    "skill_thresholds",
    "advancements",
    "extraordinary_skills",
    "traits",
    "team_mate_throws",
    "lasting_injuries",
    # Teams.
    "team_rules",
    "staff_limits",
    "spiralling_expenses",
    "expensive_mistakes",
    "raising_between_matches",
    "redraft",
    "champions_reroll",
    "fired_places_wait",
    # Before a match.
    "fame",
    "declared_petty_cash",
    "cards",
    "prayers",
    "sideline_inducements",
    "shared_stars",
    # In and after a match.
    "exert",
    "rush",
    "apothecary_for_stars",
    "regeneration_first",
    "walkovers",
    "sudden_death",
    "mvp_nominees",
    "stalling",
    "harmless_friendlies",
    "book_tables",
]

# What only an edition with that feature has: a rulebook's fields, as "Part.field"; the choices
# and kinds of effect that it can name; and the accounts of teams and players.
_BRINGS: dict[Feature, tuple[str, ...]] = {
    "passing": ("pa", "Career.pa_value"),
    "keywords": ("keywords",),
    "skill_thresholds": ("Career.titles",),
    "advancements": (
        *("Career.advancements", "Career.stat_rolls", "Career.elite_value"),
        *("Skill.elite", "Skill.draw", "Skill.needs_one_of", "spp_spent"),
    ),
    "extraordinary_skills": ("Extraordinary",),
    "traits": ("Trait", "Devious", "Skill.parameter"),
    "team_mate_throws": ("throws", "landings"),
    "lasting_injuries": ("Rules.lasting_injuries", "CasualtyRow.lasting", "resting"),
    "team_rules": (
        *("Rules.team_rules", "Race.team_rules", "Race.tier", "Race.leagues", "Race.patrons"),
        *("Race.league_patrons", "Race.big_guys", "Position.big_guy", "Position.journeyman"),
        *("Star.special_rule", "Star.not_for", "captain"),
        *("Inducement.only_for", "Inducement.race_limits", "Inducement.not_with_star"),
    ),
    "staff_limits": ("Rules.limits",),
    "spiralling_expenses": ("Rules.expenses",),
    "expensive_mistakes": ("Rules.mistakes", "mistakes_due"),
    "raising_between_matches": ("free_recruits",),
    "redraft": ("Rules.redraft", "recovering", "redrafting", "redraft_bonus", "seasons"),
    "champions_reroll": ("prize_rerolls",),
    "cards": ("card",),
    "prayers": ("Rules.prayers", "prayer"),
    "sideline_inducements": ("mascot", "weather_mage", "doctor", "rookies", "mascot_rolls_again"),
    "exert": ("exert",),
    "rush": ("rush",),
}
_NEEDS = {name: feature for feature, names in _BRINGS.items() for name in names}


def feature_needed_by(name: str) -> Feature | None:
    """The feature that a field, choice or account needs; None if every edition has it."""
    return _NEEDS.get(name) or _NEEDS.get(name.rpartition(".")[2])
