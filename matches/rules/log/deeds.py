"""What each kind of deed is called."""

from collections.abc import Callable
from dataclasses import dataclass

from league.core.rules.translation import gettext as _
from league.core.rules.translation import gettext_noop, ngettext
from matches.rules.log.teams import DeedKind


@dataclass(frozen=True)
class DeedName:
    """Each name is translated when it is read."""

    _one: str
    _many: str
    _label: str
    _heading: str
    _short: str
    _counted: Callable[[int], str]

    @property
    def one(self) -> str:
        """One of them, inside a sentence."""
        return _(self._one)

    @property
    def many(self) -> str:
        return _(self._many)

    @property
    def label(self) -> str:
        """One of them, on a button or at the start of a line."""
        return _(self._label)

    @property
    def heading(self) -> str:
        return _(self._heading)

    @property
    def short(self) -> str:
        """As a column of a score sheet."""
        return _(self._short)

    def counted(self, count: int) -> str:
        return self._counted(count) % {"count": count}


DEEDS: dict[DeedKind, DeedName] = {
    "touchdowns": DeedName(
        gettext_noop("touchdown"),
        gettext_noop("touchdowns"),
        gettext_noop("Touchdown"),
        gettext_noop("Touchdowns"),
        gettext_noop("TD"),
        lambda n: ngettext("%(count)s touchdown", "%(count)s touchdowns", n),
    ),
    "casualties": DeedName(
        gettext_noop("casualty"),
        gettext_noop("casualties caused"),
        gettext_noop("Casualty"),
        gettext_noop("Casualties caused"),
        gettext_noop("Cas"),
        lambda n: ngettext("%(count)s casualty", "%(count)s casualties caused", n),
    ),
    "completions": DeedName(
        gettext_noop("completion"),
        gettext_noop("completions"),
        gettext_noop("Completion"),
        gettext_noop("Completions"),
        gettext_noop("Cp"),
        lambda n: ngettext("%(count)s completion", "%(count)s completions", n),
    ),
    "interceptions": DeedName(
        gettext_noop("interception"),
        gettext_noop("interceptions"),
        gettext_noop("Interception"),
        gettext_noop("Interceptions"),
        gettext_noop("Int"),
        lambda n: ngettext("%(count)s interception", "%(count)s interceptions", n),
    ),
    "throws": DeedName(
        gettext_noop("superb team-mate throw"),
        gettext_noop("superb team-mate throws"),
        gettext_noop("Superb team-mate throw"),
        gettext_noop("Superb team-mate throws"),
        gettext_noop("Thr"),
        lambda n: ngettext(
            "%(count)s superb team-mate throw", "%(count)s superb team-mate throws", n
        ),
    ),
    "landings": DeedName(
        gettext_noop("safe landing"),
        gettext_noop("safe landings"),
        gettext_noop("Safe landing"),
        gettext_noop("Safe landings"),
        gettext_noop("Lnd"),
        lambda n: ngettext("%(count)s safe landing", "%(count)s safe landings", n),
    ),
    "catches": DeedName(
        gettext_noop("catch"),
        gettext_noop("catches"),
        gettext_noop("Catch"),
        gettext_noop("Catches"),
        gettext_noop("Ca"),
        lambda n: ngettext("%(count)s catch", "%(count)s catches", n),
    ),
    "mvps": DeedName(
        gettext_noop("Most Valuable Player"),
        gettext_noop("Most Valuable Player"),
        gettext_noop("Most Valuable Player"),
        gettext_noop("Most Valuable Player"),
        gettext_noop("MVP"),
        lambda n: ngettext(
            "%(count)s Most Valuable Player award", "%(count)s Most Valuable Player awards", n
        ),
    ),
}
