"""The league's teams as a file names them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.models import NAME_LENGTH
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.core.rules.terms import race_name
from league.core.rules.words import gold
from league.imports.models import OtherName
from league.imports.reading.findings import Choices, Findings, quoted
from league.imports.reading.other_names import find_race, not_a_race
from league.imports.reading.text import near_miss, same_name
from league.rulebooks.queries import current_rules
from league.teams.actions.coaches import change_coach
from league.teams.actions.signing import create_team
from league.teams.models import Team
from pitches.actions.grounds import create_ground, default_name
from pitches.models import Ground

MOST_TEAMS = 2000
# Looking for near misses compares every name with every other.
MOST_TO_COMPARE = 300


def _loosely(name: str) -> str:
    """A key under which names are equal even if accents or a closing full stop were left out."""
    letters = unicodedata.normalize("NFD", same_name(name))
    return re.sub("[\u0300-\u036f]", "", letters).rstrip(".")


def _is_careless(name: str) -> bool:
    odd_letters = not unicodedata.is_normalized("NFKC", name)
    return name.islower() or name.isupper() or name.endswith(".") or odd_letters


class Directory:
    """Finds a team by any spelling of its name, and makes those that are missing."""

    def __init__(self, act: Act, choices: Choices, found: Findings, *, exactly: bool) -> None:
        self.act, self.found, self.exactly = act, found, exactly
        self.rules = current_rules(act.league)
        self.teams = {team.name: team for team in Team.objects.filter(league=act.league)}
        self.matched = {same_name(name): team for name, team in choices.teams.items()}
        others = OtherName.objects.filter(league=act.league).values_list("name", "team__name")
        self.remembered = {same_name(name): team for name, team in others}
        self.created: list[Team] = []
        # Each name in the file that is not a team's own, with the team that it is taken for.
        self.doubtful: dict[str, str] = {}
        self._names: dict[str, str] = {}

    def learn(self, names: Iterable[str]) -> None:
        """Settle which team each name means. A new team keeps its commonest spelling."""
        counts = Counter(name for name in names if 0 < len(name) <= NAME_LENGTH)
        spelt = sorted(counts, key=lambda name: (-counts[name], _is_careless(name)))
        if len(set(map(same_name, spelt))) > MOST_TEAMS:
            raise Refusal(
                "The file names more than %(most)s teams, which is the limit.",
                most=gold(MOST_TEAMS),
            )
        known = {same_name(name): name for name in self.teams}
        own = set(known)
        loose = {_loosely(name): name for name in self.teams}
        for name in sorted(spelt, key=lambda name: bool(self.matched.get(same_name(name)))):
            key = same_name(name)
            if key not in own and (self.matched.get(key) or key not in known):
                known[key] = self._meant(name, known, loose)
                loose.setdefault(_loosely(name), known[key])
                self.doubtful.setdefault(name, "" if known[key] == name else known[key])
            self._names[name] = name if name in self.teams else known[key]
        self._note_near_misses()

    def _meant(self, name: str, known: dict[str, str], loose: dict[str, str]) -> str:
        key = same_name(name)
        if chosen := self.matched.get(key):
            if same_name(chosen) not in known:
                self.found.problem(
                    name, _("There is no team %(team)s to match it to.") % {"team": quoted(chosen)}
                )
            else:
                note = _("%(name)s is matched to %(team)s, as you chose.")
                self.found.note("", note % {"name": quoted(name), "team": chosen})
            return known.get(same_name(chosen), name)
        if key in self.matched:
            return name
        alike = self.remembered.get(key) or (None if self.exactly else loose.get(_loosely(name)))
        if alike:
            self.found.note(
                "", _("%(name)s is matched to %(team)s.") % {"name": quoted(name), "team": alike}
            )
        return alike or name

    def _note_near_misses(self) -> None:
        new = [name for name, meant in self.doubtful.items() if not meant]
        seen = list(self.teams)
        if self.exactly or len(new) + len(seen) > MOST_TO_COMPARE:
            return
        for name in new:
            if meant := near_miss(name, seen):
                note = _("%(name)s looks like %(team)s, but is imported as another team.")
                self.found.note("", note % {"name": quoted(name), "team": meant})
            seen.append(name)

    def name_of(self, name: str) -> str:
        return self._names[name]

    def find(self, name: str) -> Team | None:
        return self.teams.get(self._names[name])

    def race_of(self, where: str, text: str) -> str:
        race = find_race(text, self.rules) if text else None
        if text and not race:
            self.found.note(where, f"{not_a_race(text, self.rules)} {_('It is left out.')}")
        return race.name if race else ""

    def admit(self, name: str, race: str = "", coach: str = "", *, retired: bool = False) -> Team:
        """The team, made if it is missing. One that exists gains only what it lacks."""
        team = self.find(name)
        if not team:
            team = create_team(self.act, self._names[name], race, coach_name=coach)
            self.teams[team.name] = team
            self.created.append(team)
            if retired:
                team.retired = True
                team.save(update_fields=["retired"])
        if race and not team.race:
            with self.act.locked():
                words = _("The race of %(team)s is %(race)s") % {
                    "team": team,
                    "race": race_name(race),
                }
                self.act.cause(CauseKind.OPENING, words)
            team.race = race
            team.save(update_fields=["race"])
        if coach and not (team.coach_id or team.coach_name):
            change_coach(self.act, team, None, coach)
        return team

    def remember(self) -> None:
        for name in self.doubtful:
            if self.matched.get(same_name(name)) and (team := self.find(name)):
                OtherName.objects.update_or_create(
                    league=self.act.league, name=name, defaults={"team": team}
                )


@action
def give_grounds(act: Act, teams: Iterable[Team]) -> None:
    """A Standard home ground for each of these teams that is active and has none."""
    housed = set(Ground.objects.filter(league=act.league).values_list("team", flat=True))
    for team in teams:
        if not team.retired and team.pk not in housed:
            create_ground(act, default_name(team), team=team)
            housed.add(team.pk)
