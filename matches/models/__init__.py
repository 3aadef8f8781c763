from matches.models.fixtures import Match, Stage, Status
from matches.models.log import Allowance, Event
from matches.models.seasons import Docking, Entry, Playoff, Prize, Season
from matches.models.write_ups import WriteUp

__all__ = [
    "Allowance",
    "Docking",
    "Entry",
    "Event",
    "Match",
    "Playoff",
    "Prize",
    "Season",
    "Stage",
    "Status",
    "WriteUp",
]
