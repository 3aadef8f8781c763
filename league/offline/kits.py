"""A kit is the rows that one match needs: a database for the phone, and later for the replay.

The server signs it, so when it comes back with a log it tells truly what the phone had.
"""

import zlib
from collections import defaultdict
from datetime import datetime
from typing import Any

import msgspec
from django.core.signing import BadSignature, Signer, b64_decode, b64_encode
from django.db.models import BinaryField, F, Max, Model, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext as _
from msgspec import Struct

from league.core.acting import RULES_REVISION
from league.core.ledger import standing
from league.core.models import League, Membership, Role, User
from league.core.rules.refusal import Refusal
from league.rulebooks.models import Rulebook
from league.teams.models import Player, PlayerEntry, Team, TeamEntry
from matches.models import Entry, Event, Match, Season
from matches.queries.log.events import MatchLog
from matches.queries.season.seasons import newest_first
from matches.queries.season.venues import Grounds
from pitches.models import Ground, PitchEntry

# What a coach cannot read on the site stays there.
_ONLY = {
    User: ("id", "name"),
    League: ("id", "slug", "name", "public", "time_zone", "language", "founded_at"),
}
# So does an uploaded crest: with no signal, the drawn one is shown.
_WITHHELD = {"core.cause.key", "teams.team.redraft_plan", "teams.team.crest_digest"}


class Kit(Struct, frozen=True):
    league: int
    match: int
    # Whose phone it is.
    person: int
    made_at: datetime
    # The release of the code, as `bundle.version` names it.
    code: str
    # By model, each row's values by name.
    rows: dict[str, list[dict[str, Any]]]
    # See `Setting.revision`.
    rules_revision: int = 0

    def row(self, model: type[Model], pk: int) -> dict[str, Any]:
        return next(row for row in self.rows[model._meta.label_lower] if row["id"] == pk)

    @property
    def teams(self) -> tuple[int, int]:
        fixture = self.row(Match, self.match)
        return fixture["home_id"], fixture["away_id"]

    @property
    def title(self) -> str:
        home, away = (self.row(Team, pk)["name"] for pk in self.teams)
        return _("%(home)s v %(away)s") % {"home": home, "away": away}

    @property
    def last_event(self) -> int:
        return int(self.row(Match, self.match)["last_event"])

    @property
    def is_a_commissioners(self) -> bool:
        return any(row["role"] == Role.COMMISSIONER for row in self.rows["core.membership"])

    def last_serial(self, team: int) -> int:
        players = self.rows.get("teams.player", [])
        return max((row["serial"] for row in players if row["team_id"] == team), default=0)


def _signer() -> Signer:
    return Signer(salt="turfwar.kit")


def sealed(kit: Kit) -> str:
    return _signer().sign(b64_encode(zlib.compress(msgspec.json.encode(kit))).decode())


def unsealed(text: str) -> Kit:
    try:
        _signer().unsign(text)
    except BadSignature:
        raise Refusal("The log is damaged, or was not made for this site.") from None
    return taken_on_trust(text)


def taken_on_trust(text: str) -> Kit:
    """Read a kit unchecked. This is for the phone, which has no secret to check it with."""
    packed = b64_decode(text.rpartition(":")[0].encode())
    return msgspec.json.decode(zlib.decompress(packed), type=Kit)


def make_kit(log: MatchLog, person: User, now: datetime, code: str) -> Kit:
    """Call it in a snapshot."""
    rows = _with_all_that_they_name(_needed(log, person, now))
    for account in rows["core.user"]:
        account["username"] = str(account["id"])
        name = str(person) if account["id"] == person.pk else account["name"]
        account["name"] = name or _("Coach")
    return Kit(log.league.pk, log.match.pk, person.pk, now, code, rows, RULES_REVISION)


def _needed(log: MatchLog, person: User, now: datetime) -> list[QuerySet[Any]]:
    league, match, teams = log.league, log.match, (log.match.home_id, log.match.away_id)
    books = Rulebook.objects.filter(league=league)
    versions = {books.aggregate(last=Max("number"))["last"], log.state.setting.rulebook}
    grounds = [each.pk for each in Grounds(league).in_order(match)] + [match.ground_id or 0]
    began = min((event.effective_at for event in log.events), default=now)
    everyone = Player.objects.filter(team__in=teams)
    # The dead and the departed are left behind, but for the last, whose serial the next follows.
    lasts = [everyone.filter(team=team).order_by("-serial").values("pk")[:1] for team in teams]
    lately = PlayerEntry.objects.filter(owner__team__in=teams, effective_at__gte=began)
    wanted = Q(hired=True, dead=False, gone=False) | Q(pk__in=lately.values("owner"))
    players = everyone.filter(wanted | Q(pk__in=lasts[0]) | Q(pk__in=lasts[1]))
    # What a team's last match left due is settled as this one starts.
    starts = (standing(match.team(side), "matches") for side in ("home", "away"))
    earlier = (rows.filter(effective_at__lt=began).last() for rows in starts)
    since = min((row.effective_at for row in earlier if row), default=began)
    return [
        Match.objects.filter(pk=match.pk),
        Event.objects.filter(match=match),
        Membership.objects.filter(league=league, user=person),
        Season.objects.filter(pk__in=newest_first(league).values("pk")[:1]),
        Entry.objects.filter(season=match.season_id, team__in=teams),
        books.filter(number__in=versions),
        Ground.objects.filter(pk__in=grounds),
        players,
        *_ends(TeamEntry.objects.filter(owner__in=teams), since),
        *_ends(PlayerEntry.objects.filter(owner__in=players), began),
        *_ends(PitchEntry.objects.filter(owner__in=grounds), began),
    ]


def _ends(ledger: QuerySet[Any], since: datetime) -> tuple[QuerySet[Any], QuerySet[Any]]:
    """A row holds the fold so far, so of all before `since` each account needs only its last."""
    newest = Window(
        RowNumber(), [F("owner"), F("account")], [F("effective_at").desc(), F("id").desc()]
    )
    before = ledger.filter(effective_at__lt=since, cause__stands=True).alias(place=newest)
    return before.filter(place=1), ledger.filter(effective_at__gte=since)


def _columns(model: Any) -> list[Any]:
    return [
        field
        for field in model._meta.concrete_fields
        if field.name in _ONLY.get(model, (field.name,))
        and f"{model._meta.label_lower}.{field.name}" not in _WITHHELD
        and not isinstance(field, BinaryField)
    ]


def _with_all_that_they_name(queries: list[QuerySet[Any]]) -> dict[str, list[dict[str, Any]]]:
    found: dict[Any, dict[int, dict[str, Any]]] = defaultdict(dict)
    while queries:
        named: dict[Any, set[int]] = defaultdict(set)
        for query in queries:
            columns = _columns(query.model)
            rows = list(query.values(*(field.attname for field in columns)))
            found[query.model].update((row["id"], row) for row in rows)
            for field in (field for field in columns if field.is_relation):
                named[field.related_model].update(filter(None, (r[field.attname] for r in rows)))
        lacking = ((model, ids - found[model].keys()) for model, ids in named.items())
        queries = [model._base_manager.filter(pk__in=ids) for model, ids in lacking if ids]
    return {model._meta.label_lower: list(rows.values()) for model, rows in found.items() if rows}
