"""The commissioner's word, which overrules the rules of buying and improving."""

from collections.abc import Collection, Mapping

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal, refuse_without
from league.core.rules.terms import race_name, term
from league.core.rules.words import listed
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import STAT_NAMES
from league.teams.actions.checks import cause_for, checked_number, refuse_odd_gold
from league.teams.actions.signing import refuse_if_playing, refuse_taken_name
from league.teams.models import ALL_DEEDS, PLAYER_FLAGS, RAISED, SKILL, Player, Team
from league.teams.queries.purchases import untouched
from league.teams.rules.careers import skill_value, stat_value
from league.teams.rules.drafts import pick_faults, race_named
from league.teams.rules.openings import Past, price_of
from league.teams.rules.value import captains_skill

ADJUSTABLE = (
    *STAT_NAMES,
    *ALL_DEEDS,
    *("spp", "spp_spent", "value", "improvements", "niggles", "seasons"),
    *("missing", "resting", "captain", "dead", "gone"),
)


def _refuse_unless_changes(changes: Collection[object], reason: str) -> None:
    if not changes:
        raise Refusal("Nothing was changed.")
    refuse_without(reason)


@action
def adjust_team(act: Act, team: Team, values: Mapping[str, int], reason: str) -> None:
    """Bring accounts to these values; a treasury below 0 is owed.

    Each is posted as a difference, so that a later correction of an earlier match still counts.
    """
    refuse_if_playing(team)
    changes = {}
    for account, value in values.items():
        if account not in team.account_names or team.bounds(account).hold(value) != value:
            name = team.account_names.get(account, account)
            raise Refusal("%(name)s cannot be %(value)s.", name=name, value=value)
        if account == "treasury":
            refuse_odd_gold(team, value)
        now = team.treasury - team.owed if account == "treasury" else getattr(team, account)
        if value != now:
            changes[account] = value - now
    _refuse_unless_changes(changes, reason)
    cause = act.cause(
        CauseKind.ADJUSTMENT,
        _("The commissioner adjusts %(name)s: %(reason)s") % {"name": team, "reason": reason},
    )
    for account, change in changes.items():
        post(cause, team, account, change)
    if changes.get("redrafting") == -1:
        post(cause, team, "redraft_bonus", 0, "set")


def _held(player: Player, account: str) -> int:
    if account.startswith(RAISED):
        return int(player.raised.get(account.removeprefix(RAISED), 0))
    return int(getattr(player, account) or 0)


def _refuse_if_impossible(player: Player, account: str, value: int) -> None:
    name, (lowest, highest, _) = account, player.bounds(account)
    if account in player.words.stats:
        rule = player.words.stat(account)
        name, highest = rule.name, rule.highest
        lowest = rule.lowest if account in player.base_stats else 0
    plain = account.removeprefix(RAISED)
    known = plain in ADJUSTABLE and player.words.uses(plain)
    if not (known and (lowest or 0) <= value <= (highest or value)):
        raise Refusal(
            "%(player)s: %(name)s cannot be %(value)s.", player=player, name=name, value=value
        )


