"""What coaches and commissioners still have to do about teams."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from django.db.models import Q
from django.urls import reverse

from league.core.models import League
from league.core.rules.words import counted, gold, listed
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Players, Team
from league.teams.queries.market import excesses
from league.teams.queries.value import rosters
from league.teams.rules.careers import improvements_earned
from league.teams.rules.value import FULL_SIDE


class Chore(NamedTuple):
    kind: Literal["roster", "improve", "unearned", "journeyman", "raise", "debt", "short", "excess"]
    words: str
    # The page on which it is done, and the words of the button that leads there.
    url: str
    button: str


def owed_to(player: Player, rules: Rules) -> int:
    return max(improvements_earned(player.spp, rules.career) - player.improvements, 0)


def unearned_by(player: Player, rules: Rules) -> int:
    allowed = max(improvements_earned(player.spp, rules.career), player.approved)
    return max(player.improvements - allowed, 0)


def _active(league: League) -> Players:
    players = Player.objects.on_roster().filter(league=league, team__retired=False)
    return players.select_related("team").order_by("team__name", "number")


def improvements_owed(league: League, rules: Rules) -> list[tuple[Player, int]]:
    """Each player who is owed improvements, with how many. One query."""
    due = Q(pk__in=[])
    for count, title in enumerate(rules.career.titles):
        due |= Q(spp__gte=title.spp, improvements__lt=count)
    return [(player, owed_to(player, rules)) for player in _active(league).filter(due)]


def chores_of(league: League, team: Team, roster: Sequence[Player], rules: Rules) -> list[Chore]:
    """The team's to-do list before its next match. No query."""
    return [] if team.retired or team.playing_id else list(_chores(league, team, roster, rules))


def league_chores(league: League, teams: Sequence[Team], rules: Rules) -> dict[int, list[Chore]]:
    """Each team's to-do list by its id. One query."""
    players = rosters(teams)
    return {team.pk: chores_of(league, team, players[team.pk], rules) for team in teams}


def _chores(league: League, team: Team, roster: Sequence[Player], rules: Rules) -> Iterator[Chore]:
    def page(name: str, row: Team | Player) -> str:
        return reverse(name, args=[league.slug, row.pk])

    if not roster:
        yield Chore("roster", "The team has no players.", page("build_roster", team), "Build")
        return
    for player in roster:
        if owed := owed_to(player, rules):
            words = f"{player} is owed {counted(owed, 'improvement')}."
            yield Chore("improve", words, page("improve", player), "Improve")
        if extra := unearned_by(player, rules):
            words = (
                f"{player} has {counted(extra, 'improvement')} more than his star player points "
                "now earn. The commissioner settles it."
            )
            yield Chore("unearned", words, page("player", player), "See")
    if over := excesses(team, roster, rules):
        words = f"The team has {listed(over)}."
        yield Chore("excess", words, page("team", team) + "#roster", "See")
    market = page("market", team)
    if waiting := sum(player.journeyman for player in roster):
        words = f"Hire or release {counted(waiting, 'journeyman', 'journeymen')}."
        yield Chore("journeyman", words, market, "Decide")
    if team.free_recruits:
        words = f"{counted(team.free_recruits, 'dead opponent')} can be raised, free."
        yield Chore("raise", words, market, "Raise")
    if team.owed:
        words = f"The team owes {gold(team.owed)}, which its next winnings will pay."
        yield Chore("debt", words, page("statement", team), "See")
    fit = sum(not (player.missing or player.journeyman) for player in roster)
    if fit < FULL_SIDE:
        stand_ins = counted(FULL_SIDE - fit, "journeyman", "journeymen")
        words = f"Only {fit} fit for the next match. Hire, or {stand_ins} will fill in, free."
        yield Chore("short", words, market, "Hire")
