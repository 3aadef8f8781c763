"""What the site's owner takes out of the installation, and brings into it."""

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from league.core.models import Cause, User
from league.core.web import FORM, READ, form_page, key_of, posted, succeeds
from league.office.exports import backups
from league.office.exports.archives import load_archive
from league.office.exports.forms import ArchiveForm
from league.office.exports.views.downloads import ZIP, download
from league.office.site.views.owner import owner_view


@owner_view(READ)
def backups_page(request: HttpRequest, owner: User) -> HttpResponse:
    page = {"kept": backups.all_kept(), "folder": backups.folder(), "most": backups.KEPT["daily"]}
    return render(request, "exports/backups.html", page)


@owner_view(READ)
def download_backup(request: HttpRequest, owner: User) -> FileResponse:
    now = timezone.now()
    name = f"turfwar-{now:%Y-%m-%d-%H%M}.backup"
    return download(name, ZIP, lambda file: backups.write_backup(file, now))


@owner_view(FORM)
def load_league(request: HttpRequest, owner: User) -> HttpResponse:
    form, key = ArchiveForm(posted(request), request.FILES or None), key_of(request)
    loaded = []

    def load() -> None:
        sent_before = key and Cause.objects.filter(key=key).first()
        loaded.append(
            sent_before.league
            if sent_before
            else load_archive(commissioner=owner, at=timezone.now(), key=key, **form.cleaned_data)
        )

    if succeeds(form, load):
        messages.success(
            request,
            f"{loaded[0]} is here, with you as commissioner. Invite its coaches to their teams.",
        )
        return redirect("people", loaded[0].slug)
    lead = (
        "A whole league from another Turfwar, or from this one: its teams, grounds, rulebooks and "
        "every match’s log. It brings no accounts. A long history can take a minute to check."
    )
    title = "Load a league’s archive"
    return form_page(request, form, title, "Load the league", lead=lead, back=reverse("site"))
