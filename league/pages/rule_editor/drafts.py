"""The draft as a whole: its overview, publishing it, and replacing it."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act
from league.core.models import League, Role
from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.core.web.access import FORM, POST, LeagueRequest, league_view, refuse_demo_account
from league.core.web.submitting import attempt, form_page, posted, submit
from league.pages.rule_editor.forms import EditionForm, LoadForm, PublishForm, SeenForm, TablesForm
from league.pages.rule_editor.places import (
    address_of,
    climates_in_use,
    linked_problems,
    races_played,
    within,
)
from league.rulebooks.actions import (
    add_to_draft,
    change_edition,
    choose_tables,
    discard_draft,
    publish_draft,
    restart_draft,
)
from league.rulebooks.queries import EditedRules, current_rules, rules_of_version, work_in_hand
from league.rulebooks.rules.additions import missing_from
from league.rulebooks.rules.base import ROOFS
from league.rulebooks.rules.changes import changes_between
from league.rulebooks.rules.files import MOST_FILE_BYTES, read_file
from league.rulebooks.rules.outline import fingerprint, sections_of, tidied
from league.rulebooks.rules.problems import Unplayable
from league.teams.models import Team
from matches.queries.season.ground_forecasts import Forecasts, unplayed
from pitches.rules.forecast import HORIZON
from pitches.rules.levels import STANDARD, Pitch


@league_view(Role.COMMISSIONER)
def overview(request: LeagueRequest) -> HttpResponse:
    work = work_in_hand(request.league)
    problems = linked_problems(request.league, work)
    changes = changes_between(work.current, tidied(work.rules))
    sections = [
        {
            "title": title,
            "address": address_of(request.league, path),
            "problems": sum(within(problem.path, path) for problem, _ in problems),
            "changes": any(within(change.path, path) for change in changes),
        }
        for path, title in sections_of(work.rules.words).items()
    ]
    page = {
        "work": work,
        "problems": problems,
        "changes": changes,
        "sections": sections,
        "missing": missing_from(work.rules),
        "has_teams": _has_teams(request.league),
    }
    return render(request, "pages/rule_editor/overview.html", page)


@league_view(Role.COMMISSIONER, FORM)
def publish(request: LeagueRequest) -> HttpResponse:
    league, work = request.league, work_in_hand(request.league)
    form = PublishForm(posted(request), work.stale)

    def go(act: Act) -> None:
        typed = form.cleaned_data
        try:
            with act.locked():
                current = current_rules(league)
                in_use = races_played(league, current), climates_in_use(league, current)
                publish_draft(act, typed["seen"], typed["over"], typed["reason"], *in_use)
        except Unplayable:
            raise Refusal("Nothing was published, and the draft is kept.") from None

    if submit(request, form, go):
        number = work_in_hand(league).version
        messages.success(request, _("Version %(number)s is published.") % {"number": number})
        return redirect("rule_changes", league.slug, number)
    problems = linked_problems(league, work)
    changes = changes_between(work.current, tidied(work.rules))
    page = {
        "work": work,
        "form": form,
        "seen": fingerprint(work.rules),
        "problems": problems,
        "changes": changes,
        "life": _pitch_life(league, work) if changes and not problems else None,
    }
    return render(
        request, "pages/rule_editor/publish.html", page, status=422 if form.errors else 200
    )


def _pitch_life(league: League, work: EditedRules) -> dict[str, object]:
    now, then = Forecasts(league, work.current), Forecasts(league, work.rules)
    pitches = {name: Pitch(STANDARD, roof) for roof, name in ROOFS.items()} | {
        f"{ROOFS['open']}, {term(climate.name)}": Pitch(STANDARD, "open", climate.key)
        for climate in work.rules.climates
    }
    lives = {name: (_life(now, pitch), _life(then, pitch)) for name, pitch in pitches.items()}
    has_fixtures = unplayed(league).exists()
    return {
        "lives": lives,
        "losses": (now.losses().words, then.losses().words) if has_fixtures else None,
        "kickoffs": now.kickoffs_per_match,
    }


def _life(forecasts: Forecasts, pitch: Pitch) -> str:
    """A new pitch's life in figures, to be compared down a column."""
    forecast = forecasts.of_pitch(pitch)
    if not forecast.known:
        return _("no forecast")
    if matches := forecast.matches_left:
        return ngettext("%(count)s match", "%(count)s matches", matches) % {"count": matches}
    return ngettext("over %(count)s match", "over %(count)s matches", HORIZON) % {"count": HORIZON}


