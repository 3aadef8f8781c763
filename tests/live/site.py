"""An installation in a folder of its own, served by a process of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
PATIENCE = 300


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@cache
def migrated_database():
    """An empty SQLite file, since migrating takes seconds and copying does not."""
    with TemporaryDirectory() as folder:
        (site := Site(folder)).manage("migrate")
        return (site.data / "turfwar.sqlite3").read_bytes()


class Site:
    """`with Site(folder) as site:` ends whatever `site.start()` began.

    Without `database_url` it uses SQLite, whatever the caller's environment says.
    """

    def __init__(self, folder, database_url="", **environment):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data, self.log = self.folder / "data", self.folder / "log"
        self.environment = {
            "TURFWAR_DATA": str(self.data),
            "TURFWAR_URL": "",
            "DATABASE_URL": database_url,
            "DJANGO_SETTINGS_MODULE": "league.config.settings",
            **environment,
        }
        self.process = None
        self._port = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def port(self):
        """Only while our process holds it: afterwards it may be anybody's."""
        if self._port is None or self.process.poll() is not None:
            raise ConnectionRefusedError("The server is not running.")
        return self._port

    def python(self, *arguments):
        """Run Python on this installation, and return what it prints."""
        command, environment = [sys.executable, *arguments], os.environ | self.environment
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def manage(self, *arguments):
        return self.python("manage.py", *arguments)

    def seed(self, tables, matches):
        """Migrate, and make the league of `tests.live.seed`. Returns its tables."""
        if self.environment["DATABASE_URL"]:
            self.manage("migrate")
        else:
            self.data.mkdir(exist_ok=True)
            (self.data / "turfwar.sqlite3").write_bytes(migrated_database())
        return json.loads(self.python("-m", "tests.live.seed", str(tables), str(matches)))

    def start(self, *options, program=(sys.executable, "manage.py")):
        """`serve` on a free loopback port. It announces itself only once the port is its own."""
        for _ in range(3):
            port = free_port()
            with self.log.open("ab") as log:
                earlier = log.tell()
                self.process = subprocess.Popen(
                    [*program, "serve", "--port", str(port), *options],
                    cwd=ROOT,
                    env=os.environ | self.environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                )
            said = self._wait_for_announcement(earlier)
            if "Turfwar is at" in said:
                self._port = port
                return self
            self.kill()
            if "already in use" not in said:
                break
        raise AssertionError(f"The server did not start:\n{said}")

    def _wait_for_announcement(self, earlier):
        deadline = time.monotonic() + PATIENCE
        while True:
            over = self.process.poll() is not None or time.monotonic() > deadline
            said = self.log.read_bytes()[earlier:].decode(errors="replace")
            if over or "Turfwar is at" in said:
                return said
            time.sleep(0.05)

    def kill(self):
        """SIGKILL, to our own child."""
        self._port = None
        if self.process:
            self.process.kill()
            self.process.wait()
