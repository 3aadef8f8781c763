"""The models with the app label `office`, which backups store. Each lives with its own code."""

from league.accounts.models import Link, SignInAttempt
from league.exports.models import FeedToken
from league.imports.models import ImportedRow, ImportRecord, OtherName, Upload
from league.news.models import Announcement, Chat, Post

__all__ = [
    "Announcement",
    "Chat",
    "FeedToken",
    "ImportRecord",
    "ImportedRow",
    "Link",
    "OtherName",
    "Post",
    "SignInAttempt",
    "Upload",
]
