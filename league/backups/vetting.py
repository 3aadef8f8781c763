"""What an archive must be beyond the shape of its rows. Run it in a rehearsal."""

from collections.abc import Generator
from contextlib import closing
from hashlib import sha256
from itertools import islice
from typing import Annotated, Any, Literal, get_args
from zoneinfo import available_timezones

import msgspec
from django.apps import apps
from django.core.validators import slug_re
from django.db import DatabaseError
from django.db.models import F, Q
from django.utils.translation import gettext as _

from league.backups import rows
from league.backups.audit import differences
from league.backups.package import ARCHIVE
from league.core.ledger import ledgers
from league.core.models import League
from league.core.rules.cup import Answer
from league.core.rules.fold import Op
from league.core.rules.names import INVISIBLE
from league.core.rules.refusal import Refusal
from league.core.rules.translation import LANGUAGES
from league.rulebooks.models import Rulebook
from league.rulebooks.rules.base import STATS, Gold, Name, Roof, StatName, Track
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.checks import check_rules
from league.rulebooks.rules.editions import EditionName
from league.teams.models import OFFERED, SKILL, Crest
from league.teams.rules.colours import COLOUR
from league.teams.rules.crest_pictures import is_crest
from matches.models import Competition, Event, Season
from matches.queries.season.competitions import contest_of
from matches.queries.season.playoffs import bracket_of
from matches.queries.season.standings import table_of
from matches.rules.log.flow import Started
from matches.rules.log.records import Pending, Record
from matches.rules.play.ballots import Ballot
from matches.rules.season.terms import Terms
from matches.rules.sides import Side

Faults = Generator[str, None, None]

_UNREADABLE = (msgspec.DecodeError, RecursionError)
_STATS = dict[StatName, Annotated[int, msgspec.Meta(ge=0, le=100)]]
_COLOUR = Annotated[str, msgspec.Meta(pattern=rf"^\Z|{COLOUR}")]
_IMPORTS_CHANGE = Literal["race", "coach_name", "retired", "name", "roof", "climate"]
# What each JSON column, or closed choice, of an archive holds.
SHAPES: dict[str, Any] = {
    "teams.player.base_stats": Annotated[_STATS, msgspec.Meta(min_length=len(STATS))],
    "teams.player.base_skills": list[Name],
    "teams.player.skills": list[Name],
    "teams.player.normal_categories": list[Name],
    "teams.player.double_categories": list[Name],
    "teams.player.keywords": list[Name],
    "teams.player.offered": list[Name],
    "teams.player.raised": _STATS,
    "teams.player.edition": EditionName,
    "teams.mistakeroll.dice": list[Answer],
    "teams.team.edition": EditionName,
    "teams.team.colour": _COLOUR,
    "teams.team.trim": _COLOUR,
    "teams.team.redraft_plan": dict[str, str],
    "pitches.ground.lent": list[Track],
    "matches.season.stored_terms": Terms,
    "matches.season.division_names": list[str],
    "matches.playoff.prizes": list[Gold],
    "matches.playoff.allowed": list[list[int | None]],
    "matches.competition.stored_terms": Terms,
    "matches.competition.allowed": list[list[int | None]],
    "matches.competition.format": Literal["cup", "swiss"],
    "matches.competition.roof": Roof | Literal[""],
    "matches.entrant.byes": list[int],
    "matches.match.pending": Pending | None,
    "matches.match.orders": dict[str, str],
    "matches.match.ballots": dict[Side, Ballot],
    "office.importrecord.summary": list[str],
    "office.importedrow.changes": dict[_IMPORTS_CHANGE, tuple[str | bool, str | bool]] | None,
}
NAMES = (
    "core.league.name",
    "teams.team.name",
    "teams.team.coach_name",
    "teams.team.motto",
    "teams.spell.coach_name",
    "teams.player.epitaph",
    "matches.citation.coach_name",
    "teams.player.name",
    "pitches.ground.name",
    "matches.season.name",
    "matches.competition.name",
    "matches.entrant.naf_name",
    "matches.award.title",
)


def vetted_league() -> League:
    """The one league in this database, if all of it can be read and adds up."""
    leagues = list(League.objects.all()[:2])
    if len(leagues) != 1:
        raise ARCHIVE.damaged(_("it does not hold exactly one league"))
    for check in (_details, _names, _shapes, _crests, _rulebooks, _events, _ledgers, _sums):
        with closing(check(leagues[0])) as faults:
            if found := list(islice(faults, 3)):
                raise ARCHIVE.damaged("; ".join(f"{fault:.300}" for fault in found))
    return leagues[0]


