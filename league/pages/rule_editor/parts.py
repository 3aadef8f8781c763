"""The page that edits a section of the rulebook, or one of its entries."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.keys import key_of
from league.core.models import Role
from league.core.rules.refusal import Refusal
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import attempt, posted, submit
from league.pages.rule_editor.blanks import blank
from league.pages.rule_editor.forms import PartForm
from league.pages.rule_editor.places import (
    NEW,
    address_of,
    linked_problems,
    list_on,
    pages_to,
    path_from,
    slot_at,
    within,
)
from league.rulebooks.actions import DraftChanged, edit_draft
from league.rulebooks.queries import EditedRules, work_in_hand
from league.rulebooks.rules.base import Part
from league.rulebooks.rules.changes import changes_between, summary_of
from league.rulebooks.rules.outline import (
    SECTIONS,
    Path,
    changed_places,
    dice_at,
    fingerprint,
    in_order,
    listing_of,
    part_at,
    replaced,
    title_of,
)


@dataclass
class Page:
    request: LeagueRequest
    work: EditedRules
    # The pages on the way here, this one last.
    trail: list[Path]

    @property
    def path(self) -> Path:
        return self.trail[-1]

    @property
    def is_new(self) -> bool:
        return self.path[-1] == NEW

    @property
    def stored_at(self) -> Path:
        """What saving this page replaces: for a new entry, the list that it joins."""
        return self.path[:-1] if self.is_new else self.path

    @property
    def stored(self) -> Any:
        return part_at(self.work.rules, self.stored_at)

    @property
    def kind(self) -> type[Part]:
        """The class of an entry."""
        return slot_at(self.work.rules, self.path[:-1]).kinds[0]

    @property
    def above(self) -> str:
        return self.address(([(), *self.trail])[-2])

    def address(self, path: Path) -> str:
        return address_of(self.request.league, path)

    def title(self, path: Path) -> str:
        if path[-1] == NEW:
            return listing_of(self.kind).add
        rules = self.work.rules
        return SECTIONS.get(path) or title_of(part_at(rules, path), dice_at(rules, path))


@league_view(Role.COMMISSIONER, FORM)
def edit_part(request: LeagueRequest, place: str) -> HttpResponse:
    work, path = work_in_hand(request.league), path_from(place)
    reached = pages_to(work.rules, path)
    if reached and len(path) > len(reached[-1]) and isinstance(path[-1], int):
        messages.info(request, _("That entry is no longer in the draft."))
        return redirect(address_of(request.league, reached[-1]))
    if reached[-1:] != [path]:
        raise Http404
    page = Page(request, work, reached)
    if work.draft and work.draft.last_key == key_of(request):
        return _already_done(page)
    if "move" in request.POST and not isinstance(page.stored, Part):
        return _move(page)
    if "remove" in request.POST and len(page.trail) > 1 and not page.is_new:
        seen, done = request.POST.get("seen", ""), _("The entry is removed.")
        attempt(request, lambda act: edit_draft(act, path, seen, None), done)
        return redirect(page.above)
    return _edit(page)


def _already_done(page: Page) -> HttpResponse:
    """A second tap. Its fields no longer match the part, which the first has changed."""
    if "remove" in page.request.POST:
        return redirect(page.above)
    if _goes_on_to_add(page) and (entries := list_on(page.work.rules, page.path)):
        return redirect(page.address((*entries, NEW)))
    saved = (*page.stored_at, len(page.stored) - 1) if page.is_new else page.path
    return redirect(page.address(saved))


def _moved(page: Page, shown: Any) -> tuple[Any, int]:
    """The page's part or list after the arrow that was pressed, and where that entry then is."""
    at = None if page.is_new else list_on(page.work.rules, page.path)
    inside = at[len(page.path) :] if at else ()
    entries: tuple[Any, ...] = part_at(shown, inside) if at else ()
    moves: dict[str, tuple[int, int]] = {}
    for (upper, entry), (lower, _below) in pairwise(in_order(entries)):
        if listing_of(type(entry)).movable:
            moves |= {f"down:{upper}": (upper, lower), f"up:{lower}": (lower, upper)}
    if not (move := moves.get(page.request.POST["move"])):
        raise Refusal("That entry cannot move that way.")
    # A row of a table keeps its index when it takes other rolls.
    now_at = move[0] if listing_of(type(entries[0])).order else move[1]
    return replaced(shown, inside, changed_places(entries, *move)), now_at


