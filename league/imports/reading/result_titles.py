"""The usual titles of the columns of a results table."""

import re
from collections import defaultdict
from functools import lru_cache

from league.core.rules.translation import Translated, gettext_noop
from league.imports.reading.sheets import SheetRow
from league.imports.reading.text import unescape, words
from league.imports.reading.vocabulary import vocabulary, word_list

FIELDS = Translated(
    {
        "home": gettext_noop("Home team"),
        "away": gettext_noop("Away team"),
        "match": gettext_noop("Both teams (A - B)"),
        "home_td": gettext_noop("Home touchdowns"),
        "away_td": gettext_noop("Away touchdowns"),
        "score": gettext_noop("Score (2-1)"),
        "overtime": gettext_noop("Score after $overtime"),
        "home_overtime": gettext_noop("Home score after $overtime"),
        "away_overtime": gettext_noop("Away score after $overtime"),
        "shootout": gettext_noop("Shoot-out (4-3)"),
        "home_shootout": gettext_noop("Home shoot-out score"),
        "away_shootout": gettext_noop("Away shoot-out score"),
        "home_cas": gettext_noop("Home casualties caused"),
        "away_cas": gettext_noop("Away casualties caused"),
        "cas": gettext_noop("Casualties (2-1)"),
        "round": gettext_noop("Round number"),
        "date": gettext_noop("Date"),
        "deadline": gettext_noop("Deadline"),
        "season": gettext_noop("Season"),
        "stage": gettext_noop("Stage (league, play-off, friendly)"),
        "playoff": gettext_noop("Is a play-off"),
        "friendly": gettext_noop("Is a friendly"),
        "home_conceded": gettext_noop("Home team conceded"),
        "away_conceded": gettext_noop("Away team conceded"),
        "conceded": gettext_noop("Who conceded"),
        "winner": gettext_noop("Winner of a level match"),
        "status": gettext_noop("Status (played or not)"),
        "home_coach": gettext_noop("Home coach"),
        "away_coach": gettext_noop("Away coach"),
        "home_race": gettext_noop("Home race"),
        "away_race": gettext_noop("Away race"),
    }
)
SIDES, SUBJECTS = vocabulary("sides"), vocabulary("subjects")
KNOWN = {*SIDES, *SUBJECTS, *word_list("filler")}
# These only say what another word belongs to: "team 1 TD", "match date".
WEAK = {"team", "match"}
# What settles a level match. "Extra time score" is that, and not the score.
DECIDERS = {"overtime", "shootout"}
SIDED = ("team", "td", "score", "overtime", "shootout", "cas", "coach", "race", "conceded")


@lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[str, ...] | None:
    """The known words that the text is made of, the longest first: "heimmannschaft", "teamb"."""
    for cut in range(min(len(text), 20), 0, -1):
        if text[:cut] in KNOWN and (rest := _pieces(text[cut:])) is not None:
            return (text[:cut], *rest)
    return None if text else ()


def _title_words(cells: list[str]) -> list[tuple[str, ...]]:
    """The words of each title, however joined or cased.

    One unknown word, as in "team value 1", leaves none.
    """
    said = [re.sub(r"\b[dln]\b", "", words(unescape(cell[:80]))).split() for cell in cells]
    # A side's letter is joined to a word only in a pair, as in TDH and TDA. Cash is no "cas h".
    shapes = [re.sub("[abh]", "?", "".join(each)) for each in said]
    titles = [_pieces("".join(each)) or () for each in said]
    return [
        title if shapes.count(shape) > 1 or {*"abh"} & {*title} <= {*each} else ()
        for title, shape, each in zip(titles, shapes, said, strict=True)
    ]


def _meaning(pieces: tuple[str, ...], side_of_a: str) -> tuple[str, str] | None:
    """The subject and side of a title."""
    sides = {SIDES[piece] for piece in pieces if piece in SIDES}
    side = sides.pop() if sides else side_of_a if "a" in pieces else ""
    subjects = {SUBJECTS[piece] for piece in pieces if piece in SUBJECTS}
    subjects = subjects & DECIDERS or subjects - WEAK or subjects
    if sides or len(subjects) > 1 or not (subjects or side) or "".join(pieces).isdecimal():
        return None
    subject = subjects.pop() if subjects else "team"
    return None if side and subject not in SIDED else (subject, side)


def titled_columns(row: SheetRow, *, away_first: bool = False) -> dict[str, list[int]]:
    """For each field, the columns whose titles name it, the likeliest first."""
    plain = _titled(row.cells, away_first)
    taken = {column for columns in plain.values() for column in columns}
    # A remark may change the meaning, as in "Score (half time)", so a plain title comes first.
    bare = [re.split(r"[(\[/]", cell)[0] for cell in row.cells]
    for name, columns in _titled(bare, away_first).items():
        if rest := [column for column in columns if column not in taken]:
            plain.setdefault(name, rest)
    return plain


def _titled(cells: list[str], away_first: bool) -> dict[str, list[int]]:
    titles = _title_words(cells)
    # "A" is the home side beside a "B", and the away side beside an "H".
    side_of_a = "home" if any("b" in title for title in titles) else "away"
    named: dict[tuple[str, str], list[int]] = defaultdict(list)
    for column, title in enumerate(titles):
        if meaning := _meaning(title, side_of_a):
            named[meaning].append(column)
    home, away = named.get(("team", "home")), named.get(("team", "away"))
    sides = ("away", "home") if (away < home if home and away else away_first) else ("home", "away")
    for subject in SIDED:
        bare = named[subject, ""]
        lacking = [side for side in sides if not named[subject, side]]
        twice = len(bare) == 2 and (
            subject not in ("score", *DECIDERS) or len({cells[c] for c in bare}) == 1
        )
        if lacking and len(bare) == len(lacking) and (twice or len(bare) == 1):
            for side in lacking:
                named[subject, side].append(bare.pop(0))
    columns: dict[str, list[int]] = defaultdict(list)
    # Touchdowns before a "score", which may be tournament points.
    for (subject, side), found in sorted(named.items(), key=lambda item: item[0][0] == "score"):
        if subject in ("td", "score"):
            subject = "td" if side else "score"
        name = (side or "match") if subject == "team" else f"{side}_{subject}".lstrip("_")
        if found and name in FIELDS:
            columns[name] += found
    return dict(columns)
