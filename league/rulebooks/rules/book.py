"""A whole rulebook, and those that the product ships."""

import tomllib
from collections.abc import Collection, Set
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.rules.translation import LANGUAGES, catalogue, pgettext
from league.rulebooks.rules.base import TEMPERATE, Part, TableSet
from league.rulebooks.rules.editions import DATA, DEFAULT_EDITION, EDITIONS, EditionName, Words
from league.rulebooks.rules.game import (
    Career,
    CasualtyRow,
    Expenses,
    Limits,
    Mistakes,
    Options,
    Prices,
    Redraft,
)
from league.rulebooks.rules.happenings import ChaosRoll
from league.rulebooks.rules.hired import Inducement, Prayer, Star
from league.rulebooks.rules.rosters import BORROWED_SKILLS, Race, Skill, TeamRule, base_skill
from league.rulebooks.rules.tables import Climate, EventRow, EventTable, PitchTable, WeatherTable

CASUALTY_DICE = "d68"
LASTING_DICE = "d6"
PRAYER_DICE = "d16"
STAT_DICE = "d8"


class Rules(Part, frozen=True, kw_only=True):
    # The version of the stored format, not of a league's rulebook.
    format: Literal[1]
    edition: EditionName = DEFAULT_EDITION
    kickoff: EventTable
    chaos: EventTable
    weather: WeatherTable
    pitch: PitchTable
    prices: Prices
    options: Options
    casualties: tuple[CasualtyRow, ...]
    inducements: tuple[Inducement, ...]
    career: Career
    expenses: Expenses = Expenses(start=0, step=1, gold=0)
    races: tuple[Race, ...]
    skills: tuple[Skill, ...]
    stars: tuple[Star, ...] = ()
    team_rules: tuple[TeamRule, ...] = ()
    lasting_injuries: tuple[CasualtyRow, ...] = ()
    prayers: tuple[Prayer, ...] = ()
    limits: Limits = Limits()
    mistakes: Mistakes = Mistakes()
    redraft: Redraft = Redraft()
    # Which kick-off and weather tables it began from.
    tables: TableSet = "house"
    climates: tuple[Climate, ...] = ()

    @property
    def words(self) -> Words:
        return EDITIONS[self.edition]

    @property
    def casualty_dice(self) -> str:
        return self.words.casualty_dice

    @property
    def has_chaos(self) -> bool:
        return any(isinstance(e, ChaosRoll) for row in self.kickoff.rows for e in row.effects)

    @property
    def event_rows(self) -> tuple[EventRow, ...]:
        """Every row that a kick-off can come to."""
        return (*self.kickoff.rows, *(self.chaos.rows if self.has_chaos else ()))

    def climate(self, key: str) -> Climate | None:
        """None for Temperate, as which one that these rules lack is played."""
        return next((climate for climate in self.climates if climate.key == key), None)

    @property
    def climate_names(self) -> dict[str, str]:
        names = {each.key: term(each.name) for each in self.climates}
        return {TEMPERATE: pgettext("rulebook", "Temperate")} | names

    def climate_key(self, name: str) -> str | None:
        """From its name in any language."""
        english = [TEMPERATE.title(), *(each.name for each in self.climates)]
        for language in LANGUAGES:
            for each in english:
                if catalogue(language).pgettext("rulebook", each).lower() == name.lower():
                    return each.lower()
        return None

    def weather_in(self, key: str) -> WeatherTable:
        climate = self.climate(key)
        return climate.applied_to(self.weather) if climate else self.weather

    def race(self, name: str) -> Race | None:
        return next((race for race in self.races if race.name == name), None)

    def casualty(self, roll: int) -> CasualtyRow:
        """A roll that modifiers take past the end of the table counts as its highest."""
        roll = min(roll, max(max(row.rolls) for row in self.casualties))
        return next(row for row in self.casualties if roll in row.rolls)

    def lasting_injury(self, roll: int) -> CasualtyRow:
        return next(row for row in self.lasting_injuries if roll in row.rolls)

    def prayer(self, roll: int) -> Prayer:
        return next(row for row in self.prayers if roll in row.rolls)

    def skill(self, held: str) -> Skill | None:
        """The skill of this name, with or without a parameter."""
        names = (held, base_skill(held))
        return next((skill for name in names for skill in self.skills if skill.name == name), None)

    def random_skill(self, category: str, first_d6: int, second_d6: int) -> Skill | None:
        draw = second_d6 + (6 if first_d6 > 3 else 0)
        return next((s for s in self.skills if (s.category, s.draw) == (category, draw)), None)

    def reminder(self, held: str) -> str:
        return term(self.stored_reminder(held))

    def stored_reminder(self, held: str) -> str:
        skill = self.skill(held)
        return skill.reminder if skill else BORROWED_SKILLS.get(held, "")

    def team_rules_of(self, marks: Collection[str]) -> list[TeamRule]:
        return [rule for rule in self.team_rules if rule.name in marks]

    def spp_for(self, deed: str, marks: Collection[str] = ()) -> int:
        for rule in self.team_rules_of(marks):
            spp = {"casualties": rule.casualty_spp, "touchdowns": rule.touchdown_spp}.get(deed)
            if spp is not None:
                return spp
        return int(getattr(self.career, deed))

    def star(self, name: str) -> Star | None:
        return next((star for star in self.stars if star.name == name), None)

    def with_partner(self, star: Star) -> tuple[Star, ...]:
        return (star, *(other for other in self.stars if other.name == star.partner))

    def star_picks(self, marks: Set[str]) -> list[tuple[Star, ...]]:
        """Each star, or pair, that a team may hire. A ban on one of a pair bans both."""
        partners = {star.partner for star in self.stars}
        picks = (
            self.with_partner(star)
            for star in self.stars
            if star.name not in partners and star.open_to(marks)
        )
        return [pick for pick in picks if not any(star.banned for star in pick)]


