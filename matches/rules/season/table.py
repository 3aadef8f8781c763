"""The league table: results in, ranked rows out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Literal, NamedTuple

from league.core.rules.names import alphabetical
from league.core.rules.translation import gettext as _
from matches.rules.season.terms import TIE_BREAKS, Terms

Outcome = Literal["W", "D", "L"]
FORM_MATCHES = 5


def outcome_for(side: str, winner: str, conceded: str) -> Outcome:
    if winner == side:
        return "W"
    return "L" if winner or conceded in (side, "both") else "D"


class TeamResult(NamedTuple):
    """One match as one team saw it."""

    opponent: "StandingsRow"
    points: int
    td_difference: int
    outcome: Outcome


@dataclass(slots=True, eq=False)
class StandingsRow:
    team_id: int
    team: str
    division: int = 1
    withdrawn: bool = False
    docked: int = 0
    rank: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    td_for: int = 0
    td_against: int = 0
    cas_for: int = 0
    cas_against: int = 0
    earned: int = 0
    # Rounds of a Swiss event that it sat out.
    byes: int = 0
    # What put it above the next row, if that has as many points.
    parted: str = ""
    meetings: list[TeamResult] = field(default_factory=list, repr=False)

    @property
    def played(self) -> int:
        return len(self.meetings)

    @property
    def form(self) -> list[Outcome]:
        return [meeting.outcome for meeting in self.meetings[-FORM_MATCHES:]]

    @property
    def points(self) -> int:
        return self.earned - self.docked

    @property
    def td_difference(self) -> int:
        return self.td_for - self.td_against

    @property
    def cas_difference(self) -> int:
        return self.cas_for - self.cas_against

    @property
    def opponents_points(self) -> int:
        """The opponents' points, for each meeting, before any docking of theirs.

        As in chess, a bye counts as an opponent with as many points as the team itself.
        """
        return sum(meeting.opponent.earned for meeting in self.meetings) + self.byes * self.earned


# Home and away team, their touchdowns, their casualties, the winner, who conceded, the source.
Played = tuple[int, int, int, int, int, int, str, str, str]


def tally(rows: Iterable[StandingsRow], results: Iterable[Played], terms: Terms) -> None:
    """Add up the results. One that involves a team with no row counts for neither side."""
    by_team = {row.team_id: row for row in rows}
    bonuses = bool(terms.touchdowns.points or terms.casualties.points or terms.shutout)
    for home_id, away_id, home_td, away_td, home_cas, away_cas, winner, conceded, source in results:
        home, away = by_team.get(home_id), by_team.get(away_id)
        if home is None or away is None:
            continue
        for side, row, opponent, scored, let_in, caused, suffered in (
            ("home", home, away, home_td, away_td, home_cas, away_cas),
            ("away", away, home, away_td, home_td, away_cas, home_cas),
        ):
            gave_up, outcome = conceded in (side, "both"), outcome_for(side, winner, conceded)
            if outcome == "W":
                row.won += 1
                points = terms.win
            elif outcome == "L":
                row.lost += 1
                points = terms.concession if gave_up else terms.for_loss(let_in - scored)
            else:
                row.drawn += 1
                points = terms.draw
            if bonuses and not gave_up and source != "forfeit":
                points += terms.touchdowns.earned(scored) + terms.casualties.earned(caused)
                points += 0 if let_in else terms.shutout
            row.td_for += scored
            row.td_against += let_in
            row.cas_for += caused
            row.cas_against += suffered
            row.earned += points
            row.meetings.append(TeamResult(opponent, points, scored - let_in, outcome))


class Measure(NamedTuple):
    name: str
    of: Callable[[StandingsRow], int]
    # -1 where less is better.
    sign: int = 1
    is_difference: bool = False


def _measures(key: str, level: Sequence[StandingsRow]) -> list[Measure]:
    if key != "head_to_head":
        sign = -1 if key.endswith("against") else 1
        return [Measure(TIE_BREAKS[key], attrgetter(key), sign, key.endswith("difference"))]
    among = set(level)

    def between_them(figure: str) -> Callable[[StandingsRow], int]:
        return lambda row: sum(getattr(m, figure) for m in row.meetings if m.opponent in among)

    points, difference = _("head-to-head points"), _("head-to-head touchdown difference")
    if len(level) > 2:
        points = _("head-to-head points among the %(number)s teams level") % {"number": len(level)}
        difference = _("head-to-head touchdown difference among the %(number)s teams level") % {
            "number": len(level)
        }
    return [
        Measure(points, between_them("points")),
        Measure(difference, between_them("td_difference"), is_difference=True),
    ]


def _part(level: list[StandingsRow], tie_breaks: Sequence[str]) -> list[StandingsRow]:
    """Order teams that are level so far, and say on each what put it above the next."""
    if len(level) == 1:
        return level
    for place, key in enumerate(tie_breaks):
        for measure in _measures(key, level):
            figures = {row: measure.of(row) for row in level}
            if len(set(figures.values())) == 1:
                continue
            ordered: list[StandingsRow] = []
            best_first = sorted(level, key=lambda row: -measure.sign * figures[row])
            for figure, group in groupby(best_first, figures.__getitem__):
                # The same tie-break again: fewer teams make another mini-table.
                below = _part(list(group), tie_breaks[place:])
                if ordered:
                    style = "+" if measure.is_difference else ""
                    own, other = (
                        f"{n:{style}}" if n else "0" for n in (figures[ordered[-1]], figure)
                    )
                    ordered[-1].parted = _(
                        "Above %(team)s on %(tie_break)s, %(own)s to %(other)s"
                    ) % {
                        "team": below[0].team,
                        "tie_break": measure.name,
                        "own": own,
                        "other": other,
                    }
                ordered += below
            return ordered
    for row, next_row in pairwise(level):
        if row.played or next_row.played:
            row.parted = _("Level with %(team)s on every tie-break, so listed by name") % {
                "team": next_row.team
            }
    return level


def ranked(rows: Iterable[StandingsRow], terms: Terms) -> list[StandingsRow]:
    """The tallied rows of one division, best first."""
    by_points = sorted(rows, key=lambda row: (-row.points, alphabetical(row.team)))
    table = [
        row
        for _, level in groupby(by_points, attrgetter("points"))
        for row in _part(list(level), terms.tie_breaks)
    ]
    for rank, row in enumerate(table, 1):
        row.rank = rank
    return table