@action
def adjust_player(
    act: Act,
    player: Player,
    values: Mapping[str, int],
    reason: str,
    skills: Collection[str] | None = None,
    *,
    opening: bool = False,
) -> None:
    """Bring accounts to these values, and his skills to exactly these.

    Deeds bring their SPP with them, unless `spp` is changed as well.
    """
    refuse_if_playing(player.team)
    changes = {}
    for account, value in values.items():
        _refuse_if_impossible(player, account, value)
        if value != _held(player, account):
            changes[account] = value - _held(player, account)
    rules, team = current_rules(act.league), player.team
    race = rules.race(team.race)
    marks = race.marks(team.home_league, team.patron) if race else ()
    if spp := sum(changes.get(deed, 0) * rules.spp_for(deed, marks) for deed in ALL_DEEDS):
        changes.setdefault("spp", spp)
    if changes.get("captain", 0) > 0:
        if not (gift := captains_skill(team, rules)):
            raise Refusal("%(race)s teams have no Team Captain.", race=race_name(team.race))
        skills = {*(player.skills if skills is None else skills), gift}
    if skills is not None:
        for skill in sorted(set(skills) ^ set(player.skills)):
            changes[SKILL + checked_name(skill)] = 1 if skill in skills else -1
    _refuse_unless_changes(changes, reason)

    was_away = player.dead or player.gone
    if opening:
        kind, words = (
            CauseKind.OPENING,
            _("Opening values of %(player)s: %(reason)s") % {"player": player, "reason": reason},
        )
    else:
        kind = CauseKind.ADJUSTMENT
        words = _("The commissioner adjusts %(name)s: %(reason)s") % {
            "name": player,
            "reason": reason,
        }
    cause = cause_for(act, player, kind, words)
    for account, change in changes.items():
        beyond = account in STAT_NAMES and values[account] != player.bounds(account).add(
            _held(player, account), change
        )
        if beyond or account in PLAYER_FLAGS:
            post(cause, player, account, int(values[account]), "set")
        else:
            post(cause, player, account, change)
    if changes.get("improvements", 0) > 0:
        post(cause, player, "approved", player.improvements, "set")
    if was_away and not (player.dead or player.gone):
        _find_a_shirt(player)


@action
def open_career(act: Act, player: Player, past: Past) -> None:
    """Type in what a player did before the league came here. His value follows from it."""
    if not untouched(player.team).filter(pk=player.pk).exists():
        raise Refusal("%(player)s has a career here already. Adjust him instead.", player=player)
    rules = current_rules(act.league)
    skills = [skill for skill in past.skills if skill not in player.skills]
    gains = [skill_value(player, skill, rules) for skill in skills]
    gains += [stat_value(stat, rules.career) for stat in past.raised]
    values = {RAISED + stat: past.raised.count(stat) for stat in past.raised}
    for stat, by in past.stat_changes().items():
        if stat not in player.base_stats:
            raise Refusal(
                "%(player)s has no %(stat)s to change.",
                player=player,
                stat=rules.words.stat(stat).name,
            )
        values[stat] = getattr(player, stat) + by * rules.words.stat(stat).better
    spent = (
        min(price_of(player, past, rules), past.spp) if past.spp_spent is None else past.spp_spent
    )
    if spent > past.spp:
        raise Refusal(
            "%(player)s cannot have spent more points (%(spent)s) than he has earned (%(earned)s).",
            player=player,
            spent=spent,
            earned=past.spp,
        )
    values |= {
        "spp": past.spp,
        "value": player.value + sum(gains),
        "improvements": sum(map(bool, gains)),
        "niggles": past.niggles,
        "missing": past.missing,
    }
    values |= {name: n for name, n in (("spp_spent", spent), ("seasons", past.seasons)) if n}
    reason = _("his career before the league moved to this site")
    adjust_player(act, player, values, reason, [*player.skills, *skills], opening=True)


def _find_a_shirt(player: Player) -> None:
    if player.team.players.on_roster().filter(number=player.number).count() > 1:
        player.number = checked_number(player.team, None)
        player.save(update_fields=["number"])


@action
def rename_team(act: Act, team: Team, name: str) -> None:
    name = checked_name(name)
    if name != team.name:
        refuse_if_playing(team)
        refuse_taken_name(act, name, team)
        act.cause(
            CauseKind.RENAME, _("%(team)s are now called %(name)s") % {"team": team, "name": name}
        )
        # Colours that were never chosen come from the name, and must not change with it.
        (team.colour, team.trim), team.name = team.colours, name
        team.save(update_fields=["name", "colour", "trim"])


@action
def change_picks(act: Act, team: Team, home_league: str, patron: str) -> None:
    """Its league and its patron, which decide the stars and inducements that it can have."""
    if (home_league, patron) == (team.home_league, team.patron):
        return
    refuse_if_playing(team)
    race = race_named(team.race, current_rules(act.league))
    if fault := next(pick_faults(race, home_league, patron), None):
        raise Refusal(fault)
    picks = listed(term(each) for each in (home_league, patron) if each)
    act.cause(CauseKind.RENAME, _("%(team)s pick %(picks)s") % {"team": team, "picks": picks})
    team.home_league, team.patron = home_league, patron
    team.save(update_fields=["home_league", "patron"])
