"""The parts of the front page and the dashboard, each rendered again only when it may differ."""

from collections.abc import Callable, Mapping

from django.template.loader import render_to_string

from matches.queries.play.pulse import Pulse


class Parts(Pulse):
    def part(
        self, name: str, stamp: object, context: Callable[[], Mapping[str, object]], of: int = 0
    ) -> str:
        """The template `pages/NAME.html`. `of` is the reader, if the part is their own."""

        def render() -> str:
            return render_to_string(f"pages/{name}.html", {"league": self.league, **context()})

        return self.remember(f"front:{name}:{of}", stamp, render)

    def scoreboard(self) -> str:
        return self.part("front/_live", self.live, lambda: {"live": self.live})
