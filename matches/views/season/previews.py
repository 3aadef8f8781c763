"""The page of a season's form that is previewed before it is saved."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.forms import BaseForm
from django.http import HttpResponse

from league.core.acting import Act
from league.core.web.access import LeagueRequest
from league.core.web.previews import Preview
from league.core.web.submitting import form_page
from matches.queries.losses import contributions, gone

T = TypeVar("T")


class Previewed(Preview[dict[str, Any]]):
    """`do` is the action, and `look` reads what the template is to show of its outcome."""

    def __init__(
        self,
        request: LeagueRequest,
        form: BaseForm,
        do: Callable[[Act], T],
        look: Callable[[T], dict[str, Any]],
    ) -> None:
        # Not every field shows in the outcome, and a changed one is previewed all the same.
        typed = [str(field.value() or "") for field in form]

        def work(act: Act) -> dict[str, Any]:
            before = contributions(act.league)
            shown = look(do(act))
            return {"typed": typed, "losses": gone(before, contributions(act.league)), **shown}

        super().__init__(request, form, work, "save")

    def page(self, title: str, button: str, template: str, **context: object) -> HttpResponse:
        preview = self.outcome and {**self.outcome, "digest": self.digest}
        context |= {"preview": preview, "changed": bool(self.agreed)}
        return form_page(self.request, self.form, title, button, template, **context)
