"""The form field for each plain value of a rulebook, chosen by its type."""

from typing import Any

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import NODEFAULT, inspect

from league.core.forms import LineField
from league.core.rules.dice import parse_dice
from league.core.rules.names import can_be_shown
from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.changes import shown
from league.rulebooks.rules.checks import REFERENCES, holds_dice
from league.rulebooks.rules.editions import Words
from league.rulebooks.rules.labels import choice_label, label_of, mark_name
from league.rulebooks.rules.outline import Slot
from league.rulebooks.rules.rolls import read_rolls, write_rolls

# A longer list of tick boxes is folded away behind what is ticked.
_MOST_UNFOLDED = 8


class WordsField(LineField):
    def validate(self, value: str) -> None:
        super().validate(value)
        if not can_be_shown(value):
            raise forms.ValidationError(_("This holds a character that cannot be shown."))


class DiceField(WordsField):
    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return parse_dice(text).name if text else ""
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class RollsField(WordsField):
    def __init__(self, dice: str, **options: Any) -> None:
        super().__init__(max_length=3000, **options)
        self.dice = dice
        self.initial = write_rolls(self.initial, dice)
        self.help_text = _("Rolled on %(dice)s.") % {"dice": dice} + f" {self.help_text}"

    def clean(self, value: Any) -> tuple[int, ...]:
        try:
            return read_rolls(super().clean(value), self.dice)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


class NamesField(WordsField):
    """Names of the league's own making, with commas between."""

    def __init__(self, most_letters: int, **options: Any) -> None:
        super().__init__(max_length=1000, **options | {"required": False})
        self.most_letters, self.initial, self.wide = most_letters, ", ".join(self.initial), True

    def clean(self, value: Any) -> tuple[str, ...]:
        names = tuple(filter(None, map(str.strip, super().clean(value).split(","))))
        if any(len(name) > self.most_letters for name in names):
            text = _("Each name may have %(most)s letters at most.")
            raise forms.ValidationError(text % {"most": self.most_letters})
        return names


class TicksField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def clean(self, value: Any) -> tuple[str, ...]:
        """What stays ticked keeps its order, so that saving alone changes nothing."""
        ticked = super().clean(value)
        return tuple(each for each in dict.fromkeys([*self.initial, *ticked]) if each in ticked)


def field_for(
    kind: type[Part], slot: Slot, value: Any, dice: str, known: dict[str, list[str]], words: Words
) -> Any:
    label = label_of(kind, slot.name, words)
    may_be_empty = slot.optional or slot.default == "" or _may_be_blank(slot)
    options: dict[str, Any] = {
        "label": label.text,
        "help_text": label.hint,
        "initial": value,
        "required": not may_be_empty,
    }
    if slot.name == "rolls":
        return RollsField(dice, **options)
    if choices := _choices(slot, value, known, words):
        return _choice_field(slot, choices, options, words)
    if isinstance(slot.info, inspect.BoolType):
        return _yes_or_no(slot, options)
    if isinstance(slot.info, inspect.IntType):
        stat = next((rule for name, rule in words.stats.items() if name == slot.name), None)
        least, most = (stat.lowest, stat.highest) if stat else (slot.info.ge, slot.info.le)
        if stat and stat.suffix:
            example = _("Type 3 for %(stat)s.") % {"stat": stat.write(3)}
            options["help_text"] = f"{example} {label.hint}".strip()
        return forms.IntegerField(min_value=least, max_value=most, **options)
    return _text_field(slot, options)


def field_by_name(slot: Slot, name: str, value: Any, known: dict[str, list[str]]) -> forms.Field:
    """The input for one name of a field that holds a value for each, such as a race's cost."""
    assert isinstance(slot.info, inspect.DictType)
    held = slot.info.value_type
    options = {"label": mark_name(name), "initial": value, "required": False}
    if isinstance(held, inspect.IntType):
        return forms.IntegerField(min_value=held.ge, max_value=held.le, **options)
    choices = [(rule, term(rule)) for rule in dict.fromkeys([*known["team rule"], value]) if rule]
    none = ("", pgettext("no choice", "None"))
    return forms.TypedChoiceField(choices=[none, *choices], empty_value=None, **options)


def _may_be_blank(slot: Slot) -> bool:
    """A choice of name that can be left open."""
    is_text = isinstance(slot.info, inspect.StrType)
    return is_text and slot.name in REFERENCES and not getattr(slot.info, "min_length", 0)


def _choices(
    slot: Slot, value: Any, known: dict[str, list[str]], words: Words
) -> list[tuple[str, str]]:
    if isinstance(slot.info, inspect.LiteralType):
        literals = filter(words.uses, slot.literals)
        return [(name, choice_label(slot.name, name, words)) for name in literals]
    if not (sort := REFERENCES.get(slot.name)):
        return []
    # One that the draft no longer has is still offered, so that it can be seen and unticked.
    names = dict.fromkeys([*known[sort], *(value if slot.many else [value])])
    choices = [(name, choice_label(slot.name, name, words)) for name in names if name]
    if sort == "skill":
        choices.sort(key=lambda choice: slugify(choice[1]))
    return choices or [("", _("There are none"))]


def _choice_field(
    slot: Slot, choices: list[tuple[str, str]], options: dict[str, Any], words: Words
) -> Any:
    if not slot.many:
        empty = pgettext("no choice", "None") if slot.optional else pgettext("no choice", "Any")
        none = [] if options["required"] else [("", empty)]
        return forms.ChoiceField(choices=none + choices, **options)
    options["required"] = slot.default is NODEFAULT
    field: Any = TicksField(choices=choices, **options)
    field.wide = True
    if len(choices) > _MOST_UNFOLDED:
        field.summary = shown(slot.name, options["initial"], words)
    return field


def _yes_or_no(slot: Slot, options: dict[str, Any]) -> Any:
    options["required"] = False
    if slot.optional:
        choices = [("unknown", _("Either")), ("true", _("Yes")), ("false", _("No"))]
        field: Any = forms.NullBooleanField(**options)
        field.widget.choices = choices
    else:
        field = forms.BooleanField(**options)
    field.wide = True
    return field


def _text_field(slot: Slot, options: dict[str, Any]) -> Any:
    assert isinstance(slot.info, inspect.StrType) and slot.info.max_length
    most = slot.info.max_length
    if slot.many:
        return NamesField(most, **options)
    if holds_dice(slot):
        plain = forms.TextInput({"autocapitalize": "none", "autocomplete": "off"})
        return DiceField(max_length=most, widget=plain, **options)
    long = most > 100
    widget = forms.Textarea({"rows": 2}) if long else None
    field: Any = WordsField(max_length=most, widget=widget, **options)
    field.wide = long or slot.name == "name"
    return field
