from dataclasses import dataclass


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

    @property
    def links(self) -> list[tuple[str, str]]:
        return [(self.button, self.url), *self.others]
