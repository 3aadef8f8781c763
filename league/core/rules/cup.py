"""The one path by which a rule gets a roll, a coach's choice or a random draw.

A rule asks the cup. The answer is one already given, or comes from the cup's random source, or
else the rule stops with `Need`. It is then run again from the top with one more answer.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, TypeAlias

from msgspec import Struct

from league.core.rules.dice import parse_dice
from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _

# A total, the value of an option, or those of a draw; "" in a draw is a place still to fill.
Value: TypeAlias = int | str | tuple[str, ...]
AnswerSource: TypeAlias = Literal["rolled", "typed", "chosen"]


class Option(Struct, frozen=True):
    value: str
    label: str


def yes_or_no() -> tuple[Option, Option]:
    return Option("yes", _("Yes")), Option("no", _("No"))


class Question(Struct, frozen=True):
    kind: Literal["roll", "choice", "draw"]
    key: str
    label: str
    dice: str = ""
    # The first option of a choice is its default.
    options: tuple[Option, ...] = ()
    count: int = 1

    @property
    def suggested(self) -> Option | None:
        """A choice's default, unless it only declines: nobody is urged to let a player die."""
        return self.options[0] if self.kind == "choice" and self.options[0].value != "no" else None


class Answer(Struct, frozen=True, omit_defaults=True):
    key: str
    value: Value
    source: AnswerSource
    label: str = ""
    dice: str = ""
    # What a choice or a draw came to, in words.
    shown: str = ""


class Need(Exception):
    """The rule cannot go on until somebody answers the question."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.key)
        self.question = question


def typed(values: Mapping[str, Value]) -> list[Answer]:
    return [Answer(key, value, "typed") for key, value in values.items()]


class Cup:
    def __init__(
        self,
        given: Sequence[Answer] = (),
        random: Random | None = None,
        *,
        take_defaults: bool = False,
    ) -> None:
        """Without a random source every roll and draw must be given, or it raises `Need`."""
        self._given = {answer.key: answer for answer in given}
        self._random = random
        self._take_defaults = take_defaults
        self.used: list[Answer] = []

    @property
    def unused(self) -> tuple[Answer, ...]:
        """The answers that were given and not asked for."""
        used = {answer.key for answer in self.used}
        return tuple(answer for key, answer in self._given.items() if key not in used)

    @property
    def all_typed(self) -> bool:
        return all(answer.source == "typed" for answer in self.used)

    @property
    def whose_dice(self) -> str:
        """The words that end a sentence about the rolls, saying whose dice they were."""
        whose = _("real dice") if self.all_typed else _("rolled here")
        return f" ({whose})" if self.used else ""

    def roll(self, key: str, dice: str, label: str) -> int:
        parsed = parse_dice(dice)
        source: AnswerSource = "rolled"
        if given := self._given.get(key):
            total, source = parsed.check(given.value), given.source
        elif self._random:
            total = parsed.roll(self._random)
        else:
            raise Need(Question("roll", key, label, dice=parsed.name))
        self.used.append(Answer(key, total, source, label, parsed.name))
        return total

    def choose(self, key: str, label: str, options: Sequence[Option]) -> str:
        if len(options) == 1:
            return options[0].value
        if given := self._given.get(key):
            picked = next((option for option in options if option.value == given.value), None)
            if picked is None:
                raise Refusal("That is not one of the answers to “%(question)s”", question=label)
        elif self._take_defaults:
            picked = options[0]
        else:
            raise Need(Question("choice", key, label, options=tuple(options)))
        self.used.append(Answer(key, picked.value, "chosen", label, shown=picked.label))
        return picked.value

    def may(self, key: str, label: str) -> bool:
        return self.choose(key, label, yes_or_no()) == "yes"

    def draw(
        self,
        key: str,
        label: str,
        options: Sequence[Option],
        count: int = 1,
        others: Sequence[Option] = (),
    ) -> list[str]:
        """`count` different options at random, or all of them if there are too few.

        A coach who drew at the table may also name `others`.
        """
        offered = (*options, *others)
        labels = {option.value: option.label for option in offered}
        count = min(count, len(options))
        given = self._given.get(key)
        if count == len(options) and not given:
            drawn = [option.value for option in options]
        else:
            drawn = self._named(given, labels, count) if given else [""] * count
        if "" in drawn:
            if not self._random:
                raise Need(Question("draw", key, label, options=offered, count=count))
            left = [option.value for option in options if option.value not in drawn]
            fresh = self._random.sample(left, drawn.count(""))
            drawn = [value or fresh.pop() for value in drawn]
        if drawn:
            shown = ", ".join(labels[value] for value in drawn)
            source = given.source if given else "rolled"
            self.used.append(Answer(key, tuple(drawn), source, label, shown=shown))
        return drawn

    @staticmethod
    def _named(given: Answer, labels: Mapping[str, str], count: int) -> list[str]:
        values = list(given.value) if isinstance(given.value, tuple) else [str(given.value)]
        if given.shown:
            # It fitted when it was drawn. One whom a correction has removed leaves his place open.
            values = [value if value in labels else "" for value in values]
        if "" in values:
            values += [""] * (count - len(values))
        while len(values) > count and "" in values:
            values.remove("")
        named = [value for value in values if value]
        if len(values) != count or len(set(named)) != len(named) or not set(named) <= set(labels):
            raise Refusal("Pick exactly %(count)s from the list.", count=count)
        return values
