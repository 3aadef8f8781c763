"""Meetings, as results and fixtures. They have no ground, roll nothing and pay nothing."""

from datetime import date

from league.core.acting import Act, action
from league.core.rules.words import counted
from league.imports.reading.findings import Choices, Findings, some
from league.imports.reading.meetings import Meeting
from league.imports.saving.coaches import keep_coaches
from league.imports.saving.meetings import MeetingWriter, Placed
from league.imports.saving.seasons import (
    by_season,
    mere_names,
    near_misses,
    open_seasons,
    retire_the_absent,
)
from league.imports.saving.teams import Directory, give_grounds
from league.teams.models import Team
from matches.actions.season.retirement import recall_team
from matches.models import Entry, Season
from matches.models.fixtures import OF_THE_SEASON


@action
def import_meetings(
    act: Act, meetings: list[Meeting], directory: Directory, choices: Choices, found: Findings
) -> list[str]:
    before = len(found.problems)
    for meeting in meetings:
        if (name := directory.name_of(meeting.home)) == directory.name_of(meeting.away):
            found.problem(
                meeting.where, f"both names are taken for {name}, who cannot play itself."
            )
    wanted = by_season(meetings, choices, found)
    if found.questions or len(found.problems) > before:
        return []
    seasons, made = open_seasons(act, wanted, choices.when, in_order=directory.exactly)
    found.warnings += near_misses(act, made)
    latest = Season.objects.filter(league=act.league).last()
    current = None if choices.when == "past" and latest in made else latest
    placed = [(seasons[name], meeting) for name, each in wanted.items() for meeting in each]
    known_from_imports = mere_names(act)
    _admit(act, placed, current, known_from_imports, directory)
    writer = MeetingWriter(act, directory, choices, found)
    writer.write(placed)
    keep_coaches(act, writer.outings)
    done = [writer.summary()]
    for season in made:
        done.append(
            f"{season} is a new season: {'the current' if season == current else 'a past'} one."
        )
    for retired, words in ((False, "new team"), (True, "retired team")):
        if names := [team.name for team in directory.created if team.retired == retired]:
            done.append(f"{counted(len(names), words)}: {some(names)}.")
    if current in made and (gone := retire_the_absent(act, current, known_from_imports)):
        done.append(f"Now only in past seasons, and so retired: {some([t.name for t in gone])}.")
    return done


def _admit(
    act: Act, placed: Placed, current: Season | None, may_return: set[int], directory: Directory
) -> None:
    """Make the teams that are missing, and enter them in their seasons."""
    details: dict[str, tuple[str, str]] = {}
    playing: set[str] = set()
    entered: dict[tuple[int, str], None] = {}
    # Each team's latest coach, with the day of the row that names him.
    coaches: dict[str, tuple[date, str]] = {}
    for season, meeting in placed:
        day = meeting.day or season.started_at.date()
        sides = zip((meeting.home, meeting.away), meeting.races, meeting.coaches, strict=True)
        for spelt, race, coach in sides:
            name = directory.name_of(spelt)
            details[name] = spelt, details.get(name, ("", ""))[1] or race
            if coach and day >= coaches.get(name, (date.min, ""))[0]:
                coaches[name] = day, coach
            if season == current:
                playing.add(name)
            if meeting.stage in OF_THE_SEASON:
                entered[season.pk, name] = None
    held = set(Entry.objects.filter(league=act.league).values_list("season", "team__name"))
    back: list[Team] = []
    for name, (spelt, race) in details.items():
        race, coach = directory.race_of(name, race), coaches[name][1] if name in coaches else ""
        team = directory.admit(spelt, race, coach, retired=name not in playing)
        # One that withdrew from this very season stays out.
        returns = current and name in playing and (current.pk, name) not in held
        if team.retired and returns and team.pk in may_return:
            recall_team(act, team)
            back.append(team)
    give_grounds(act, [*directory.created, *back])
    Entry.objects.bulk_create(
        Entry(league=act.league, season_id=season, team=directory.teams[name])
        for season, name in entered
        if (season, name) not in held
    )
