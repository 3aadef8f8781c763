"""What coaches and commissioners still have to do about teams."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from league.core.models import League
from league.core.rules.words import gold, listed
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
        own = _("The team owes %(gold)s, which its next winnings will pay.") % {
            "gold": gold(team.owed)
        }
        named = _(
            "%(team)s owe %(gold)s gold that they had already spent. Their next winnings pay "
            "it off, unless you adjust their treasury."
        ) % {"team": team, "gold": gold(team.owed)}
        yield Unsettled(
            TodoItem("debt", own, league.page("statement", team), _("See")),
            TodoItem("debt", named, league.page("adjust_team", team), _("Adjust")),
        )
    for player in roster:
        if extra := unearned_by(player, rules):
            gains = player.procedures.improvements(extra)
            own = _(
                "%(player)s has %(improvements)s more than his star player points now earn. The "
                "commissioner settles it."
            ) % {"player": player, "improvements": gains}
            named = ngettext(
                "%(player)s of %(team)s has %(improvements)s more than his %(count)s star player "
                "point can earn.",
                "%(player)s of %(team)s has %(improvements)s more than his %(count)s star player "
                "points can earn.",
                player.spp,
            ) % {"player": player, "team": team, "improvements": gains, "count": player.spp}
            settle = league.page("settle_improvement", player)
            yield Unsettled(
                TodoItem("unearned", own, league.page("player", player), _("See")),
                TodoItem("unearned", named, settle, _("Settle")),
            )
    if over := listed(excesses(team, roster, rules)):
        url = league.page("team", team) + "#roster"
        own = _("The team has %(excess)s.") % {"excess": over}
        named = _("%(team)s have %(excess)s.") % {"team": team, "excess": over}
        yield Unsettled(
            TodoItem("excess", own, url, _("See")),
            TodoItem("excess", named, url, _("See the roster")),
        )


def ready_to_improve(roster: Sequence[Player], rules: Rules) -> list[Player]:
    return [each for each in roster if not each.procedures.why_no_improvement(each, rules)]


def _improving(
    league: League, team: Team, roster: Sequence[Player], rules: Rules
) -> Iterator[TodoItem]:
    saving = []
    for player in ready_to_improve(roster, rules):
        if owed := owed_to(player, rules):
            words = team.procedures.owed_sentence(player, owed)
            yield TodoItem("improve", words, league.page("improve", player), _("Improve"))
        else:
            saving.append(player)
    if saving:
        if saving[1:]:
            words = ngettext(
                "%(count)s player can spend star player points, or save them.",
                "%(count)s players can spend star player points, or save them.",
                len(saving),
            ) % {"count": len(saving)}
        else:
            words = _("%(player)s can spend star player points, or save them.") % {
                "player": saving[0]
            }
        yield TodoItem("spend", words, league.page("improve", saving[0]), _("Spend"))


def duties_of(league: League, team: Team, rules: Rules) -> Iterator[TodoItem]:
    """What the team as a whole has yet to pick or roll. No query."""
    if picks_to_make(team, rules):
        words = _("The team has yet to pick its league or its patron.")
        yield TodoItem("picks", words, league.page("edit_team", team), pgettext("button", "Pick"))
    if may_be_at_stake(team, rules):
        words = _(
            "Finish hiring, and roll for expensive mistakes with %(gold)s in the treasury."
        ) % {"gold": gold(team.treasury)}
        url = league.page("expensive_mistakes", team)
        yield TodoItem("mistakes", words, url, pgettext("button", "Roll"))
    if team.recovering:
        words = _("Roll for the players' recovery between seasons.")
        yield TodoItem("recovery", words, league.page("recovery", team), pgettext("button", "Roll"))
    if team.redrafting:
        words = _("The team redrafts before it plays in the new season.")
        yield TodoItem(
            "redraft", words, league.page("redraft", team), pgettext("button", "Redraft")
        )


def _chores(
    league: League, team: Team, roster: Sequence[Player], rules: Rules
) -> Iterator[TodoItem]:
    if not roster:
        yield TodoItem(
            "roster", _("The team has no players."), league.page("build_roster", team), _("Build")
        )
        return
    yield from _improving(league, team, roster, rules)
    if captains_to_be(team, roster, rules):
        words = _("The team has no Team Captain. Name one before the next match.")
        yield TodoItem("captain", words, league.page("market", team) + "#captain", _("Appoint"))
    yield from (each.for_coach for each in unsettled(league, team, roster, rules))
    market = league.page("market", team)
    if waiting := sum(player.journeyman for player in roster):
        words = ngettext(
            "Hire or release %(count)s journeyman.",
            "Hire or release %(count)s journeymen.",
            waiting,
        ) % {"count": waiting}
        yield TodoItem("journeyman", words, market, _("Decide"))
    if team.free_recruits:
        words = ngettext(
            "%(count)s dead opponent can be raised, free.",
            "%(count)s dead opponents can be raised, free.",
            team.free_recruits,
        ) % {"count": team.free_recruits}
        yield TodoItem("raise", words, market, pgettext("the dead", "Raise"))
    fit = sum(player.status == "fit" and not player.journeyman for player in roster)
    if fit < FULL_SIDE and not team.redrafting:
        few = ngettext(
            "Only %(count)s player is fit for the next match.",
            "Only %(count)s players are fit for the next match.",
            fit,
        ) % {"count": fit}
        short = FULL_SIDE - fit
        advice = ngettext(
            "Hire, or %(count)s journeyman will fill in, free.",
            "Hire, or %(count)s journeymen will fill in, free.",
            short,
        ) % {"count": short}
        yield TodoItem("short", f"{few} {advice}", market, _("Hire"))
    yield from duties_of(league, team, rules)
