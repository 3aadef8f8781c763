from matches.models.awards import Award, Citation
from matches.models.competitions import Competition, Entrant, Format, OwnPitch
from matches.models.fixtures import Match, Stage, Status
from matches.models.log import Allowance, Clash, Event
from matches.models.seasons import Docking, Entry, Playoff, Prize, Season
from matches.models.write_ups import WriteUp

__all__ = [
    "Allowance",
    "Award",
    "Citation",
    "Clash",
    "Competition",
    "Docking",
    "Entrant",
    "Entry",
    "Event",
    "Format",
    "Match",
    "OwnPitch",
    "Playoff",
    "Prize",
    "Season",
    "Stage",
    "Status",
    "WriteUp",
]
