"""Team sheets, as teams with their opening values."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.core.acting import Act
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name, term
from league.core.rules.words import gold, listed
from league.imports.reading.careers import ImportedPlayer
from league.imports.reading.findings import Choices, Findings, some
from league.imports.reading.other_names import find_race, not_a_race
from league.imports.reading.recruits import likely_races, other_edition, recruits_of
from league.imports.reading.rosters import SheetTeam
from league.imports.reading.text import same_name, squash
from league.imports.saving import Summary
from league.imports.saving.openings import within_bounds
from league.imports.saving.teams import Directory, give_grounds
from league.rulebooks.rules.editions import EDITIONS, Words
from league.rulebooks.rules.rosters import Race
from league.teams.actions.signing import refuse_if_playing, sign_player
from league.teams.models import SKILL, Team
from league.teams.queries.value import rosters, sums_of
from matches.actions.season.retirement import recall_team
from pitches.actions.grounds import create_ground
from pitches.models import Ground


def import_teams(
    act: Act, sheets: list[SheetTeam], directory: Directory, choices: Choices, found: Findings
) -> Summary:
    if len(sheets) == 1 and not sheets[0].name:
        found.ask("name", "", _("The sheet does not name its team."), {})
        return list
    names = Counter(same_name(sheet.name) for sheet in sheets)
    if unclear := [
        s.players[0].where for s in sheets if names[same_name(s.name)] > 1 or not s.name
    ]:
        raise Refusal(
            "%(places)s: Each team needs a name of its own. Name them, or choose one sheet.",
            places=some(unclear),
        )
    done: list[Callable[[], str]] = []
    for sheet in sheets:
        race = _race(sheet, directory, found, alone=len(sheets) == 1)
        if race:
            _settle_picks(sheet, race, found)
            recruits = recruits_of(sheet, race, directory.rules, found)
            with found.at(sheet.name):
                team = directory.admit(sheet.name, race.name, sheet.coach)
                if team.players.filter(hired=True).exists():
                    done.append(_compare(team, recruits, found))
                else:
                    if not directory.exactly:
                        recall_team(act, team)
                    done.append(_open(act, team, sheet, recruits, directory))
    return lambda: [line() for line in done]


def _race(sheet: SheetTeam, directory: Directory, found: Findings, *, alone: bool) -> Race | None:
    rules, team = directory.rules, directory.find(sheet.name)
    stated = find_race(sheet.race, rules) if sheet.race else None
    held = rules.race(team.race) if team else None
    if other := other_edition(sheet, stated or held, rules):
        edition, player = other
        raise Refusal(
            "This is a team sheet of the %(edition)s (%(place)s: %(sign)s), and the league plays "
            "the %(own)s. A sheet is not converted: import it into a league of its own edition "
            "(`--edition %(option)s`).",
            edition=EDITIONS[edition].title,
            place=player.where,
            sign=player.profile or _("Star player points spent"),
            own=rules.words.title,
            option=edition,
        )
    if stated and held and stated != held:
        problem = _("The team's race is %(race)s in the league, and %(other)s on the sheet.")
        found.problem(
            sheet.name, problem % {"race": race_name(held.name), "other": race_name(stated.name)}
        )
        return None
    if race := stated or held:
        return race
    likely = [] if sheet.race else likely_races(sheet, rules)
    if len(likely) == 1:
        note = _("No race is named. The players are those of %(race)s teams.")
        found.note(sheet.name, note % {"race": race_name(likely[0].name)})
        return likely[0]
    why = not_a_race(sheet.race, rules) if sheet.race else _("No race is named.")
    if alone:
        found.ask(
            "race", sheet.name, why, {r.name: race_name(r.name) for r in likely or rules.races}
        )
    else:
        advice = _("Import this sheet alone, or import the table of teams first.")
        found.problem(sheet.name, f"{why} {advice}")
    return None


def _settle_picks(sheet: SheetTeam, race: Race, found: Findings) -> None:
    """Its league and patron: those that the sheet names, or else the race's first."""
    for field, offered in (("home_league", race.leagues), ("patron", race.patrons)):
        text = getattr(sheet, field)
        named = [each for each in offered if squash(each.rpartition(" of ")[2]) in squash(text)]
        setattr(sheet, field, pick := next(iter(named or offered), ""))
        if len(offered) > 1 and not named:
            note = _("The sheet does not choose among %(choices)s, so %(choice)s is used.") % {
                "choices": listed(map(term, offered)),
                "choice": term(pick),
            }
            found.note(sheet.name, note)


