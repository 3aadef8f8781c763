"""The rows of a results table as meetings, played or still to play."""

import re
from dataclasses import dataclass, field
from datetime import date

from league.core.rules.names import NAME_LENGTH
from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.imports.reading import values
from league.imports.reading.dates import Calendar, is_only_a_date, readings
from league.imports.reading.findings import quoted
from league.imports.reading.meetings import Meeting, once_each
from league.imports.reading.outcomes import read_outcome
from league.imports.reading.result_columns import split_match
from league.imports.reading.rounds import (
    RoundHeading,
    names_a_season,
    read_heading,
    read_round,
    read_stage,
)
from league.imports.reading.scores import Score, typed_score
from league.imports.reading.sheets import SheetRow
from league.imports.reading.tables import MappedSheet, is_total
from league.imports.reading.text import same_name, squash, words
from league.imports.reading.vocabulary import word_list
from matches.rules.sides import SIDES

WHOEVER_WINS = re.compile(rf"({'|'.join(word_list('whoever_wins'))}) .*\d+")
BYES = word_list("bye")
_STAGES = Translated(
    {
        "league": gettext_noop("League matches"),
        "playoff": gettext_noop("Play-offs"),
        "friendly": gettext_noop("Friendlies"),
    }
)


def read_meetings(table: MappedSheet) -> list[Meeting]:
    if table.found.problems:
        return []
    days = (table.text(row, name) for row in table.body for name in ("date", "deadline"))
    titles = " ".join(cell for row in table.above for cell in row.filled)
    calendar = Calendar(days, titles, table.choices, table.found)
    reader = _Reader(table, calendar, _has_merged_rounds(table))
    for row in table.above:
        reader.heading(row, "title")
    nothing = _("The file has no row with two teams, so there is nothing to import.")
    meetings = table.sound_rows(reader.row, nothing)
    return meetings if table.ours else once_each(meetings, table.found)


def _has_merged_rounds(table: MappedSheet) -> bool:
    """Each round is named once, beside its first match, as merged cells are saved."""
    rows = table.records
    stated = [text for row in rows if (text := table.text(row, "round"))]
    if table.ours or not stated or not table.text(rows[0], "round"):
        return False
    is_merged = len(set(stated)) == len(stated) < len(rows) * 2 / 3
    if is_merged:
        table.found.note("", _("A row with no round takes the round above it."))
    return is_merged


