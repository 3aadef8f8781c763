"""Which page of the editor shows which part of the rulebook."""

from league.core.models import League
from league.rulebooks.queries import EditedRules
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.outline import Path, Slot, part_at, sections_of, slots_of
from league.rulebooks.rules.problems import Problem
from league.rulebooks.rules.publishing import problems_in_publishing
from league.teams.models import Team
from pitches.models import Ground

NEW = "new"


def address_of(league: League, path: Path) -> str:
    if not path:
        return league.page("edit_rules")
    return league.page("edit_rules_part", ".".join(map(str, path)))


def path_from(text: str) -> Path:
    steps = text[:100].split(".")
    return tuple(int(step) if step.isascii() and step.isdigit() else step for step in steps)


def list_on(rules: Rules, page: Path) -> Path | None:
    """The list of entries that this page shows."""
    part = part_at(rules, page)
    if not isinstance(part, Part):
        return page
    slots = slots_of(type(part)).values()
    return next(((*page, slot.name) for slot in slots if slot.holds_entries), None)


def slot_at(rules: Rules, path: Path) -> Slot:
    holder: Part = part_at(rules, path[:-1])
    return slots_of(type(holder))[str(path[-1])]


def pages_to(rules: Rules, path: Path) -> list[Path]:
    """The section, and each entry, on the way to a part."""
    pages = [section for section in sections_of(rules.words) if path[: len(section)] == section]
    while pages and (entries := list_on(rules, pages[-1])):
        here = path[: len(entries) + 1]
        if here[:-1] != entries:
            break
        if here[-1] == NEW:
            return [*pages, here]
        if not isinstance(here[-1], int) or here[-1] >= len(part_at(rules, entries)):
            break
        pages.append(here)
    return pages


def races_played(league: League, current: Rules) -> set[str]:
    """A team known only from imported results may name a race that no rulebook ever had."""
    played = Team.objects.filter(league=league).order_by().values_list("race", flat=True)
    return {race for race in played.distinct() if current.race(race)}


def climates_in_use(league: League, current: Rules) -> set[str]:
    used = Ground.objects.filter(league=league).order_by().values_list("climate", flat=True)
    return {climate for climate in used.distinct() if current.climate(climate)}


def linked_problems(league: League, work: EditedRules) -> list[tuple[Problem, str]]:
    """The draft's problems, each with the address of the page on which it can be mended."""
    if not work.draft:
        return []
    in_use = races_played(league, work.current), climates_in_use(league, work.current)
    return [
        (problem, address_of(league, ([(), *pages_to(work.rules, problem.path)])[-1]))
        for problem in problems_in_publishing(work.rules, *in_use)
    ]


def within(path: Path, page: Path) -> bool:
    return path[: len(page)] == page
