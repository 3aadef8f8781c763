"""Dates in their usual spellings, in English, German, French and Spanish."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from league.core.rules.refusal import Refusal
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.text import words
from league.imports.reading.values import is_blank, plain, refuse_error

MONTH_NAMES = (
    "january januar janner janvier enero",
    "february februar fevrier febrero",
    "march marz maerz mrz mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august aout agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember decembre diciembre",
)
MONTHS = {
    name[:length]: month
    for month, names in enumerate(MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, len(name))
    if name[:length] != "jui"
}
# The starts of weekdays, and the small words between the parts of a date.
BESIDE_A_DATE = re.findall(
    r"\w+",
    "mon tue wed thu fri sat sun mo di mi do fr sa so die mit don fre sam son lun mer jeu ven dim "
    "mie jue vie sab dom st nd rd th er de del le den of",
)
ORDERS = {"day-first": "The day comes first", "month-first": "The month comes first"}
CLOCK = re.compile(r"(?:t|(?<!\d))\d{1,2}[:h]\d\d(?::\d\d(?:\.\d+)?)? ?(?:[+-]\d\d:?\d\d)?", re.I)
SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
SERIAL_ZERO = date(1899, 12, 30)
YEARS = range(1980, 2101)


def readings(text: str) -> dict[str, date]:
    """The date that the text gives under each order of day and month in which it gives one."""
    text = plain(text[:80])
    if serial := SERIAL.fullmatch(text):
        counted = SERIAL_ZERO + timedelta(days=int(serial[1]))
        return dict.fromkeys(ORDERS, counted) if counted.year in YEARS else {}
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
        return date(full, int(month), int(day)) if full in YEARS else None
    return None


class Calendar:
    """Reads all the dates of a file in one order: the chosen one, or the one that they show."""

    def __init__(self, texts: Iterable[str], choices: Choices, found: Findings) -> None:
        self.found, self.order, self.reason = found, choices.dates, "as chosen"
        self.readings = {text: readings(text) for text in dict.fromkeys(texts)}
        telling = (text for text, ways in self.readings.items() if len(ways) == 1)
        if not self.order and (text := next(telling, "")):
            self.order, self.reason = next(iter(self.readings[text])), f"like {quoted(text)}"
        self.said = self.said_year = False

    def read(self, text: str, where: str) -> date | None:
        if is_blank(text):
            return None
        refuse_error(text)
        ways = self.readings.get(text) or readings(text)
        if not ways:
            raise Refusal(f"{quoted(text)} is not a date with a year. Write it like 2026-03-14.")
        if self.order and self.order not in ways:
            raise Refusal(f"{quoted(text)} cannot be read {self.order}, {self.reason}.")
        if not self.said_year and re.fullmatch(r"\d\d-\d\d-\d\d", text):
            # 26-03-14 is also how 2026-03-14 is shortened.
            self.said_year = True
            self.found.note(where, f"in dates like {quoted(text)}, the last figure is the year.")
        if len(set(ways.values())) == 1:
            return next(iter(ways.values()))
        if not self.order and re.search(r"\d\. ?\d+\.", text):
            self.order, self.reason = "day-first", "as dates with dots are written"
        if not self.order:
            meant = {order: f"{day.day} {day:%B %Y}" for order, day in ways.items()}
            answers = {order: f"{ORDERS[order]}: {day}" for order, day in meant.items()}
            question = f"the date {quoted(text)} can be {' or '.join(meant.values())}."
            self.found.ask("dates", where, question, answers)
            return None
        if not self.said:
            self.said = True
            self.found.note(
                where, f"dates like {quoted(text)} are read {self.order}, {self.reason}."
            )
        return ways[self.order]
