"""A season's or a cup's bracket as it stands, and what in it needs the commissioner."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.core.rules.words import listed, with_note
from league.teams.models import Team
from matches.models import Competition, Entrant, Entry, Match, Playoff, Season, Stage, Status
from matches.queries.season.standings import standings
from matches.rules.season import bracket
from matches.rules.season.bracket import NOBODY, Begun, Tie


class Trouble(NamedTuple):
    """Something in a bracket that needs the commissioner."""

    words: str
    # None if it is the seeding that is in doubt.
    match_id: int | None = None
    # Whether it can be settled by letting it stand.
    can_stand: bool = True
    # Whether it is settled by entering the match's result.
    needs_result: bool = False


@dataclass
class Bracket:
    playoff: Playoff | Competition
    # By seed.
    entries: Mapping[int, Entry | Entrant]
    # All that were ever drawn in it, those called off too.
    drawn: list[Match]

    @cached_property
    def matches(self) -> dict[int, Match]:
        """The match of each tie."""
        return {m.tie or 0: m for m in self.drawn if m.status != Status.CANCELLED}

    @cached_property
    def ties(self) -> dict[int, Tie]:
        seeds = {entry.team_id: seed for seed, entry in self.entries.items()}
        begun = {}
        for number, match in self.matches.items():
            if match.status != Status.SCHEDULED:
                home, away = seeds[match.home_id], seeds[match.away_id]
                nobody = NOBODY if match.conceded == "both" else None
                winner = {"home": home, "away": away}.get(match.winner, nobody)
                begun[number] = Begun((home, away), winner)
        withdrawn = {seed for seed, entry in self.entries.items() if entry.withdrawal_id}
        return bracket.work_out(len(self.entries), self.playoff.third_place, begun, withdrawn)

    def team(self, seed: int) -> Team:
        return self.entries[seed].team

    @property
    def placings(self) -> dict[int, Team]:
        """The teams whose places are decided, by place from 1."""
        seeds = enumerate(bracket.placings(self.ties), 1)
        return {place: self.team(seed) for place, seed in seeds if seed}

    @property
    def at_odds(self) -> list[Tie]:
        """The ties begun by other teams than those that the results now send there."""
        ties = (tie for tie in self.ties.values() if tie.at_odds)
        return [tie for tie in ties if [tie.number, *tie.due] not in self.playoff.allowed]

    @property
    def ties_without_result(self) -> dict[int, Match]:
        """The called-off match of each tie that still needs one, as in a season that has ended."""
        found = {}
        for match in self.drawn:
            tie = self.ties.get(match.tie or 0)
            if tie and tie.number not in self.matches:
                due = {self.team(seed).pk for seed in tie.due if seed}
                if due == {match.home_id, match.away_id}:
                    found[tie.number] = match
        return found

    def match_troubles(self) -> Iterator[Trouble]:
        for tie in self.at_odds:
            strays = listed(str(self.team(s)) for s in tie.seeds if s and s not in tie.due)
            owed = listed(str(self.team(s)) for s in tie.due if s and s not in tie.seeds)
            if owed:
                words = _(
                    "%(match)s has %(teams)s in it, but an earlier result has changed "
                    "and now sends %(others)s there."
                )
            else:
                words = _(
                    "%(match)s has %(teams)s in it, but an earlier result has changed "
                    "and no longer sends them there."
                )
            words %= {"match": self._title(tie.number), "teams": strays, "others": owed}
            yield Trouble(words, self.matches[tie.number].pk)
        for number, match in self.matches.items():
            if match.status == Status.PLAYED and self.ties[number].winner is None:
                words = _("%(match)s ended level, so nobody goes through.") % {
                    "match": self._title(number)
                }
                yield Trouble(words, match.pk, can_stand=False)
        for number, match in self.ties_without_result.items():
            words = _("%(match)s has no result.") % {"match": self._title(number)}
            yield Trouble(words, match.pk, can_stand=False, needs_result=True)

    def troubles(self, season: Season) -> Iterator[Trouble]:
        """The troubles of play-offs, whose seeds must also agree with the table."""
        yield from self.match_troubles()
        ranks = {row.team_id: row.rank for row in standings(season)}
        if moved := [
            _("%(team)s from %(old)s to %(new)s")
            % {"team": entry.team, "old": entry.seeded_at_rank, "new": ranks[entry.team_id]}
            for entry in self.entries.values()
            if isinstance(entry, Entry)
            and ranks.get(entry.team_id, entry.seeded_at_rank) != entry.seeded_at_rank
        ]:
            words = _("The table has changed since the play-offs were seeded: %(changes)s.") % {
                "changes": listed(moved)
            }
            yield Trouble(words)

    def _title(self, number: int) -> str:
        home, away = (self.team(seed or 0) for seed in self.ties[number].seeds)
        return with_note(
            bracket.name_of(number), _("%(home)s v %(away)s") % {"home": home, "away": away}
        )


def brackets_of(season_ids: Sequence[int]) -> dict[int, Bracket]:
    """Each season's bracket. One query if none of them has play-offs, and otherwise three."""
    playoffs = Playoff.objects.filter(season__in=season_ids)
    held = [playoff.season_id for playoff in playoffs]
    entries: dict[int, dict[int, Entry]] = defaultdict(dict)
    drawn: dict[int, list[Match]] = defaultdict(list)
    if held:
        seeded = Entry.objects.filter(season__in=held, seed__isnull=False)
        for entry in seeded.select_related("team").order_by("seed"):
            entries[entry.season_id][entry.seed or 0] = entry
        ties = Match.objects.filter(season__in=held, stage=Stage.PLAYOFF, tie__isnull=False)
        for match in ties.order_by("pk"):
            drawn[match.season_id].append(match)
    return {p.season_id: Bracket(p, entries[p.season_id], drawn[p.season_id]) for p in playoffs}


def bracket_of(season_id: int) -> Bracket | None:
    return brackets_of([season_id]).get(season_id)


def playoff_troubles(season: Season) -> list[Trouble]:
    """What needs the commissioner in a season's play-offs.

    Each is settled on the page `playoffs`.
    """
    found = bracket_of(season.pk)
    return list(found.troubles(season)) if found else []
