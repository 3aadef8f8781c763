"""What every page of a league is given: the league, its words, the reader's role and the menu."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from league.core.models import League, Role
from league.rulebooks.queries import words_of

# Each one's label, its route, and the least role that is shown it.
SECTIONS = (
    ("Dashboard", "dashboard", Role.COMMISSIONER),
    ("Tonight", "tonight", Role.VISITOR),
    ("Standings", "standings", Role.VISITOR),
    ("Fixtures", "fixtures", Role.VISITOR),
    ("Cups", "competitions", Role.VISITOR),
    ("Teams", "teams", Role.VISITOR),
    ("Grounds", "grounds", Role.VISITOR),
    ("History", "roll_of_honour", Role.VISITOR),
    ("Rules", "rules", Role.VISITOR),
    ("People", "people", Role.COACH),
)
HISTORY = {
    "Honours": "roll_of_honour",
    "All time": "all_time",
    "Races": "matchups",
    "Records": "records",
    "Leaders": "leaders",
    "Graveyard": "graveyard",
}


def league_context(request: HttpRequest) -> dict[str, object]:
    league: League | None = getattr(request, "league", None)
    role = getattr(request, "role", Role.VISITOR)
    if league is None or (role == Role.VISITOR and not league.public):
        return {}
    shown = [(label, route) for label, route, least in SECTIONS if role >= least]
    return {
        "league": league,
        # Where a template tag keeps what it has read, for the rest of the page.
        "page_memo": {},
        "words": SimpleLazyObject(lambda: words_of(league)),
        "league_sections": [(label, league.page(route)) for label, route in shown],
        "history_pages": lambda: [(label, league.page(route)) for label, route in HISTORY.items()],
        "is_member": role >= Role.COACH,
        "is_commissioner": role == Role.COMMISSIONER,
    }
