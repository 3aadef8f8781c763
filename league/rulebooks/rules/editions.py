"""The editions of the base game: what each calls things, and how it writes a player's stats."""

import tomllib
from importlib.resources import files
from string import Template
from typing import Literal, TypeAlias, cast, get_args

import msgspec

from league.core.rules.terms import term
from league.core.rules.translation import gettext as _
from league.rulebooks.rules.base import Category, Part, StatName
from league.rulebooks.rules.features import Feature, feature_needed_by

EditionName: TypeAlias = Literal["crp", "bb2025"]
DEFAULT_EDITION: EditionName = "crp"
DATA = files("league.rulebooks") / "data"


class StatRule(Part, frozen=True):
    english_short: str = msgspec.field(name="short")
    english_name: str = msgspec.field(name="name")
    lowest: int
    highest: int
    suffix: str = ""
    # What an improvement adds to the figure.
    better: Literal[1, -1] = 1

    @property
    def short(self) -> str:
        return term(self.english_short)

    @property
    def name(self) -> str:
        return term(self.english_name)

    def write(self, figure: int | None) -> str:
        return f"{figure}{self.suffix}" if figure else "–"


class _Translated:
    """One of an edition's `english` words, in the active language."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, words: "Words", owner: type) -> str:
        return term(words.english[self.name])


class Words(Part, frozen=True):
    """An edition's terms, stats and features, none of which a league can edit."""

    title = _Translated()
    # The sentence by which a coach knows their edition.
    pitch = _Translated()
    fans = _Translated()
    # One of them.
    fan = _Translated()
    fans_short = _Translated()
    value = _Translated()
    value_short = _Translated()
    normal = _Translated()
    double = _Translated()
    improvement = _Translated()
    overtime = _Translated()
    exert = _Translated()

    english: dict[str, str]
    loner: str
    gold_step: int
    # Prices, treasuries and prizes are whole numbers of this.
    smallest_coin: int
    casualty_dice: str
    # In the order in which they are printed.
    stats: dict[StatName, StatRule]
    features: frozenset[Feature]
    # The keywords that say what a player does, and not what he is.
    roles: tuple[str, ...] = ()
    rewords: dict[str, str] = {}
    labels: dict[str, str] = {}

    def has(self, feature: Feature) -> bool:
        return feature in self.features

    def uses(self, name: str) -> bool:
        """Whether the edition has the feature that this field, choice or account needs."""
        feature = feature_needed_by(name)
        return feature is None or self.has(feature)

    @property
    def categories(self) -> tuple[Category, ...]:
        return tuple(filter(self.uses, get_args(Category)))

    def stat(self, name: str) -> StatRule:
        return self.stats[cast(StatName, name)]

    @property
    def key(self) -> str:
        """What the stats' letters stand for."""
        pairs = ({"letters": each.short, "name": each.name} for each in self.stats.values())
        return ", ".join(_("%(letters)s: %(name)s") % pair for pair in pairs) + "."

    def profile(self, player: object) -> list[tuple[StatRule, str]]:
        """The stats of a player, a position or a star, as they are written."""
        return [(rule, rule.write(getattr(player, stat))) for stat, rule in self.stats.items()]

    def profile_line(self, player: object) -> str:
        return ", ".join(f"{rule.short} {figure}" for rule, figure in self.profile(player))

    def fill(self, text: str) -> str:
        """The text, with this edition's word for each placeholder such as $fans."""
        if "$" not in text:
            return text
        return Template(text).substitute({name: term(word) for name, word in self.english.items()})


EDITIONS: dict[EditionName, Words] = {
    name: msgspec.convert(tomllib.loads((DATA / name / "words.toml").read_text("utf-8")), Words)
    for name in get_args(EditionName)
}
