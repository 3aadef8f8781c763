"""Prices, options, and the figures of the base game."""

from typing import Literal

from league.rulebooks.rules.base import Count, Gold, InjuryCause, Name, Part, StatName, Text


class Prices(Part, frozen=True):
    # None: not for sale, and left to the commissioner.
    new_pitch: Gold | None
    repair: Gold | None
    dome: Gold | None
    ex_pro_coach: Gold
    ex_pro_spp: Count
    ex_pro_value: Gold
    fan_factor: Gold
    assistant_coach: Gold
    cheerleader: Gold
    apothecary: Gold
    mercenary_fee: Gold
    mercenary_skill: Gold


class Options(Part, frozen=True):
    starting_budget: Gold = 1_000_000
    # Empty: every race.
    allowed_races: tuple[Name, ...] = ()
    stack_pitch_rows: bool = False
    chaos_restores_level: bool = False
    borrowed_field: bool = True
    season_recovery: Count = 0
    counted_casualties: tuple[InjuryCause, ...] = ("block",)


class CasualtyRow(Part, frozen=True):
    rolls: tuple[Count, ...]
    name: Name
    misses_next: bool = False
    niggle: bool = False
    loses: StatName | None = None
    dead: bool = False

    @property
    def lasts(self) -> bool:
        return self.misses_next or self.niggle or self.dead or self.loses is not None

    @property
    def lasting_effects(self) -> str:
        parts = (
            "misses the next match" if self.misses_next else "",
            "niggling injury" if self.niggle else "",
            f"{self.loses.upper()} -1" if self.loses else "",
        )
        return ", ".join(filter(None, parts))

    @property
    def text(self) -> str:
        return f"{self.name} ({self.lasting_effects})" if self.lasting_effects else self.name


class Inducement(Part, frozen=True):
    name: Name
    most: Count
    cost: Gold
    text: Text
    # What the product keeps track of; anything else is played at the table.
    gives: Literal["recovery", "bribe", "reroll", "chef", "igor", "apothecary", "card"] | None = (
        None
    )
    race_costs: dict[Name, Gold] = {}
    # True or False: only for races that can, or cannot, have an apothecary.
    apothecary_races: bool | None = None


class Title(Part, frozen=True):
    """Each title after the first brings one improvement."""

    spp: Count
    name: Name


class Career(Part, frozen=True):
    """Star player points for each deed, and what each improvement adds to a player's value."""

    completions: Count
    interceptions: Count
    casualties: Count
    touchdowns: Count
    mvps: Count
    titles: tuple[Title, ...]
    normal_skill_value: Gold
    double_skill_value: Gold
    ma_value: Gold
    av_value: Gold
    ag_value: Gold
    st_value: Gold


class Expenses(Part, frozen=True):
    """Spiralling expenses: `gold` at a team value of `start`, and again for each `step` above."""

    start: Gold
    step: Gold
    gold: Gold

    def due(self, team_value: int) -> int:
        if team_value < self.start:
            return 0
        return self.gold * (1 + (team_value - self.start) // max(self.step, 1))