def _with_what_is_lost(lead: str, work: EditedRules) -> str:
    if not (changes := len(changes_between(work.current, work.rules))):
        return lead
    lost = ngettext(
        "The %(count)s change in the current draft will be lost.",
        "The %(count)s changes in the current draft will be lost.",
        changes,
    )
    return lead + " " + lost % {"count": changes}


@league_view(Role.COMMISSIONER, FORM)
def load_file(request: LeagueRequest) -> HttpResponse:
    refuse_demo_account(request)
    work, back = work_in_hand(request.league), address_of(request.league, ())
    form = LoadForm(posted(request), request.FILES or None)
    faults: list[str] = []
    if form.is_valid():
        try:
            rules = read_file(form.cleaned_data["file"].read(MOST_FILE_BYTES + 1))
        except Refusal as refusal:
            faults = refusal.lines if isinstance(refusal, Unplayable) else [str(refusal)]
            form.add_error("file", _("Correct the file, or choose another."))
        else:
            seen, done = form.cleaned_data["seen"], _("The file is loaded into the draft.")
            attempt(request, lambda act: restart_draft(act, seen, rules), done)
            return redirect(back)
    form.initial["seen"] = fingerprint(work.rules)
    lead = _with_what_is_lost(
        _("It becomes your draft, which you can check before you publish."), work
    )
    title, template = _("Load a rulebook"), "pages/rule_editor/load.html"
    return form_page(request, form, title, _("Load"), template, lead=lead, back=back, faults=faults)


@league_view(Role.COMMISSIONER, FORM)
def restart(request: LeagueRequest, number: int | None = None) -> HttpResponse:
    """Discard the draft, for an earlier version if one is named."""
    work, back = work_in_hand(request.league), address_of(request.league, ())
    if number is not None and not 1 <= number <= work.version:
        raise Http404
    if request.method == "POST":
        seen = request.POST.get("seen", "")
        if number:
            rules = rules_of_version(request.league, number)
            attempt(
                request, lambda act: restart_draft(act, seen, rules), _("The draft is replaced.")
            )
        else:
            attempt(request, lambda act: discard_draft(act, seen), _("The draft is discarded."))
        return redirect(back)
    form = SeenForm(initial={"seen": fingerprint(work.rules)})
    title = _("Discard the draft")
    if number:
        title = _("Start a draft from version %(number)s") % {"number": number}
    lead = _with_what_is_lost(
        _("Version %(number)s stays in force.") % {"number": work.version}, work
    )
    return form_page(request, form, title, title, lead=lead, back=back)


@league_view(Role.COMMISSIONER, POST)
def take_additions(request: LeagueRequest) -> HttpResponse:
    attempt(request, add_to_draft, _("They are in the draft. Publish it to play with them."))
    return redirect("edit_rules", request.league.slug)


@league_view(Role.COMMISSIONER, FORM)
def change_tables(request: LeagueRequest) -> HttpResponse:
    back = address_of(request.league, ())
    form = TablesForm(posted(request), work_in_hand(request.league).rules)
    if submit(request, form, lambda act: choose_tables(act, **form.cleaned_data)):
        messages.success(request, _("The draft has those tables. Publish it to play with them."))
        return redirect(back)
    lead = _(
        "The other set replaces the draft’s kick-off table, weather and climates, including "
        "any changes that you made to them. Matches that have started keep their tables."
    )
    return form_page(
        request, form, _("Choose the tables"), _("Put them in the draft"), lead=lead, back=back
    )


def _has_teams(league: League) -> bool:
    return Team.objects.filter(league=league).exists()


@league_view(Role.COMMISSIONER, FORM)
def choose_edition(request: LeagueRequest) -> HttpResponse:
    league, back = request.league, address_of(request.league, ())
    form = EditionForm(posted(request), current_rules(league).edition)

    def change(act: Act) -> None:
        with act.locked():
            change_edition(act, form.cleaned_data["edition"], has_teams=_has_teams(league))

    if submit(request, form, change):
        done = _("%(league)s plays the %(edition)s.")
        messages.success(
            request, done % {"league": league, "edition": current_rules(league).words.title}
        )
        return redirect(back)
    lead = _("Another edition begins from its default rules, without your changes or your draft.")
    return form_page(request, form, _("Choose the edition"), _("Save"), lead=lead, back=back)
