"""What the database holds, set against what the phones were told. Needs Django set up."""

from collections import Counter

from league.core.keys import unsealed
from league.core.models import Cause
from league.teams.models import Player, Team
from matches.models import Match
from matches.queries.log.events import MatchLog
from matches.rules.log.field import PitchChanged
from matches.rules.log.teams import Deed, FansChanged, Paid
from pitches.models import Ground


class Evidence:
    def __init__(self):
        matches = Match.objects.select_related("league")
        self.logs = {match.pk: MatchLog(match.league, match) for match in matches}
        self.keys = set(Cause.objects.values_list("key", flat=True))
        for log in self.logs.values():
            for step in filter(None, [*(event.record for event in log.events), log.pending]):
                self.keys.update(step.keys)
        self.keys = {unsealed(key) for key in self.keys if key}

    def revision(self, table):
        return self.logs[table.match_id].match.revision

    def is_saved(self, tap):
        return bool(tap) and tap.key in self.keys

    def faults(self, tables):
        for table in tables:
            yield from self._broken_promises(table)
        for words in Cause.objects.filter(kind="match", event=None).values_list("words", flat=True):
            yield f"A cause has no event: {words}"
        yield from self._unposted_effects()

    def _broken_promises(self, table):
        coach, log = table.coach, self.logs[table.match_id]
        for key in set(table.acknowledged) - self.keys:
            yield f"The acknowledged tap {key} is lost"
        shown, stored = (coach.revision, coach.have), (log.match.revision, len(log.events))
        if not (stored > shown if self.is_saved(table.unanswered) else stored == shown):
            yield f"{coach.path} was at (revision, event) {shown}, and is stored at {stored}"

    def _unposted_effects(self):
        """`audit` folds logs and ledgers each by themselves. This checks one against the other."""
        rows = Counter()
        for owner in (Team, Player, Ground):
            ledger = owner._meta.get_field("ledger").related_model
            rows.update(ledger.objects.values_list("cause", "account", "amount"))
        for log in self.logs.values():
            for event in log.events:
                due = (_row_of(effect, log) for effect in event.record.effects)
                for row in Counter((event.cause_id, *row) for row in due if row) - rows:
                    yield f"Event {event.number} of match {log.match.pk} lacks its row {row[1:]}"


def _row_of(effect, log):
    match effect:
        case PitchChanged() if log.match.ground_id:
            return effect.track, effect.amount
        case FansChanged():
            return "fan_factor", effect.amount
        case Paid():
            return "treasury", effect.amount
        case Deed() if effect.serial > 0:
            return effect.kind, effect.count
    return None
