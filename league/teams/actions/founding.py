from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import Rules
from league.teams.actions.checks import pay, refuse_if_closed, refuse_odd_gold
from league.teams.actions.signing import make_captain, sign_player
from league.teams.models import Team
from league.teams.queries.market import wares_held
from league.teams.queries.purchases import needs_roster
from league.teams.rules.drafts import RosterDraft, draft_faults, position_named, race_named
from league.teams.rules.shop import allowed_races
from league.teams.rules.value import captains_skill


def sign_recruits(act: Act, cause: Cause, team: Team, draft: RosterDraft, rules: Rules) -> int:
    """Returns what they cost, which it does not charge."""
    race, wages = race_named(draft.race, rules), 0
    draft.fill_names(act.random)
    for recruit in draft.players:
        position = position_named(recruit.position, race)
        player = sign_player(cause, team, position, checked_name(recruit.name), recruit.number)
        if recruit.number == draft.captain:
            make_captain(cause, player, captains_skill(draft, rules))
        wages += position.cost
    return wages


@action
def buy_roster(
    act: Act, team: Team, draft: RosterDraft, opening: Mapping[str, int] | None = None
) -> None:
    """Give a team its race and its first players, paid from the league's starting budget.

    With `opening`, values by account, the team has a past: it gets no budget and pays nothing.
    """
    refuse_if_closed(team)
    if not needs_roster(team):
        raise Refusal("%(team)s already have a roster.", team=team)
    rules, new = current_rules(act.league), opening is None
    race = race_named(draft.race, rules)
    if new and race not in allowed_races(rules):
        raise Refusal("This league does not allow %(race)s teams.", race=race_name(race.name))
    draft.held = wares_held(team)
    if faults := list(draft_faults(draft, rules, new=new)):
        raise Refusal(" ".join(faults))

    # Opening values are the commissioner's word, which a coach cannot take back.
    if new:
        cause = act.cause(CauseKind.ROSTER, _("Starting roster of %(team)s") % {"team": team})
    else:
        cause = act.cause(CauseKind.OPENING, _("Opening roster of %(team)s") % {"team": team})
    team.race, team.patron = race.name, draft.patron
    team.home_league = draft.home_league or "".join(race.leagues[:1])
    team.save(update_fields=["race", "home_league", "patron"])
    for stand_in in team.players.on_roster():
        post(cause, stand_in, "gone", 1, "set", pgettext("player", "Released"))
    wages = sign_recruits(act, cause, team, draft, rules)
    if opening is not None:
        refuse_odd_gold(team, opening.get("treasury", 0))
        for account, amount in {**draft.extras, **opening}.items():
            if amount or getattr(team, account):
                post(cause, team, account, amount, "set")
        return
    post(cause, team, "treasury", rules.options.starting_budget, note=_("the league's budget"))
    signed = len(draft.players)
    pay(
        cause,
        team,
        wages,
        ngettext("%(count)s player", "%(count)s players", signed) % {"count": signed},
    )
    for ware in draft.on_sale(rules).values():
        if count := draft.to_buy(ware.account, rules):
            pay(cause, team, count * ware.price, ware.quantity(count))
            post(cause, team, ware.account, count)
