"""What the end of a season does to a team, and the redraft that may follow."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from django.db.models import Sum
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from league.core.acting import Act, action
from league.core.ledger import post, standing, value_at
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.cup import Cup, typed
from league.core.rules.refusal import Refusal
from league.core.rules.words import gold
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.actions.checks import refuse_if_closed
from league.teams.actions.founding import sign_recruits
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.signing import refuse_if_playing, sign_for_good
from league.teams.models import SKILL, Player, Team
from league.teams.queries.mistakes import at_stake
from league.teams.queries.redrafts import redraft_budget, veterans
from league.teams.rules.drafts import RosterDraft, draft_cost, draft_faults
from league.teams.rules.redrafts import SeasonRecord, ailments, budget, earnings

CORRECTED = gettext_noop("Results were corrected afterwards")


def refuse_if_redrafting(team: Team) -> None:
    if team.redrafting:
        raise Refusal(
            "%(team)s have yet to redraft for this season. Start from the team's page.", team=team
        )


def end_season_of(
    cause: Cause,
    team: Team,
    record: SeasonRecord | None,
    rules: Rules,
    *,
    champions: bool,
    redraft: bool,
) -> None:
    """A team with no `record` took no part in the season, and does not redraft."""
    roster = list(team.players.on_roster())
    kept = 1 if champions and team.words.has("champions_reroll") else 0
    if team.prize_rerolls != kept:
        post(cause, team, "prize_rerolls", kept, "set", _("Held for a season"))
    redraft = redraft and bool(roster) and record is not None
    recovers = redraft and any(ailments(roster, rules, apothecary=team.apothecary))
    for player in roster:
        if player.missing and redraft:
            post(cause, player, "missing", 0, "set")
        if player.resting and not (recovers or team.recovering):
            post(cause, player, "resting", 0, "set")
    if recovers:
        post(cause, team, "recovering", 1, "set")
    if redraft and record is not None:
        team.redraft_plan = {}
        team.save(update_fields=["redraft_plan"])
        post(cause, team, "redrafting", 1, "set")
        for part in earnings(record, rules):
            if part.gold:
                post(cause, team, "redraft_bonus", part.gold, note=part.label)


def redo_champions_reroll(end: Cause, team: Team, *, champions: bool) -> None:
    due = 1 if champions and team.words.has("champions_reroll") else 0
    if value_at(team, "prize_rerolls", end.effective_at) != due:
        refuse_if_playing(team)
        post(end, team, "prize_rerolls", due, "set", _(CORRECTED))


def redo_seasons_played(end: Cause, squad: Iterable[Player], played: Collection[int]) -> None:
    """Count the season for those who now played in it. `squad` is the players as it ended."""
    for then in squad:
        signed = then.hired and not (then.dead or then.gone or then.journeyman)
        due = 1 if signed and then.pk in played else 0
        rows = standing(then, "seasons").filter(cause=end)
        if more := due - sum(rows.values_list("amount", flat=True)):
            post(end, Player.objects.get(pk=then.pk), "seasons", more, note=_(CORRECTED))


def redo_rest(end: Cause, team: Team, rules: Rules) -> None:
    """Let a redraft's rest heal what a correction has added. A roll that was made stands."""
    if not standing(team, "redrafting").filter(cause=end).exists():
        return
    roster = list(team.players.on_roster())
    for player in roster:
        if value_at(player, "missing", end.effective_at):
            post(end, player, "missing", 0, "set", _(CORRECTED))
    since = standing(team, "recovering", "redrafting").filter(effective_at__gt=end.effective_at)
    if not since.exists():
        recovers = any(ailments(roster, rules, apothecary=team.apothecary))
        if recovers != team.recovering:
            post(end, team, "recovering", int(recovers), "set", _(CORRECTED))
    for player in roster:
        if player.resting and not team.recovering and value_at(player, "resting", end.effective_at):
            post(end, player, "resting", 0, "set", _(CORRECTED))


def redo_redraft_gold(end: Cause, team: Team, record: SeasonRecord, rules: Rules) -> None:
    """Pay for the season as it now stands. If the team has redrafted, its treasury follows."""
    rows = standing(team).filter(cause=end)
    if not rows.filter(account="redrafting").exists():
        return
    paid = rows.filter(account="redraft_bonus").aggregate(gold=Sum("amount"))["gold"] or 0
    if more := sum(part.gold for part in earnings(record, rules)) - paid:
        post(end, team, "redraft_bonus", more, note=_(CORRECTED))
    spent = standing(team, "redraft_bonus").filter(op="set", effective_at__gte=end.effective_at)
    done = spent.select_related("cause").first()
    if done is None or done.cause.kind != CauseKind.REDRAFT:
        return
    top_up, _spending, *since = standing(team, "treasury").filter(cause=done.cause)
    held = top_up.after + sum(row.amount for row in since)
    if more := budget(top_up.before + done.before, [], rules).gold - held:
        refuse_if_playing(team)
        post(done.cause, team, "treasury", more, note=_(CORRECTED))


@action
def roll_recovery(act: Act, team: Team, dice: Mapping[str, int] | None = None) -> list[str]:
    """Tells of each roll. The product makes any that is not among `dice`."""
    refuse_if_closed(team)
    if not team.recovering:
        raise Refusal("%(team)s have no recovery to roll for.", team=team)
    roster = {player.serial: player for player in team.players.on_roster()}
    rules, cup = current_rules(act.league), Cup(typed(dice or {}), act.random)
    found = ailments(list(roster.values()), rules, apothecary=team.apothecary)
    outcomes = [(ailment, *ailment.passes(cup)) for ailment in found]
    words = _("%(team)s recover between seasons") % {"team": team}
    cause = act.cause(CauseKind.ROLL, words + cup.whose_dice)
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
    return [f"{roster[ailment.serial]}: {note}." for ailment, _gone, note in outcomes]


def _refuse_unless_redrafting(team: Team) -> None:
    refuse_if_closed(team)
    if not team.redrafting:
        raise Refusal("%(team)s have no redraft to make.", team=team)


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
    purse = redraft_budget(team, rules).gold
    draft = replace(
        draft, race=team.race, kept=veterans(team, kept, rules), budget=purse, captain=0
    )
    if faults := list(draft_faults(draft, rules)):
        raise Refusal(" ".join(faults))

    settle_mistakes(act, team)
    words = ngettext(
        "%(team)s redraft, with %(count)s player kept and %(signed)s signed",
        "%(team)s redraft, with %(count)s players kept and %(signed)s signed",
        len(kept),
    ) % {"team": team, "count": len(kept), "signed": len(draft.players)}
    cause = act.cause(CauseKind.REDRAFT, words)
    for player in roster:
        if player not in kept:
            post(cause, player, "gone", 1, "set", _("Not kept in the redraft"))
        elif player.journeyman:
            sign_for_good(cause, player)
    sign_recruits(act, cause, team, draft, rules)
    for account in draft.on_sale(rules):
        if change := draft.extras.get(account, 0) - getattr(team, account):
            post(cause, team, account, change)
    top_up = purse - (team.treasury - team.owed)
    note = _("a redraft budget of %(gold)s") % {"gold": gold(purse)}
    post(cause, team, "treasury", top_up, note=note)
    post(cause, team, "treasury", -draft_cost(draft, rules), note=_("players, re-rolls and staff"))
    post(cause, team, "redraft_bonus", 0, "set")
    post(cause, team, "redrafting", 0, "set")
