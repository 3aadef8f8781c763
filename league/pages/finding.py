"""Finding one's way: the rest of the menu, search, and help."""

from collections.abc import Iterable
from typing import TypeVar

from django.http import HttpResponse
from django.shortcuts import render

from league.core.models import NAME_LENGTH
from league.core.rules.names import plain_letters, tidy
from league.core.rules.terms import all_terms
from league.core.web.access import LeagueRequest, league_view
from league.rulebooks.queries import current_rules
from league.teams.models import Player, Team
from matches.queries.history.results import History
from pitches.models import Ground
from pitches.rules.levels import STANDARD
from pitches.rules.scenes import scene_of

T = TypeVar("T")

MOST_OF_A_KIND = 20
WORN = {**STANDARD, "wet": 7, "cut": 11}
RUINED = {**WORN, "cut": 20}


@league_view()
def more(request: LeagueRequest) -> HttpResponse:
    return render(request, "pages/finding/more.html")


def _other_names() -> dict[str, str]:
    """Each skill's names in the other languages, by any of which it is found."""
    return {
        each.english: "\n".join(each.names.values()) for each in all_terms() if each.kind == "skill"
    }


@league_view()
def search(request: LeagueRequest) -> HttpResponse:
    league, asked = request.league, tidy(request.GET.get("q", "")[:NAME_LENGTH])
    if not (wanted := plain_letters(asked)):
        return render(request, "pages/finding/search.html")

    def matching(named: Iterable[tuple[str, T]]) -> list[T]:
        """Case and accents make no difference."""
        return [each for name, each in named if wanted in plain_letters(name)][:MOST_OF_A_KIND]

    history, players = History(league), Player.objects.filter(league=league, hired=True)
    living_first = players.order_by("gone", "dead", "-spp", "pk").values_list("name", "pk")
    ids = matching(living_first)
    by_id = players.select_related("team").in_bulk(ids)
    found = {
        "teams": matching((team.name, team) for team in history.teams.values()),
        "coaches": matching((coach.name, coach) for coach in sorted(history.coaches, key=str)),
        "players": [by_id[pk] for pk in ids],
        "grounds": matching((each.name, each) for each in Ground.objects.filter(league=league)),
        "skills": matching(
            (f"{skill.name}\n{_other_names().get(skill.name, '')}", skill)
            for skill in current_rules(league).skills
        ),
    }
    page = {"asked": asked, "has_found": any(found.values()), "most": MOST_OF_A_KIND, **found}
    return render(request, "pages/finding/search.html", page)


@league_view()
def help_page(request: LeagueRequest) -> HttpResponse:
    rules = current_rules(request.league)
    own = Team.objects.filter(league=request.league, coach=request.user.pk or 0, retired=False)
    page = {
        "rules": rules,
        "scene": scene_of("open", "temperate", rules),
        "worn": WORN,
        "ruined": RUINED,
        "has_team": own.exists(),
    }
    return render(request, "pages/finding/help.html", page)
