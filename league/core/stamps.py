"""A form carries a stamp of what its page showed, and is not saved if that has changed."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeAlias, TypeVar

from django.core.exceptions import BadRequest
from django.core.signing import BadSignature, Signer
from django.db.models import Model
from django.forms import BaseForm, Field
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.core.languages import current_speech
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold

M = TypeVar("M", bound=Model)

# Each thing that a page showed, under the label by which its reader knows it.
Shown: TypeAlias = Mapping[str, object]


# The entry of a stamp that says which language the others are in. No label is empty.
_LANGUAGE = ""


class OutOfDate(Refusal):
    """What a form showed has changed. The page that says so has a new stamp, and can be sent."""


@dataclass
class Stamp:
    # What the reply shows, and what the page that sent this request showed.
    shows: dict[str, str]
    showed: dict[str, str]
    look_again: Callable[[], Shown]
    # Whether a change that the same form made counts too, as when it is sent again after Back.
    strict: bool = False

    @property
    def signed(self) -> str:
        return sign_stamp(self.shows)

    def refuse_if_changed(self) -> None:
        now = _in_words(self.look_again())
        # In another language no label would match, and a change would pass unseen.
        if self.showed.get(_LANGUAGE, now[_LANGUAGE]) != now[_LANGUAGE]:
            raise OutOfDate(
                "Nothing was saved, because the language has changed since you opened the page. "
                "Check it, and send it again."
            )
        changes = [
            _("%(label)s: was %(was)s, now %(now)s.")
            % {"label": label, "was": was, "now": now[label]}
            for label, was in self.showed.items()
            if now.get(label, was) != was
        ]
        if changes:
            raise OutOfDate(
                "Nothing was saved, because this has changed since you opened the page. "
                "%(changes)s Check it, and send it again if it is still right.",
                changes=" ".join(changes),
            )


def stamp(
    request: HttpRequest, row: M, look: Callable[[M], Shown], *, ignoring: Collection[str] = ()
) -> Stamp:
    """`look` tells what the page shows of `row`. Call this in the page's view and in its forms'.

    `{% once %}` then writes the stamp, and every action of the request checks it under the lock.
    """
    showed = {label: was for label, was in _carried(request).items() if label not in ignoring}
    made = Stamp(
        _in_words(look(row)), showed, lambda: look(type(row)._default_manager.get(pk=row.pk))
    )
    request.__dict__["stamp"] = made
    return made


def stamp_fields(
    request: HttpRequest,
    row: M,
    form: BaseForm,
    values: Callable[[M], Shown] | None = None,
    also: Callable[[M], Shown] = lambda row: {},
) -> Stamp:
    """Stamp a form that edits `row`. `values` are by field: by default, the row's of those names.

    A field with a hidden initial value saves nothing if it is left alone, and is then not checked.
    """

    def look(row: M) -> Shown:
        held = values(row) if values else {n: getattr(row, n, None) for n in form.initial}
        shown = {str(f.label): _as_offered(f.field, held[f.name]) for f in form if f.name in held}
        return {**also(row), **shown}

    merged = (f for f in form if f.field.show_hidden_initial and f.name not in form.changed_data)
    return stamp(request, row, look, ignoring=[str(field.label) for field in merged])


def stamp_of(request: HttpRequest | None) -> Stamp | None:
    return getattr(request, "stamp", None)


def sign_stamp(shows: dict[str, str]) -> str:
    return _signer().sign_object(shows, compress=True)


def _signer() -> Signer:
    return Signer(salt="turfwar.stamp")


def _carried(request: HttpRequest) -> dict[str, str]:
    """What the page that sent this request showed."""
    if request.method != "POST":
        return {}
    try:
        return dict(_signer().unsign_object(request.POST.get("stamp", "")))
    except BadSignature:
        raise BadRequest(_("The form is incomplete or damaged. Load the page again.")) from None


def _as_offered(field: Field, value: Any) -> object:
    choices = getattr(field, "choices", None)
    return dict(choices).get(value, value) if isinstance(choices, list) and value else value


def _in_words(facts: Shown) -> dict[str, str]:
    words = {str(label): _word(value) for label, value in facts.items()}
    return words | {_LANGUAGE: " ".join(map(str, current_speech()))}


def _word(value: object) -> str:
    match value:
        case bool():
            return _("yes") if value else _("no")
        case int():
            return gold(value)
        case date():
            return date_format(value, "DATE_FORMAT")
    return str(value or pgettext("no value", "none"))
