from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from league.core.web.access import LeagueRequest, league_view
from league.rulebooks.models import Rulebook
from league.rulebooks.queries import current_version, rules_of_version
from league.rulebooks.rules import reading
from league.rulebooks.rules.additions import missing_from, usual_for
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.changes import changes_between, skill_terms
from league.rulebooks.rules.files import write_file
from league.rulebooks.rules.outline import sections_of
from league.rulebooks.rules.rulings import rulings_for

GATE_PRICES = ("gate_open", "gate_indoor", "gate_dome")
HOUSE_PRICES = (
    *("new_pitch", "repair", "prepare", "prepare_levels", "dome"),
    *("ex_pro_coach", "ex_pro_spp", "ex_pro_value", *GATE_PRICES),
)


def _version(request: LeagueRequest, number: int | None) -> tuple[Rules, dict[str, object]]:
    """That version, or the current one, and what every page says about it."""
    latest, current = current_version(request.league)
    if number is not None and not 1 <= number <= latest:
        raise Http404
    rules = rules_of_version(request.league, number) if number and number != latest else current
    return rules, {
        "rules": rules,
        "words": rules.words,
        "number": number or latest,
        "latest": latest,
        "is_own_edition": rules.edition == current.edition,
        "missing": missing_from(current),
    }


@league_view()
def house_rules(request: LeagueRequest, number: int | None = None) -> HttpResponse:
    rules, page = _version(request, number)
    prices = reading.figure_lines(rules, "prices")
    page |= {
        "kickoff": reading.event_table(rules, "kickoff"),
        "chaos": reading.event_table(rules, "chaos"),
        "weather": reading.weather_table(rules),
        "tracks": {track: reading.track_lines(rules, track) for track in TRACKS},
        "climates": reading.entry_lines(rules, "climates"),
        "prices": [prices[name] for name in HOUSE_PRICES if name not in GATE_PRICES],
        "gate": [prices[name] for name in GATE_PRICES],
        "options": reading.figure_lines(rules, "options").values(),
        "rulings": rulings_for(rules),
    }
    return render(request, "rulebooks/rules.html", page)


@league_view()
def base_game(request: LeagueRequest, number: int) -> HttpResponse:
    rules, page = _version(request, number)
    usual, allowed, words = usual_for(rules), rules.options.allowed_races, rules.words
    titles = {path[0]: title for path, title in sections_of(words).items()}

    def each(read: Callable[[Rules, str], Any], *sections: str) -> dict[str, Any]:
        return {titles[name]: read(rules, name) for name in sections if name in titles}

    figures = each(
        reading.figure_lines, "prices", "limits", "career", "expenses", "mistakes", "redraft"
    )
    page |= {
        "races": [
            (
                race,
                [(position, words.profile_line(position)) for position in race.positions],
                race not in usual.races,
                bool(allowed) and race.name not in allowed,
            )
            for race in rules.races
        ],
        "skills": {
            category: [
                (skill, skill_terms(skill), skill not in usual.skills)
                for skill in rules.skills
                if skill.category == category
            ]
            for category in words.categories
        },
        "stars": reading.entry_lines(rules, "stars"),
        "tables": each(reading.rolled_table, "casualties", "lasting_injuries", "prayers"),
        "lists": each(reading.entry_lines, "inducements", "team_rules"),
        "figures": {
            title: [line for name, line in lines.items() if name not in HOUSE_PRICES]
            for title, lines in figures.items()
        },
    }
    return render(request, "rulebooks/base_game.html", page)


@league_view()
def versions(request: LeagueRequest) -> HttpResponse:
    _, page = _version(request, None)
    rows = Rulebook.objects.filter(league=request.league).select_related("cause").defer("text")
    page["page"] = Paginator(rows.order_by("-number"), 30).get_page(request.GET.get("page"))
    return render(request, "rulebooks/versions.html", page)


@league_view()
def version_changes(request: LeagueRequest, number: int) -> HttpResponse:
    rules, page = _version(request, number)
    rows = Rulebook.objects.filter(league=request.league).select_related("cause").defer("text")
    before = rules_of_version(request.league, max(number - 1, 1))
    begins = number == 1 or before.edition != rules.edition
    page |= {
        "cause": rows.get(number=number).cause,
        "changes": changes_between(usual_for(rules) if begins else before, rules),
        "begins": begins,
        "own_changes": changes_between(usual_for(rules), rules) if number > 2 else None,
    }
    return render(request, "rulebooks/changes.html", page)


@league_view()
def download(request: LeagueRequest, number: int) -> HttpResponse:
    rules, _ = _version(request, number)
    name = f"{request.league.slug}-rules-v{number}.json"
    return HttpResponse(
        write_file(rules, request.league.name, number),
        content_type="application/json",
        headers={"Content-Disposition": str(content_disposition_header(True, name))},
    )
