"""Bare results, for matches that were not played here: forfeits and imports."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.bulk import BATCH
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_version
from matches.actions.log.events import append, logged_of, open_log, save_match
from matches.actions.log.writing import next_event, write_events
from matches.models import Match, Status
from matches.queries.log.events import MatchLog
from matches.queries.play.team_sheets import setting_of
from matches.queries.season.venues import Venue
from matches.rules.log import flow
from matches.rules.log.effects import Effect
from matches.rules.log.records import Record
from matches.rules.log.team_sheets import ResultSource, TeamSheet
from matches.rules.log.teams import CasualtiesCaused, Scored
from matches.rules.sides import SIDES, BySide, Side, by_side


class Result(Struct, frozen=True):
    """A bare result: no ground, no dice, and nothing that lasts unless effects are added."""

    score: BySide[int]
    played_at: datetime
    casualties: BySide[int] = BySide(0, 0)
    # Who conceded or forfeited. Both: neither wins.
    conceded: tuple[Side, ...] = ()
    shoot_out_winner: Side | None = None


def _record(
    match: Match,
    result: Result,
    source: ResultSource,
    rulebook: int,
    sheets: BySide[TeamSheet] | None = None,
) -> Record:
    teams = by_side(lambda side: match.team(side))
    sheets = sheets or by_side(
        lambda s: TeamSheet(teams[s].name, teams[s].race, teams[s].coach_name)
    )
    effects: list[Effect] = [flow.Started(setting_of(match, sheets, rulebook, Venue(None), source))]
    for side in SIDES:
        effects += [
            Scored(side, result.score[side]),
            CasualtiesCaused(side, result.casualties[side]),
        ]
    if result.shoot_out_winner:
        effects.append(flow.ShootOutWon(result.shoot_out_winner))
    effects += [flow.Finished(result.conceded), flow.Confirmed(SIDES)]
    title = _("Forfeit: %(score)s") if source == "forfeit" else _("Result: %(score)s")
    score = f"{teams.home} {result.score.home}–{result.score.away} {teams.away}"
    return Record("result", title % {"score": score}, effects=tuple(effects))


def refuse_if_begun(match: Match) -> None:
    if match.status != Status.SCHEDULED or match.pending:
        raise Refusal("%(match)s has already been started or played.", match=match)


@action
def record_result(
    act: Act,
    match: Match,
    result: Result,
    source: ResultSource,
    *,
    lines: Sequence[str] = (),
    effects: Sequence[Effect] = (),
    sheets: BySide[TeamSheet] | None = None,
) -> MatchLog:
    """Give an unplayed fixture a confirmed result. `effects` adds, say, a forfeit's winnings."""
    log = open_log(act, match)
    refuse_if_begun(match)
    record = _record(match, result, source, current_version(act.league)[0], sheets)
    record = replace(record, lines=tuple(lines), effects=(*record.effects, *effects))
    append(act, log, record, effective_at=result.played_at)
    return log


@action
def record_imported_results(act: Act, results: Sequence[tuple[Match, Result]]) -> None:
    """Save any number of matches with their results, in a few queries.

    Each has its teams loaded, and is unsaved or a fixture that was read under the lock.
    """
    rulebook = current_version(act.league)[0]
    events, changed = [], {"revision"}
    for match, result in results:
        refuse_if_begun(match)
        if match.is_challenge:
            # It has been played, so it needs no answer any more.
            save_match(match, is_challenge=False, proposer=None, proposed_for=None)
        if match.last_event or match.tie is not None:
            record_result(act, match, result, "import")
            continue
        record = _record(match, result, "import", rulebook)
        event = next_event(act, match, record, f"{match}. {record.title}", result.played_at)
        summary = MatchLog(act.league, match, [logged_of(event, record)]).summary()
        for name, value in summary.items():
            setattr(match, name, value)
        changed.update(summary)
        match.revision += 1
        events.append(event)
    # An insert that meets its own row is much quicker than `bulk_update`.
    fixtures = [event.match for event in events if event.match.pk]
    Match.objects.bulk_create(
        fixtures, BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=changed
    )
    Match.objects.bulk_create((event.match for event in events if not event.match.pk), BATCH)
    write_events(events)
