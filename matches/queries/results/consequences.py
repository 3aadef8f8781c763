"""All that a change to one match does to the league, from a picture taken before and one after."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from league.core.acting import digest_of
from league.core.models import League
from league.core.rules.words import gold
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import STATS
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

_STANDINGS = {
    "rank": "Place",
    "points": "Points",
    "won": "Won",
    "drawn": "Drawn",
    "lost": "Lost",
    "td_for": "Touchdowns for",
    "td_against": "Touchdowns against",
    "cas_for": "Casualties for",
    "cas_against": "Casualties against",
}
_CAREER: dict[str, str] = {
    "spp": "Star player points",
    "touchdowns": "Touchdowns",
    "completions": "Completions",
    "interceptions": "Interceptions",
    "casualties": "Casualties caused",
    "mvps": "Most Valuable Player awards",
    "niggles": "Niggling injuries",
    **{str(stat): label for stat, label in STATS.items()},
}
_STATUS = {"fit": "fit", "missing": "misses the next match", "dead": "dead"}
_ABSENT = "none"
_HONOURS = "Honours"


class Figures(NamedTuple):
    name: str
    values: dict[str, object]


# By the id of a team, player, ground or fixture.
FiguresById: TypeAlias = dict[int, Figures]


@dataclass(frozen=True)
class LeagueState:
    sections: dict[str, FiguresById]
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
    notes: list[str]
    unsettled: list[str]
    settled: list[str]
    losses: list[str]

    @property
    def unchanged(self) -> list[str]:
        """Few matches bear on the honours, so those are named only when they change."""
        return [title for title, each in self.sections.items() if not each and title != _HONOURS]

    @property
    def digest(self) -> str:
        return digest_of(self)


def league_state(league: League, match: Match) -> LeagueState:
    grounds = Grounds(league)
    sections = {
        _HONOURS: _honours(league, match.season),
        "Standings": {
            row.team_id: Figures(row.team, _read(row, _STANDINGS))
            for row in standings(match.season)
        },
        "Teams": _teams(league),
        "Players": _players(match),
        "Pitches": {
            pk: Figures(
                ground.name,
                {track.title(): level for track, level in ground.levels.items()}
                | {"Ground": "closed" if ground.closed else "open"},
            )
            for pk, ground in grounds.by_id.items()
        },
        "Fixtures": _fixtures(league, grounds),
    }
    troubles = [end.words for end in loose_ends(league)]
    troubles += [trouble.words for trouble in playoff_troubles(match.season)]
    return LeagueState(sections, troubles, posted_by(match), contributions(league))


def _read(source: object, labels: dict[str, str]) -> dict[str, object]:
    return {label: int(getattr(source, name)) for name, label in labels.items()}


def _honours(league: League, season: Season) -> FiguresById:
    won = honours_of([table_of(season)], latest_season(league))[season.pk]
    held = {honour.title: honour.team for honour in won}
    return {season.pk: Figures(season.name, {title: held.get(title, "nobody") for title in PLACES})}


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
            | {"Treasury": gold(team.treasury), "Owed": gold(team.owed)}
            | {rules.words.value.capitalize(): gold(values[team.pk])},
        )
        for team in teams
    }


def _players(match: Match) -> FiguresById:
    players = Player.objects.filter(team__in=(match.home_id, match.away_id), hired=True)
    return {
        player.pk: Figures(
            f"#{player.number} {player} of {player.team}",
            {"Status": _STATUS.get(player.status, "left the team")}
            | _read(player, _CAREER)
            | {"Skills": ", ".join(player.skills) or _ABSENT},
        )
        for player in players.select_related("team").order_by(
            "team__name__alphabetical", "number", "serial"
        )
    }


def _fixtures(league: League, grounds: Grounds) -> FiguresById:
    unplayed = Match.objects.filter(league=league, status=Status.SCHEDULED)
    return {
        each.pk: Figures(
            f"{each}, round {each.round}" if each.round else str(each),
            {"Still to be played": "yes"}
            | {"To be played at": str(grounds.venue(each).ground or "no open ground")},
        )
        for each in unplayed.select_related("home", "away").order_by("round", "pk")
    }


def consequences(
    match: Match, before: LeagueState, after: LeagueState, lines: tuple[str, ...]
) -> Consequences:
    """Call it while the change is in the database."""
    return Consequences(
        lines,
        {
            title: list(_shifts(old, after.sections[title]))
            for title, old in before.sections.items()
        },
        [*left_alone(before.posted, after.posted), *_played_on(match, before, after)],
        [words for words in after.unsettled if words not in before.unsettled],
        [words for words in before.unsettled if words not in after.unsettled],
        gone(before.contributions, after.contributions),
    )


def _shifts(before: FiguresById, after: FiguresById) -> Iterator[tuple[str, list[Shift]]]:
    for pk, (name, values) in (after | before).items():
        old, new = (each[pk].values if pk in each else {} for each in (before, after))
        # Of one that comes or goes, the first figure says enough.
        labels = list(values) if old and new else list(values)[:1]
        absent = "never signed" if labels == ["Status"] else "no"
        shifts = [Shift(each, old.get(each, absent), new.get(each, absent)) for each in labels]
        if shifts := [shift for shift in shifts if shift.before != shift.after]:
            yield name, shifts


def _played_on(match: Match, before: LeagueState, after: LeagueState) -> Iterator[str]:
    """A note on each player whom the change kills or lays up, and who has played since."""
    was, now = before.sections["Players"], after.sections["Players"]
    struck = {
        pk: each
        for pk, each in now.items()
        if pk in was and was[pk].values["Status"] != each.values["Status"] != "fit"
    }
    if match.played_at is None or not struck:
        return
    later = PlayerEntry.objects.filter(
        owner__in=struck, account="matches", cause__stands=True, effective_at__gt=match.played_at
    )
    for pk in sorted(set(later.values_list("owner", flat=True))):
        name, values = struck[pk]
        yield f"{name} has played since, and those matches stand. From now: {values['Status']}."
