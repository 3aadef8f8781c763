from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class TodoItem:
    """Something that is waiting for a coach or the commissioner. It is derived, never stored."""

    kind: str
    words: str
    # The page on which it is done, and the words of the button that leads there.
    url: str = ""
    button: str = ""
    # Further buttons: the words and the address of each.
    others: tuple[tuple[str, str], ...] = ()
    # Whom it concerns, where the words do not say.
    title: str = ""
    # For a result that can be confirmed on the spot: "match:last event seen".
    result: str = ""

    # Programs index and unpack an item as the tuple that it was in 1.0.0.
    _fields: ClassVar[tuple[str, ...]] = ("kind", "words", "url", "button")

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(getattr(self, name) for name in self._fields)[index]

    @property
    def links(self) -> list[tuple[str, str]]:
        return [(self.button, self.url), *self.others]
