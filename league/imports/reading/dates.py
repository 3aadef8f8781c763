"""Dates in their usual spellings, in English, German, French and Spanish."""

import re
from collections.abc import Hashable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from league.core.rules.refusal import Refusal
from league.core.rules.translation import Translated, gettext_noop, pgettext
from league.core.rules.translation import gettext as _
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.text import words
from league.imports.reading.values import is_blank, plain
from league.imports.reading.vocabulary import vocabulary, word_list

MONTHS = {
    name[:length]: int(month)
    for name, month in vocabulary("months").items()
    for length in (3, 4, len(name))
    if name[:length] != "jui"
}
BESIDE_A_DATE = word_list("beside_a_date")
ORDERS = Translated(
    {
        "day-first": gettext_noop("The day comes first"),
        "month-first": gettext_noop("The month comes first"),
    }
)
_READ_IN_ORDER = Translated(
    {
        "day-first": gettext_noop("Dates like %(date)s are read with the day first."),
        "month-first": gettext_noop("Dates like %(date)s are read with the month first."),
    }
)
_NOT_IN_ORDER = Translated(
    {
        "day-first": gettext_noop("%(date)s cannot be read with the day first."),
        "month-first": gettext_noop("%(date)s cannot be read with the month first."),
    }
)
CLOCK = re.compile(r"(?:t|(?<!\d))\d{1,2}[:h]\d\d(?::\d\d(?:\.\d+)?)? ?(?:[+-]\d\d:?\d\d)?", re.I)
SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
SERIAL_ZERO = date(1899, 12, 30)
YEARS = range(1980, 2101)
YEAR = re.compile(r"(?<!\d)((?:19|20)\d\d)(?!\d)( ?[-–/] ?(?:\d\d){1,2}\b)?")
# Stands in for a year that is not given. It has a 29 February.
NO_YEAR = 9996


def readings(text: str) -> dict[str, date]:
    """The date that the text gives under each order of day and month in which it gives one."""
    return {order: day for order, day in _in_any_year(text).items() if day.year in YEARS}


def _in_any_year(text: str) -> dict[str, date]:
    text = plain(text[:80])
    if serial := SERIAL.fullmatch(text):
        return dict.fromkeys(ORDERS, SERIAL_ZERO + timedelta(days=int(serial[1])))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)(?!\d)", r"\1-\2-\3", CLOCK.sub(" ", text))
    parts = words(text).split()
    figures = [part for part in parts if part.isdecimal()]
    # The last, since "mar" is a Tuesday in French and Spanish before it is March.
    months = [MONTHS[part] for part in parts if part in MONTHS][-1:]
    if len(figures) == 2 and months:
        number, year = reversed(figures) if len(figures[0]) == 4 else figures
        ways = dict.fromkeys(ORDERS, (year, str(months[0]), number))
    elif len(figures) != 3:
        ways = {}
    elif len(figures[0]) == 4:
        ways = dict.fromkeys(ORDERS, (figures[0], figures[1], figures[2]))
    else:
        first, second, year = figures
        ways = {"day-first": (year, second, first), "month-first": (year, first, second)}
    return {order: day for order, way in ways.items() if (day := _date(*way))}


def is_only_a_date(text: str) -> bool:
    """ "Sat 14 March 2026" is one, and "Exported 14 March 2026" is not."""
    others = (word for word in words(text).split() if word.isalpha() and word not in MONTHS)
    return bool(readings(text)) and all(word[:3] in BESIDE_A_DATE for word in others)


def _date(year: str, month: str, day: str) -> date | None:
    full = int(year) if len(year) != 2 else int(year) + (1900 if int(year) >= 80 else 2000)
    with suppress(ValueError, OverflowError):
        return date(full, int(month), int(day))
    return None


