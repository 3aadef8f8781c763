"""A team's to-do list as the stages through which its coach is led after a match."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.models import League
from league.core.todo import TodoItem
from league.rulebooks.rules.book import Rules
from league.teams.models import Player, Team
from league.teams.queries.chores import ready_to_improve

# Each stage in order, with its label and the kinds of chore that are done there.
_STAGES = {
    "winnings": (gettext_noop("Winnings"), ()),
    "players": (gettext_noop("Players"), ("improve", "spend")),
    "hiring": (gettext_noop("Hiring"), ("captain", "journeyman", "raise", "short")),
    "mistakes": (gettext_noop("Mistakes"), ("mistakes",)),
    "done": (gettext_noop("Done"), ()),
}


class Stage(NamedTuple):
    key: str
    label: str
    # Empty if there is nothing to do there.
    url: str
    is_here: bool
    is_past: bool


class Guide(NamedTuple):
    stages: list[Stage]

    @property
    def onward(self) -> Stage | None:
        """The next stage that has anything to do."""
        return next((s for s in self.stages if s.url and not (s.is_past or s.is_here)), None)


def guide_of(league: League, team: Team, chores: Sequence[TodoItem], here: str) -> Guide:
    """No query. Hiring is always open, whether or not anything there is owed."""
    always = {"hiring": league.page("market", team), "done": league.page("team", team)}
    keys = [key for key in _STAGES if key != "mistakes" or team.words.has("expensive_mistakes")]
    stages = []
    for key in keys:
        label, kinds = _STAGES[key]
        url = always.get(key) or next((chore.url for chore in chores if chore.kind in kinds), "")
        stages.append(Stage(key, _(label), url, key == here, keys.index(key) < keys.index(here)))
    return Guide(stages)


def next_to_improve(player: Player, rules: Rules) -> Player | None:
    """The next on the roster after him who can."""
    later = player.team.players.on_roster().filter(number__gt=player.number)
    return next(iter(ready_to_improve(list(later), rules)), None)
