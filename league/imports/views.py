"""Send a file, see how it was read, change that, and only then save."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from league.core.acting import Act, AlreadyDone
from league.core.models import Role, User
from league.core.web import (
    FORM,
    LeagueRequest,
    act_of,
    form_page,
    league_view,
    posted,
    refuse_demo_account,
)
from league.imports.forms import FileForm, ReadingForm
from league.imports.importing import KINDS, carry_out, read_file, unknown_names
from league.imports.models import Upload
from league.imports.reading.findings import Choices
from league.imports.uploads import keep_choices, keep_upload, save_upload, uploads_of
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from matches.models import Season

MOST_LISTED = 500
ROWS_SHOWN = 20


def _sender(request: LeagueRequest) -> User:
    assert request.person
    return request.person


@league_view(Role.COMMISSIONER, FORM)
def send_file(request: LeagueRequest) -> HttpResponse:
    league, sender, now = request.league, _sender(request), timezone.now()
    if request.method == "POST":
        refuse_demo_account(request)
    form = FileForm(posted(request), request.FILES or None)
    if form.is_valid():
        data = form.cleaned_data["file"]
        name = str(form.files["file"])
        upload = keep_upload(league, sender, now, name, data)
        return redirect("import_file", league.slug, upload.pk)
    waiting = uploads_of(league, sender, now).filter(receipt__isnull=True).defer("content")
    return form_page(
        request,
        form,
        "Import",
        "Read the file",
        "imports/send.html",
        lead="Bring in results, a team or opening values. Nothing is saved until you have seen "
        "how the file was read.",
        waiting=waiting.order_by("-pk"),
    )


@league_view(Role.COMMISSIONER, FORM)
def review_file(request: LeagueRequest, pk: int) -> HttpResponse:
    refuse_demo_account(request)
    uploads = uploads_of(request.league, _sender(request), timezone.now())
    upload = get_object_or_404(uploads, pk=pk)
    if upload.receipt is not None:
        if request.method == "POST":
            return redirect(request.path)
        next_page = "standings" if upload.kind == "results" else "teams"
        page = {"upload": upload, "most": MOST_LISTED, "next_page": next_page}
        return render(request, "imports/saved.html", page)
    act = act_of(request)
    job = read_file(bytes(upload.content), upload.kind, Choices(**upload.choices))
    races = [race.name for race in current_rules(request.league).races]
    form = ReadingForm(posted(request), job, races, unknown_names(act, job))
    if not form.is_valid():
        carry_out(Act(request.league, request.person, act.at), job, save=False)
        # Again, now that the preview may have raised questions of its own.
        return _review(request, upload, ReadingForm(posted(request), job, races, form.names))
    kind, choices = form.chosen()
    # Only what has been shown is saved: any change is previewed first.
    if "save" in request.POST and (kind, choices) == (job.kind, job.choices):
        with suppress(AlreadyDone):
            save_upload(act, upload, job)
        if job.found.stops:
            messages.error(request, "Nothing was saved. See what stands in the way below.")
    else:
        keep_choices(upload, kind, choices)
        if "save" in request.POST:
            messages.info(
                request, "Not saved yet: you changed something. This is how it reads now."
            )
    return redirect(request.path)


def _review(request: LeagueRequest, upload: Upload, form: ReadingForm) -> HttpResponse:
    job, league = form.job, request.league
    teams = Team.objects.filter(league=league).values_list("name", flat=True)
    page = {
        "upload": upload,
        "form": form,
        "job": job,
        "found": job.found,
        "kind": KINDS[job.kind].label,
        "rows": job.rows[:ROWS_SHOWN],
        "rows_template": f"imports/_{job.kind}.html",
        "most": MOST_LISTED,
        "seasons": Season.objects.filter(league=league).values_list("name", flat=True),
        "teams": [*teams, *(name for name, meant in form.names.items() if not meant)],
    }
    return render(request, "imports/review.html", page, status=422 if form.errors else 200)
