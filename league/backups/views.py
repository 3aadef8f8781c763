"""Downloading a backup or an archive, and loading an archive."""

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from league.accounts.views.owner import owner_view
from league.backups import backups
from league.backups.archives import load_archive, write_archive
from league.backups.forms import ArchiveForm
from league.core.keys import key_of, saved_by
from league.core.models import Role, User
from league.core.web.access import FORM, READ, LeagueRequest, league_view
from league.core.web.downloads import download
from league.core.web.submitting import form_page, posted, succeeds

ZIP = "application/zip"


@owner_view(READ)
def backups_page(request: HttpRequest, owner: User) -> HttpResponse:
    page = {"kept": backups.all_kept(), "folder": backups.folder(), "most": backups.KEPT["daily"]}
    return render(request, "backups/backups.html", page)


@owner_view(READ)
def download_backup(request: HttpRequest, owner: User) -> FileResponse:
    now = timezone.now()
    name = f"turfwar-{now:%Y-%m-%d-%H%M}.backup"
    return download(name, ZIP, lambda file: backups.write_backup(file, now))


@league_view(Role.COMMISSIONER)
def archive(request: LeagueRequest) -> FileResponse:
    name = f"{request.league.slug}-{timezone.localdate()}.zip"
    return download(name, ZIP, lambda file: write_archive(file, request.league, timezone.now()))


@owner_view(FORM)
def load_league(request: HttpRequest, owner: User) -> HttpResponse:
    form, key = ArchiveForm(posted(request), request.FILES or None), key_of(request)
    loaded = []

    def load() -> None:
        sent_before = saved_by(key)
        loaded.append(
            sent_before.league
            if sent_before
            else load_archive(commissioner=owner, at=timezone.now(), key=key, **form.cleaned_data)
        )

    if succeeds(form, load):
        words = _(
            "%(league)s is here, with you as commissioner. Invite its coaches to their teams."
        )
        messages.success(request, words % {"league": loaded[0]})
        return redirect("people", loaded[0].slug)
    lead = _(
        "A whole league from another Turfwar, or from this one: its teams, grounds, rulebooks and "
        "every match’s log. It brings no accounts. A long history can take a minute to check."
    )
    title = _("Load a league’s archive")
    return form_page(request, form, title, _("Load the league"), lead=lead, back=reverse("site"))
