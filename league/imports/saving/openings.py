"""Opening values of teams and grounds, as of a date."""

from collections.abc import Mapping
from datetime import date, datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act
from league.core.ledger import post, standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name
from league.core.rules.times import end_of_day
from league.core.rules.words import gold, listed
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.openings import Opening, opening_fields
from league.imports.reading.text import same_name
from league.imports.saving import Summary
from league.imports.saving.teams import Directory, give_grounds
from league.rulebooks.queries import current_rules, words_of
from league.rulebooks.rules.base import TEMPERATE
from league.teams.actions.signing import refuse_if_playing
from league.teams.models import Team
from matches.actions.season.retirement import recall_team, retire_team
from pitches.actions.grounds import checked_climate, create_ground, default_name, refuse_if_in_use
from pitches.actions.groundskeeping import adjust_ground, rename_ground
from pitches.models import Ground


def import_openings(
    act: Act, openings: list[Opening], directory: Directory, choices: Choices, found: Findings
) -> Summary:
    today = act.at.astimezone(act.league.zone).date()
    day = date.fromisoformat(choices.date) if choices.date else today
    if not date(1980, 1, 1) <= day <= today:
        raise Refusal("The day of the opening values must be from 1980 to today.")
    at = end_of_day(day, act.at, act.league.zone)
    grounds = {same_name(each.name): each for each in Ground.objects.filter(league=act.league)}
    before = len(grounds)
    teams_set = grounds_set = 0
    for opening in openings:
        with found.at(opening.where):
            team = _team(opening, directory, found) if opening.team else None
            if team:
                teams_set += _set(
                    act, team, within_bounds(team, opening.accounts, found), at, found
                )
            if ground := _ground(act, opening, team, grounds, found):
                altered = _alter(act, ground, opening, found)
                grounds_set += _set(act, ground, opening.levels, at, found) or altered
    give_grounds(act, filter(None, (directory.find(o.team) for o in openings if o.team)))
    made = Ground.objects.filter(league=act.league).count() - before
    return lambda: [
        _("Values as of %(day)s change %(teams)s and %(grounds)s.")
        % {"day": date_format(day), **_counts(teams_set, grounds_set)},
        _("New: %(teams)s and %(grounds)s.") % _counts(len(directory.created), made),
    ]


def _counts(teams: int, grounds: int) -> dict[str, str]:
    return {
        "teams": ngettext("%(count)s team", "%(count)s teams", teams) % {"count": teams},
        "grounds": ngettext("%(count)s ground", "%(count)s grounds", grounds) % {"count": grounds},
    }


def _alter(act: Act, ground: Ground, opening: Opening, found: Findings) -> bool:
    """Give the ground the file's roof and climate. True if either has changed."""
    climate = _climate(act, opening, found) or ground.climate
    if (opening.roof or ground.roof, climate) == (ground.roof, ground.climate):
        return False
    with act.locked():
        adjust_ground(act, ground, _("opening values from a file"), opening.roof, climate)
    return True


def _climate(act: Act, opening: Opening, found: Findings) -> str:
    if not opening.climate:
        return ""
    rules = current_rules(act.league)
    if not rules.climates and not rules.climate_key(opening.climate):
        note = _("These rules have no climates, so %(climate)s is left out.")
        found.note(opening.where, note % {"climate": opening.climate})
        return ""
    return checked_climate(opening.climate, rules)


def within_bounds(team: Team, accounts: Mapping[str, int], found: Findings) -> dict[str, int]:
    held = {name: team.bounds(name).hold(amount) for name, amount in accounts.items()}
    for name, amount in accounts.items():
        if amount not in (0, held[name]):
            note = _("%(label)s: a team cannot have %(amount)s, so it has %(allowed)s.") % {
                "label": team.account_names[name],
                "amount": gold(amount),
                "allowed": gold(held[name]),
            }
            found.note(team.name, note)
    return held


def _team(opening: Opening, directory: Directory, found: Findings) -> Team:
    race = directory.race_of(opening.where, opening.race)
    team = directory.admit(opening.team, race, opening.coach, retired=bool(opening.retired))
    if opening.retired is not None and opening.retired != team.retired:
        note = (
            _("%(team)s leave the league.")
            if opening.retired
            else _("%(team)s return to the league.")
        )
        found.note(opening.where, note % {"team": team})
        (retire_team if opening.retired else recall_team)(directory.act, team)
    if race and race != team.race:
        note = _("The race of %(team)s is still %(race)s, although the file says %(other)s.") % {
            "team": team,
            "race": race_name(team.race),
            "other": race_name(race),
        }
        found.note(opening.where, note)
    if opening.coach and opening.coach != team.coach_name:
        note = _("%(team)s keep their coach, %(coach)s.")
        found.note(opening.where, note % {"team": team, "coach": team.coach_name})
    return team


def _ground(
    act: Act, opening: Opening, team: Team | None, grounds: dict[str, Ground], found: Findings
) -> Ground | None:
    named = grounds.get(same_name(opening.ground))
    home = Ground.objects.filter(team=team).first() if team else None
    if named and team and named != home:
        raise Refusal(
            "%(ground)s is in the league already, and is not the ground of %(team)s.",
            ground=named,
            team=team,
        )
    if named or (home and not opening.ground):
        return named or home
    if home:
        note = _("%(ground)s is renamed %(name)s.")
        found.note(opening.where, note % {"ground": home, "name": quoted(opening.ground)})
        grounds.pop(same_name(home.name), None)
        rename_ground(act, home, opening.ground)
    elif opening.ground:
        home = _new_ground(act, opening, opening.ground, team)
    elif team and not team.retired and (opening.levels or opening.roof or opening.climate):
        with act.locked():
            home = _new_ground(act, opening, default_name(team), team)
    if home:
        grounds[same_name(home.name)] = home
    return home


def _new_ground(act: Act, opening: Opening, name: str, team: Team | None) -> Ground:
    climate = current_rules(act.league).climate_key(opening.climate) or TEMPERATE
    roof = opening.roof or "open"
    return create_ground(act, name, roof, team, climate, may_start_worn=not opening.levels)


def _set(
    act: Act, owner: Team | Ground, values: Mapping[str, int], at: datetime, found: Findings
) -> bool:
    """Set what stood otherwise at that time. What has happened since still counts on top."""

    def balance(account: str, until: datetime) -> int:
        rows = standing(owner, account).filter(effective_at__lte=until)
        after = rows.values_list("after", flat=True).last()
        return owner.opening(account) if after is None else int(after)

    changes = {name: value for name, value in values.items() if value != balance(name, at)}
    if not changes:
        return False
    if isinstance(owner, Team):
        refuse_if_playing(owner)
    else:
        refuse_if_in_use(owner)
    with act.locked():
        cause = act.cause(
            CauseKind.OPENING, _("Opening values of %(name)s, from a file") % {"name": owner}, at
        )
        for account, value in changes.items():
            post(cause, owner, account, value, "set")
    today, fields = {account: balance(account, act.at) for account in changes}, opening_fields()
    moved = [
        f"{fields[name]} {gold(value)}" for name, value in today.items() if value != changes[name]
    ]
    if moved:
        now = words_of(act.league).fill(listed(moved))
        note = _("With what has happened since that day, the values today are: %(values)s.")
        found.note(owner.name, note % {"values": now})
    return True
