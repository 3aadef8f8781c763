"""The rows of a results table, once they have been read."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import date

from league.core.rules.translation import gettext as _
from league.imports.reading.findings import Findings
from league.imports.reading.text import same_name

OPPOSITE = {"home": "away", "away": "home"}


@dataclass(slots=True)
class Meeting:
    where: str
    home: str
    away: str
    season: str = ""
    round: int | None = None
    stage: str = "league"
    # When it was played, or for a fixture when it is due.
    day: date | None = None
    touchdowns: tuple[int, int] | None = None
    casualties: tuple[int, int] | None = None
    # "home", "away" or "both".
    conceded: str = ""
    # Who won although the score is level.
    winner: str = ""
    called_off: bool = False
    coaches: tuple[str, str] = ("", "")
    races: tuple[str, str] = ("", "")

    def turned(self) -> "Meeting":
        """Its teams and result from the other side."""
        return replace(
            self,
            home=self.away,
            away=self.home,
            touchdowns=self.touchdowns and self.touchdowns[::-1],
            casualties=self.casualties and self.casualties[::-1],
            conceded=OPPOSITE.get(self.conceded, self.conceded),
            winner=OPPOSITE.get(self.winner, ""),
        )


def once_each(meetings: list[Meeting], found: Findings) -> list[Meeting]:
    """Some sheets list every match twice, once for each team. One such pair can be a rematch."""
    waiting: dict[Hashable, list[str]] = defaultdict(list)
    mirrors = {}
    for meeting in (each for each in meetings if each.round is not None or each.day):
        if earlier := waiting.get(_key(meeting, -1)):
            mirrors[meeting.where] = earlier.pop(0)
        else:
            waiting[_key(meeting, 1)].append(meeting.where)
    played = [each for each in meetings if each.touchdowns]
    doubled = [each for each in played if each.where in mirrors]
    is_doubled = len(doubled) > 1 and len(played) == 2 * len(doubled)
    outcome = (
        _("Every result is listed twice, so it is left out.")
        if is_doubled
        else _("Both are imported.")
    )
    for meeting in meetings if is_doubled else doubled:
        if first := mirrors.get(meeting.where):
            note = _("This repeats an earlier match (%(place)s) from the other team's side.") % {
                "place": first
            }
            found.note(meeting.where, f"{note} {outcome}")
    return [each for each in meetings if not (is_doubled and each.where in mirrors)]


def _key(meeting: Meeting, order: int) -> Hashable:
    teams = same_name(meeting.home), same_name(meeting.away)
    figures = (teams, meeting.touchdowns or (), meeting.casualties or ())
    when = meeting.season, meeting.stage, meeting.round, meeting.day
    return when, *(pair[::order] for pair in figures)
