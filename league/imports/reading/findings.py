"""What a person may choose about a file, and what there is to tell them about it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.core.rules.translation import ngettext
from league.core.rules.words import gold, listed


@dataclass(frozen=True)
class Choices:
    """Answers given in the browser or as options. What is empty is worked out from the file."""

    encoding: str = ""
    separator: str = ""
    sheet: str = ""
    # Column letter to field; "ignore" leaves a column out.
    columns: dict[str, str] = field(default_factory=dict)
    dates: str = ""
    year: str = ""
    scores: str = ""
    money: str = ""
    race: str = ""
    name: str = ""
    season: str = ""
    when: str = ""
    differing: str = ""
    # The day, written 2026-03-14, at whose end opening values hold.
    date: str = ""
    # A name in the file to the name of a team in the league.
    teams: dict[str, str] = field(default_factory=dict)


@dataclass
class ImportQuestion:
    """Something that can be read more than one way. `option` names a field of `Choices`."""

    option: str
    text: str
    answers: Mapping[str, str]


@dataclass
class Findings:
    """Problems and open questions stop an import. Notes say what was assumed or left out."""

    problems: list[str] = field(default_factory=list)
    questions: dict[str, ImportQuestion] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # What is probably a slip, and is saved all the same.
    warnings: list[str] = field(default_factory=list)

    @property
    def stops(self) -> bool:
        return bool(self.problems or self.questions)

    def problem(self, where: str, text: str) -> None:
        self.problems.append(_placed(where, text))

    def note(self, where: str, text: str) -> None:
        self.notes.append(_placed(where, text))

    def ask(self, option: str, where: str, text: str, answers: Mapping[str, str]) -> None:
        """One answer settles every cell of a kind, so only the first of them is asked about."""
        self.questions.setdefault(option, ImportQuestion(option, _placed(where, text), answers))

    @contextmanager
    def at(self, where: str) -> Iterator[None]:
        """A refusal inside becomes a problem of this place, and reading goes on."""
        try:
            yield
        except Refusal as refusal:
            self.problem(where, str(refusal))


def _placed(where: str, text: str) -> str:
    return f"{where}: {text}" if where else text


def quoted(text: str) -> str:
    return _("“%(text)s”") % {"text": text if len(text) <= 70 else f"{text[:60]}…"}


def some(items: list[str], most: int = 8) -> str:
    if (more := len(items) - most) <= 0:
        return listed(items)
    text = ngettext("%(items)s and %(count)s more", "%(items)s and %(count)s more", more)
    return text % {"items": ", ".join(items[:most]), "count": gold(more)}
