"""Rounds and stages, as a cell or a sub-heading names them."""

import re
from typing import NamedTuple

from league.core.rules.refusal import Refusal
from league.imports.reading.findings import quoted
from league.imports.reading.text import words
from league.imports.reading.values import is_blank, is_number, whole
from league.imports.reading.vocabulary import data, vocabulary, word_list

MOST_ROUNDS = 100_000
ROUND, SEASON = ("|".join(data()["subjects"][each].split()) for each in ("round", "season"))
ROUND += "|day|match day|game week|r|w|j|md|gw"
NUMBERED = re.compile(
    rf"\b(?:{ROUND}) (?:n[or] )?(\d{{1,5}})\b"
    rf"|^(\d{{1,5}})(?: (?:st|nd|rd|th|e|re|ere|eme|a))?(?: (?:{ROUND})\b|$)"
)
STAGES = vocabulary("stages")
SEASON_HEADING = re.compile(
    rf"(?:{SEASON}) (?:\d+(?: \d+)?|[ivx]+)|\d+(?: \d+| \w\w?)? (?:{SEASON})"
)
NO_MATTER = word_list("beside_a_stage")


class RoundHeading(NamedTuple):
    round: int | None = None
    stage: str = ""

    def __bool__(self) -> bool:
        return self.round is not None or bool(self.stage)


def _stage(text: str) -> str:
    """The stage that a text names, if it says nothing else: "Final standings" is no play-off."""
    rest = NUMBERED.sub("", words(text)).split()
    said = [word for word in rest if word not in NO_MATTER and not word.isdecimal()]
    # A letter tells one group or semi-final from another: "Group A".
    return STAGES.get("".join(said)) or STAGES.get(re.sub(r" \w$| ", "", " ".join(said)), "")


def read_heading(text: str) -> RoundHeading:
    numbered = NUMBERED.search(words(text))
    parts = (text, *re.split(r"[(:,]| [-–] ", text[:200]))
    stage = next(filter(None, map(_stage, parts)), "")
    return RoundHeading(int(numbered[1] or numbered[2]) if numbered else None, stage)


def names_a_season(text: str) -> bool:
    """Whether the text names a season and nothing else, as "Season 3" or "Saison 2019/20" do."""
    return bool(SEASON_HEADING.fullmatch(words(text)))


def read_round(text: str) -> RoundHeading | None:
    if is_blank(text):
        return None
    # Anywhere else an F may be a team, or stand for a friendly.
    text = "final" if words(text) == "f" else text
    heading = RoundHeading(whole(text, MOST_ROUNDS)) if is_number(text) else read_heading(text)
    if not heading:
        raise Refusal(
            "%(text)s is not a round. Write a number, or a stage such as Final.", text=quoted(text)
        )
    return heading


def read_stage(text: str) -> str:
    heading = read_heading(text)
    if not heading and not is_blank(text):
        raise Refusal(
            "%(text)s is not a stage. Write league, play-off or friendly.", text=quoted(text)
        )
    return heading.stage
