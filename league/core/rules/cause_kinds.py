"""Every kind of cause. The values are stored: add to them, and never change one."""

from enum import StrEnum


class CauseKind(StrEnum):
    LEAGUE = "league"
    PEOPLE = "people"
    RULEBOOK = "rulebook"
    IMPORT = "import"
    OPENING = "opening"
    ADJUSTMENT = "adjustment"
    TAKEN_BACK = "taken back"
    # Of an announcement, a write-up and the chat's settings.
    NOTICE = "notice"

    ROSTER = "roster"
    PURCHASE = "purchase"
    RELEASE = "release"
    RENAME = "rename"
    COACH = "coach"
    ROLL = "roll"
    TYPED_ROLL = "typed roll"
    IMPROVEMENT = "improvement"
    MISTAKE = "expensive mistake"
    REDRAFT = "redraft"
    RETIREMENT = "retirement"

    REPAIR = "repair"
    PREPARATION = "preparation"
    NEW_PITCH = "new_pitch"
    DOME = "dome"
    RECOVERY = "recovery"
    GROUND_NAME = "ground_name"

    SEASON = "season"
    ENTRY = "entry"
    WITHDRAWAL = "withdrawal"
    FIXTURE = "fixture"
    DOCKING = "docking"
    PLAYOFFS = "playoffs"
    COMPETITION = "competition"
    PRIZE = "prize"
    MATCH = "match"
    # Of every event that has a reason, and of a verdict on a purchase.
    CORRECTION = "correction"


# These change what other teams play on as well.
GROUNDSKEEPING = (CauseKind.REPAIR, CauseKind.PREPARATION, CauseKind.NEW_PITCH)
IMPROVING = (CauseKind.IMPROVEMENT, CauseKind.TYPED_ROLL)
# A coach's own to take back.
REVOCABLE = (
    CauseKind.ROSTER,
    CauseKind.REDRAFT,
    CauseKind.PURCHASE,
    CauseKind.RELEASE,
    *IMPROVING,
    *GROUNDSKEEPING,
)


# Of members, links, settings and the chat. Only a commissioner reads these.
CONFIDENTIAL = (CauseKind.PEOPLE, CauseKind.LEAGUE, CauseKind.NOTICE)
