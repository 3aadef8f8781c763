from datetime import datetime

from league.core.acting import Act, action
from league.core.rules.refusal import Refusal
from matches.models import Season


@action
def create_season(act: Act, name: str, started_at: datetime | None = None) -> Season:
    """A season with no teams or fixtures yet."""
    if Season.objects.filter(league=act.league, name=name).exists():
        raise Refusal(f"The league already has a season called {name}.")
    act.cause("season", f"{name} begins")
    return Season.objects.create(league=act.league, name=name, started_at=started_at or act.at)
