"""What the end of a season does to its teams."""

from league.core.acting import Act, action
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.refusal import Refusal
from league.rulebooks.queries import current_rules
from league.teams.actions.seasons import end_season_of
from league.teams.models import Team
from league.teams.rules.redrafts import SeasonRecord
from matches.models import Season
from matches.queries.season.honours import honours_of
from matches.queries.season.records import season_records
from matches.queries.season.standings import table_of


@action
def send_teams_on(act: Act, season: Season, *, redraft: bool) -> None:
    """Players age a season, the champions take their re-roll, and those who played may redraft."""
    rules = current_rules(act.league)
    if not rules.words.has("redraft"):
        if redraft:
            raise Refusal(f"{rules.words.title} leagues have no redraft.")
        return
    honours = honours_of([table_of(season)], None)[season.pk]
    champions = {honour.team_id for honour in honours if honour.champions}
    records = season_records(season)
    cause = act.cause(CauseKind.RECOVERY, f"{season} ends")
    for team in Team.objects.filter(league=act.league):
        record = records.get(team.pk, SeasonRecord())
        end_season_of(cause, team, record, rules, champions=team.pk in champions, redraft=redraft)
