from matches.models.fixtures import Match, Stage, Status
from matches.models.log import Event
from matches.models.seasons import Docking, Entry, Playoff, Prize, Season

__all__ = ["Docking", "Entry", "Event", "Match", "Playoff", "Prize", "Season", "Stage", "Status"]