class Calendar:
    """Reads all the dates of a file in one order: the chosen one, or the one that they show."""

    def __init__(
        self, texts: Iterable[str], titles: str, choices: Choices, found: Findings
    ) -> None:
        self.found, self.year = found, choices.year
        if self.year and not YEAR.fullmatch(self.year):
            raise Refusal(
                "%(text)s is not a year. Write it like 2026 or 2025/26.", text=quoted(self.year)
            )
        self.order, self.reason = choices.dates, _("You chose that order.")
        self.readings = {text: readings(text) or _yearless(text) for text in dict.fromkeys(texts)}
        telling = (text for text, ways in self.readings.items() if len(ways) == 1)
        if not self.order and (text := next(telling, "")):
            self.order = next(iter(self.readings[text]))
            self.reason = _("The date %(date)s shows that order.") % {"date": quoted(text)}
        days = [d for ways in self.readings.values() if (d := ways.get(self.order or "day-first"))]
        self.crosses_new_year = any(a.month - b.month > 8 for a, b in pairwise(days))
        stated = "/".join(map(str, sorted({day.year for day in days} - {NO_YEAR})))
        self.hints = (choices.season, stated, titles)
        self.said: set[Hashable] = set()

    def _say(self, where: str, topic: Hashable, note: str) -> None:
        if topic not in self.said:
            self.said.add(topic)
            self.found.note(where, note)

    def read(self, text: str, where: str, season: str = "") -> date | None:
        if is_blank(text):
            return None
        if re.fullmatch(r"\d{9,10}|\d{12,13}", text) and not readings(text):
            note = _("Dates like %(date)s are read as Unix times, which give the day in UTC.")
            self._say(where, "unix", note % {"date": quoted(text)})
            return datetime.fromtimestamp(int(text) // 1000 ** (len(text) > 10), UTC).date()
        ways = self.readings.get(text) or _in_any_year(text)
        if not ways:
            raise Refusal("%(text)s is not a date. Write it like 2026-03-14.", text=quoted(text))
        if self.order and self.order not in ways:
            misfit = _NOT_IN_ORDER[self.order] % {"date": quoted(text)}
            raise Refusal(f"{misfit} {self.reason}")
        if re.fullmatch(r"\d\d-\d\d-\d\d", text):
            # 26-03-14 is also how 2026-03-14 is shortened.
            note = _("In dates like %(date)s, the last number is read as the year.")
            self._say(where, "short", note % {"date": quoted(text)})
        if len(set(ways.values())) > 1 and not self._knows_order(text, where, ways):
            return None
        day = ways.get(self.order) or next(iter(ways.values()))
        dated = self._in_its_year(day, text, where, season) if day.year == NO_YEAR else day
        if dated and dated.year not in YEARS:
            raise Refusal(
                "%(date)s is in %(year)s. A date must be from 1980 to 2100.",
                date=quoted(text),
                year=dated.year,
            )
        return dated

    def _knows_order(self, text: str, where: str, ways: dict[str, date]) -> bool:
        if not self.order and re.search(r"\d\. ?\d+\.", text):
            self.order, self.reason = "day-first", _("Dates with dots are written in that order.")
        if self.order:
            note = _READ_IN_ORDER[self.order] % {"date": quoted(text)}
            self._say(where, "order", f"{note} {self.reason}")
        else:
            meant = {order: _spelt_out(day) for order, day in ways.items()}
            answers = {order: f"{ORDERS[order]}: {day}" for order, day in meant.items()}
            one, other = meant.values()
            question = _("The date %(date)s can be %(one)s or %(other)s.") % {
                "date": quoted(text),
                "one": one,
                "other": other,
            }
            self.found.ask("dates", where, question, answers)
        return bool(self.order)

    def _in_its_year(self, day: date, text: str, where: str, season: str) -> date | None:
        """A season of two years, such as 2025/26, runs from July to June."""
        hints = (self.year, season, *self.hints)
        if not (years := next(filter(None, map(YEAR.search, hints)), None)):
            question = _("The date %(date)s has no year. Which year is it?")
            self.found.ask("year", where, question % {"date": quoted(text)}, {})
            return None
        has_two = bool(years[2]) or self.crosses_new_year
        year = int(years[1])
        if has_two and day.month < 7:
            year += 1
        note = _("Dates like %(date)s have no year, and are put in %(year)s.")
        self._say(where, year, note % {"date": quoted(text), "year": year})
        if not (dated := _date(str(year), str(day.month), str(day.day))):
            raise Refusal("%(year)s has no %(date)s.", year=year, date=quoted(text))
        return dated


def _spelt_out(day: date) -> str:
    """Only for a date that can be read both ways. Django's formats are out of reach here."""
    months = (
        pgettext("in a date", "January"),
        pgettext("in a date", "February"),
        pgettext("in a date", "March"),
        pgettext("in a date", "April"),
        pgettext("in a date", "May"),
        pgettext("in a date", "June"),
        pgettext("in a date", "July"),
        pgettext("in a date", "August"),
        pgettext("in a date", "September"),
        pgettext("in a date", "October"),
        pgettext("in a date", "November"),
        pgettext("in a date", "December"),
    )
    parts = {"day": day.day, "month": months[day.month - 1], "year": day.year}
    return (
        _("%(day)s %(month)s") if day.year == NO_YEAR else _("%(day)s %(month)s %(year)s")
    ) % parts


def _yearless(text: str) -> dict[str, date]:
    return {o: d for o, d in _in_any_year(f"{text[:70]} {NO_YEAR}").items() if d.year == NO_YEAR}
