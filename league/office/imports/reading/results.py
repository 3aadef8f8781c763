"""The rows of a results table as meetings, played or still to play."""

import re
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from league.core.rules.refusal import Refusal
from league.office.imports.reading import values
from league.office.imports.reading.dates import Calendar, is_only_a_date, readings
from league.office.imports.reading.findings import Choices, quoted
from league.office.imports.reading.result_columns import split_teams
from league.office.imports.reading.result_titles import SIDES as SIDE_WORDS
from league.office.imports.reading.rounds import Heading, read_heading, read_round, read_stage
from league.office.imports.reading.scores import REMARKS, UNPLAYED, Score, read_score, typed_score
from league.office.imports.reading.sheets import Row
from league.office.imports.reading.tables import Table, is_total
from league.office.imports.reading.text import same_name, squash

SIDES = ("home", "away")
MOST_IN_A_MATCH = 99
# Tournament programs write this for a game whose result was never entered.
NO_RESULT = "-1"
BYES = {"bye", "freilos", "spielfrei", "exempt", "descansa", "descanso"}
CALLED_OFF = {"cancelled", "canceled", "calledoff", "abgesagt", "annule", "cancelado"}
UNFINISHED = {"live", "adjourned", "abandoned", "void", "voided", *CALLED_OFF, *UNPLAYED}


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


def read_meetings(table: Table, choices: Choices) -> list[Meeting]:
    if table.found.problems:
        return []
    days = (table.text(row, name) for row in table.body for name in ("date", "deadline"))
    reader = _Reader(table, choices, Calendar(days, choices, table.found))
    for row in table.above:
        reader.heading(row, "a title")
    meetings = [meeting for row in table.body if (meeting := reader.row(row))]
    if not meetings and not table.found.stops:
        table.found.problem(
            "", "The file has no row with two teams, so there is nothing to import."
        )
    return meetings


