from matches.models.fixtures import Match, Stage, Status
from matches.models.log import Event
from matches.models.seasons import Entry, Season

__all__ = ["Entry", "Event", "Match", "Season", "Stage", "Status"]
