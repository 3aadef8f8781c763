"""How a meeting ended: its score, casualties, concession and winner."""

from functools import partial

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.imports.reading import values
from league.imports.reading.findings import quoted
from league.imports.reading.meetings import Meeting
from league.imports.reading.result_titles import SIDES as SIDE_WORDS
from league.imports.reading.scores import NO_RESULT, REMARKS, Score, is_unplayed, read_score
from league.imports.reading.sheets import SheetRow
from league.imports.reading.tables import MappedSheet
from league.imports.reading.text import same_name, squash
from league.imports.reading.vocabulary import word_list
from matches.rules.sides import SIDES

MOST_IN_A_MATCH = 99
# Tournament programs write this for a game whose result was never entered.
NOT_ENTERED = "-1"


def _pair(table: MappedSheet, row: SheetRow, joint: str, figure: str) -> Score | None:
    """Two figures from one cell or from two. Where there are both, they must agree."""
    found = table.found
    where = table.where(row, joint)
    one = table.read(row, joint, lambda text: read_score(text, where, table.choices, found))
    before = len(found.problems)
    home, away = (table.read(row, f"{side}_{figure}", _count) for side in SIDES)
    if (home is None and away is None) or len(found.problems) > before:
        return one
    if figure == "td" and (home is None or away is None):
        empty = table.where(row, "home_td" if home is None else "away_td")
        found.problem(empty, _("Only one team has a score. Fill in both, or neither."))
    two = Score(home or 0, away or 0)
    if one and one[:2] != two[:2]:
        problem = _("%(score)s differs from %(other)s beside it.")
        found.problem(where, problem % {"score": one.written, "other": two.written})
    return one or two


def read_outcome(
    table: MappedSheet, row: SheetRow, meeting: Meeting, between_teams: Score | None
) -> None:
    found = table.found
    if all(table.text(row, f"{side}_td") == NOT_ENTERED for side in SIDES):
        found.note(
            row.where(), _("Both teams have -1 touchdowns, so the match is imported as unplayed.")
        )
        return
    score = _pair(table, row, "score", "td") or between_teams
    for how in ("overtime", "shootout"):
        if score and (decided := score.decided(how, _pair(table, row, how, how))) != score:
            note = (
                _("%(score)s was settled in a shoot-out.")
                if decided.winner
                else _("%(score)s was settled as %(final)s.")
            )
            found.note(row.where(), note % {"score": score.written, "final": decided.written})
            score = decided
    casualties = _pair(table, row, "cas", "cas")
    status = squash(table.text(row, "status"))
    if status in NO_RESULT:
        meeting.called_off = NO_RESULT[status] == "called_off"
        if score:
            note = _("Its status is %(status)s, so it is imported without its score.")
            found.note(row.where(), note % {"status": status})
        return
    gave_up = [s for s in SIDES if table.read(row, f"{s}_conceded", values.flag)]
    who = table.read(row, "conceded", partial(_who_conceded, meeting))
    conceded = "both" if len(gave_up) == 2 else gave_up[0] if gave_up else who or ""
    if not conceded and ((score and score.conceded) or REMARKS.get(status) == "conceded"):
        conceded = "loser"
    if conceded == "loser":
        if not score or score.home == score.away:
            found.problem(row.where(), _("A team conceded, but the score does not show which."))
            return
        conceded = "home" if score.home < score.away else "away"
    if conceded and not score:
        score = Score(int(conceded == "away"), int(conceded == "home"))
        note = _("A concession with no score counts as %(score)s.")
        found.note(row.where(), note % {"score": score.written})
    if not score:
        if casualties and any(casualties[:2]):
            found.problem(row.where(), _("There are casualties but no score. Fill in the score."))
        return
    meeting.touchdowns, meeting.conceded = (score.home, score.away), conceded
    meeting.casualties = (casualties.home, casualties.away) if casualties else None
    if score.home == score.away and not conceded:
        meeting.winner = score.winner or _side(meeting, table.text(row, "winner"))


def _count(text: str) -> int | None:
    return None if is_unplayed(text) else values.whole(text, MOST_IN_A_MATCH)


def _side(meeting: Meeting, text: str) -> str:
    """A team by its name or its side. One letter or figure could as well be a yes."""
    names = {same_name(meeting.home): "home", same_name(meeting.away): "away"}
    return names.get(same_name(text)) or (SIDE_WORDS.get(squash(text), "") if text[1:] else "")


def _who_conceded(meeting: Meeting, text: str) -> str:
    """One team, both, or with a bare yes whoever is behind."""
    if side := _side(meeting, text) or ("both" if squash(text) in word_list("both") else ""):
        return side
    try:
        return "loser" if values.flag(text) else ""
    except Refusal:
        raise Refusal(
            "%(text)s is neither of the two teams, nor yes or no.", text=quoted(text)
        ) from None