def _move(page: Page) -> HttpResponse:
    request, anchor = page.request, ""

    def move(act: Act) -> None:
        nonlocal anchor
        new, now_at = _moved(page, page.stored)
        edit_draft(act, page.stored_at, request.POST.get("seen", ""), new)
        anchor = f"#entry-{now_at}"

    attempt(request, move)
    return redirect(request.path + anchor)


def _goes_on_to_add(page: Page) -> bool:
    """The button that adds an entry first saves what was typed above the list."""
    return "add" in page.request.POST and not page.is_new


def _edit(page: Page) -> HttpResponse:
    request, rules = page.request, page.work.rules
    part = blank(page.kind, rules) if page.is_new else page.stored
    present = fingerprint(page.stored)
    if not isinstance(part, Part):
        return _render(page, None, present)
    form = PartForm(posted(request), part, rules, dice_at(rules, page.path))
    seen = request.POST.get("seen", "") if form.is_bound else present
    moved_to: int | None = None

    def save(act: Act) -> None:
        nonlocal seen, moved_to
        new: Any = form.edited()
        # An arrow also saves what was typed above the list.
        if "move" in request.POST:
            new, moved_to = _moved(page, new)
        if _goes_on_to_add(page) and new == page.stored:
            return
        if page.is_new:
            listing, new = listing_of(page.kind), (*page.stored, new)
            if len(new) > listing.most:
                raise Refusal("This list is full. Remove an entry first.")
        try:
            edit_draft(act, page.stored_at, seen, new)
        except DraftChanged:
            seen = present
            raise Refusal(
                "The draft was changed from another page after you opened this one. Nothing was "
                "saved. The top of this page shows what is here now. Save again to replace it "
                "with what you typed."
            ) from None

    if not submit(request, form, save):
        return _render(page, form, seen)
    saved = (*page.stored_at, len(page.stored)) if page.is_new else page.path
    if _goes_on_to_add(page) and (entries := list_on(rules, page.path)):
        return redirect(page.address((*entries, NEW)))
    if moved_to is not None:
        return redirect(f"{request.path}#entry-{moved_to}")
    if form.step:
        return redirect(f"{page.address(saved)}#{form.anchor}")
    messages.success(request, _("Saved to the draft."))
    has_entries = list_on(work_in_hand(request.league).rules, saved)
    return redirect(page.address(saved) if has_entries else page.above)


def _render(page: Page, form: PartForm | None, seen: str) -> HttpResponse:
    league, work, is_entry = page.request.league, page.work, len(page.trail) > 1
    problems = [pair for pair in linked_problems(league, work) if within(pair[0].path, page.path)]
    changed = [change.path for change in changes_between(work.current, work.rules)]
    context = {
        "title": page.title(page.path),
        "summary": summary_of(page.stored, work.rules.words)
        if is_entry and not page.is_new
        else "",
        "crumbs": [
            (_("Edit the rules"), page.address(())),
            *((page.title(path), page.address(path)) for path in page.trail[:-1]),
        ],
        "back": page.above,
        "form": form,
        "seen": seen,
        "present": fingerprint(page.stored),
        "is_new": page.is_new,
        "is_entry": is_entry,
        "problems": problems,
        "changed": bool(changed),
        "listing": _listing(page, [problem.path for problem, _link in problems], changed),
    }
    status = 422 if form and form.errors else 200
    return render(page.request, "pages/rule_editor/part.html", context, status=status)


def _listing(page: Page, faulty: list[Path], changed: list[Path]) -> dict[str, object] | None:
    rules = page.work.rules
    if page.is_new or not (at := list_on(rules, page.path)):
        return None
    entries, listing = part_at(rules, at), listing_of(slot_at(rules, at).kinds[0])
    return {
        "add_label": listing.add,
        "movable": listing.movable,
        "rolled": listing.order == "rolls",
        "add": page.address((*at, NEW)) if len(entries) < listing.most else "",
        "entries": [
            {
                "index": index,
                "address": page.address((*at, index)),
                "title": title_of(entry, dice_at(rules, at)),
                "summary": summary_of(entry, rules.words),
                "faulty": any(within(path, (*at, index)) for path in faulty),
                "changed": any(within(path, (*at, index)) for path in changed),
            }
            for index, entry in in_order(entries)
        ],
    }
