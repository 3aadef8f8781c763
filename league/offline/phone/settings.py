"""The server's settings for all that a page shows, with a database in memory."""

import json
from pathlib import Path

_ROOT = Path(__file__).parents[3]
SITE = json.loads((_ROOT / "site.json").read_text("utf-8"))
globals().update(SITE["settings"])
SITE["settings"]["TEMPLATES"][0]["DIRS"] = [_ROOT / "templates"]
LOCALE_PATHS = [_ROOT / "league/locale"]

# It signs nothing that leaves the phone.
SECRET_KEY = "phone"
ALLOWED_HOSTS = ["*"]
LAN_URL = ""
LOGGING_CONFIG = None
INSTALLED_APPS = [
    *SITE["apps"],
    *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "staticfiles")),
]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
ROOT_URLCONF = "league.offline.phone.urls"
STORAGES = {"staticfiles": {"BACKEND": "league.offline.phone.static.KeptFilesStorage"}}
