"""What the end of a season does to a team, and the redraft that may follow."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from league.core.acting import Act, action
from league.core.ledger import count_for_each, post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.core.rules.refusal import Refusal
from league.core.rules.words import counted, gold
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.actions.checks import refuse_if_closed
from league.teams.actions.founding import sign_recruits
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.signing import sign_for_good
from league.teams.models import SKILL, Team
from league.teams.queries.mistakes import at_stake
from league.teams.queries.redrafts import redraft_budget, veterans
from league.teams.rules.drafts import RosterDraft, draft_cost, draft_faults
from league.teams.rules.redrafts import SeasonRecord, ailments, earnings


def refuse_if_redrafting(team: Team) -> None:
    if team.redrafting:
        raise Refusal(f"{team} have yet to redraft for this season. Their page leads there.")


def end_season_of(
    cause: Cause, team: Team, record: SeasonRecord, rules: Rules, *, champions: bool, redraft: bool
) -> None:
    roster = list(team.players.on_roster())
    if record.played:
        count_for_each(cause, team.players.signed(), "seasons")
    kept = 1 if champions and team.words.has("champions_reroll") else 0
    if team.prize_rerolls != kept:
        post(cause, team, "prize_rerolls", kept, "set", "Held for a season")
    redraft = redraft and bool(roster and record.played)
    recovers = redraft and any(ailments(roster, rules, apothecary=team.apothecary))
    for player in roster:
        if player.missing and redraft:
            post(cause, player, "missing", 0, "set")
        if player.resting and not (recovers or team.recovering):
            post(cause, player, "resting", 0, "set")
    if recovers:
        post(cause, team, "recovering", 1, "set")
    if redraft:
        team.redraft_plan = {}
        team.save(update_fields=["redraft_plan"])
        post(cause, team, "redrafting", 1, "set")
        for part in earnings(record, rules):
            if part.gold:
                post(cause, team, "redraft_bonus", part.gold, note=part.label)


@action
def roll_recovery(act: Act, team: Team, dice: Mapping[str, int] | None = None) -> list[str]:
    """Tells of each roll. The product makes any that is not among `dice`."""
    refuse_if_closed(team)
    if not team.recovering:
        raise Refusal(f"{team} have no recovery to roll for.")
    roster = {player.serial: player for player in team.players.on_roster()}
    rules, cup = current_rules(act.league), Cup(typed(dice or {}), act.random)
    found = ailments(list(roster.values()), rules, apothecary=team.apothecary)
    outcomes = [(ailment, *ailment.passes(cup)) for ailment in found]
    cause = act.cause(CauseKind.ROLL, f"{team} recover between seasons{cup.whose_dice}")
    for ailment, gone, note in outcomes:
        account, change = ailment.what, -1
        if account in rules.words.stats:
            change = rules.words.stat(account).better
        elif account != "niggles":
            account = SKILL + account
        post(cause, roster[ailment.serial], account, change if gone else 0, note=note)
    for player in roster.values():
        if player.resting:
            post(cause, player, "resting", 0, "set")
    post(cause, team, "recovering", 0, "set")
    return [f"{roster[ailment.serial]}: {note}." for ailment, _, note in outcomes]


def _refuse_unless_redrafting(team: Team) -> None:
    refuse_if_closed(team)
    if not team.redrafting:
        raise Refusal(f"{team} have no redraft to make.")


@action
def keep_redraft_plan(act: Act, team: Team, plan: Mapping[str, str]) -> None:
    """The redraft's form as it has been typed so far, for whichever phone comes back to it."""
    if team.redrafting:
        team.redraft_plan = dict(plan)
        team.save(update_fields=["redraft_plan"])


@action
def redraft(act: Act, team: Team, keep: Collection[int], draft: RosterDraft) -> None:
    """Keep the players with these serials, and let the others go.

    The draft has the rookies, and all the re-rolls and staff that the team is to have.
    """
    _refuse_unless_redrafting(team)
    rules, roster = current_rules(act.league), list(team.players.on_roster())
    if at_stake(team, rules):
        raise Refusal("Roll for the expensive mistakes of the last match first.")
    if team.recovering:
        raise Refusal("Roll for the players' recovery first.")
    kept = [player for player in roster if player.serial in keep]
    if len(kept) < len(set(keep)):
        raise Refusal("One of the players to keep is no longer on the roster.")
    budget = redraft_budget(team, rules).gold
    draft = replace(
        draft, race=team.race, kept=veterans(team, kept, rules), budget=budget, captain=0
    )
    if faults := list(draft_faults(draft, rules)):
        raise Refusal(" ".join(faults))

    settle_mistakes(act, team)
    signed = f"{counted(len(kept), 'player')} kept and {len(draft.players)} signed"
    cause = act.cause(CauseKind.REDRAFT, f"{team} redraft, with {signed}")
    for player in roster:
        if player not in kept:
            post(cause, player, "gone", 1, "set", "Not kept in the redraft")
        elif player.journeyman:
            sign_for_good(cause, player)
    sign_recruits(act, cause, team, draft, rules)
    for account in draft.on_sale(rules):
        if change := draft.extras.get(account, 0) - getattr(team, account):
            post(cause, team, account, change)
    top_up = budget - (team.treasury - team.owed)
    post(cause, team, "treasury", top_up, note=f"a redraft budget of {gold(budget)}")
    post(cause, team, "treasury", -draft_cost(draft, rules), note="players, re-rolls and staff")
    post(cause, team, "redraft_bonus", 0, "set")
    post(cause, team, "redrafting", 0, "set")
