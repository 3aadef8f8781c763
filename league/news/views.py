from datetime import timedelta

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.forms import DayField, ProseField
from league.core.models import Role
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.submitting import attempt, form_page, posted, submit
from league.news import announcements
from league.news.models import LONGEST_ANNOUNCEMENT

ON_A_PAGE = 20
USUALLY_SHOWN_FOR = timedelta(weeks=2)


class AnnouncementForm(forms.Form):
    text = ProseField(label=gettext_lazy("Announcement"), max_length=LONGEST_ANNOUNCEMENT)
    until = DayField(label=gettext_lazy("On the front page until"))


@league_view()
def noticeboard(request: LeagueRequest) -> HttpResponse:
    pages = Paginator(announcements.announcements_of(request.league), ON_A_PAGE)
    page = {"page": pages.get_page(request.GET.get("page"))}
    return render(request, "news/noticeboard.html", page)


@league_view(Role.COMMISSIONER, FORM)
def announce(request: LeagueRequest) -> HttpResponse:
    until = timezone.localdate() + USUALLY_SHOWN_FOR
    form = AnnouncementForm(posted(request), initial={"until": until})
    if submit(request, form, lambda act: announcements.announce(act, **form.cleaned_data)):
        messages.success(request, _("Announced."))
        return redirect(request.league)
    back = request.league.page("noticeboard")
    return form_page(request, form, _("Make an announcement"), _("Announce"), back=back)


@league_view(Role.COMMISSIONER, POST)
def remove_announcement(request: LeagueRequest, announcement_id: int) -> HttpResponse:
    attempt(
        request, lambda act: announcements.remove_announcement(act, announcement_id), _("Removed.")
    )
    return redirect("noticeboard", request.league.slug)
