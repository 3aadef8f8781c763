"""Python for browsers. It is other people's code, so it is fetched into the data folder."""

import gzip
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings

from league.core.rules.refusal import Refusal
from league.core.rules.words import listed

# Pyodide 314.0.8 lacks the check that keeps iOS off WebAssembly's garbage collection, which crashes
# the tab on iOS 18. Before moving on, look for `isIOS` in pyodide.asm.mjs.
PYODIDE, MSGSPEC = "314.0.7", "0.23.0"
_TARBALL = f"pyodide-{PYODIDE}.tgz"
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
_WHEEL = f"msgspec-{MSGSPEC}-cp314-cp314-{_PLATFORM}.whl"
CHECKSUMS = {
    _TARBALL: "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    _WHEEL: "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
}
VERSION = sha256(repr(CHECKSUMS).encode()).hexdigest()[:10]
# Each with its type. All but the last are Pyodide's.
FILES = {
    "pyodide.mjs": "text/javascript",
    "pyodide.asm.mjs": "text/javascript",
    "pyodide.asm.wasm": "application/wasm",
    "pyodide-lock.json": "application/json",
    "python_stdlib.zip": "application/zip",
    "msgspec.whl": "application/zip",
}


def folder() -> Path:
    return Path(settings.DATA_DIR) / "offline" / VERSION


def packed(name: str) -> Path:
    """Files are kept as they are sent."""
    return folder() / f"{name}.gz"


def is_installed() -> bool:
    return all(packed(name).is_file() for name in FILES)


def install() -> None:
    """Whole or not at all. It takes the place of any other version."""
    npm = shutil.which("npm")
    lacking = {"npm, which comes with Node.js": not npm, "pip": not find_spec("pip")}
    if names := [name for name, lacks in lacking.items() if lacks]:
        raise Refusal(f"This machine lacks {listed(names)}. Install that, and run this again.")
    with TemporaryDirectory(prefix="offline-", dir=settings.DATA_DIR) as scratch:
        here = Path(scratch)
        _fetch(here / _TARBALL, "npm", [str(npm), "pack", f"pyodide@{PYODIDE}", "--ignore-scripts"])
        pip = [sys.executable, "-m", "pip", "download", f"msgspec=={MSGSPEC}", "--no-deps"]
        target = ["--only-binary=:all:", f"--platform={_PLATFORM}", f"--python-version={_PYTHON}"]
        _fetch(here / _WHEEL, "pip", [*pip, *target])
        (ready := here / VERSION).mkdir()
        with tarfile.open(here / _TARBALL) as package:
            for name in FILES:
                member = package.extractfile(f"package/{name}") if name != "msgspec.whl" else None
                content = member.read() if member else (here / _WHEEL).read_bytes()
                (ready / packed(name).name).write_bytes(gzip.compress(content, mtime=0))
        shutil.rmtree(folder().parent, ignore_errors=True)
        folder().parent.mkdir()
        ready.rename(folder())


def _fetch(file: Path, client: str, command: Sequence[str]) -> None:
    done = subprocess.run(command, cwd=file.parent, capture_output=True, text=True)
    if done.returncode or not file.is_file():
        said = " ".join(done.stderr.split())[-400:]
        raise Refusal(f"{client} could not fetch {file.name}, so nothing was installed: {said}")
    if sha256(file.read_bytes()).hexdigest() != CHECKSUMS[file.name]:
        raise Refusal(f"{file.name} has the wrong checksum, so nothing was installed.")
