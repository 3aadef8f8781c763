from league.core.models.alphabet import Alphabetical
from league.core.models.causes import Cause, LedgerOwner, LedgerRow
from league.core.models.leagues import NAME_LENGTH, REASON_LENGTH, InLeague, League, save_fields
from league.core.models.people import Membership, Role, User

__all__ = [
    "NAME_LENGTH",
    "REASON_LENGTH",
    "Alphabetical",
    "Cause",
    "InLeague",
    "League",
    "LedgerOwner",
    "LedgerRow",
    "Membership",
    "Role",
    "User",
    "save_fields",
]
