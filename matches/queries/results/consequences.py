"""All that a change to one match does to the league, from a picture taken before and one after."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from league.core.acting import digest_of
from league.core.models import League
from league.core.rules.terms import term
from league.core.rules.translation import Translated
from league.core.rules.words import gold
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import STATS, TRACK_NAMES
from league.teams.models import TEAM_ACCOUNTS, Player, PlayerEntry, Team
from league.teams.queries.value import team_values
from matches.models import Match, Season, Status
from matches.queries.losses import Things, contributions, gone
from matches.queries.results.loose_ends import loose_ends
from matches.queries.results.overruled import PostedRows, left_alone, posted_by
from matches.queries.season.honours import honours_of
from matches.queries.season.playoffs import playoff_troubles
from matches.queries.season.seasons import latest_season
from matches.queries.season.standings import standings, table_of
from matches.queries.season.venues import Grounds
from matches.rules.season.bracket import PLACES
from pitches.models import Ground

_STANDINGS = Translated(
    {
        "rank": gettext_noop("Place in the standings"),
        "points": gettext_noop("Points"),
        "won": gettext_noop("Matches won"),
        "drawn": gettext_noop("Matches drawn"),
        "lost": gettext_noop("Matches lost"),
        "td_for": gettext_noop("Touchdowns for"),
        "td_against": gettext_noop("Touchdowns against"),
        "cas_for": gettext_noop("Casualties for"),
        "cas_against": gettext_noop("Casualties against"),
    }
)
_CAREER = Translated(
    {
        "spp": gettext_noop("Star player points"),
        "touchdowns": gettext_noop("Touchdowns"),
        "completions": gettext_noop("Completions"),
        "interceptions": gettext_noop("Interceptions"),
        "casualties": gettext_noop("Casualties caused"),
        "mvps": gettext_noop("Most Valuable Player awards"),
        "niggles": gettext_noop("Niggling injuries"),
    }
)
_STATUS = Translated(
    {
        "fit": gettext_noop("fit"),
        "missing": gettext_noop("misses the next match"),
        "dead": gettext_noop("dead"),
    }
)
_SECTIONS = Translated(
    {
        "honours": gettext_noop("Honours"),
        "standings": gettext_noop("Standings"),
        "teams": gettext_noop("Teams"),
        "players": gettext_noop("Players"),
        "pitches": gettext_noop("Pitches"),
        "fixtures": gettext_noop("Fixtures"),
    }
)


class Figures(NamedTuple):
    name: str
    values: dict[str, object]


# By the id of a team, player, ground or fixture.
FiguresById: TypeAlias = dict[int, Figures]


@dataclass(frozen=True)
class LeagueState:
    sections: dict[str, FiguresById]
    # Each player's, by id.
    statuses: Mapping[int, str]
    unsettled: list[str]
    posted: PostedRows
    contributions: Things


class Shift(NamedTuple):
    label: str
    before: object
    after: object


@dataclass(frozen=True)
class Consequences:
    # What the match's own log will say of it.
    lines: tuple[str, ...]
    # By section, each name with its figures that change.
    sections: dict[str, list[tuple[str, list[Shift]]]]
    # The headings of the sections in which nothing changes.
    unchanged: list[str]
    notes: list[str]
    unsettled: list[str]
    settled: list[str]
    losses: list[str]

    @property
    def digest(self) -> str:
        return digest_of(self)


def league_state(league: League, match: Match) -> LeagueState:
    grounds = Grounds(league)
    hired = Player.objects.filter(team__in=(match.home_id, match.away_id), hired=True)
    players = list(
        hired.select_related("team").order_by("team__name__alphabetical", "number", "serial")
    )
    sections = {
        "honours": _honours(league, match.season),
        "standings": {
            row.team_id: Figures(row.team, _read(row, _STANDINGS))
            for row in standings(match.season)
        },
        "teams": _teams(league),
        "players": {player.pk: _player(player) for player in players},
        "pitches": {pk: _pitch(ground) for pk, ground in grounds.by_id.items()},
        "fixtures": _fixtures(league, grounds),
    }
    statuses = {player.pk: player.status for player in players}
    troubles = [end.words for end in loose_ends(league)]
    troubles += [trouble.words for trouble in playoff_troubles(match.season)]
    return LeagueState(sections, statuses, troubles, posted_by(match), contributions(league))


def _read(source: object, labels: Mapping[Any, str]) -> dict[str, object]:
    return {label: int(getattr(source, name)) for name, label in labels.items()}


def _honours(league: League, season: Season) -> FiguresById:
    won = honours_of([table_of(season)], latest_season(league))[season.pk]
    held = {honour.title: honour.team for honour in won}
    places: dict[str, object] = {title: held.get(title, _("nobody")) for title in PLACES}
    return {season.pk: Figures(season.name, places)}


def _teams(league: League) -> FiguresById:
    teams = list(Team.objects.filter(league=league))
    rules = current_rules(league)
    values = team_values(teams, rules)
    shown = {name: label for name, label in TEAM_ACCOUNTS.items() if name != "matches"}
    shown["fan_factor"] = rules.words.fans
    return {
        team.pk: Figures(
            team.name,
            _read(team, shown)
            | {shown["treasury"]: gold(team.treasury), _("Owed"): gold(team.owed)}
            | {capfirst(rules.words.value): gold(values[team.pk])},
        )
        for team in teams
    }


def _status(status: str) -> str:
    return _STATUS.get(status) or _("left the team")


def _player(player: Player) -> Figures:
    who = _("%(player)s of %(team)s") % {"player": player, "team": player.team}
    skills = ", ".join(map(term, player.skills)) or pgettext("no value", "none")
    career = _read(player, _CAREER) | _read(player, STATS)
    return Figures(
        f"#{player.number} {who}",
        {_("Status"): _status(player.status), **career, _("Skills"): skills},
    )


def _pitch(ground: Ground) -> Figures:
    levels = {TRACK_NAMES[track]: level for track, level in ground.levels.items()}
    state = pgettext("ground", "closed") if ground.closed else pgettext("ground", "open")
    return Figures(ground.name, {**levels, _("Ground"): state})


def _fixtures(league: League, grounds: Grounds) -> FiguresById:
    unplayed = Match.objects.filter(league=league, status=Status.SCHEDULED)
    return {
        each.pk: Figures(
            _("%(match)s, round %(number)s") % {"match": each, "number": each.round}
            if each.round
            else str(each),
            {_("Still to be played"): _("yes")}
            | {_("To be played at"): str(grounds.venue(each).ground or _("no open ground"))},
        )
        for each in unplayed.select_related("home", "away").order_by("round", "pk")
    }


def consequences(
    match: Match, before: LeagueState, after: LeagueState, lines: tuple[str, ...]
) -> Consequences:
    """Call it while the change is in the database."""
    shifts = {
        key: list(
            _shifts(old, after.sections[key], _("never signed") if key == "players" else _("no"))
        )
        for key, old in before.sections.items()
    }
    return Consequences(
        lines,
        {_SECTIONS[key]: each for key, each in shifts.items()},
        # Few matches bear on the honours, so those are named only when they change.
        [_SECTIONS[key] for key, each in shifts.items() if not each and key != "honours"],
        [*left_alone(before.posted, after.posted), *_played_on(match, before, after)],
        [words for words in after.unsettled if words not in before.unsettled],
        [words for words in before.unsettled if words not in after.unsettled],
        gone(before.contributions, after.contributions),
    )


def _shifts(
    before: FiguresById, after: FiguresById, absent: str
) -> Iterator[tuple[str, list[Shift]]]:
    for pk, (name, values) in (after | before).items():
        old, new = (each[pk].values if pk in each else {} for each in (before, after))
        # Of one that comes or goes, the first figure says enough.
        labels = list(values) if old and new else list(values)[:1]
        shifts = [Shift(each, old.get(each, absent), new.get(each, absent)) for each in labels]
        if shifts := [shift for shift in shifts if shift.before != shift.after]:
            yield name, shifts


def _played_on(match: Match, before: LeagueState, after: LeagueState) -> Iterator[str]:
    """A note on each player whom the change kills or lays up, and who has played since."""
    struck = {
        pk: status
        for pk, status in after.statuses.items()
        if status != "fit" and before.statuses.get(pk, status) != status
    }
    if match.played_at is None or not struck:
        return
    later = PlayerEntry.objects.filter(
        owner__in=struck, account="matches", cause__stands=True, effective_at__gt=match.played_at
    )
    for pk in sorted(set(later.values_list("owner", flat=True))):
        words = _("%(player)s has played since, and those matches stand. From now: %(status)s.")
        yield words % {"player": after.sections["players"][pk].name, "status": _status(struck[pk])}