@dataclass
class _Reader:
    table: Table
    choices: Choices
    calendar: Calendar
    # What the sub-headings so far say of the rows below them.
    under: Heading = field(default_factory=Heading)
    under_day: date | None = None

    def row(self, row: Row) -> Meeting | None:
        table = self.table
        if not table.is_data(row):
            return None
        names = [table.text(row, side) for side in SIDES]
        if "match" in table.columns:
            names = split_teams(table.text(row, "match"))
        scored = any(re.search(r"\d", table.text(row, n)) for n in ("score", "home_td", "away_td"))
        if BYES.intersection(map(squash, names)) and not table.ours:
            table.skip(row, "a bye")
        elif len(names) > 2:
            table.found.problem(
                table.where(row, "match"),
                f"{quoted(table.text(row, 'match'))} can be split into two teams in more than "
                "one way. Write “vs” between them.",
            )
        elif len(names) == 2 and all(names) and not _is_banner(row, names):
            return self.meeting(row, *names)
        elif is_total(row):
            table.skip(row, "a total")
        elif len(set(row.filled)) == 1 and not _looks_like_a_result(row.filled[0]):
            self.heading(row, "a heading")
        elif scored or len(row.filled) == 1:
            table.found.problem(
                row.where(), f"{row.text} does not name two teams in their columns."
            )
        elif any(names) and not read_heading(row.filled[0] if row.filled[0] in names else ""):
            table.skip(row, "a bye: it has one team and no score")
        else:
            self.heading(row, "a heading")
        return None

    def heading(self, row: Row, otherwise: str) -> None:
        text = " - ".join(dict.fromkeys(row.filled))
        heading = read_heading(text)
        said = []
        if heading:
            # A round's number alone goes on within the play-offs, but ends a list of friendlies.
            stage = heading.stage or ("playoff" if self.under.stage == "playoff" else "")
            self.under, self.under_day = Heading(heading.round, stage), None
            said += [f"round {heading.round}"] if heading.round is not None else []
            said += [{"playoff": "play-offs"}.get(stage, f"{stage} matches")] if stage else []
        if not heading and otherwise == "a heading" and is_only_a_date(text):
            with self.table.found.at(row.where()):
                self.under_day = self.calendar.read(text, row.where())
                said.append("their date")
        if said:
            self.table.found.note(
                row.where(), f"{row.text} heads the rows below: {', '.join(said)}."
            )
        else:
            self.table.skip(row, otherwise)

    def meeting(self, row: Row, home: str, away: str) -> Meeting:
        table, found = self.table, self.table.found
        for side, name in zip(SIDES, (home, away), strict=True):
            with found.at(table.where(row, "match" if "match" in table.columns else side)):
                values.name(name)
        if same_name(home) == same_name(away):
            found.problem(row.where(), f"{quoted(home)} cannot play itself.")
        own = table.read(row, "round", read_round) or Heading()
        stage = table.read(row, "stage", read_stage) or own.stage or self.under.stage
        for flagged in ("friendly", "playoff"):
            stage = flagged if table.read(row, flagged, values.flag) else stage
        meeting = Meeting(
            row.where(),
            home,
            away,
            season=table.read(row, "season", values.name) or "",
            round=self.under.round if own == Heading() else own.round,
            stage=stage or "league",
            day=self.day(row, "date") or self.under_day,
            coaches=(self.name(row, "home_coach"), self.name(row, "away_coach")),
            races=(self.name(row, "home_race"), self.name(row, "away_race")),
        )
        self.result(row, meeting)
        if not meeting.touchdowns:
            meeting.day = self.day(row, "deadline") or meeting.day
        return meeting

    def name(self, row: Row, column: str) -> str:
        return self.table.read(row, column, values.name) or ""

    def day(self, row: Row, column: str) -> date | None:
        where = self.table.where(row, column)
        return self.table.read(row, column, partial(self.calendar.read, where=where))

    def pair(self, row: Row, joint: str, figure: str) -> Score | None:
        """Two figures from one cell or from two. Where there are both, they must agree."""
        table, found = self.table, self.table.found
        where = table.where(row, joint)
        one = table.read(row, joint, lambda text: read_score(text, where, self.choices, found))
        before = len(found.problems)
        home, away = (table.read(row, f"{side}_{figure}", _count) for side in SIDES)
        if (home is None and away is None) or len(found.problems) > before:
            return one
        if figure == "td" and (home is None or away is None):
            empty = table.where(row, "home_td" if home is None else "away_td")
            found.problem(empty, "only one team has a score. Fill in both, or neither.")
        two = Score(home or 0, away or 0)
        if one and one[:2] != two[:2]:
            found.problem(
                where, f"{one.home}-{one.away} differs from {two.home}-{two.away} beside it."
            )
        return one or two

    def result(self, row: Row, meeting: Meeting) -> None:
        table, found = self.table, self.table.found
        if all(table.text(row, f"{side}_td") == NO_RESULT for side in SIDES):
            found.note(row.where(), "both teams have -1 touchdowns, so it comes in as unplayed.")
            return
        score, casualties = self.pair(row, "score", "td"), self.pair(row, "cas", "cas")
        status = squash(table.text(row, "status"))
        if status in UNFINISHED:
            meeting.called_off = status in CALLED_OFF
            if score:
                found.note(
                    row.where(), f"its status is {status}, so it comes in without its score."
                )
            return
        gave_up = [s for s in SIDES if table.read(row, f"{s}_conceded", values.flag)]
        who = table.read(row, "conceded", partial(_side, meeting))
        conceded = "both" if len(gave_up) == 2 else gave_up[0] if gave_up else who or ""
        if not conceded and ((score and score.conceded) or REMARKS.get(status) == "conceded"):
            conceded = "loser"
        if conceded == "loser":
            if not score or score.home == score.away:
                found.problem(row.where(), "a team conceded, but the score does not show which.")
                return
            conceded = "home" if score.home < score.away else "away"
        if conceded and not score:
            score = Score(int(conceded == "away"), int(conceded == "home"))
            found.note(row.where(), f"a concession with no score counts {score.home}-{score.away}.")
        if not score:
            if casualties and any(casualties[:2]):
                found.problem(row.where(), "there are casualties but no score. Fill in the score.")
            return
        meeting.touchdowns, meeting.conceded = (score.home, score.away), conceded
        meeting.casualties = (casualties.home, casualties.away) if casualties else None
        if score.home == score.away and not conceded:
            winner = score.winner or table.read(row, "winner", partial(_winner, meeting))
            meeting.winner = winner or ""


def _count(text: str) -> int | None:
    return None if squash(text) in UNPLAYED else values.whole(text, MOST_IN_A_MATCH)


def _winner(meeting: Meeting, text: str) -> str:
    names = {same_name(meeting.home): "home", same_name(meeting.away): "away"}
    return names.get(same_name(text)) or {"home": "home", "away": "away"}.get(squash(text), "")


def _side(meeting: Meeting, text: str) -> str:
    """Who conceded: a team by name or side, both, or with a bare yes whoever is behind."""
    if side := _winner(meeting, text):
        return side
    if squash(text) in ("both", "beide", "lesdeux", "ambos"):
        return "both"
    if len(text) > 1 and squash(text) in SIDE_WORDS:
        return SIDE_WORDS[squash(text)]
    try:
        return "loser" if values.flag(text) else ""
    except Refusal:
        raise Refusal(f"{quoted(text)} is neither of the two teams, nor yes or no.") from None


def _is_banner(row: Row, names: list[str]) -> bool:
    """A heading that reaches into the teams' columns: "Week 2" beside its date, or repeated."""
    is_round = read_heading(names[0]) and not re.fullmatch(r"\w? ?\d+", names[0])
    return bool(
        is_round and len(set(row.filled)) <= 2 and (names[0] == names[1] or readings(names[1]))
    )


def _looks_like_a_result(text: str) -> bool:
    """A row typed into one cell, or with another separator, must not pass for a heading."""
    if read_heading(text) and not re.search(r"[;|,].*[;|,].*[;|,]", text[:300]):
        return False
    has_score = any(typed_score(word) for word in text[:300].split())
    return has_score or max(map(text.count, ",;|")) > 2
