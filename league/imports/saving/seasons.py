"""The seasons that imported meetings go to, and who is still in the league afterwards."""

import re
from collections import defaultdict
from datetime import datetime, time, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.acting import Act
from league.core.rules.refusal import Refusal
from league.core.rules.translation import Translated
from league.imports.reading import values
from league.imports.reading.findings import Choices, Findings, quoted, some
from league.imports.reading.meetings import Meeting
from league.imports.reading.text import near_miss, same_name
from league.teams.models import Player, Team, TeamEntry
from matches.actions.season.retirement import retire_team
from matches.actions.season.seasons import create_season
from matches.models import Entry, Event, Match, Playoff, Season
from pitches.actions.grounds import default_names
from pitches.models import Ground

WHEN = Translated(
    {
        "past": gettext_noop("It is a past season"),
        "current": gettext_noop("It is the current season"),
    }
)
MOST_SEASONS = 200
A_MOMENT = timedelta(seconds=1)


def by_season(
    meetings: list[Meeting], choices: Choices, found: Findings
) -> dict[str, list[Meeting]]:
    """The chosen season takes a file of one season, and the rows that name none."""
    chosen, spelt = values.name(choices.season), dict[str, str]()
    named = [spelt.setdefault(same_name(each.season), each.season) for each in meetings]
    stated = [name for name in spelt.values() if name]
    if len(stated) > MOST_SEASONS:
        raise Refusal(
            "The file names more than %(most)s seasons, which is the limit.", most=MOST_SEASONS
        )
    if chosen and len(stated) < 2:
        if stated and same_name(stated[0]) != same_name(chosen):
            note = _("The file's season, %(name)s, is imported as %(season)s.")
            found.note("", note % {"name": quoted(stated[0]), "season": chosen})
        return {chosen: meetings}
    if "" in spelt and not chosen:
        where = meetings[named.index("")].where if stated else ""
        found.ask("season", where, _("Which season do these matches belong to?"), {})
        return {}
    if len(stated) > 1:
        found.note(
            "",
            _("Each row goes to the season that it names: %(seasons)s.")
            % {"seasons": some(stated)},
        )
    seasons = defaultdict(list)
    for name, meeting in zip(named, meetings, strict=True):
        seasons[name or spelt.get(same_name(chosen), chosen)].append(meeting)
    return seasons


def open_seasons(
    act: Act, wanted: dict[str, list[Meeting]], when: str, *, in_order: bool
) -> tuple[dict[str, Season], list[Season]]:
    """Each season by its name in the file, and those of them that had to be made."""
    seasons = Season.objects.filter(league=act.league)
    held = {same_name(season.name): season for season in seasons}
    matches = Match.objects.filter(season=OuterRef("pk"))
    played_here = Exists(matches.exclude(source__in=("", "import")))
    run_here = seasons.filter(played_here | ~Exists(matches.filter(source="import"))).first()
    latest = max((season.started_at for season in held.values()), default=None)
    made: list[Season] = []
    for name, meetings in wanted.items():
        if same_name(name) in held:
            continue
        start = _start(act, name, meetings, run_here)
        if when == "past":
            start = min(start, (latest or act.at) - A_MOMENT)
        elif when == "current" and latest:
            start = max(start, latest)
        if in_order and made:
            start = max(start, made[-1].started_at)
        made.append(create_season(act, name, start))
        held[same_name(name)] = made[-1]
    return {name: held[same_name(name)] for name in wanted}, made


def near_misses(act: Act, made: list[Season]) -> list[str]:
    """A warning for each new season whose name looks like a slip for one that the league has."""
    others = Season.objects.filter(league=act.league).exclude(pk__in=[each.pk for each in made])
    names = list(others.values_list("name", flat=True))
    warning = _(
        "%(name)s looks like %(season)s, but is imported as another season. "
        "If you mean %(season)s, choose that as the season."
    )
    return [
        warning % {"name": quoted(season.name), "season": meant}
        for season in made
        if (meant := near_miss(season.name, names))
    ]


def _start(act: Act, name: str, meetings: list[Meeting], run_here: Season | None) -> datetime:
    """Its first date; else a past year in its name; else before the seasons that are run here."""
    zone = act.league.zone
    if days := [meeting.day for meeting in meetings if meeting.day]:
        return min(datetime.combine(min(days), time(), zone), act.at)
    year = re.search(r"(?<!\d)(19[89]\d|20\d\d)(?!\d)", name)
    if year and int(year[1]) < act.at.year and all(meeting.touchdowns for meeting in meetings):
        return datetime(int(year[1]), 1, 1, tzinfo=zone)
    if run_here and any(meeting.touchdowns for meeting in meetings):
        return run_here.started_at - A_MOMENT
    return act.at


def mere_names(act: Act) -> set[int]:
    """The teams that the league knows only from imported results."""
    matches = Match.objects.filter(league=act.league)
    imported, others = matches.filter(source="import"), matches.exclude(source__in=("", "import"))
    teams = Team.objects.filter(league=act.league, coach=None).exclude(
        Exists(Player.objects.filter(team=OuterRef("pk")))
        | Exists(TeamEntry.objects.filter(owner=OuterRef("pk")))
    )
    return set(teams.values_list("pk", flat=True)) & _teams_in(imported) - _teams_in(others)


def _teams_in(matches: QuerySet[Match]) -> set[int]:
    return {team for pair in matches.values_list("home", "away").distinct() for team in pair}


def retire_the_absent(act: Act, current: Season, candidates: set[int]) -> list[Team]:
    """Retire teams that the current season lacks, so that the order of imports does not matter."""
    present = set(Entry.objects.filter(season=current).values_list("team", flat=True))
    present |= _teams_in(Match.objects.filter(season=current))
    active = Team.objects.filter(league=act.league, retired=False)
    absent = [team for team in active if team.pk in candidates - present]
    for team in absent:
        _drop_untouched_ground(team)
        retire_team(act, team)
    return absent


def _drop_untouched_ground(team: Team) -> None:
    """A ground that an import made up, and nobody has used, is not worth leaving behind."""
    for ground in Ground.objects.filter(team=team, name__in=list(default_names(team))):
        uses = (
            ground.ledger,
            ground.alterations,
            Match.objects.filter(set_ground=ground),
            Playoff.objects.filter(final_ground=ground),
            Event.objects.filter(ground=ground),
        )
        if not any(use.exists() for use in uses):
            ground.delete()
