"""Make .venv and install into it, unless that has been done for these dependencies.

The arguments name the extras that are wanted. Extras installed earlier are kept.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
STAMP = VENV / "installed"


def fingerprint() -> str:
    # The checkout's path counts too: the install points at it.
    files = (ROOT / name for name in ("pyproject.toml", "constraints.txt"))
    return hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, files))).hexdigest()


def main() -> None:
    wanted = {fingerprint(), *sys.argv[1:]}
    if os.environ.get("DATABASE_URL"):
        wanted.add("postgres")
    installed = set(STAMP.read_text().split()) if STAMP.exists() and PYTHON.exists() else set()
    if wanted <= installed:
        return
    if not installed:
        venv.create(VENV, with_pip=True, symlinks=True)
    if fingerprint() in installed:
        wanted |= installed
    extras = ",".join(sorted(wanted - {fingerprint()}))
    print("Installing Turfwar's libraries into .venv; this happens once.", file=sys.stderr)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = f".[{extras}]" if extras else "."
    if subprocess.run([*pip, "-c", "constraints.txt", "-e", target], cwd=ROOT).returncode:
        sys.exit("The libraries could not be installed: see pip's message above.")
    STAMP.write_text("\n".join(wanted))


if __name__ == "__main__":
    main()
