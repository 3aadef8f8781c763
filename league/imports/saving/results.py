"""Meetings, as results and fixtures. They have no ground, roll nothing and pay nothing."""

from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act
from league.core.rules.words import gold
from league.imports.reading.findings import Choices, Findings, some
from league.imports.reading.meetings import Meeting
from league.imports.saving import Summary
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
from matches.actions.season.seasons import refuse_if_under_way
from matches.models import Entry, Season
from matches.models.fixtures import OF_THE_SEASON


def import_meetings(
    act: Act, meetings: list[Meeting], directory: Directory, choices: Choices, found: Findings
) -> Summary:
    before = len(found.problems)
    for meeting in meetings:
        if (name := directory.name_of(meeting.home)) == directory.name_of(meeting.away):
            problem = _("Both names are matched to %(team)s, and a team cannot play itself.")
            found.problem(meeting.where, problem % {"team": name})
    wanted = by_season(meetings, choices, found)
    if found.questions or len(found.problems) > before:
        return list
    running = Season.objects.filter(league=act.league).last()
    seasons, made = open_seasons(act, wanted, choices.when, in_order=directory.exactly)
    found.warnings += near_misses(act, made)
    latest = Season.objects.filter(league=act.league).last()
    if running and latest != running:
        refuse_if_under_way(running)
    current = None if choices.when == "past" and latest in made else latest
    placed = [(seasons[name], meeting) for name, each in wanted.items() for meeting in each]
    known_from_imports = mere_names(act)
    _admit(act, placed, current, known_from_imports, directory)
    writer = MeetingWriter(act, directory, choices, found)
    writer.write(placed)
    keep_coaches(act, writer.outings)
    gone = (
        retire_the_absent(act, current, known_from_imports) if current and current in made else []
    )
    return lambda: [
        writer.summary(),
        *_new_seasons(made, current),
        *_changed_teams(directory.created, gone),
    ]


def _new_seasons(made: list[Season], current: Season | None) -> Iterator[str]:
    for season in made:
        if season == current:
            yield _("%(season)s is a new season: the current one.") % {"season": season}
        else:
            yield _("%(season)s is a new season: a past one.") % {"season": season}


def _changed_teams(created: list[Team], gone: list[Team]) -> Iterator[str]:
    if names := [team.name for team in created if not team.retired]:
        text = ngettext(
            "%(count)s new team: %(teams)s.", "%(count)s new teams: %(teams)s.", len(names)
        )
        yield text % {"count": gold(len(names)), "teams": some(names)}
    if names := [team.name for team in created if team.retired]:
        text = ngettext(
            "%(count)s retired team: %(teams)s.", "%(count)s retired teams: %(teams)s.", len(names)
        )
        yield text % {"count": gold(len(names)), "teams": some(names)}
    if names := [team.name for team in gone]:
        yield _("Now only in past seasons, and so retired: %(teams)s.") % {"teams": some(names)}


def _admit(
    act: Act, placed: Placed, current: Season | None, may_return: set[int], directory: Directory
) -> None:
    """Make the teams that are missing, and enter them in their seasons."""
    details: dict[str, tuple[str, str]] = {}
    playing: set[str] = set()
    entered: dict[tuple[int, str], None] = {}
    # Each team's latest coach, with the day of the row that names them.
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
