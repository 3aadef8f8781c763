"""Races, their positions and team rules, and skills."""

from typing import Annotated, Literal

from msgspec import Meta

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import Category, Count, Gold, Name, OptionalName, Part, Stat, Text

JOURNEYMAN_FROM = 12
FULL_SIDE = 11
UNLEARNABLE: tuple[Category, ...] = ("Extraordinary", "Trait")
# The house rules name these, and no player can learn them. Each with its reminder.
BORROWED_SKILLS = {
    "Bullet Throw": "From an older edition. Agree at the table how it is played.",
    "Spikes": "A mutation from an older edition. It changes no figure here.",
}


class Skill(Part, frozen=True):
    name: Name
    category: Category
    # A barred pair need be named on only one of the two.
    barred_with: tuple[Name, ...] = ()
    reminder: Text = ""
    needs_one_of: tuple[Name, ...] = ()
    elite: bool = False
    # Its place when a skill of its category is rolled for.
    draw: Annotated[int, Meta(ge=1, le=12)] | None = None
    # What stands in brackets after it: "Loner (4+)", "Hatred (Orc)".
    parameter: Literal["roll", "keyword"] | None = None


def base_skill(held: str) -> str:
    """A skill's name without its parameter."""
    return held.partition(" (")[0]


class Position(Part, frozen=True):
    name: Name
    most: Count
    cost: Gold
    ma: Stat
    st: Stat
    ag: Stat
    av: Stat
    skills: tuple[Name, ...] = ()
    # Primary and secondary, in an edition that calls them so.
    normal: tuple[Category, ...] = ()
    double: tuple[Category, ...] = ()
    # None: he cannot pass.
    pa: Stat | None = None
    keywords: tuple[Name, ...] = ()
    # He counts towards his race's `big_guys`.
    big_guy: bool = False
    journeyman: bool = False


class TeamRule(Part, frozen=True):
    name: Name
    # What the figures do not say.
    text: Text = ""
    casualty_spp: Count | None = None
    touchdown_spp: Count | None = None
    # The list cost of a player with this keyword is left out of the current team value.
    costless_keyword: OptionalName = ""
    captain_skill: Name | None = None

    @property
    def summary(self) -> str:
        """Its figures in words, and then its text."""
        said = []
        if self.casualty_spp is not None:
            said.append(_("A casualty earns %(spp)s SPP.") % {"spp": self.casualty_spp})
        if self.touchdown_spp is not None:
            said.append(_("A touchdown earns %(spp)s SPP.") % {"spp": self.touchdown_spp})
        if self.costless_keyword:
            text = _("A %(keyword)s’s list cost is left out of the current team value.")
            said.append(text % {"keyword": term(self.costless_keyword)})
        if self.captain_skill:
            text = _("One player has %(skill)s, which adds no value.")
            said.append(text % {"skill": term(self.captain_skill)})
        if self.text:
            said.append(f"{term(self.text).rstrip('.')}.")
        return " ".join(said)


class Race(Part, frozen=True):
    name: Name
    reroll_cost: Gold
    positions: tuple[Position, ...]
    apothecary: bool = True
    # How the team turns an opponent that it kills into a free player, and of which position.
    raises_by: Literal["necromancer", "rot"] | None = None
    raises: Name | None = None
    tier: Count | None = None
    # A team picks one of the leagues and one of the patrons, and has all the team rules.
    leagues: tuple[Name, ...] = ()
    team_rules: tuple[Name, ...] = ()
    patrons: tuple[Name, ...] = ()
    # The team rule that comes with the pick of a league.
    league_patrons: dict[Name, Name] = {}
    big_guys: Count | None = None

    def position(self, name: str) -> Position | None:
        return next((position for position in self.positions if position.name == name), None)

    @property
    def journeyman_positions(self) -> tuple[Position, ...]:
        """The positions so marked, else those with 12 places or more, else the first."""
        marked = tuple(each for each in self.positions if each.journeyman)
        plentiful = tuple(each for each in self.positions if each.most >= JOURNEYMAN_FROM)
        return marked or plentiful or self.positions[:1]

    def rules_with(self, league: str = "", patron: str = "") -> tuple[str, ...]:
        """The team rules of a team that made these picks."""
        with_league = self.league_patrons.get(self._league(league), "")
        return tuple(filter(None, dict.fromkeys((*self.team_rules, patron, with_league))))

    def marks(self, league: str = "", patron: str = "") -> frozenset[str]:
        """All by which stars and inducements know a team: its race, league and team rules."""
        return frozenset({self.name, self._league(league), *self.rules_with(league, patron)} - {""})

    def _league(self, picked: str) -> str:
        return picked or next(iter(self.leagues), "")
