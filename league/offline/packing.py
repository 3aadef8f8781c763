"""What a coach's phone keeps. Each thing has a stamp, and is fetched again when that changes."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from typing import Any

from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.languages import current_speech
from league.core.models import Cause, League, User
from league.core.rules.translation import ENGLISH, LANGUAGES
from league.offline import bundle, runtime
from league.offline.models import LogStatus, PhoneLog
from league.offline.queries import phone_logs_of
from league.teams.models import Team
from matches.models import Match, Status
from matches.models.fixtures import UNDER_WAY
from matches.queries.season.ground_forecasts import DUE_ORDER
from matches.queries.season.playable import playable

# In each league: those under way, and then the soonest.
MOST_MATCHES = 20
_LIVE_SECONDS = 600
WORKER, BUNDLE = "python.js", "turfwar.json"
LANGUAGE_FILES = {f"{language}.zip": language for language in LANGUAGES}


def _stamp(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:16]


def pages_of(league: League, person: User) -> list[str]:
    pages = [league.page(route) for route in ("league", "fixtures", "rules", "more", "help")]
    teams = Team.objects.filter(league=league, coach=person, retired=False)
    for team, ground in teams.values_list("pk", "ground"):
        pages += [league.page("team", team), *([league.page("ground", ground)] if ground else [])]
    return pages


def matches_of(league: League, person: User) -> list[Match]:
    unfinished = Q(status__in=UNDER_WAY) | Q(status=Status.PLAYED, aftermath_due=True)
    own = Match.objects.filter(Q(home__coach=person) | Q(away__coach=person), league=league)
    wanted = own.filter(unfinished | Q(pk__in=playable(league).values("pk")))
    order = F("started_at").desc(nulls_last=True), *DUE_ORDER
    return list(wanted.order_by(*order)[:MOST_MATCHES])


def file_address(name: str) -> str:
    version = runtime.VERSION if name in runtime.FILES else bundle.version()
    return reverse("offline_file", args=[version, name])


def language_files(languages: Iterable[str | None]) -> tuple[str, ...]:
    """Django cannot start without English."""
    needed = {ENGLISH, *languages}
    return tuple(name for name, language in LANGUAGE_FILES.items() if language in needed)


def runtime_files(languages: Iterable[str | None]) -> dict[str, Any] | None:
    """Each one's address, and the bytes of them all, gzipped and not. None with no runtime."""
    if not runtime.is_installed():
        return None
    catalogues = language_files(languages)
    download, unpacked = _sizes(catalogues)
    names = (*runtime.FILES, BUNDLE, WORKER, *catalogues)
    return {
        "code": bundle.version(),
        "files": {name: file_address(name) for name in names},
        "download": download,
        "unpacked": unpacked,
    }


@cache
def _sizes(catalogues: tuple[str, ...]) -> tuple[int, int]:
    files = [bundle.packed(), *(runtime.packed(name).read_bytes() for name in runtime.FILES)]
    files += [bundle.packed_language(LANGUAGE_FILES[name]) for name in catalogues]
    # A gzipped file ends with its size.
    return sum(map(len, files)), sum(int.from_bytes(file[-4:], "little") for file in files)


def _last_change_outside_play(league: League) -> int | None:
    causes = Cause.objects.filter(league=league).exclude(event__match__status=Status.LIVE)
    return causes.values_list("pk", flat=True).last()


def _news_of(kept: PhoneLog) -> str:
    if kept.standing == LogStatus.WAITING:
        return _("A phone’s log of %(match)s is not counted yet.") % {"match": kept.title}
    news = _("Your log of %(match)s does not count.") % {"match": kept.title}
    return f"{news} {kept.why}"


def packing_list(person: User, chosen: str | None = None) -> dict[str, Any]:
    """`chosen` is the language that the person has chosen on this phone."""
    pages: dict[str, str] = {}
    kits = []
    leagues = League.objects.filter(memberships__user=person).order_by("pk")
    languages = [chosen, *(league.language for league in leagues)]
    for league in leagues:
        now = timezone.now()
        live = list(Match.objects.filter(league=league, status=Status.LIVE).values_list("pk"))
        stamp = _stamp(_last_change_outside_play(league), live, now.date(), bundle.assets())
        # Live matches are caught up with by the clock, or a match night would fetch without end.
        period = now.timestamp() // _LIVE_SECONDS if live else 0
        pages |= dict.fromkeys(pages_of(league, person), f"{stamp}:{period:.0f}")
        kits += [
            {
                "path": league.page("match", match),
                "url": league.page("match_kit", match),
                "stamp": f"{stamp}:{match.revision}",
            }
            for match in matches_of(league, person)
        ]
    untold = Q(standing=LogStatus.WAITING) | Q(standing=LogStatus.OVERRULED, recorder=person)
    waiting = phone_logs_of(person).filter(untold).select_related("league").defer("body")
    return {
        "person": person.pk,
        "assets": list(bundle.assets().values()),
        "pages": {reverse("this_phone"): _stamp(bundle.assets()), **pages},
        "kits": kits,
        "runtime": runtime_files(languages),
        # Whatever was kept under another is fetched again.
        "languageStamp": _stamp(current_speech(), languages),
        "choices": [
            {"words": _news_of(kept), "url": kept.league.page("phone_log", kept)}
            for kept in waiting
        ],
    }
