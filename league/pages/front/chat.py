"""The latest match night as plain text, for a league's group chat."""

from datetime import datetime, time, timedelta

from django.utils.dateformat import format as formatted

from league.news.results import newest_results
from league.news.wear import wear_since
from league.pages.facts import Facts
from matches.queries.season.fixtures import FixtureLine, fixture_lines

# A match that ends after midnight belongs to the evening before.
NIGHT_ENDS = timedelta(hours=5)
MOST_RESULTS = 40


def match_night(facts: Facts, latest_result: datetime) -> str:
    league = facts.league
    day = (latest_result.astimezone(league.zone) - NIGHT_ENDS).date()
    start = datetime.combine(day, time(), league.zone) + NIGHT_ENDS
    results = newest_results(league).filter(played_at__gte=start)[:MOST_RESULTS]
    bulletins = [wear.sentence for wear in wear_since(league, facts.rules, start)]
    lines = [
        f"{league}, {formatted(day, 'l j F')}",
        "",
        *map(_result, reversed(fixture_lines(league, results, facts.grounds))),
    ]
    return "\n".join([*lines, "", "Pitch news", *bulletins] if bulletins else lines)


def _result(line: FixtureLine) -> str:
    notes = [
        note for note in (line.occasion, line.ending, "disputed" * line.match.disputed) if note
    ]
    return f"{line.home} {line.score} {line.away}" + (f" ({'; '.join(notes)})" if notes else "")
