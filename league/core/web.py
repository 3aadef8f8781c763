"""What every view of a league shares: loading it, the right to it, and running an action."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, QuerySet, Subquery
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.http.request import split_domain_port
from django.shortcuts import render
from django.utils import timezone
from django_htmx.middleware import HtmxDetails

from league.core.acting import Act, AlreadyDone
from league.core.keys import form_acted_last, key_of, saved_by
from league.core.models import InLeague, League, Membership, Role, User
from league.core.prepared import Prepared
from league.core.rules.refusal import Refusal
from league.core.stamps import OutOfDate, stamp_of

P = ParamSpec("P")
M = TypeVar("M", bound=InLeague)

READ = ("GET", "HEAD")
FORM = ("GET", "HEAD", "POST")
POST = ("POST",)
# Anyone can act in a demo, so it is kept too small to be slow.
DEMO_QUOTA = 30
BEYOND_ANY_ID = 2**63


class LeagueRequest(HttpRequest):
    """A request that has passed `league_view`."""

    league: League
    role: Role
    # The signed-in user, or None for a visitor.
    person: User | None
    htmx: HtmxDetails


View: TypeAlias = Callable[..., HttpResponseBase]


def league_view(
    least: Role = Role.VISITOR, methods: tuple[str, ...] = READ
) -> Callable[[Callable[Concatenate[LeagueRequest, P], HttpResponseBase]], View]:
    """Load the league that the path names, and let in only those of at least this role."""

    def decorate(view: Callable[Concatenate[LeagueRequest, P], HttpResponseBase]) -> View:
        @wraps(view)
        def guarded(plain: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            if plain.method not in methods:
                return HttpResponseNotAllowed(methods)
            request = _enter(plain, slug)
            hidden = request.role == Role.VISITOR and not request.league.public
            if request.person is None and (hidden or request.role < least):
                back = (
                    request.get_full_path() if "GET" in methods else request.league.page("league")
                )
                return redirect_to_login(back)
            if hidden:
                raise Http404
            if request.role < least:
                raise PermissionDenied(f"Only a {least.label.lower()} of this league can do that.")
            with timezone.override(request.league.zone):
                return cast(View, view)(request, **kwargs)

        return guarded

    return decorate


def _enter(plain: HttpRequest, slug: str) -> LeagueRequest:
    request = cast(LeagueRequest, plain)
    request.person = plain.user if isinstance(plain.user, User) else None
    if (league := _league_for.first(slug, request.person)) is None:
        raise Http404
    request.league, request.role = league, Role(league.held_role or Role.VISITOR)
    return request


@Prepared
def _league_for(slug: str, person: User | None) -> QuerySet[Any]:
    held = Membership.objects.filter(league=OuterRef("pk"), user=person)
    return League.objects.filter(slug=slug).annotate(held_role=Subquery(held.values("role")))


def load(request: LeagueRequest, rows: type[M] | QuerySet[M], pk: int) -> M:
    """The league's own row with this id; that of another league is not found.

    A query that is a module's constant is compiled only once.
    """
    row: M | None = _own.first(request.league, pk, rows=rows) if pk < BEYOND_ANY_ID else None
    if row is None:
        raise Http404
    row.league = request.league
    return row


@Prepared
def _own(league: League, pk: int, *, rows: Any) -> QuerySet[Any]:
    every: QuerySet[Any] = rows if isinstance(rows, QuerySet) else rows.objects
    return every.filter(league=league, pk=pk).order_by()


def whole_number(text: str | None, most_digits: int = 15) -> int | None:
    """None for anything but plain digits, few enough for a database to take."""
    if text and text.isascii() and text.isdigit() and len(text) <= most_digits:
        return int(text)
    return None


def asked_id(request: HttpRequest, name: str) -> int | None:
    """The id that the query gives under this name, if any. What can be no id is not found."""
    asked = request.GET.get(name)
    if (pk := whole_number(asked)) is None and asked:
        raise Http404
    return pk


def load_asked(request: LeagueRequest, model: type[M]) -> M | None:
    """The row that the query names by its model, as in `?season=3`."""
    pk = asked_id(request, model.__name__.lower())
    return None if pk is None else load(request, model, pk)


def refuse_demo_account(request: HttpRequest) -> None:
    """Anyone can sign in to a demo's accounts, so they cannot let people in, out, or upload."""
    if getattr(request.user, "demo_league_id", None):
        raise PermissionDenied("A demo account cannot do that. In a league of your own, you can.")


def act_of(request: LeagueRequest) -> Act:
    key, check = key_of(request), partial(_check_stamp, request)
    quota = DEMO_QUOTA if request.person and request.person.demo_league_id else None
    act = Act(request.league, request.person, timezone.now(), key, check=check, quota=quota)
    if recorded := getattr(request, "recorded", None):
        # Made on a phone with no signal, and so with that phone's time and dice.
        act.at, act.random, act.team_dice = recorded
    return act


def is_repeat(request: HttpRequest) -> bool:
    """Whether this very request has been saved already."""
    return saved_by(key_of(request)) is not None


def _check_stamp(request: LeagueRequest) -> None:
    if not (stamp := stamp_of(request)):
        return
    try:
        stamp.refuse_if_changed()
    except OutOfDate:
        # One who went Back knows what he has just changed himself.
        if stamp.strict or not form_acted_last(request.league, key_of(request)):
            raise


def submit(request: LeagueRequest, form: BaseForm, do: Callable[[Act], object]) -> bool:
    """Run an action if the form was posted and is valid. A refusal becomes the form's error."""
    if request.method != "POST":
        return False
    if form.is_valid():
        return succeeds(form, lambda: do(act_of(request)))
    # Saving a form can take away a choice that it made.
    if is_repeat(request):
        return True
    # It goes back with a new stamp, so this is the last chance to say what has changed.
    try:
        _check_stamp(request)
    except OutOfDate as changed:
        form.add_error(None, str(changed))
    return False


def succeeds(form: BaseForm, do: Callable[[], object]) -> bool:
    """`submit` for a page outside any league."""
    if not form.is_valid():
        return False
    try:
        do()
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        return False
    except AlreadyDone:
        pass
    return True


def attempt(request: LeagueRequest, do: Callable[[Act], object], done: str = "") -> bool:
    """Run the action of a button that has no form. The outcome is a message on the next page."""
    try:
        do(act_of(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return False
    except AlreadyDone:
        pass
    if done:
        messages.success(request, done)
    return True


def posted_changes(request: LeagueRequest) -> Any:
    """`posted` for a form whose fields have hidden initial values, and save only what differs."""
    data = posted(request)
    if data and form_acted_last(request.league, key_of(request)):
        # After Back, those are of before its own change, which he may be undoing.
        data = data.copy()
        for name in [name for name in data if name.startswith("initial-")]:
            del data[name]
    return data


def posted(request: HttpRequest) -> Any:
    """What to bind a form to: the posted data, or None to leave it unbound."""
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest,
    form: BaseForm,
    title: str,
    button: str,
    template: str = "core/form_page.html",
    **context: object,
) -> HttpResponse:
    """A page that is one form. It also takes `lead`, a sentence, and `back`, an address."""
    page = {"form": form, "title": title, "button": button, **context}
    return render(request, template, page, status=422 if form.errors else 200)


def public_address(request: HttpRequest, path: str) -> str:
    """The whole address, for a link or QR code that leaves this browser."""
    site = settings.PUBLIC_URL or (settings.LAN_URL if on_this_machine(request) else "")
    return site + path if site else request.build_absolute_uri(path)


def on_this_machine(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in settings.LOCAL_HOSTS
