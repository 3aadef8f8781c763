"""What the end of a season does to its teams."""

from collections.abc import Collection
from itertools import pairwise

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import count_for_each
from league.core.models import Cause
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules, words_of
from league.rulebooks.rules.book import Rules
from league.teams.actions.seasons import (
    end_season_of,
    redo_champions_reroll,
    redo_redraft_gold,
    redo_rest,
    redo_seasons_played,
)
from league.teams.models import Team
from league.teams.rules.redrafts import SeasonRecord
from matches.models import Season
from matches.queries.as_of import rules_then, squad_then
from matches.queries.season.honours import honours_of
from matches.queries.season.redraft_records import players_of, season_records
from matches.queries.season.seasons import latest_season_id
from matches.queries.season.standings import table_of


@action
def send_teams_on(act: Act, season: Season, *, redraft: bool) -> None:
    """Players age a season, the champions take their re-roll, and those who played may redraft."""
    rules = current_rules(act.league)
    if not rules.words.has("redraft"):
        if redraft:
            raise Refusal("%(edition)s leagues have no redraft.", edition=rules.words.title)
        return
    champions, records, played = _champions(season), season_records(season), players_of(season)
    cause = act.cause(CauseKind.RECOVERY, _("%(season)s ends") % {"season": season})
    for team in Team.objects.filter(league=act.league):
        count_for_each(cause, team.players.signed().filter(pk__in=played), "seasons")
        record = records.get(team.pk)
        end_season_of(cause, team, record, rules, champions=team.pk in champions, redraft=redraft)


def _champions(season: Season) -> set[int]:
    honours = honours_of([table_of(season)], None)[season.pk]
    return {honour.team_id for honour in honours if honour.champions}


def redo_season_ends(act: Act, season: Season, changed: Collection[int] = ()) -> None:
    """Let all that the end of a season did to its teams follow its results as they now stand.

    Call it only from an action. `changed` has the ids of the teams whose players may differ.
    """
    if season.pk == latest_season_id(act.league.pk) or not words_of(act.league).has("redraft"):
        return
    seasons = list(Season.objects.filter(league=act.league))
    ends = Cause.objects.filter(league=act.league, kind=CauseKind.RECOVERY, stands=True)
    # A re-roll is held until the next season ends, so each later end is looked at too.
    for ended, following in pairwise(seasons[seasons.index(season) :]):
        # One action's causes are all recorded at one instant, which is when the next season began.
        if cause := ends.filter(recorded_at=following.started_at).first():
            champions, rules = _champions(ended), rules_then(act.league, cause.recorded_at)
            for team in Team.objects.filter(league=act.league):
                redo_champions_reroll(cause, team, champions=team.pk in champions)
            if ended == season:
                _redo_redrafts(cause, season, changed, rules)


def _redo_redrafts(end: Cause, season: Season, changed: Collection[int], rules: Rules) -> None:
    records, played = season_records(season), players_of(season)
    for team in Team.objects.filter(league=season.league_id):
        redo_redraft_gold(end, team, records.get(team.pk, SeasonRecord()), rules)
        if team.pk in changed:
            redo_seasons_played(end, squad_then(team, end.effective_at)[1], played)
            redo_rest(end, team, rules)
