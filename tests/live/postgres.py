"""A PostgreSQL cluster of our own, which a test may stop without harm to anyone."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.live.site import free_port


def programs():
    """The folder of the newest server's programs, or None."""
    on_path = shutil.which("initdb")
    packaged = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    found = on_path or max(packaged, key=lambda file: float(file.parts[-3]), default=None)
    return Path(found).resolve().parent if found else None


class Cluster:
    """`with Cluster() as cluster:` runs one at `cluster.url`, and deletes it afterwards."""

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="turfwar-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", options)

    def crash(self):
        """With no checkpoint and no goodbye to its clients."""
        self._run("pg_ctl", "stop", "--mode", "immediate")

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(
            command, user=self.user, cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