def default_rules(edition: EditionName = DEFAULT_EDITION, tables: TableSet = "house") -> Rules:
    return _shipped(edition) if tables == "house" else _with_the_books_tables(edition)


def with_tables(rules: Rules, tables: TableSet) -> Rules:
    """The rules with that set's kick-offs, weather and climates in place of their own."""
    shipped = default_rules(rules.edition, tables)
    swapped = {name: getattr(shipped, name) for name in ("kickoff", "weather", "climates")}
    return replace(rules, tables=tables, **swapped)


@cache
def _with_the_books_tables(edition: EditionName) -> Rules:
    if not EDITIONS[edition].has("book_tables"):
        raise Refusal(
            "The %(edition)s is played with the house rules’ tables only.",
            edition=EDITIONS[edition].title,
        )
    own = tomllib.loads((DATA / "book" / f"{edition}.toml").read_text(encoding="utf-8"))
    return replace(
        _shipped(edition),
        tables="book",
        kickoff=msgspec.convert(own["kickoff"], EventTable),
        weather=msgspec.convert(own["weather"], WeatherTable),
        climates=(),
    )


@cache
def _shipped(edition: EditionName) -> Rules:
    """The house rules, in the edition's words, with the edition's own data laid over them."""
    tables: dict[str, Any] = {"edition": edition}
    for folder, rewords in (("house", EDITIONS[edition].rewords), (edition, {})):
        for file in (DATA / folder).iterdir():
            if file.name.endswith(".toml") and file.name != "words.toml":
                text = file.read_text(encoding="utf-8")
                for word, instead in rewords.items():
                    text = text.replace(word, instead)
                tables = _laid_over(tables, tomllib.loads(text))
    return msgspec.convert(tables, Rules)


def _laid_over(under: Any, over: Any) -> Any:
    if isinstance(under, dict):
        return under | {name: _laid_over(under.get(name), each) for name, each in over.items()}
    if isinstance(under, list):
        return [next((new for new in over if new["rolls"] == row["rolls"]), row) for row in under]
    return over
