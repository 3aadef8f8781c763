"""Tables to download, calendars, the page that lists them, and a private league's tokens."""

from urllib.parse import urlsplit

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from league.core.languages import speaking
from league.core.models import Role
from league.core.rules.translation import ENGLISH
from league.core.snapshot import snapshot
from league.core.web.access import POST, LeagueRequest, league_view
from league.core.web.addresses import public_address
from league.core.web.downloads import download
from league.core.web.loading import load, load_asked
from league.core.web.submitting import attempt
from league.exports import calendars, naf, tokens
from league.exports.formats import FORMATS
from league.exports.models import Opens
from league.exports.tables import TABLES, Scope
from league.teams.models import Team
from matches.models import Competition, Season, Status
from pitches.models import Ground

SHOWN_FIXTURES = 5


@never_cache
@league_view()
def export(request: LeagueRequest) -> HttpResponse:
    league = request.league
    held = tokens.tokens_in(league).select_related("membership__user").order_by("pk")
    if request.role < Role.COMMISSIONER:
        held = held.filter(membership__user=request.user.pk or 0)
    page = {
        "tables": TABLES.values(),
        "formats": FORMATS,
        "teams": Team.objects.filter(league=league, retired=False).only("name"),
        "example": public_address(request, league.page("api:standings")),
        "token": tokens.token_of(league, request.person, Opens.API),
        "held": held,
    }
    return render(request, "exports/export.html", page)


@league_view()
def table(request: LeagueRequest, name: str, extension: str) -> FileResponse:
    if name not in TABLES or extension not in FORMATS:
        raise Http404
    wanted, form = TABLES[name], FORMATS[extension]
    scope = Scope(
        request.league,
        load_asked(request, Season),
        load_asked(request, Ground),
        load_asked(request, Competition),
    )
    parts = (request.league.slug, name, *(getattr(scope, part) for part in wanted.filters))
    stem = "-".join(filter(None, (slugify(str(part or "")) for part in parts)))
    with speaking(ENGLISH):
        return download(
            f"{stem}.{extension}",
            form.content_type,
            lambda file: form.write(wanted, wanted.rows(scope), file),
        )


@league_view(Role.COMMISSIONER)
def naf_report(request: LeagueRequest, competition_id: int) -> FileResponse:
    competition = load(request, Competition, competition_id)
    with speaking(ENGLISH):
        report = naf.naf_report(request.league, competition, str(request.person))
    name = f"{slugify(competition.name) or 'competition'}-naf.xml"
    return download(name, "application/xml", lambda file: file.write(report))


@never_cache
@league_view()
def team_calendar(request: LeagueRequest, team_id: int) -> HttpResponse:
    league, team = request.league, load(request, Team, team_id)
    token = "" if league.public else tokens.token_of(league, request.person, Opens.CALENDARS)
    path = league.page("team_feed", team)
    address = public_address(request, path + (f"?token={token}" if token else ""))
    booked = calendars.bookings(team, timezone.now())
    coming = [each for each in booked if each.match.status == Status.SCHEDULED]
    page = {
        "team": team,
        "address": address if league.public or token else "",
        "subscribe": urlsplit(address)._replace(scheme="webcal").geturl(),
        "coming": coming[:SHOWN_FIXTURES],
    }
    return render(request, "exports/calendar.html", page)


@require_safe
@never_cache
def team_feed(request: HttpRequest, slug: str, team_id: int) -> HttpResponse:
    """A calendar program cannot sign in, so it is never sent to the sign-in page."""
    leagues = tokens.readable_leagues(request, Opens.CALENDARS, request.GET.get("token", ""))
    league = get_object_or_404(leagues, slug=slug)
    team = get_object_or_404(Team, league=league, pk=team_id)
    team.league = league
    with snapshot(), speaking(league.language):
        feed = calendars.feed(team, timezone.now(), lambda path: public_address(request, path))
    return HttpResponse(
        feed,
        content_type="text/calendar; charset=utf-8",
        headers={
            "Content-Disposition": f'inline; filename="{slugify(team.name) or "team"}.ics"',
            "Content-Language": league.language,
        },
    )


@league_view(Role.COACH, POST)
def renew_api_token(request: LeagueRequest) -> HttpResponse:
    attempt(request, lambda act: tokens.renew_token(act, Opens.API), _("Your new token is ready."))
    return redirect(request.league.page("export") + "#api")


@league_view(Role.COACH, POST)
def renew_calendar_token(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = load(request, Team, team_id)
    done = _("Your new address is ready. Any earlier one of yours has stopped working.")
    attempt(request, lambda act: tokens.renew_token(act, Opens.CALENDARS), done)
    return redirect("team_calendar", request.league.slug, team.pk)


@league_view(Role.COACH, POST)
def revoke_token(request: LeagueRequest, token_id: int) -> HttpResponse:
    """One that is gone already counts as revoked, so that a second tap is no error."""
    held = tokens.tokens_in(request.league).select_related("membership__user")
    if token := held.filter(pk=token_id).first():
        if request.role < Role.COMMISSIONER and token.membership.user != request.person:
            raise Http404
        attempt(request, lambda act: tokens.revoke_token(act, token), _("The token is revoked."))
    return redirect("export", request.league.slug)
