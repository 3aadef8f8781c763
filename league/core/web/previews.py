"""What was previewed is saved only if its outcome is still the same."""

from collections.abc import Callable
from typing import Generic, TypeVar

from django.forms import BaseForm

from league.core.acting import Act, digest_of, keep_if_agreed
from league.core.web.access import LeagueRequest
from league.core.web.submitting import submit

T = TypeVar("T")


class Preview(Generic[T]):
    """`work` runs the real action, and returns all that the page is to show of its outcome.

    The page's saving button is called `button`, and has `digest` as its value.
    """

    def __init__(
        self, request: LeagueRequest, form: BaseForm, work: Callable[[Act], T], button: str
    ) -> None:
        self.request, self.form, self.work = request, form, work
        self.agreed = request.POST.get(button, "")
        self.outcome: T | None = None

    def saved(self) -> bool:
        """If not, and the form has no errors, `outcome` is what would happen now."""
        return submit(self.request, self.form, self._try) and self.outcome is None

    def _try(self, act: Act) -> None:
        self.outcome = keep_if_agreed(act, self.work, self.agreed)

    @property
    def digest(self) -> str:
        return digest_of(self.outcome)
