"""The models with the app label `office`, which backups store. Each lives with its own code."""

from league.accounts.models import Link, SignInAttempt
from league.exports.models import FeedToken
from league.imports.models import ImportedRow, ImportRecord, OtherName, Upload
from league.news.models import Announcement, Chat, Post
from league.offline.models import PhoneLog

__all__ = [
    "Announcement",
    "Chat",
    "FeedToken",
    "ImportRecord",
    "ImportedRow",
    "Link",
    "OtherName",
    "PhoneLog",
    "Post",
    "SignInAttempt",
    "Upload",
]
