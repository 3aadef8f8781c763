"""Django looks for the app's models here; each lives beside the code that uses it."""

from league.office.exports.models import FeedToken
from league.office.imports.models import OtherName, Upload
from league.office.site.models import Link, SignInAttempt

__all__ = ["FeedToken", "Link", "OtherName", "SignInAttempt", "Upload"]