def _details(league: League) -> Faults:
    if not slug_re.match(league.slug) or not league.name.strip():
        yield _("the league has no usable name and address")
    if league.time_zone not in available_timezones():
        yield _("the time zone “%(name)s” is unknown") % {"name": league.time_zone}
    if league.language not in LANGUAGES:
        yield _("the language “%(name)s” is unknown") % {"name": league.language}


def _names(league: League) -> Faults:
    for column in NAMES:
        table, name = column.rsplit(".", 1)
        for number, value in rows.select(apps.get_model(table), ["id", name]):
            if INVISIBLE.search(value):
                fault = _("its %(column)s has something invisible in it") % {"column": name}
                yield rows.in_row(number, table, fault)


def _shapes(league: League) -> Faults:
    for column, shape in SHAPES.items():
        table, name = column.rsplit(".", 1)
        for number, value in rows.select(apps.get_model(table), ["id", name]):
            try:
                msgspec.convert(value, shape)
            except _UNREADABLE as error:
                yield rows.in_row(number, table, rows.wrong_value(name, str(error)))


def _crests(league: League) -> Faults:
    for number, picture in rows.select(Crest, ["id", "picture"]):
        if not is_crest(bytes(picture)):
            yield rows.in_row(number, rows.label(Crest), _("it is not a crest"))


def _rulebooks(league: League) -> Faults:
    numbers = sorted(Rulebook.objects.values_list("number", flat=True))
    if not numbers or numbers != list(range(1, len(numbers) + 1)):
        yield _("a version of the rulebook is missing")
    for number, text, digest in rows.select(Rulebook, ["number", "text", "digest"]):
        # Parsed rules are remembered by digest, so a false one would pass for another league's.
        if sha256(text.encode()).hexdigest() != digest:
            yield _("version %(number)s of the rulebook does not match its digest") % {
                "number": number
            }
        try:
            check_rules(msgspec.json.decode(text, type=Rules))
        except _UNREADABLE as error:
            fault = _("version %(number)s of the rulebook cannot be read (%(error)s)")
            yield fault % {"number": number, "error": error}
        except Refusal as refusal:
            fault = _("version %(number)s of the rulebook cannot be played (%(error)s)")
            yield fault % {"number": number, "error": refusal}


def _events(league: League) -> Faults:
    versions, decoder = Rulebook.objects.count(), msgspec.json.Decoder(Record)
    for match, number, body in rows.select(Event, ["match", "number", "body"]):
        which = {"number": number, "match": match}
        try:
            record = decoder.decode(body)
        except _UNREADABLE as error:
            fault = _("event %(number)s of match %(match)s cannot be read (%(error)s)")
            yield fault % {**which, "error": error}
            continue
        if "\\u0000" in body and rows.NUL.search(body.encode()):
            yield _("event %(number)s of match %(match)s holds a NUL character") % which
        named = (*record.undoes, record.place or 1, record.follows or 1)
        if not all(1 <= each <= number for each in named):
            yield (
                _("event %(number)s of match %(match)s refers to an event that is not before it")
                % which
            )
        for effect in record.effects:
            if isinstance(effect, Started) and not 1 <= effect.setting.rulebook <= versions:
                yield (
                    _("event %(number)s of match %(match)s refers to a missing rulebook") % which
                )


def _ledgers(league: League) -> Faults:
    for model in ledgers():
        if odd := model.objects.exclude(op__in=get_args(Op)).first():
            yield rows.in_row(odd.pk, rows.label(model), _("it has an unknown op"))
        if odd := model.objects.exclude(effective_at=F("cause__effective_at")).first():
            yield rows.in_row(odd.pk, rows.label(model), _("it is not dated as its cause is"))
        # Rows that do not stand too, since an undo can bring them back.
        named = Q(account__startswith=SKILL) | Q(account__startswith=OFFERED)
        accounts = model.objects.exclude(named).values_list("account")
        for (account,) in accounts.distinct():
            row = model.objects.filter(account=account).first()
            if account not in row.owner.accounts():
                yield rows.in_row(row.pk, rows.label(model), _("it has an unknown account"))


def _sums(league: League) -> Faults:
    doing = _("a log or ledger cannot be added up")
    try:
        yield from differences(league)
        for season in Season.objects.order_by("pk"):
            doing = _("the table or play-offs of %(season)s cannot be worked out") % {
                "season": season
            }
            _read: object = table_of(season).terms.words
            if bracket := bracket_of(season.pk):
                _read = bracket.placings
        for competition in Competition.objects.all():
            doing = _("%(competition)s cannot be worked out") % {"competition": competition}
            contest = contest_of(competition)
            _read = contest.rows, contest.progress, competition.terms.words
    except DatabaseError:
        raise
    except Exception as error:
        # That code trusts what the actions wrote, so there is no telling how it fails on this.
        yield f"{doing} ({type(error).__name__}: {error})"
