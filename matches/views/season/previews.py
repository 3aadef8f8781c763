"""A form that is saved only as it was last previewed."""

import hashlib
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.forms import BaseForm
from django.http import HttpResponse

from league.core.acting import Act
from league.core.web import LeagueRequest, form_page, submit

T = TypeVar("T")


class Previewed(Generic[T]):
    """`do` is the action, and `look` reads what the template is to show of its outcome."""

    def __init__(
        self,
        request: LeagueRequest,
        form: BaseForm,
        do: Callable[[Act], T],
        look: Callable[[T], dict[str, Any]],
    ) -> None:
        self.request, self.form, self.do, self.look = request, form, do, look
        self.seen: dict[str, Any] = {}
        typed = [str(field.value() or "") for field in form]
        self.digest = hashlib.sha256(ascii(typed).encode()).hexdigest()

    def saved(self) -> bool:
        """Save if the button that was pressed came with a preview of these very values."""
        if self.request.POST.get("save") == self.digest:
            return submit(self.request, self.form, self.do)
        # With nothing seen, the key was that of a form which has since been saved.
        return submit(self.request, self.form, self._preview) and not self.seen

    def _preview(self, act: Act) -> None:
        with act.preview():
            self.seen = {"digest": self.digest, **self.look(self.do(act))}

    def page(self, title: str, button: str, template: str, **context: object) -> HttpResponse:
        context |= {"preview": self.seen, "changed": "save" in self.request.POST}
        return form_page(self.request, self.form, title, button, template, **context)
