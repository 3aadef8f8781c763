"""Start an installed `turfwar serve --demo`, and fetch its pages and every file that they load."""

import re
import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, Request, build_opener

PAGES = {
    "/healthz": "ok",
    "/": "Play as a coach",
    "/sign-in/": "Password",
    "/leagues/demo/": "Standings",
    "/leagues/demo/grounds/": "Cut",
    "/leagues/demo/rules/": "Riot",
}
HOME_PAGE = {"es": "Ligas públicas", "fr": "Ligues publiques", "de": "Öffentliche Ligen"}
PATIENCE = 300


def fetch(address: str, language: str = "en") -> str:
    request = Request(address, headers={"Accept-Language": language})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return reply.read().decode(errors="replace")


def wait_for(server: subprocess.Popen[bytes], site: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        try:
            fetch(f"{site}/healthz")
        except OSError:
            time.sleep(0.5)
        else:
            return
    sys.exit("The installed server did not start.")


def visit(site: str) -> None:
    files = set()
    for path, words in PAGES.items():
        page = fetch(site + path)
        if words not in page:
            sys.exit(f"{path} does not say {words!r}.")
        files.update(re.findall(r'"(/static/[^"]+)"', page))
    if not files or not all(fetch(site + path) for path in files):
        sys.exit("Static files are missing.")
    for language, words in HOME_PAGE.items():
        if words not in fetch(site, language):
            sys.exit(f"The home page does not say {words!r}.")
    print(f"{len(PAGES)} pages and {len(files)} static files were served.")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = f"http://127.0.0.1:{port}"
    with subprocess.Popen([sys.argv[1], "serve", "--demo", "--port", str(port)]) as server:
        try:
            wait_for(server, site)
            visit(site)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
