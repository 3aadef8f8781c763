"""What every page of a league is given: the league, its words, the reader's role and the menus."""

from typing import TYPE_CHECKING, NamedTuple

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy, pgettext_lazy

from league.core.models import League, Role
from league.rulebooks.queries import words_of
from league.teams.models import Team

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Section(NamedTuple):
    label: "StrOrPromise"
    route: str
    least: Role = Role.VISITOR
    # Its name in core/_icon.html, if it is in the bar at the foot of a phone.
    icon: str = ""


class MenuItem(NamedTuple):
    label: str
    path: str
    icon: str


MY_TEAM = Section(gettext_lazy("My team"), "team", Role.COACH, "team")
GROUPS = (
    (
        Section(pgettext_lazy("menu", "Home"), "league", icon="home"),
        MY_TEAM,
        Section(gettext_lazy("Dashboard"), "dashboard", Role.COMMISSIONER, "dashboard"),
    ),
    (
        Section(gettext_lazy("Matches"), "fixtures", icon="matches"),
        Section(gettext_lazy("Standings"), "standings"),
        Section(gettext_lazy("Cups"), "competitions"),
        Section(gettext_lazy("Tonight"), "tonight"),
    ),
    (
        Section(gettext_lazy("Teams"), "teams"),
        Section(gettext_lazy("Grounds"), "grounds", icon="grounds"),
        Section(gettext_lazy("History"), "roll_of_honour"),
    ),
    (
        Section(gettext_lazy("Rules"), "rules"),
        Section(gettext_lazy("People"), "people", Role.COACH),
        Section(gettext_lazy("Help"), "help"),
    ),
)
HISTORY = (
    Section(gettext_lazy("Honours"), "roll_of_honour"),
    Section(gettext_lazy("All time"), "all_time"),
    Section(gettext_lazy("Races"), "matchups"),
    Section(gettext_lazy("Records"), "records"),
    Section(gettext_lazy("Leaders"), "leaders"),
    Section(gettext_lazy("Graveyard"), "graveyard"),
)


def _menu(league: League, role: Role, person: int | None) -> list[list[MenuItem]]:
    def path(section: Section) -> str:
        if section is not MY_TEAM:
            return league.page(section.route)
        own = Team.objects.filter(league=league, coach=person, retired=False)
        newest = own.order_by("pk").values_list("pk", flat=True).last()
        return league.page("team", newest) if newest else league.page("new_team")

    return [
        [MenuItem(str(each.label), path(each), each.icon) for each in group if role >= each.least]
        for group in GROUPS
    ]


def league_context(request: HttpRequest) -> dict[str, object]:
    league: League | None = getattr(request, "league", None)
    role = getattr(request, "role", Role.VISITOR)
    if league is None or (role == Role.VISITOR and not league.public):
        return {}
    return {
        "league": league,
        # Where a template tag keeps what it has read, for the rest of the page.
        "page_memo": {},
        "words": SimpleLazyObject(lambda: words_of(league)),
        # These are worked out only for a whole page, and not for the reply to a tap.
        "menu": SimpleLazyObject(lambda: _menu(league, role, request.user.pk)),
        "history_pages": lambda: [(each.label, league.page(each.route)) for each in HISTORY],
        "is_member": role >= Role.COACH,
        "is_commissioner": role == Role.COMMISSIONER,
    }
