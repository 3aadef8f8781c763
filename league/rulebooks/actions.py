from collections.abc import Collection
from datetime import datetime
from hashlib import sha256
from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from league.core.acting import Act, AlreadyDone, action
from league.core.actions.leagues import found_league
from league.core.languages import speaking
from league.core.models import League, User
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.models import Draft, Rulebook
from league.rulebooks.queries import EditedRules, current_rules, work_in_hand
from league.rulebooks.rules.additions import missing_from, with_additions
from league.rulebooks.rules.base import TableSet
from league.rulebooks.rules.book import Rules, default_rules, with_tables
from league.rulebooks.rules.checks import MOST_BYTES
from league.rulebooks.rules.editions import DEFAULT_EDITION, EDITIONS, EditionName
from league.rulebooks.rules.files import storable
from league.rulebooks.rules.outline import Path, fingerprint, part_at, replaced, tidied, without
from league.rulebooks.rules.problems import Unplayable
from league.rulebooks.rules.publishing import problems_in_publishing
from league.rulebooks.rules.tables import WeatherRow


class DraftChanged(Refusal):
    """The draft is no longer as the form showed it."""


@action
def publish_rules(
    act: Act,
    rules: Rules,
    reason: str,
    races_played: Collection[str] = (),
    climates_in_use: Collection[str] = (),
) -> Rulebook:
    """Make these the league's rules. Matches that have started keep their own version."""
    if rules is not default_rules(rules.edition):
        storable(rules)
        if problems := problems_in_publishing(rules, races_played, climates_in_use):
            raise Unplayable(problems)
        rules = tidied(rules)
    if Rulebook.objects.filter(league=act.league).exists():
        _refuse_other_edition(act.league, rules)
    return _add_version(act, rules, reason)


@action
def change_edition(act: Act, edition: EditionName, *, has_teams: bool) -> None:
    """Begin again from that edition's default rules."""
    if edition == current_rules(act.league).edition:
        return
    if has_teams:
        raise Refusal("The league has a team, so its edition is fixed. Create another league.")
    Draft.objects.filter(league=act.league).delete()
    reason = _("the default rules of the %(edition)s") % {"edition": EDITIONS[edition].title}
    _add_version(act, default_rules(edition), reason)


def _refuse_other_edition(league: League, rules: Rules) -> None:
    if rules.edition != (own := current_rules(league)).edition:
        raise Refusal(
            "That rulebook is for the %(theirs)s, and this league plays the %(ours)s. "
            "A rulebook cannot be converted.",
            theirs=rules.words.title,
            ours=own.words.title,
        )


def _add_version(act: Act, rules: Rules, reason: str) -> Rulebook:
    number = Rulebook.objects.filter(league=act.league).count() + 1
    text = msgspec.json.encode(rules)
    words = _("Rulebook version %(number)s: %(reason)s") % {"number": number, "reason": reason}
    return Rulebook.objects.create(
        league=act.league,
        number=number,
        cause=act.cause(CauseKind.RULEBOOK, words),
        text=text.decode(),
        digest=sha256(text).hexdigest(),
    )


def founding_rules(
    edition: EditionName,
    tables: TableSet = "house",
    *,
    gate_money: bool = False,
    worn_grounds: bool = False,
) -> Rules:
    rules = default_rules(edition, tables)
    options = replace(rules.options, gate_money=gate_money, worn_grounds=worn_grounds)
    return rules if options == rules.options else replace(rules, options=options)


@transaction.atomic
def open_league(
    founder: User | None,
    at: datetime,
    edition: EditionName = DEFAULT_EDITION,
    rules: Rules | None = None,
    **details: Any,
) -> League:
    """Found a league on `founding_rules`, or else on the edition's default ones.

    The details are those of `found_league`.
    """
    league = found_league(founder, at, **details)
    with speaking(league.language):
        reason = _("the rules chosen for the new league") if rules else _("the default rules")
        _add_version(Act(league, founder, at), rules or default_rules(edition), reason)
    return league


@action
def choose_tables(act: Act, seen: str, tables: TableSet) -> None:
    """Put one set of kick-off and weather tables into the draft, and keep all else."""
    work = _work_as_seen(act, (), seen)
    if tables != work.rules.tables:
        based_on = work.draft.based_on if work.draft else work.version
        _keep(act, with_tables(work.rules, tables), based_on)


@action
def edit_draft(act: Act, path: Path, seen: str, new: object) -> None:
    """Put `new` at the path, or with None remove the entry there. `seen` is its fingerprint."""
    work = _work_as_seen(act, path, seen)
    if new is None:
        path, new = path[:-1], without(part_at(work.rules, path[:-1]), int(path[-1]))
    based_on = work.draft.based_on if work.draft else work.version
    rules, old = replaced(work.rules, path, new), part_at(work.rules, path)
    if isinstance(old, WeatherRow) and isinstance(new, WeatherRow):
        climates = (each.with_weather_renamed(old.name, new.name) for each in rules.climates)
        rules = replace(rules, climates=tuple(climates))
    _keep(act, rules, based_on)


@action
def restart_draft(act: Act, seen: str, rules: Rules) -> None:
    """Replace the whole draft, with a loaded file or an earlier version."""
    _refuse_other_edition(act.league, rules)
    _keep(act, rules, _work_as_seen(act, (), seen).version)


@action
def add_to_draft(act: Act) -> None:
    """Take what the shipped rules have gained, and keep all else that the draft holds."""
    work = work_in_hand(act.league)
    if missing_from(work.rules):
        _keep(act, with_additions(work.rules), work.draft.based_on if work.draft else work.version)


@action
def discard_draft(act: Act, seen: str) -> None:
    if Draft.objects.filter(league=act.league).exists():
        _work_as_seen(act, (), seen)
        Draft.objects.filter(league=act.league).delete()


@action
def publish_draft(
    act: Act,
    seen: str,
    over: int,
    reason: str,
    races_played: Collection[str],
    climates_in_use: Collection[str] = (),
) -> Rulebook:
    """Publish the draft as it was reviewed, in place of version `over`."""
    work = _work_as_seen(act, (), seen)
    if over != work.version:
        raise DraftChanged("Version %(number)s has been published meanwhile.", number=work.version)
    if tidied(work.rules) == work.current:
        raise Refusal("The draft is the same as the current rules, so there is nothing to publish.")
    published = publish_rules(act, work.rules, reason, races_played, climates_in_use)
    Draft.objects.filter(league=act.league).delete()
    return published


def _work_as_seen(act: Act, path: Path, seen: str) -> EditedRules:
    work = work_in_hand(act.league)
    if work.draft and work.draft.last_key == act.key:
        raise AlreadyDone
    try:
        unchanged = fingerprint(part_at(work.rules, path)) == seen
    except LookupError:
        unchanged = False
    if not unchanged:
        raise DraftChanged("The draft was changed from another page after you opened this one.")
    return work


def _keep(act: Act, rules: Rules, based_on: int) -> None:
    text = storable(rules)
    if len(text.encode()) > MOST_BYTES:
        raise Refusal(
            "A rulebook may be %(size)s kB at most. Remove something first.",
            size=MOST_BYTES // 1000,
        )
    Draft.objects.update_or_create(
        league=act.league,
        defaults={
            "based_on": based_on,
            "text": text,
            "editor_name": str(act.author or ""),
            "edited_at": act.at,
            "last_key": act.key or "",
        },
    )
