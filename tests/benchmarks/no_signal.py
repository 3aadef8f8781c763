"""`python -m tests.benchmarks.no_signal`: the download, a cold start and a tap, in Chromium."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.proxy import proxy_to
from tests.live.site import Site
from tests.no_signal.handset import Handset

STARTS = 3
# From the request to its whole reply, for each POST of the page.
TIME_TAPS = """
  window.taps = [];
  let sent;
  const sender = document.getElementById("sender");
  sender.addEventListener("htmx:beforeSend", () => { sent = performance.now(); });
  sender.addEventListener("htmx:beforeOnLoad", () => taps.push(performance.now() - sent));
"""
BARE = """async () => {
  const { files } = await shelves.notes.get("ready");
  const script = `const { loadPyodide } = await import("${location.origin}${files["pyodide.mjs"]}");
    postMessage((await loadPyodide()).runPython("1"));`;
  const began = performance.now();
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    { type: "module" });
  await new Promise((resolve, reject) => { worker.onmessage = resolve; worker.onerror = reject; });
  worker.terminate();
  return performance.now() - began;
}"""
# Until the match's page is drawn, from its kit and so many steps of its log.
COLD = """async (most) => {
  const [{ files, kit, steps }] = await shelves.logs.all();
  const began = performance.now();
  const python = keeping.startPython(files, kit.zones);
  const asked = { kit: kit.sealed, steps: steps.slice(0, most), host: location.host, path: "" };
  await python.call({ asked });
  python.stop();
  return performance.now() - began;
}"""


def play(handset):
    """The same taps each time, on real dice. Returns how long each took."""
    handset.step("Start, kicking: Away1")
    handset.tap("We roll real dice")
    handset.page.evaluate(TIME_TAPS)
    for _half in range(2):
        for turn in ("2", "4", "6"):
            handset.step("Kick off", "11")
            handset.step("Pass made", "#2 Home1")
            handset.step("Touchdown Home1", "#4 Home1", turn)
        handset.step("Kick off", "11")
        handset.step("End the half")
    return handset.page.evaluate("taps")


def measure(site, folder):
    site.manage("install_offline")
    (table,) = site.seed(1, 2)
    (coach, _), (first, second) = table["coaches"], table["paths"]
    address = f"http://127.0.0.1:{site.start().port}"
    with proxy_to(address) as line, sync_playwright() as playwright:
        # The bare runtime is started from a script that the site's policy would refuse.
        handset = Handset(playwright, line, folder / "profile", bypass_csp=True)
        # With signal there is no proxy in between.
        handset.page.goto(f"{address}/sign-in/?next={first}")
        handset.sign_in(coach)
        served = play(handset)
        handset.step("Final whistle")

        handset.sign_in(coach, second)
        handset.button("Keep ready for no signal").wait_for()
        before = line.carried
        handset.get_ready()
        handset.is_up_to_date()
        download = line.carried - before
        handset.lose_signal()
        handset.page.reload()
        handset.play_here()
        here = play(handset)
        steps = len(handset.logs()[0]["steps"])
        page = handset.page
        page.goto("/offline/")
        starts = [
            (page.evaluate(BARE), page.evaluate(COLD, 0), page.evaluate(COLD, steps))
            for _ in range(STARTS)
        ]
        handset.close()
    bare, cold, late = (median(times) / 1000 for times in zip(*starts, strict=True))
    tap, server = median(here), median(served)
    print(f"download: {download / 1e6:.1f} MB (target 9)")
    print(f"bare runtime: {bare:.1f} s")
    print(f"cold start: {cold:.1f} s, {cold / bare:.2f} x bare (target 2)")
    print(f"cold start after {steps} steps: {late:.1f} s, {late / bare:.2f} x bare")
    print(f"tap, median of {len(here)}: {tap:.0f} ms; on the server {server:.0f} ms")
    print(f"tap: {tap / server:.1f} x the server's (target 5)")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, Site(Path(scratch) / "site") as site:
        measure(site, Path(scratch))
