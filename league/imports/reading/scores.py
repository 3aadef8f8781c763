"""A score in one cell, also after a spreadsheet has made a date or a time of it."""

import re
from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.core.rules.translation import gettext as _
from league.imports.reading.dates import MONTHS, ORDERS, readings
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.result_titles import DECIDERS, SUBJECTS
from league.imports.reading.text import squash, words
from league.imports.reading.values import is_blank, plain
from league.imports.reading.vocabulary import vocabulary
from matches.rules.sides import BySide, ahead

PAIR = re.compile(r"""[='"(]*(\d{1,2}) ?(?:[-:/x_]|to|zu|a|à) ?(\d{1,2})(?!\d)["')]?(.*)""", re.I)
NO_RESULT = vocabulary("no_result")
REMARKS = vocabulary("remarks") | {word: how for word, how in SUBJECTS.items() if how in DECIDERS}
TIME_OF_DAY = re.compile(r"(?:[12]\d:[0-5][05]|0?\d:(?:15|30|45))(?::00)?(?: ?[ap]m)?", re.I)


class Score(NamedTuple):
    home: int
    away: int
    # The side that is behind gave up.
    conceded: bool = False
    # Who won a shoot-out.
    winner: str = ""

    @property
    def written(self) -> str:
        return f"{self.home}-{self.away}"

    def decided(self, how: str, by: "Score | None") -> "Score":
        """A level score after its overtime or its shoot-out."""
        if not by or self.home != self.away:
            return self
        if how == "shootout":
            return self._replace(winner=ahead(BySide(by.home, by.away)) or "")
        # Figures below the score so far count the extra time alone.
        before = self.home if min(by.home, by.away) < self.home else 0
        return by._replace(home=by.home + before, away=by.away + before)


def typed_score(text: str) -> Score | None:
    """The score, if the text is one: "2-1", "2:0 (conceded)", "1-1 (4-3 pens)", "2-1 (1-0)"."""
    pair = PAIR.fullmatch(plain(text[:80]))
    if not pair:
        return None
    home, away, rest = int(pair[1]), int(pair[2]), pair[3]
    if re.fullmatch(r":00( AM)?", rest):
        return Score(home, away)
    later = [Score(int(a), int(b)) for a, b in re.findall(r"(\d+) ?[-:] ?(\d+)", rest)]
    said = filter(None, map(squash, re.split(r"[\d(),]|\b(?:on|after)\b", rest)))
    remarks = {REMARKS.get(each, "") for each in said}
    if "" in remarks or len(re.findall(r"\d+", rest)) > 2 * len(later):
        return None
    score = Score(home, away, conceded="conceded" in remarks)
    last = later.pop() if later and "shootout" in remarks else None
    # In "1-1 (2-1 aet)" the word belongs to the second pair, and in "1-1 aet (1-0)" to the first.
    beside = re.findall(r"[^\d(),]+(?=[^(),]*\d)|(?<=\d)[^\d(),]+", rest)
    if later and "overtime" in (REMARKS.get(squash(each)) for each in beside):
        score = score.decided("overtime", later.pop())
    # Any other pair is the score at half time, but only where it stands in brackets.
    return None if later and "(" not in rest else score.decided("shootout", last)


def is_unplayed(text: str) -> bool:
    return is_blank(text) or NO_RESULT.get(squash(text)) == "unplayed"


def looks_like_a_score(text: str) -> bool:
    """Whether the text could be a score. "02-Jan" could, since it is of no use as a date."""
    return not TIME_OF_DAY.fullmatch(text) and bool(typed_score(text) or _without_year(text))


def read_score(text: str, where: str, choices: Choices, found: Findings) -> Score | None:
    if is_unplayed(text):
        return None
    if TIME_OF_DAY.fullmatch(text):
        raise Refusal(
            "%(text)s looks like a time of day. Write a score like 2-1, or leave it empty.",
            text=quoted(text),
        )
    if score := typed_score(text):
        if re.search(r":\d+:00", text):
            note = _("The time %(text)s is read as %(score)s.")
            found.note(where, note % {"text": quoted(text), "score": score.written})
        return score
    turned = _day_and_month(text)
    if not turned:
        raise Refusal(
            "%(text)s is not a score. Write it like 2-1, or leave it empty.", text=quoted(text)
        )
    day, month = turned
    ways = {"day-first": Score(day, month), "month-first": Score(month, day)}
    # No month has a day 0: a spreadsheet makes March 2000 of "3-0" in every country.
    order = choices.scores if day and day != month else "month-first"
    if order not in ways:
        question = _(
            "A spreadsheet has turned a score into the date %(text)s. It was %(one)s or %(other)s."
        ) % {"text": quoted(text), "one": f"{day}-{month}", "other": f"{month}-{day}"}
        answers = {order: f"{ORDERS[order]}: {way.written}" for order, way in ways.items()}
        found.ask("scores", where, question, answers)
        return ways["day-first"]
    score = ways[order]
    note = _("The date %(text)s is read as the score %(score)s.")
    found.note(where, note % {"text": quoted(text), "score": score.written})
    return score


def _without_year(text: str) -> tuple[int, int] | None:
    parts = sorted(words(text).split())
    if len(parts) == 2 and re.fullmatch(r"\d\d?", parts[0]) and parts[1] in MONTHS:
        return int(parts[0]), MONTHS[parts[1]]
    return None


def _day_and_month(text: str) -> tuple[int, int] | None:
    if turned := _without_year(text):
        return turned
    days = set(readings(text).values())
    if len(days) > 1:
        raise Refusal(
            "A spreadsheet has turned a score into the date %(text)s. Type the score again.",
            text=quoted(text),
        )
    return next(((0 if (d.year, d.day) == (2000, 1) else d.day, d.month) for d in days), None)
