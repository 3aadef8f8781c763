"""Team sheets, as teams with their opening values."""

from collections import Counter

from league.core.acting import Act, action
from league.core.ledger import post
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.words import counted, gold, listed
from league.imports.reading.careers import ImportedPlayer
from league.imports.reading.findings import Choices, Findings, some
from league.imports.reading.other_names import find_race, not_a_race
from league.imports.reading.recruits import likely_races, other_edition, recruits_of
from league.imports.reading.rosters import SheetTeam
from league.imports.reading.text import same_name, squash
from league.imports.saving.openings import within_bounds
from league.imports.saving.teams import Directory, give_grounds
from league.rulebooks.rules.editions import EDITIONS
from league.rulebooks.rules.rosters import Race
from league.teams.actions.signing import refuse_if_playing, sign_player
from league.teams.models import SKILL, Team
from league.teams.queries.value import rosters, sums_of
from matches.actions.season.retirement import recall_team
from pitches.actions.grounds import create_ground
from pitches.models import Ground


@action
def import_teams(
    act: Act, sheets: list[SheetTeam], directory: Directory, choices: Choices, found: Findings
) -> list[str]:
    if len(sheets) == 1 and not sheets[0].name:
        found.ask("name", "", "The sheet does not name its team.", {})
        return []
    names = Counter(same_name(sheet.name) for sheet in sheets)
    if unclear := [
        s.players[0].where for s in sheets if names[same_name(s.name)] > 1 or not s.name
    ]:
        raise Refusal(f"{some(unclear)}: each team needs a name of its own. Or choose one sheet.")
    done = []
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
    return done


def _race(sheet: SheetTeam, directory: Directory, found: Findings, *, alone: bool) -> Race | None:
    rules, team = directory.rules, directory.find(sheet.name)
    stated = find_race(sheet.race, rules) if sheet.race else None
    held = rules.race(team.race) if team else None
    if other := other_edition(sheet, stated or held, rules):
        edition, player = other
        shown = player.profile or "points spent"
        raise Refusal(
            f"This is a team sheet of the {EDITIONS[edition].title} ({shown} in "
            f"{player.where.lower()}), and the league plays the {rules.words.title}. A sheet is "
            f"not converted: bring it to a league of its own edition (`--edition {edition}`)."
        )
    if stated and held and stated != held:
        found.problem(
            sheet.name, f"the league has them as {held.name}, and the sheet as {stated.name}."
        )
        return None
    if race := stated or held:
        return race
    likely = [] if sheet.race else likely_races(sheet, rules)
    if len(likely) == 1:
        found.note(sheet.name, f"no race is named. The players are those of {likely[0].name}.")
        return likely[0]
    why = not_a_race(sheet.race, rules) if sheet.race else "no race is named"
    if alone:
        found.ask("race", sheet.name, f"{why}.", {r.name: r.name for r in likely or rules.races})
    else:
        found.problem(sheet.name, f"{why}. Import it alone, or the table of teams first.")
    return None


def _settle_picks(sheet: SheetTeam, race: Race, found: Findings) -> None:
    """Its league and patron: those that the sheet names, or else the race's first."""
    for field, offered in (("home_league", race.leagues), ("patron", race.patrons)):
        text = getattr(sheet, field)
        named = [each for each in offered if squash(each.rpartition(" of ")[2]) in squash(text)]
        setattr(sheet, field, pick := next(iter(named or offered), ""))
        if len(offered) > 1 and not named:
            choice = " or ".join(offered)
            found.note(sheet.name, f"the sheet does not say {choice}, so it is {pick}.")


def _compare(team: Team, recruits: list[ImportedPlayer], found: Findings) -> str:
    """A team that has players is never overwritten: they may have played since."""
    held = {same_name(player.name): player for player in team.players.filter(hired=True)}
    strangers = [each.name for each in recruits if same_name(each.name) not in held]
    if strangers:
        found.problem(
            team.name,
            f"the league has this team already, with a roster that lacks {some(strangers)}. "
            "Change it on the team's page, or import the sheet under another name.",
        )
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
        found.note(
            team.name, f"the sheet has other figures for {some(changed)}. The league's stay."
        )
    return f"{team} are in the league already. Their roster and figures stay as they are."


def _open(
    act: Act, team: Team, sheet: SheetTeam, recruits: list[ImportedPlayer], directory: Directory
) -> str:
    refuse_if_playing(team)
    cause = act.cause(CauseKind.OPENING, f"Opening values of {team}, from a team sheet")
    team.home_league, team.patron = sheet.home_league, sheet.patron
    team.save(update_fields=["home_league", "patron"])
    for account, amount in within_bounds(team, sheet.accounts, directory.found).items():
        if amount or team.ledger.filter(account=account).exists():
            post(cause, team, account, amount, "set")
    for recruit in recruits:
        _sign(cause, team, recruit)
    if sheet.ground and not Ground.objects.filter(team=team).exists():
        create_ground(act, sheet.ground, team=team)
    give_grounds(act, [team])
    words = directory.rules.words
    *others, value = (
        each.gold for each in sums_of(team, rosters([team])[team.pk], directory.rules)
    )
    if sheet.team_value not in (None, value, *others):
        directory.found.note(
            team.name,
            f"the sheet gives a team value of {gold(sheet.team_value or 0)}. "
            f"By our rules its figures add up to {gold(value)}, which is what counts.",
        )
    facts = [
        counted(sum(recruit.active for recruit in recruits), "player"),
        counted(team.rerolls, "re-roll"),
        f"{words.fans} {team.fan_factor}",
        f"treasury {gold(team.treasury)}",
        f"{words.value} {gold(value)}",
    ]
    return f"{team} ({team.race}): {listed(facts)}."


def _sign(cause: Cause, team: Team, recruit: ImportedPlayer) -> None:
    player = sign_player(cause, team, recruit.position, recruit.name, recruit.number)
    for account, figure in recruit.figures.items():
        if figure != getattr(player, account):
            post(cause, player, account, figure, "set")
    for skill in sorted(set(recruit.skills) ^ set(player.skills)):
        post(cause, player, SKILL + skill, int(skill in recruit.skills), "set")
