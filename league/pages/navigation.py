"""What every page of a league is given: the league, its words, the reader's role and the menus."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from league.core.models import League, Role
from league.rulebooks.queries import words_of
from league.teams.models import Team


class Section(NamedTuple):
    label: str
    route: str
    least: Role = Role.VISITOR
    # Its name in core/_icon.html, if it is in the bar at the foot of a phone.
    icon: str = ""


class MenuItem(NamedTuple):
    label: str
    path: str
    icon: str


MY_TEAM = Section("My team", "team", Role.COACH, "team")
GROUPS = (
    (
        Section("Home", "league", icon="home"),
        MY_TEAM,
        Section("Dashboard", "dashboard", Role.COMMISSIONER, "dashboard"),
    ),
    (
        Section("Matches", "fixtures", icon="matches"),
        Section("Standings", "standings"),
        Section("Cups", "competitions"),
        Section("Tonight", "tonight"),
    ),
    (
        Section("Teams", "teams"),
        Section("Grounds", "grounds", icon="grounds"),
        Section("History", "roll_of_honour"),
    ),
    (Section("Rules", "rules"), Section("People", "people", Role.COACH), Section("Help", "help")),
)
HISTORY = {
    "Honours": "roll_of_honour",
    "All time": "all_time",
    "Races": "matchups",
    "Records": "records",
    "Leaders": "leaders",
    "Graveyard": "graveyard",
}


def _menu(league: League, role: Role, person: int | None) -> list[list[MenuItem]]:
    def path(section: Section) -> str:
        if section != MY_TEAM:
            return league.page(section.route)
        own = Team.objects.filter(league=league, coach=person, retired=False)
        newest = own.order_by("pk").values_list("pk", flat=True).last()
        return league.page("team", newest) if newest else league.page("new_team")

    return [
        [MenuItem(each.label, path(each), each.icon) for each in group if role >= each.least]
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
        "history_pages": lambda: [(label, league.page(route)) for label, route in HISTORY.items()],
        "is_member": role >= Role.COACH,
        "is_commissioner": role == Role.COMMISSIONER,
    }