@dataclass
class _Reader:
    table: MappedSheet
    calendar: Calendar
    merged_rounds: bool
    # What the sub-headings so far say of the rows below them.
    under: RoundHeading = field(default_factory=RoundHeading)
    under_day: date | None = None
    under_season: str = ""

    def row(self, row: SheetRow) -> Meeting | None:
        table = self.table
        names, between_teams = [table.text(row, side) for side in SIDES], None
        if "match" in table.columns:
            has_no_score = not table.columns.keys() & {"score", "home_td"}
            names, between_teams = split_match(table.text(row, "match"), with_score=has_no_score)
        scored = any(re.search(r"\d", table.text(row, n)) for n in ("score", "home_td", "away_td"))
        if BYES.intersection(map(squash, names)) and not table.ours:
            table.skip(row, "bye")
        elif not (scored or table.ours) and all(names) and any(map(_is_placeholder, names)):
            table.skip(row, "undecided")
        elif len(names) > 2:
            problem = _(
                "%(text)s can be split into two teams in several ways. Write “vs” between them."
            )
            table.found.problem(
                table.where(row, "match"), problem % {"text": quoted(table.text(row, "match"))}
            )
        elif len(names) == 2 and all(names) and not _is_banner(row, names):
            return self.meeting(row, names[0], names[1], between_teams)
        elif is_total(row):
            table.skip(row, "total")
        elif len(set(row.filled)) == 1 and not _looks_like_a_result(row.filled[0]):
            self.heading(row, "heading")
        elif scored or len(row.filled) == 1:
            problem = _("%(row)s does not name two teams in their columns.")
            table.found.problem(row.where(), problem % {"row": row.text})
        elif any(names) and not read_heading(row.filled[0] if row.filled[0] in names else ""):
            table.skip(row, "one_team")
        else:
            self.heading(row, "heading")
        return None

    def heading(self, row: SheetRow, otherwise: str) -> None:
        table, text = self.table, " - ".join(dict.fromkeys(row.filled))
        heading = read_heading(text)
        said = []
        if names_a_season(text):
            self.under, self.under_day = RoundHeading(), None
            self.under_season = text[:NAME_LENGTH]
            said.append(_("Season"))
        if heading:
            # A round's number alone goes on within the play-offs, but ends a list of friendlies.
            stage = heading.stage or ("playoff" if self.under.stage == "playoff" else "")
            self.under, self.under_day = RoundHeading(heading.round, stage), None
            if heading.round is not None:
                said.append(_("Round %(number)s") % {"number": heading.round})
            if stage:
                said.append(_STAGES[stage])
        if not heading and otherwise == "heading" and is_only_a_date(text):
            with table.found.at(row.where()):
                self.under_day = self.calendar.read(text, row.where())
                said.append(_("Date"))
        if said:
            note = _("%(row)s is a heading for the rows below: %(what)s.")
            table.found.note(row.where(), note % {"row": row.text, "what": ", ".join(said)})
        elif self.under.stage == "playoff":
            table.skip(row, otherwise, _("The rows below are still play-offs."))
        elif self.under.stage == "friendly":
            table.skip(row, otherwise, _("The rows below are still friendlies."))
        else:
            table.skip(row, otherwise)

    def meeting(self, row: SheetRow, home: str, away: str, between_teams: Score | None) -> Meeting:
        table, found = self.table, self.table.found
        for side, name in zip(SIDES, (home, away), strict=True):
            with found.at(table.where(row, "match" if "match" in table.columns else side)):
                values.name(name)
        if same_name(home) == same_name(away):
            found.problem(row.where(), _("%(team)s cannot play itself.") % {"team": quoted(home)})
        own = table.read(row, "round", read_round) or RoundHeading()
        if self.merged_rounds and own:
            self.under = own
        stage = self.beside_the_league(row) or table.read(row, "stage", read_stage)
        stage = stage or own.stage or self.under.stage
        for flagged in ("friendly", "playoff"):
            stage = flagged if table.read(row, flagged, values.flag) else stage
        meeting = Meeting(
            row.where(),
            home,
            away,
            season=table.name(row, "season") or self.under_season,
            round=(own or self.under).round,
            stage=stage or "league",
            day=self.day(row, "date") or self.under_day,
            coaches=(table.name(row, "home_coach"), table.name(row, "away_coach")),
            races=(table.name(row, "home_race"), table.name(row, "away_race")),
        )
        read_outcome(table, row, meeting, between_teams)
        if not meeting.touchdowns:
            meeting.day = self.day(row, "deadline") or meeting.day
        return meeting

    def beside_the_league(self, row: SheetRow) -> str:
        """The stage of a cup or Swiss match, as our own export writes it.

        With no competition named, "Swiss" is the league's format.
        """
        table = self.table
        if (stage := words(table.text(row, "stage"))) not in ("cup", "swiss"):
            return ""
        named = any(row[n] for n in table.spare() if words(table.title(n)) == "competition")
        return stage if named else ""

    def day(self, row: SheetRow, column: str) -> date | None:
        where = self.table.where(row, column)
        season = self.table.text(row, "season") or self.under_season
        return self.table.read(row, column, lambda text: self.calendar.read(text, where, season))


def _is_placeholder(name: str) -> bool:
    """ "TBD", "?" or "Winner SF1", which would otherwise become a team."""
    return values.is_blank(name) or bool(WHOEVER_WINS.fullmatch(words(name)))


def _is_banner(row: SheetRow, names: list[str]) -> bool:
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
