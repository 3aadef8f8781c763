"""Send a file, see how it was read, change that, and only then save."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.acting import Act, digest_of
from league.core.keys import key_of
from league.core.models import Role, User
from league.core.rules.words import listed
from league.core.web.access import FORM, LeagueRequest, league_view, refuse_demo_account
from league.core.web.loading import load
from league.core.web.submitting import act_of, attempt, form_page, is_repeat, posted
from league.imports.forms import FileForm, ReadingForm
from league.imports.importing import KINDS, Import, carry_out, read_file, unknown_names
from league.imports.models import ImportRecord, Upload
from league.imports.reading.files import as_one
from league.imports.reading.findings import Choices, some
from league.imports.records import take_back_import
from league.imports.uploads import keep_choices, keep_upload, save_upload, uploads_of
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from matches.queries.season.seasons import newest_first
from matches.views.removal import removal_page

MOST_LISTED = 500
ROWS_SHOWN = 20
IMPORTS_LISTED = 50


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
        files = form.cleaned_data["file"]
        name, data = some([file[0] for file in files], 2), as_one(files)
        upload = keep_upload(league, sender, now, name, data, key_of(request))
        return redirect("import_file", league.slug, upload.pk)
    waiting = uploads_of(league, sender, now).filter(receipt__isnull=True).defer("content")
    saved = ImportRecord.objects.filter(league=league)
    return form_page(
        request,
        form,
        _("Import"),
        _("Read the file"),
        "imports/send.html",
        lead=_(
            "Import results, a team or opening values. Nothing is saved until you have seen "
            "how the file was read."
        ),
        waiting=waiting.order_by("-pk"),
        saved=saved.select_related("first_cause").order_by("-pk")[:IMPORTS_LISTED],
    )


@league_view(Role.COMMISSIONER, FORM, previews=True)
def review_file(request: LeagueRequest, pk: int) -> HttpResponse:
    refuse_demo_account(request)
    uploads = uploads_of(request.league, _sender(request), timezone.now())
    upload = get_object_or_404(uploads, pk=pk)
    if upload.receipt is not None:
        if request.method == "POST":
            if not is_repeat(request):
                words = _(
                    "Nothing more was saved. To read the file another way, take it back first."
                )
                messages.error(request, words)
            return redirect(request.path)
        page = {"upload": upload, "most": MOST_LISTED}
        return render(request, "imports/saved.html", page)
    form = _read(request, upload)
    if not form.is_valid():
        review = {"upload": upload, "review": _review(request, upload, form)}
        return render(request, "imports/review.html", review, status=422 if form.errors else 200)
    job = form.job
    kind, choices = form.chosen()
    # Only what has been shown is saved: any change is previewed first.
    if "save" in request.POST and (kind, choices) == (job.kind, job.choices):
        attempt(request, lambda act: save_upload(act, upload, job, request.POST["save"]))
        if job.found.stops:
            messages.error(request, _("Nothing was saved. See the problems below."))
    else:
        keep_choices(upload, kind, choices)
        if "save" in request.POST:
            messages.info(
                request,
                _("Not saved yet: you changed something. This is how the file is read now."),
            )
    return redirect(request.path)


def _reading(request: LeagueRequest, job: Import, names: dict[str, str]) -> ReadingForm:
    seasons = list(newest_first(request.league).values_list("name", flat=True))
    return ReadingForm(posted(request), job, current_rules(request.league), seasons, names)


def _read(request: LeagueRequest, upload: Upload) -> ReadingForm:
    job = read_file(bytes(upload.content), upload.kind, Choices(**upload.choices), in_browser=True)
    return _reading(request, job, unknown_names(act_of(request), job))


def _review(request: LeagueRequest, upload: Upload, form: ReadingForm) -> str:
    job, league = form.job, request.league
    carry_out(Act(league, request.person, timezone.now()), job, save=False)
    # Again, now that the preview may have raised questions of its own.
    form = _reading(request, job, form.names)
    teams = Team.objects.filter(league=league).values_list("name", flat=True)
    page = {
        "upload": upload,
        "form": form,
        "job": job,
        "found": job.found,
        "kind": _(KINDS[job.kind].label),
        "rows": job.rows[:ROWS_SHOWN],
        "rows_template": f"imports/_{job.kind}.html",
        "most": MOST_LISTED,
        "digest": digest_of(job.outcome),
        "teams": [*teams, *(name for name, meant in form.names.items() if not meant)],
    }
    return render_to_string("imports/_review.html", page, request)


@league_view(Role.COMMISSIONER, FORM, previews=True)
def take_back(request: LeagueRequest, record_id: int) -> HttpResponse:
    record, back = load(request, ImportRecord, record_id), request.league.page("import")
    staying: list[str] = []

    def undo(act: Act, reason: str) -> None:
        staying[:] = take_back_import(act, record, reason)

    response = removal_page(
        request,
        undo,
        _("The import of %(file)s is taken back.") % {"file": record.name},
        back,
        title=_("Take back %(file)s") % {"file": record.name},
        button=_("Take it back"),
        lead=_(
            "Its results, fixtures, players and opening values are removed. You can then send "
            "the file again."
        ),
        back=back,
        summary=record.summary,
        most=MOST_LISTED,
    )
    if staying and isinstance(response, HttpResponseRedirect):
        kept = _("Kept, because they have been used since the import: %(names)s.")
        messages.info(request, kept % {"names": listed(staying)})
    return response
