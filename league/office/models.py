"""The models with the app label `office`, which backups store. Each lives with its own code."""

from league.accounts.models import Link, SignInAttempt
from league.exports.models import FeedToken
from league.imports.models import ImportedRow, ImportRecord, OtherName, Upload

__all__ = [
    "FeedToken",
    "ImportRecord",
    "ImportedRow",
    "Link",
    "OtherName",
    "SignInAttempt",
    "Upload",
]
