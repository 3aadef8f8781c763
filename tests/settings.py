import os
import tempfile
from pathlib import Path

import platformdirs

# Where `install_offline` has put the runtime, if it has been run.
USUAL_DATA_DIR = Path(
    os.environ.setdefault(
        "USUAL_TURFWAR_DATA",
        os.environ.get("TURFWAR_DATA") or platformdirs.user_data_dir("turfwar", appauthor=False),
    )
).expanduser()
_data = tempfile.TemporaryDirectory(prefix="turfwar-tests-")
os.environ["TURFWAR_DATA"] = _data.name
os.environ.pop("TURFWAR_URL", None)

import atexit  # noqa: E402

from league.config.settings import *  # noqa: E402, F403
from league.config.settings import DATABASES  # noqa: E402

atexit.register(_data.cleanup)

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that the live server and racing threads get real connections of their own.
    DATABASES["default"]["TEST"] = {"NAME": Path(_data.name) / "test.sqlite3"}
    DATABASES["default"]["CONN_MAX_AGE"] = 0
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
