"""Prices, options, and the figures of the base game."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.core.rules.words import with_note
from league.rulebooks.rules.base import (
    Count,
    D6Target,
    DiceName,
    Gold,
    InjuryCause,
    Name,
    Part,
    Roof,
    StatName,
)

UpTo: TypeAlias = Annotated[int, Meta(ge=0, le=6)]
MistakeKind: TypeAlias = Literal["catastrophe", "major", "minor"]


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
    # To water, bake or freeze a pitch. A rulebook from before that was sold has no levels of it.
    prepare: Gold | None = None
    prepare_levels: Count = 0
    gate_open: Gold = 20_000
    gate_indoor: Gold = 10_000
    gate_dome: Gold = 30_000

    def gate(self, roof: Roof) -> int:
        return {"open": self.gate_open, "indoor": self.gate_indoor, "dome": self.gate_dome}[roof]


class Options(Part, frozen=True):
    starting_budget: Gold = 1_000_000
    # Empty: every race.
    allowed_races: tuple[Name, ...] = ()
    stack_pitch_rows: bool = False
    chaos_restores_level: bool = False
    borrowed_field: bool = True
    season_recovery: Count = 0
    counted_casualties: tuple[InjuryCause, ...] = ("block",)
    gate_money: bool = False
    worn_grounds: bool = False


class Limits(Part, frozen=True):
    """The most that a team may have. None: no limit."""

    rerolls: Count = 8
    assistant_coaches: Count | None = None
    cheerleaders: Count | None = None
    # A new team has these free.
    fewest_fans: Count = 0
    drafted_fans: Count = 9
    most_fans: Count | None = None
    stars: Count = 2
    mercenaries: Count | None = None
    # What the underdog may add to its petty cash.
    top_up: Gold = 0


class CasualtyRow(Part, frozen=True):
    rolls: tuple[Count, ...]
    name: Name
    misses_next: bool = False
    niggle: bool = False
    loses: StatName | None = None
    dead: bool = False
    # Roll on the lasting injuries.
    lasting: bool = False

    @property
    def lasts(self) -> bool:
        return self.misses_next or self.niggle or self.dead or self.lasting or bool(self.loses)

    @property
    def lasting_effects(self) -> str:
        parts = (
            _("misses the next match") if self.misses_next else "",
            _("niggling injury") if self.niggle else "",
            f"{term(self.loses.upper())} -1" if self.loses else "",
            _("one stat worse") if self.lasting else "",
        )
        return ", ".join(filter(None, parts))

    @property
    def text(self) -> str:
        return with_note(term(self.name), self.lasting_effects)


class Title(Part, frozen=True):
    """Each title after the first brings one improvement."""

    spp: Count
    name: Name


class Advancement(Part, frozen=True):
    """The title that it brings, and the star player points that each way of taking it costs."""

    name: Name
    random_primary: Count
    chosen_primary: Count
    chosen_secondary: Count
    stat: Count


class StatRoll(Part, frozen=True):
    rolls: tuple[Count, ...]
    stats: tuple[StatName, ...]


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
    pa_value: Gold = 0
    # On top of the skill's own value.
    elite_value: Gold = 0
    throws: Count = 0
    landings: Count = 0
    advancements: tuple[Advancement, ...] = ()
    stat_rolls: tuple[StatRoll, ...] = ()

    def stats_on(self, roll: int) -> tuple[StatName, ...]:
        return next(row.stats for row in self.stat_rolls if roll in row.rolls)


class Expenses(Part, frozen=True):
    """Spiralling expenses: `gold` at a team value of `start`, and again for each `step` above."""

    start: Gold
    step: Gold
    gold: Gold

    def due(self, team_value: int) -> int:
        if team_value < self.start:
            return 0
        return self.gold * (1 + (team_value - self.start) // max(self.step, 1))


class MistakeBand(Part, frozen=True):
    """From this treasury up, each mistake comes on a d6 of up to its figure, the worst first."""

    treasury: Gold
    catastrophe: UpTo = 0
    major: UpTo = 0
    minor: UpTo = 0

    def outcome(self, roll: int) -> MistakeKind | None:
        worst_first: tuple[MistakeKind, ...] = ("catastrophe", "major", "minor")
        return next((mistake for mistake in worst_first if roll <= getattr(self, mistake)), None)

    @property
    def risks(self) -> dict[MistakeKind, list[int]]:
        """The rolls that bring each."""
        risks: dict[MistakeKind, list[int]] = {}
        for roll in range(1, 7):
            if mistake := self.outcome(roll):
                risks.setdefault(mistake, []).append(roll)
        return risks


class Mistakes(Part, frozen=True):
    """Expensive mistakes. A minor one loses its dice, and a catastrophe leaves only its dice."""

    bands: tuple[MistakeBand, ...] = ()
    minor_dice: DiceName = "d3"
    kept_dice: DiceName = "2d6"
    gold_a_point: Gold = 10_000

    def band(self, treasury: int) -> MistakeBand | None:
        reached = (band for band in self.bands if band.treasury <= treasury)
        return max(reached, key=lambda band: band.treasury, default=None)


class Redraft(Part, frozen=True):
    """The budget, with the treasury and so much for each fixture, win and draw, up to the cap."""

    budget: Gold = 0
    fixture: Gold = 0
    win: Gold = 0
    draw: Gold = 0
    cap: Gold | None = None
    # For each season that a kept player has played.
    fee: Gold = 0
    recovery_needs: D6Target = 4
