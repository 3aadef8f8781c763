"""What coaches and commissioners still have to do about teams."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from league.core.models import League
from league.core.rules.words import counted, gold, listed
from league.core.todo import TodoItem
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.queries.market import captains_to_be, excesses, picks_to_make
from league.teams.queries.mistakes import may_be_at_stake
from league.teams.queries.value import rosters
from league.teams.rules.value import FULL_SIDE


def owed_to(player: Player, rules: Rules) -> int:
    return player.procedures.owed(player, rules)


def unearned_by(player: Player, rules: Rules) -> int:
    return player.procedures.unearned(player, rules)


def chores_of(league: League, team: Team, roster: Sequence[Player], rules: Rules) -> list[TodoItem]:
    """The team's to-do list before its next match. No query."""
    return [] if team.retired or team.playing_id else list(_chores(league, team, roster, rules))


def league_chores(league: League, teams: Sequence[Team], rules: Rules) -> dict[int, list[TodoItem]]:
    """Each team's to-do list by its id. One query."""
    players = rosters(teams)
    return {team.pk: chores_of(league, team, players[team.pk], rules) for team in teams}


class Unsettled(NamedTuple):
    for_coach: TodoItem
    for_commissioner: TodoItem


def unsettled(
    league: League, team: Team, roster: Sequence[Player], rules: Rules
) -> Iterator[Unsettled]:
    """What a correction or a new rulebook has left wrong with a team, as each is told of it."""
    if team.owed:
        own = f"The team owes {gold(team.owed)}, which its next winnings will pay."
        named = (
            f"{team} owe {gold(team.owed)} gold that they had already spent. "
            "Their next winnings pay it off, unless you adjust their treasury."
        )
        yield Unsettled(
            TodoItem("debt", own, league.page("statement", team), "See"),
            TodoItem("debt", named, league.page("adjust_team", team), "Adjust"),
        )
    for player in roster:
        if extra := unearned_by(player, rules):
            has = f"has {counted(extra, rules.words.improvement)} more than his"
            own = f"{player} {has} star player points now earn. The commissioner settles it."
            named = f"{player} of {team} {has} {counted(player.spp, 'star player point')} can earn."
            yield Unsettled(
                TodoItem("unearned", own, league.page("player", player), "See"),
                TodoItem("unearned", named, league.page("settle_improvement", player), "Settle"),
            )
    if over := listed(excesses(team, roster, rules)):
        url = league.page("team", team) + "#roster"
        yield Unsettled(
            TodoItem("excess", f"The team has {over}.", url, "See"),
            TodoItem("excess", f"{team} have {over}.", url, "See the roster"),
        )


def ready_to_improve(roster: Sequence[Player], rules: Rules) -> list[Player]:
    return [each for each in roster if not each.procedures.why_no_improvement(each, rules)]


def _improving(
    league: League, team: Team, roster: Sequence[Player], rules: Rules
) -> Iterator[TodoItem]:
    saving = []
    for player in ready_to_improve(roster, rules):
        if owed := owed_to(player, rules):
            words = f"{team.procedures.owed_words} {counted(owed, rules.words.improvement)}"
            yield TodoItem(
                "improve", f"{player} {words}.", league.page("improve", player), "Improve"
            )
        else:
            saving.append(player)
    if saving:
        who = counted(len(saving), "player") if saving[1:] else str(saving[0])
        url = league.page("improve", saving[0])
        yield TodoItem("spend", f"{who} can spend star player points, or save.", url, "Spend")


def duties_of(league: League, team: Team, rules: Rules) -> Iterator[TodoItem]:
    """What the team as a whole has yet to pick or roll. No query."""
    if picks_to_make(team, rules):
        words = "The team has yet to pick its league or its patron."
        yield TodoItem("picks", words, league.page("edit_team", team), "Pick")
    if may_be_at_stake(team, rules):
        words = (
            f"Finish hiring, and roll for expensive mistakes with {gold(team.treasury)} in hand."
        )
        yield TodoItem("mistakes", words, league.page("expensive_mistakes", team), "Roll")
    if team.recovering:
        words = "Roll for the players' recovery between seasons."
        yield TodoItem("recovery", words, league.page("recovery", team), "Roll")
    if team.redrafting:
        words = "The team redrafts before it plays in the new season."
        yield TodoItem("redraft", words, league.page("redraft", team), "Redraft")


def _chores(
    league: League, team: Team, roster: Sequence[Player], rules: Rules
) -> Iterator[TodoItem]:
    if not roster:
        yield TodoItem(
            "roster", "The team has no players.", league.page("build_roster", team), "Build"
        )
        return
    yield from _improving(league, team, roster, rules)
    if captains_to_be(team, roster, rules):
        words = "The team has no Team Captain. Name one before the next match."
        yield TodoItem("captain", words, league.page("market", team) + "#captain", "Name")
    yield from (each.for_coach for each in unsettled(league, team, roster, rules))
    market = league.page("market", team)
    if waiting := sum(player.journeyman for player in roster):
        words = f"Hire or release {counted(waiting, 'journeyman', 'journeymen')}."
        yield TodoItem("journeyman", words, market, "Decide")
    if team.free_recruits:
        words = f"{counted(team.free_recruits, 'dead opponent')} can be raised, free."
        yield TodoItem("raise", words, market, "Raise")
    fit = sum(player.status == "fit" and not player.journeyman for player in roster)
    if fit < FULL_SIDE and not team.redrafting:
        stand_ins = counted(FULL_SIDE - fit, "journeyman", "journeymen")
        words = f"Only {fit} fit for the next match. Hire, or {stand_ins} will fill in, free."
        yield TodoItem("short", words, market, "Hire")
    yield from duties_of(league, team, rules)
