"""Reading a log as a score sheet, and striking from it what another sheet leaves out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from msgspec.structs import astuple, replace

from league.core.rules.terms import term
from league.core.rules.translation import Translated, gettext_noop, pgettext
from league.core.rules.translation import gettext as _
from league.core.rules.words import gold, listed
from league.rulebooks.rules.base import TRACK_NAMES, Track
from league.rulebooks.rules.editions import Words
from matches.rules.log import flow, steps, teams
from matches.rules.log.deeds import DEEDS
from matches.rules.log.effects import Effect
from matches.rules.log.field import GiftPromised, PitchChanged
from matches.rules.log.marks import Awards, Ending, Mark, Tally, What
from matches.rules.log.records import Record, fold
from matches.rules.log.state import State
from matches.rules.log.team_sheets import TeamSheet
from matches.rules.sides import SIDES, BySide, Side, by_side, other

STANDARD = Mark("standard")
GIFT = Mark("gift")
NO_AWARDS = BySide(Awards(), Awards())
NONE_INDUCED = BySide("", "")
# These are on a sheet or not, however often they happened.
_TICKS = ("standard", "lent")
_LABELS: Translated[What] = Translated(
    {
        "score": gettext_noop("Score of %(team)s"),
        "casualties": gettext_noop("Casualties caused by %(team)s"),
        "deed": gettext_noop("%(name)s by %(player)s of %(team)s"),
        "injury": gettext_noop("%(name)s for %(player)s of %(team)s"),
        "skill": gettext_noop("%(name)s for %(player)s of %(team)s"),
        "grudge": gettext_noop("%(name)s for %(player)s of %(team)s"),
        "fans_won": gettext_noop("%(fans)s won by %(team)s during play"),
        "fans_lost": gettext_noop("%(fans)s lost by %(team)s during play"),
        "standard": gettext_noop("The pitch made Standard by the gods"),
        "lent": gettext_noop("%(name)s set by the gods"),
        "wear": gettext_noop("%(name)s added"),
        "gift": gettext_noop("The gods’ gift"),
        "petty_cash": gettext_noop("Own gold spent on inducements by %(team)s"),
        "fame": gettext_noop("FAME of %(team)s"),
        "killer": gettext_noop("A kill in a block by %(player)s of %(team)s"),
    }
)


@dataclass(frozen=True)
class Scoresheet:
    tally: Tally = field(default_factory=Counter)
    ending: Ending = field(default_factory=Ending)
    awards: BySide[Awards] = NO_AWARDS
    # What each team induced, in words. A match that was begun here keeps what it started with.
    induced: BySide[str] = NONE_INDUCED


class _Entry(NamedTuple):
    # Where it is: the position of its record, and of the effect in that.
    record: int
    effect: int
    mark: Mark
    amount: int


def _marks(effect: Effect) -> Iterator[tuple[Mark, int]]:
    match effect:
        case teams.Scored(side, amount):
            yield Mark("score", side), amount
        case teams.CasualtiesCaused(side, amount):
            yield Mark("casualties", side), amount
        case teams.Deed(side, serial, kind, count=count):
            yield Mark("deed", side, serial, kind), count
        case teams.Injured(side, serial, rows):
            yield from ((Mark("injury", side, serial, row.name), 1) for row in rows)
        case teams.SkillGained(side, serial, skill, grudge):
            yield Mark("grudge" if grudge else "skill", side, serial, skill), 1
        case teams.FansChanged(side, amount):
            yield Mark("fans_won" if amount > 0 else "fans_lost", side), abs(amount)
        case PitchChanged(op="set"):
            yield STANDARD, 1
        case PitchChanged(track, "lend"):
            yield Mark("lent", name=track), 1
        case PitchChanged(track, "add", amount) if amount > 0:
            yield Mark("wear", name=track), amount
        case GiftPromised(amount):
            yield GIFT, amount
        case teams.Paid(side, amount) if amount < 0:
            yield Mark("petty_cash", side), -amount
        case teams.KillCredited(side, serial):
            yield Mark("killer", side, serial), 1
        case teams.Gate(side=side, fame=fame):
            yield Mark("fame", side), fame


def _entries(records: Sequence[Record], *, swept: bool = False) -> list[_Entry]:
    """The sheet's marks up to the whistle.

    Wear counts from when the gods last made the pitch Standard.

    `swept` says that they did so after all of these records.
    """
    entries: list[_Entry] = []
    for position, record in enumerate(records):
        for index, effect in enumerate(record.effects):
            if isinstance(effect, flow.Finished):
                worst = fold(records).worst_weather
                if worst.track and worst.level:
                    # The last wear before the whistle is the weather's, which has its own box.
                    entries.pop()
                return entries
            for mark, amount in _marks(effect):
                if mark == STANDARD:
                    entries = [entry for entry in entries if entry.mark.what != "wear"]
                if not (swept and mark.what == "wear"):
                    entries.append(_Entry(position, index, mark, amount))
    return entries


def _total(entries: Sequence[_Entry]) -> Tally:
    tally: Tally = Counter()
    for _record, _effect, mark, amount in entries:
        so_far = 0 if mark.what == "fame" else tally[mark]
        tally[mark] = 1 if mark.what in _TICKS else so_far + amount
    return +tally


def fans_held_back(record: Record) -> Tally:
    """The fans that a sheet reported, and that a team at its limit could not win or lose.

    They stay on the sheet, since they count if an earlier match turns out to have moved the team.
    """
    if not isinstance(record.step, steps.Paper):
        return Counter()
    reported = {mark: n for mark, n in record.step.rest if mark.what in ("fans_won", "fans_lost")}
    changes = (effect for effect in record.effects if isinstance(effect, teams.FansChanged))
    return Counter(reported) - Counter(dict(pair for each in changes for pair in _marks(each)))


def read(records: Sequence[Record]) -> Scoresheet:
    """The sheet that says just what these events, in the order of play, say."""
    state, done = fold(records), [record.step for record in records]
    declined = any(
        (step.ending if isinstance(step, steps.Paper) else step).declines_gift
        for step in done
        if isinstance(step, steps.Whistle | steps.Concede | steps.Paper)
    )
    ending = Ending(
        state.worst_weather, state.conceded, state.penalised, state.shoot_out_winner, declined
    )
    awards = next((step.given for step in done if isinstance(step, steps.Aftermath)), None)
    if awards is None and state.setting.source in ("import", "forfeit"):
        awards = awarded(records)
    induced = by_side(lambda side: induced_in_words(state[side].sheet))
    tally = sum(map(fans_held_back, records), _total(_entries(records)))
    return Scoresheet(tally, ending, awards or NO_AWARDS, induced)


def induced_in_words(sheet: TeamSheet, name_of: Callable[[str], str] = str) -> str:
    """By default the names are as they are stored, so that two sheets can be compared."""
    return ", ".join(
        name_of(each.name) if each.count == 1 else f"{each.count} × {name_of(each.name)}"
        for each in sheet.inducements
    )


def awarded(records: Sequence[Record]) -> BySide[Awards]:
    """What was in fact awarded after the whistle, whether it was rolled or given."""
    after = [e for r in records if isinstance(r.step, steps.Aftermath) for e in r.effects]
    if not after and fold(records).setting.source == "forfeit":
        after = [effect for record in records for effect in record.effects]

    def to(side: Side) -> Awards:
        own = [effect for effect in after if getattr(effect, "side", None) == side]
        deeds = [e for e in own if isinstance(e, teams.Deed) for _ in range(e.count)]
        return Awards(
            tuple(deed.serial for deed in deeds if deed.kind == "mvps"),
            sum(max(e.amount, 0) for e in own if isinstance(e, teams.Paid)),
            sum(e.amount for e in own if isinstance(e, teams.FansChanged)),
            scorers=tuple(deed.serial for deed in deeds if deed.kind == "touchdowns"),
        )

    return by_side(to)


def difference(
    records: Sequence[Record], wanted: Tally, words: Words
) -> tuple[Tally, Tally, dict[int, Record]]:
    """Compare the events before a whistle with a sheet for the whole match.

    What the log lacks, what it has in excess, and by position the records without that excess.
    """
    entries = _entries(records)
    if wanted[STANDARD] and not _total(entries)[STANDARD]:
        entries = _entries(records, swept=True)
    logged, state = _total(entries), fold(records)
    left, cuts = logged - wanted, defaultdict[int, list[_Entry]](list)
    # The latest go first; but a touchdown or casualty goes with the player struck from it.
    for team_totals in (False, True):
        some = [e for e in entries if (e.mark.what in ("score", "casualties")) == team_totals]
        for entry in sorted(some, key=lambda e: (e.record in cuts, e.record), reverse=True):
            if (amount := min(left[entry.mark], entry.amount)) > 0:
                cuts[entry.record].append(entry._replace(amount=amount))
                left[entry.mark] -= 0 if entry.mark.what in _TICKS else amount
    unlent = {mark.name for mark in logged - wanted if mark.what == "lent"}
    trimmed = {
        position: less
        for position, record in enumerate(records)
        if (less := _without(record, cuts.get(position, []), unlent, state, words)) != record
    }
    return wanted - logged, logged - wanted, trimmed


def _without(
    record: Record, cuts: list[_Entry], unlent: set[str], state: State, words: Words
) -> Record:
    effects: list[Effect | None] = list(record.effects)
    for cut in cuts:
        effects[cut.effect] = _less(effects[cut.effect], cut)
    unhurt = {(c.mark.side, c.mark.serial) for c in cuts if c.mark.what == "injury"}
    unhurt -= {(e.side, e.serial) for e in effects if isinstance(e, teams.Injured)}
    kept: list[Effect] = []
    for effect in effects:
        match effect:
            case teams.Placed(side, serial) if (side, serial) in unhurt:
                pass
            case teams.Raised(side, _, serial) if (other(side), serial) in unhurt:
                kept.remove(teams.Used(side, "raising"))
            case flow.Resumed(lends):
                kept.append(
                    replace(effect, lends={t: n for t, n in lends.items() if t not in unlent})
                )
            case _ if effect is not None:
                kept.append(effect)
    record = replace(record, effects=tuple(kept))
    if not cuts:
        return record
    gone = listed(dict.fromkeys(label(cut.mark, state, words) for cut in cuts))
    line = _("A correction has since removed this from the entry: %(removed)s.") % {"removed": gone}
    return replace(record, lines=(*record.lines, line))


def _less(effect: Effect | None, cut: _Entry) -> Effect | None:
    match effect:
        case teams.Injured(rows=rows) if len(rows) > 1:
            index = [row.name for row in rows].index(cut.mark.name)
            return replace(effect, rows=rows[:index] + rows[index + 1 :])
        case teams.Deed(spp=spp, count=count) if count > cut.amount:
            left = count - cut.amount
            return replace(effect, spp=spp // count * left, count=left)
        case GiftPromised(amount) if amount > cut.amount:
            return GiftPromised(amount - cut.amount)
        case PitchChanged(op="add", amount=amount) if amount > cut.amount:
            return replace(effect, amount=amount - cut.amount, note=_("as corrected"))
        case teams.Gate(fame=fame):
            return replace(effect, fame=fame - cut.amount)
        case teams.Scored() | teams.CasualtiesCaused() | teams.FansChanged() | teams.Paid():
            left = abs(effect.amount) - cut.amount
            return replace(effect, amount=left if effect.amount > 0 else -left) if left else None
    return None


def label(mark: Mark, state: State, words: Words) -> str:
    team, person = state[mark.side].name, state[mark.side].find(mark.serial)
    match mark.what:
        case "deed":
            name = DEEDS[cast(teams.DeedKind, mark.name)].heading
        case "lent" | "wear":
            name = TRACK_NAMES[cast(Track, mark.name)]
        case _:
            name = term(mark.name)
    player = person.label if person else _("a player")
    return _LABELS[mark.what] % {"team": team, "player": player, "name": name, "fans": words.fans}


def _facts(records: Sequence[Record], names: State, words: Words) -> dict[str, str]:
    """The match in words, by subject. `names` gives those of its teams and players."""
    sheet, state, given = read(records), fold(records), awarded(records)
    told = {label(mark, names, words): gold(count) for mark, count in sheet.tally.items()}
    shoot_out, losers = state.shoot_out_winner, listed(names[side].name for side in state.conceded)
    if state.penalised:
        losers = _("%(team)s, with the penalties") % {"team": losers}
    gave_up = _("Forfeited by") if state.setting.source == "forfeit" else _("Conceded by")
    told |= {
        _("Ground"): state.setting.ground,
        _("Worst weather"): state.worst_weather.label,
        gave_up: losers,
        _("Shoot-out won by"): names[shoot_out].name if shoot_out else "",
    }
    for side in SIDES:
        bench, (mvps, winnings, fans) = names[side], astuple(given[side])[:3]
        of = {"team": bench.name, "fans": words.fans}
        told |= {
            _("Inducements of %(team)s") % of: sheet.induced[side],
            _("MVP of %(team)s") % of: listed(p.label for s in mvps if (p := bench.find(s))),
            _("Awarded touchdowns of %(team)s") % of: listed(
                p.label for s in given[side].scorers if (p := bench.find(s))
            ),
            _("Winnings of %(team)s") % of: gold(winnings) if winnings else "",
            _("%(fans)s of %(team)s after the match") % of: f"{fans:+}" if fans else "",
        }
    return told


def changes(old: Sequence[Record], new: Sequence[Record], words: Words) -> list[str]:
    """How one account of a match differs from another."""
    names, was = fold(new), fold(old)
    for side in SIDES:
        names = names.with_bench(side, people=(*names[side].people, *was[side].people))
    before, after = _facts(old, names, words), _facts(new, names, words)
    # A count that is on one sheet only was 0 on the other.
    for records in (old, new):
        zeros = {label(mark, names, words): "0" for mark in read(records).tally}
        before, after = zeros | before, zeros | after
    none = pgettext("no value", "none")
    return [
        _("%(label)s: was %(was)s, now %(now)s.")
        % {"label": subject, "was": before.get(subject) or none, "now": after.get(subject) or none}
        for subject in before | after
        if before.get(subject, "") != after.get(subject, "")
    ]
