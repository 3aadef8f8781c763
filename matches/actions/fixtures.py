from datetime import date

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal
from league.teams.models import Team
from matches.models import Entry, Match, Season, Stage


@action
def add_fixture(
    act: Act,
    season: Season,
    home: Team,
    away: Team,
    *,
    round: int | None = None,
    stage: str = Stage.LEAGUE,
    deadline: date | None = None,
    counts: bool | None = None,
) -> Match:
    """One fixture. A friendly leaves no lasting change unless `counts` says that it does."""
    if home == away:
        raise Refusal("A team cannot play itself.")
    if stage != Stage.FRIENDLY:
        for team in (home, away):
            Entry.objects.get_or_create(league=act.league, season=season, team=team)
    act.cause("fixture", f"{home} v {away} is added to {season}")
    return Match.objects.create(
        league=act.league,
        season=season,
        home=home,
        away=away,
        round=round,
        stage=stage,
        deadline=deadline,
        counts=stage != Stage.FRIENDLY or bool(counts),
    )