def _compare(team: Team, recruits: list[ImportedPlayer], found: Findings) -> Callable[[], str]:
    """A team that has players is never overwritten: they may have played since."""
    held = {same_name(player.name): player for player in team.players.filter(hired=True)}
    strangers = [each.name for each in recruits if same_name(each.name) not in held]
    if strangers:
        problem = _(
            "The league has this team already, with a roster that lacks %(players)s. "
            "Change it on the team's page, or import the sheet under another name."
        )
        found.problem(team.name, problem % {"players": some(strangers)})
    changed = [
        each.name
        for each in recruits
        if (player := held.get(same_name(each.name)))
        and (
            set(player.skills) != set(each.skills)
            or any(getattr(player, name) != figure for name, figure in each.figures.items())
        )
    ]
    if changed:
        note = _("The sheet has other figures for %(players)s. The league's are kept.")
        found.note(team.name, note % {"players": some(changed)})
    return lambda: (
        _("%(team)s are in the league already. Their roster and figures stay as they are.")
        % {"team": team}
    )


def _open(
    act: Act, team: Team, sheet: SheetTeam, recruits: list[ImportedPlayer], directory: Directory
) -> Callable[[], str]:
    refuse_if_playing(team)
    accounts = within_bounds(team, sheet.accounts, directory.found)
    with act.locked():
        cause = act.cause(
            CauseKind.OPENING, _("Opening values of %(team)s, from a team sheet") % {"team": team}
        )
        team.home_league, team.patron = sheet.home_league, sheet.patron
        team.save(update_fields=["home_league", "patron"])
        for account, amount in accounts.items():
            if amount or team.ledger.filter(account=account).exists():
                post(cause, team, account, amount, "set")
        for recruit in recruits:
            _sign(cause, team, recruit)
    if sheet.ground and not Ground.objects.filter(team=team).exists():
        create_ground(act, sheet.ground, team=team)
    give_grounds(act, [team])
    *others, value = (
        each.gold for each in sums_of(team, rosters([team])[team.pk], directory.rules)
    )
    if sheet.team_value not in (None, value, *others):
        note = _(
            "The sheet gives a team value of %(stated)s. "
            "By the league's rules its figures add up to %(value)s, which is what counts."
        )
        directory.found.note(
            team.name, note % {"stated": gold(sheet.team_value or 0), "value": gold(value)}
        )
    players = sum(recruit.active for recruit in recruits)
    return partial(_opened, team, players, value, directory.rules.words)


def _opened(team: Team, players: int, value: int, words: Words) -> str:
    facts = [
        ngettext("%(count)s player", "%(count)s players", players) % {"count": players},
        ngettext("%(count)s re-roll", "%(count)s re-rolls", team.rerolls) % {"count": team.rerolls},
        f"{words.fans} {team.fan_factor}",
        _("treasury %(gold)s") % {"gold": gold(team.treasury)},
        f"{words.value} {gold(value)}",
    ]
    return f"{team} ({race_name(team.race)}): {listed(facts)}."


def _sign(cause: Cause, team: Team, recruit: ImportedPlayer) -> None:
    player = sign_player(cause, team, recruit.position, recruit.name, recruit.number)
    for account, figure in recruit.figures.items():
        if figure != getattr(player, account):
            post(cause, player, account, figure, "set")
    for skill in sorted(set(recruit.skills) ^ set(player.skills)):
        post(cause, player, SKILL + skill, int(skill in recruit.skills), "set")
