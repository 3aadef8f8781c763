"""One form for any part of a rulebook, with the effects inside it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import inspect

from league.core.forms import ReasonField
from league.core.rules.words import gold
from league.pages.rule_editor.blanks import blank
from league.pages.rule_editor.fields import field_by_name, field_for
from league.rulebooks.forms import EditionField, TablesField
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.changes import shown, summary_of
from league.rulebooks.rules.checks import REFERENCES, names_known
from league.rulebooks.rules.files import MOST_FILE_BYTES
from league.rulebooks.rules.labels import KINDS, kind_label, label_of
from league.rulebooks.rules.outline import (
    Path,
    Slot,
    fingerprint,
    in_order,
    listing_of,
    part_at,
    replaced,
    slots_in,
    swapped,
    tag_of,
    without,
)


@dataclass
class Block:
    """The fields of one part, and the lists inside it."""

    name: str
    title: str = ""
    summary: str = ""
    fields: list[forms.BoundField] = field(default_factory=list)
    # Fields that are seldom used, each set under its heading.
    folded: dict[str, list[forms.BoundField]] = field(default_factory=dict)
    groups: list["FieldGroup"] = field(default_factory=list)
    # The value, the face and the spoken name of each.
    buttons: list[tuple[str, str, str]] = field(default_factory=list)


@dataclass
class FieldGroup:
    name: str
    label: str
    add_label: str
    can_add: bool
    blocks: list[Block] = field(default_factory=list)
    kind: forms.BoundField | None = None


def _named(path: Path) -> str:
    return "-".join(map(str, path))


class PartForm(forms.Form):
    """A button named `press` adds, removes or moves an effect, and saves the rest as well."""

    def __init__(self, data: Any, part: Part, rules: Rules, dice: str) -> None:
        super().__init__(data, label_suffix="")
        self.part, self.rules, self.dice, self.known = part, rules, dice, names_known(rules)
        self.words = rules.words
        self.step = self.data.get("press", "")
        # For each button, the list that it changes and how.
        self._steps: dict[str, tuple[Path, Callable[[Any], Any]]] = {}
        self.top = Block("")
        self._lay_out(part, (), self.top)
        if self.step.startswith("remove:"):
            going = self.step.removeprefix("remove:") + "-"
            for name, each in self.fields.items():
                if name.startswith(going):
                    each.required = False
                    each.clean = lambda value: None  # type: ignore[method-assign]

    def edited(self) -> Part:
        part = self._read(self.part, ())
        if self.step in self._steps:
            path, change = self._steps[self.step]
            return replaced(part, path, change(part_at(part, path)))
        return part

    def clean(self) -> None:
        if self.step and self.step not in self._steps:
            raise forms.ValidationError(_("That button no longer applies. Check the form again."))

    @property
    def anchor(self) -> str:
        """Where the page should open after the step."""
        path, _ = self._steps[self.step]
        if self.step.startswith("add:"):
            return _named((*path, len(part_at(self.part, path))))
        return _named(path)

    def _add(self, path: Path, made: forms.Field) -> forms.BoundField:
        self.fields[_named(path)] = made
        return self[_named(path)]

    def _lay_out(self, part: Part, path: Path, block: Block) -> None:
        for slot in slots_in(type(part), self.words):
            value, here = getattr(part, slot.name), (*path, slot.name)
            label = label_of(type(part), slot.name, self.words)
            if slot.holds_entries:
                continue
            if slot.kinds and slot.many:
                block.groups.append(self._group(slot, value, here, label.text))
            elif slot.kinds:
                self._lay_out(value or blank(slot.kinds[0], self.rules), here, block)
                if slot.optional:
                    # A roll-off with no dice is no roll-off.
                    dice = self[_named((*here, "dice"))]
                    dice.help_text, dice.field.required = label.hint, False
                    dice.field.initial = value.dice if value else ""
            elif isinstance(slot.info, inspect.DictType):
                block.folded[f"{label.text}: {shown(slot.name, value, self.words)}"] = [
                    self._add(
                        (*here, index), field_by_name(slot, name, value.get(name), self.known)
                    )
                    for index, name in enumerate(self._names(slot, value))
                ]
            else:
                made = field_for(type(part), slot, value, self.dice, self.known, self.words)
                block.fields.append(self._add(here, made))

    def _names(self, slot: Slot, held: dict[str, Any]) -> list[str]:
        return list(dict.fromkeys([*held, *self.known[REFERENCES[slot.name]]]))

    def _group(self, slot: Slot, parts: tuple[Part, ...], path: Path, label: str) -> FieldGroup:
        listing, name = listing_of(slot.kinds[0]), _named(path)
        group = FieldGroup(name, label, listing.add, can_add=len(parts) < listing.most)
        for index, part in in_order(parts):
            here = (*path, index)
            block = Block(_named(here), listing.noun)
            if tag := tag_of(type(part)):
                block.title, block.summary = (
                    kind_label(tag, self.words),
                    summary_of(part, self.words),
                )
            self._lay_out(part, here, block)
            movable = 0 if listing.order else len(parts)
            self._offer_buttons(block, path, index, movable)
            group.blocks.append(block)
        kinds = {tag_of(kind): kind for kind in slot.kinds if self.words.uses(tag_of(kind))}
        if len(kinds) > 1:
            choices = [(tag, kind_label(tag, self.words)) for tag in KINDS if tag in kinds]
            picker = forms.ChoiceField(label=_("Kind of effect"), choices=choices, required=False)
            group.kind = self._add((*path, "kind"), picker)
        if group.can_add:
            kind = kinds.get(self.data.get(f"{name}-kind", ""), slot.kinds[0])
            self._steps[f"add:{name}"] = path, lambda parts: (*parts, blank(kind, self.rules))
        return group

    def _offer_buttons(self, block: Block, path: Path, index: int, movable: int) -> None:
        arrows = (("up", "↑", _("Move up"), index - 1), ("down", "↓", _("Move down"), index + 1))
        for way, face, spoken, other in arrows:
            if 0 <= other < movable:
                block.buttons.append((f"{way}:{block.name}", face, spoken))
                self._steps[f"{way}:{block.name}"] = path, partial(swapped, one=index, other=other)
        block.buttons.append((f"remove:{block.name}", _("Remove"), _("Remove")))
        self._steps[f"remove:{block.name}"] = path, partial(without, index=index)

    def _read(self, part: Part, path: Path) -> Part:
        values: dict[str, Any] = {}
        for slot in slots_in(type(part), self.words):
            value, here = getattr(part, slot.name), (*path, slot.name)
            if slot.holds_entries:
                continue
            if slot.kinds and slot.many:
                value = tuple(self._read(each, (*here, i)) for i, each in enumerate(value))
            elif slot.kinds:
                wanted = self.cleaned_data[_named((*here, "dice"))]
                value = value or blank(slot.kinds[0], self.rules)
                value = self._read(value, here) if wanted else None
            elif isinstance(slot.info, inspect.DictType):
                names = enumerate(self._names(slot, value))
                typed = {name: self.cleaned_data[_named((*here, i))] for i, name in names}
                value = {name: each for name, each in typed.items() if each is not None}
            else:
                value = self.cleaned_data[_named(here)]
            values[slot.name] = None if slot.optional and value == "" else value
        return msgspec.structs.replace(part, **values)


class SeenForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput, max_length=64)


class EditionForm(forms.Form):
    def __init__(self, data: Any, edition: str) -> None:
        super().__init__(data, label_suffix="")
        self.fields["edition"] = EditionField(edition)


class TablesForm(SeenForm):
    def __init__(self, data: Any, rules: Rules) -> None:
        super().__init__(data, label_suffix="", initial={"seen": fingerprint(rules)})
        self.fields["tables"] = TablesField(rules.tables)


class LoadForm(SeenForm):
    file = forms.FileField(
        label=gettext_lazy("Rulebook file"),
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )

    def __init__(self, data: Any, files: Any) -> None:
        super().__init__(data, files)
        hint = _("The .json file from “Download” on a league's rules page, up to %(size)s kB.")
        self.fields["file"].help_text = hint % {"size": gold(MOST_FILE_BYTES // 1000)}


class PublishForm(SeenForm):
    over = forms.IntegerField(widget=forms.HiddenInput)
    reason = ReasonField(label=gettext_lazy("Why are the rules changing?"))

    def __init__(self, data: Any, stale: bool) -> None:
        super().__init__(data)
        if stale:
            self.fields["take_back"] = forms.BooleanField(
                label=_("Undo what was published after this draft began"),
                error_messages={"required": _("Tick this to continue, or discard the draft.")},
            )
