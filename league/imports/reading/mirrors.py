"""Sheets that list every match twice, once for each team."""

from collections import defaultdict
from collections.abc import Hashable

from league.imports.reading.findings import Findings
from league.imports.reading.meetings import Meeting
from league.imports.reading.text import same_name


def once_each(meetings: list[Meeting], found: Findings) -> list[Meeting]:
    """Only a file that is doubled throughout is halved: one pair can be a real rematch."""
    mirrors = _mirrors(meetings)
    played = [each for each in meetings if each.touchdowns]
    doubled = [each for each in played if each.where in mirrors]
    is_doubled = len(doubled) > 1 and len(played) == 2 * len(doubled)
    outcome = "Every result is listed twice, so it is left out." if is_doubled else "Both come in."
    for meeting in meetings if is_doubled else doubled:
        if first := mirrors.get(meeting.where):
            found.note(meeting.where, f"{first.lower()} from the other team's side. {outcome}")
    return [each for each in meetings if not (is_doubled and each.where in mirrors)]


def _mirrors(meetings: list[Meeting]) -> dict[str, str]:
    """Each row that is an earlier one turned round, in the same round or on the same day."""
    waiting: dict[Hashable, list[str]] = defaultdict(list)
    mirrors = {}
    for meeting in meetings:
        if meeting.round is None and not meeting.day:
            continue
        if earlier := waiting.get(_key(meeting, -1)):
            mirrors[meeting.where] = earlier.pop(0)
        else:
            waiting[_key(meeting, 1)].append(meeting.where)
    return mirrors


def _key(meeting: Meeting, order: int) -> Hashable:
    teams = same_name(meeting.home), same_name(meeting.away)
    figures = (teams, meeting.touchdowns or (), meeting.casualties or ())
    when = meeting.season, meeting.stage, meeting.round, meeting.day
    return when, *(pair[::order] for pair in figures)
