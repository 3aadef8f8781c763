"""Turning what a phone posted into a step. The rules decide whether the step is legal."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_args

import msgspec
from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from league.core.forms import GoldField, LineField
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.base import INJURY_CAUSES
from league.rulebooks.rules.book import Rules
from matches.rules.log import steps
from matches.rules.log.marks import Awards
from matches.rules.sides import SIDES, Side, by_side, other

T = TypeVar("T")
# For stars who are typed in, and for mercenaries.
STAR_ROWS, MERCENARY_ROWS = 2, 3
_SMALL = 1_000_000


class PostedFields:
    """Reads single fields, and refuses a bad one by the name that a coach knows it by."""

    def __init__(self, data: QueryDict) -> None:
        self.data = data

    def _clean(self, field: forms.Field, value: object, label: str) -> Any:
        try:
            return field.clean(value)
        except ValidationError as error:
            if error.error_list[0].code == "required":
                raise Refusal(f"Pick {label}.") from None
            raise Refusal(f"{label.capitalize()}: {error.messages[0][:120]}") from None

    def _whole(self, value: object, label: str, required: bool) -> Any:
        field = forms.IntegerField(min_value=-_SMALL, max_value=_SMALL, required=required)
        return self._clean(field, value, label)

    def number(self, name: str, label: str) -> int:
        return int(self._whole(self.data.get(name), label, True))

    def optional(self, name: str, label: str) -> int | None:
        return cast(int | None, self._whole(self.data.get(name), label, False))

    def numbers(self, name: str, label: str) -> tuple[int, ...]:
        return tuple(self._whole(value, label, True) for value in self.data.getlist(name))

    def gold(self, name: str, label: str) -> int:
        return int(self._clean(GoldField(required=False), self.data.get(name), label) or 0)

    def text(self, name: str, label: str, longest: int = 60) -> str:
        return str(
            self._clean(LineField(required=False, max_length=longest), self.data.get(name), label)
        )

    def flag(self, name: str) -> bool:
        return bool(self.data.get(name))

    def one_of(self, name: str, label: str, options: tuple[T, ...], default: T | None = None) -> T:
        value = self.data.get(name) or default
        if value not in options:
            raise Refusal(f"Pick {label}.")
        return value

    def side(self, name: str = "side") -> Side:
        return self.one_of(name, "the team", SIDES)

    def kicking(self) -> Side | None:
        return self.side("kicking") if self.flag("kicking") else None

    def person(self, name: str, label: str) -> tuple[Side, int]:
        """The side and serial picked from a list of both teams, whose values read "home:7"."""
        side, _, serial = self.data.get(name, "").partition(":")
        if side not in SIDES:
            raise Refusal(f"Pick {label}.")
        return side, self._whole(serial, label, True)


def order_fields(rules: Rules) -> list[str]:
    names = [
        *("petty_cash", "journeymen", *(f"induce:{each.name}" for each in rules.inducements)),
        *(f"hire:{each.name}" for each in rules.stars),
        *(f"star{row}{part}" for row in range(STAR_ROWS) for part in ("", "_price")),
        *(f"mercenary{row}{part}" for row in range(MERCENARY_ROWS) for part in ("", "_skill")),
    ]
    return [f"{side}_{name}" for side in SIDES for name in names]


def typed_orders(data: QueryDict, rules: Rules) -> dict[str, str]:
    """The order fields that this phone has changed; all of them if it runs no script."""
    fields = [field for field in order_fields(rules) if field in data]
    if touched := data.get("touched"):
        try:
            named = msgspec.json.decode(touched, type=set[str])
        except msgspec.DecodeError:
            raise Refusal("The form is damaged. Load the page again.") from None
        fields = [field for field in fields if field in named]
    return {field: PostedFields(data).text(field, "an inducement") for field in fields}


def _counts(posted: PostedFields, prefix: str) -> dict[str, int]:
    names = (name.removeprefix(prefix) for name in posted.data if name.startswith(prefix))
    counts = {name[:60]: posted.optional(prefix + name, "the number ordered") for name in names}
    return {name: count for name, count in counts.items() if count}


def order_of(posted: PostedFields, side: Side) -> steps.Order:
    stars = []
    for name, count in _counts(posted, f"{side}_hire:").items():
        if count != 1:
            raise Refusal(f"There is only one {name} to hire.")
        stars.append(steps.Guest(name))
    for row in range(STAR_ROWS):
        name = posted.text(f"{side}_star{row}", "a star player's name")
        price = posted.gold(f"{side}_star{row}_price", "a star player's price")
        if price and not name:
            raise Refusal("A star player needs both a name and a price.")
        if name:
            stars.append(steps.Guest(name, price))
    mercenaries = [
        steps.Guest(position=position, skill=posted.text(f"{side}_mercenary{row}_skill", "a skill"))
        for row in range(MERCENARY_ROWS)
        if (position := posted.text(f"{side}_mercenary{row}", "a mercenary"))
    ]
    return steps.Order(
        posted.gold(f"{side}_petty_cash", "petty cash"),
        _counts(posted, f"{side}_induce:"),
        tuple(stars),
        tuple(mercenaries),
        posted.text(f"{side}_journeymen", "the journeymen's position"),
    )


def _start(posted: PostedFields) -> steps.Step:
    venue: Any = posted.one_of("venue", "the ground", ("due", "next", "borrowed"), "due")
    orders = by_side(lambda side: order_of(posted, side))
    return steps.Start(posted.kicking(), orders, venue, gate=not posted.flag("skip_gate"))


def _touchdown(posted: PostedFields) -> steps.Step:
    theirs = posted.flag("their_turn")
    turn = posted.number("their_turn" if theirs else "turn", "the turn")
    return steps.Touchdown(posted.side(), turn, posted.optional("scorer", "the scorer"), theirs)


def _feat(posted: PostedFields) -> steps.Step:
    deed: Any = posted.one_of("deed", "the deed", get_args(steps.FeatKind))
    if deed == "touchdowns" and posted.data.get("player") in SIDES:
        return steps.Feat(posted.side("player"), deed)
    side, player = posted.person("player", "the player")
    return steps.Feat(side, deed, player)


def _injury(posted: PostedFields) -> steps.Step:
    side, victim = posted.person("victim", "who was hurt")
    cause = posted.one_of("cause", "the cause", tuple(INJURY_CAUSES), "block")
    by = posted.optional(f"by_{other(side)}", "who did it")
    if (roll := posted.optional("roll", "the casualty roll")) is not None:
        lasting = posted.optional("lasting", "the roll for the lasting injury")
        return steps.Injury(side, victim, "casualty", cause, by, roll, lasting)
    outcome = posted.one_of("outcome", "the result", get_args(steps.InjuryOutcome))
    return steps.Injury(side, victim, outcome, cause, by)


def _aftermath(posted: PostedFields) -> steps.Step:
    def awards(side: Side) -> Awards:
        nominees = posted.numbers(f"nominees_{side}", "a player")
        return Awards(nominees=nominees, stalled=side in posted.data.getlist("stalled"))

    return steps.Aftermath(given=by_side(awards))


def _markers(posted: PostedFields) -> steps.Step:
    return steps.SetMarkers(by_side(lambda side: posted.number(side, "a turn marker")))


def _suspend(posted: PostedFields) -> steps.Step:
    how: Any = posted.one_of("how", "adjourn or abandon", ("adjourned", "abandoned"))
    return steps.Suspend(how)


STEPS: dict[str, Callable[[PostedFields], steps.Step]] = {
    "weather": lambda posted: steps.RollWeather(),
    "start": _start,
    "kickoff": lambda posted: steps.KickOff(),
    "prepare": lambda posted: steps.Prepare(),
    "touchdown": _touchdown,
    "walkover": lambda posted: steps.Walkover(posted.side()),
    "end_half": lambda posted: steps.EndHalf(),
    "overtime": lambda posted: steps.Overtime(posted.kicking()),
    "whistle": lambda posted: steps.Whistle(posted.flag("forced"), posted.flag("declines_gift")),
    "concede": lambda posted: steps.Concede(
        posted.side(), posted.flag("too_few"), posted.flag("declines_gift")
    ),
    "suspend": _suspend,
    "resume": lambda posted: steps.Resume(),
    "aftermath": _aftermath,
    "feat": _feat,
    "injury": _injury,
    "send_off": lambda posted: steps.SendOff(*posted.person("player", "the player")),
    "spend_reroll": lambda posted: steps.SpendReroll(posted.side()),
    "set_markers": _markers,
    "set_line_up": lambda posted: steps.SetLineUp(
        posted.side(), posted.numbers("players", "the players")
    ),
    "draw_card": lambda posted: steps.DrawCard(posted.side()),
    "spend": lambda posted: steps.Spend(
        posted.side(), posted.text("name", "the inducement", 100), posted.text("called", "its name")
    ),
    "recall": lambda posted: steps.Recall(*posted.person("player", "the player")),
}
