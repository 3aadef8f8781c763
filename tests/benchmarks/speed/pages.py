"""One phone, playing real matches: each page against the floor, with two lengths of history."""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median, quantiles

from tests.live.coach import Coach
from tests.live.phone import Phone

LEAGUE = "/leagues/demo/"
MATCHES = 16
PLACES = """
import json
from django.db.models import Count
from matches.models import Match
from pitches.models import Ground
fixtures = Match.objects.filter(status="scheduled").order_by("pk").values_list("pk", flat=True)
ground = Ground.objects.annotate(rows=Count("ledger")).latest("rows")
print(json.dumps([list(fixtures), ground.pk]))
"""


class Visit:
    """After each tap it asks for every page twice: just after a change, and with none since."""

    def __init__(self, site):
        self.fixtures, ground = json.loads(site.manage("shell", "-v0", "-c", PLACES))
        # manage.py would pass over the settings that add the floor.
        self.site = site.start(program=(sys.executable, "-m", "django"))
        self.phone = Phone(site).play_as("demo", "commissioner")
        self.pages = {
            "standings": f"{LEAGUE}standings/",
            "dashboard": f"{LEAGUE}dashboard/",
            "pitch history": f"{LEAGUE}grounds/{ground}/",
        }
        self.seconds, self.tap_sizes, self.page_sizes = defaultdict(list), [], []

    def play(self, index):
        """Yields after each tap, so that two visits can take turns."""
        coach = Coach(self.phone, f"{LEAGUE}matches/{self.fixtures[index]}/", Random(index))
        while tap := coach.next_tap():
            reply = coach.send(tap)
            self._note("kick-off tap" if "/kickoff/" in tap.action else "other tap", reply)
            self.tap_sizes.append(len(reply.body))
            self._note("floor", self.phone.get("/floor/"))
            self._note("match page", page := self.phone.get(coach.path))
            self.page_sizes.append(len(page.body))
            self._note("idle poll", coach.poll(), status=204)
            for name, path in self.pages.items():
                self._note(f"{name}, after a tap", self.phone.get(path))
                self._note(name, self.phone.get(path))
            yield
        self.assets = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))

    def _note(self, name, reply, status=200):
        assert reply.status == status, f"{name}: {reply.status} {reply.text}"
        self.seconds[name].append(reply.seconds)

    def ms(self, name):
        return 1000 * median(self.seconds[name])

    def first_load(self):
        return max(self.page_sizes) + sum(len(self.phone.get(each).body) for each in self.assets)

    def peak_memory(self):
        """In MB, where the system tells."""
        status = Path(f"/proc/{self.site.process.pid}/status")
        found = status.exists() and re.search(r"VmHWM:\s*(\d+) kB", status.read_text())
        return f"{int(found[1]) * 1024 / 1e6:.0f} MB" if found else "not known"


def compare(short_site, long_site):
    visits = short, long = Visit(short_site), Visit(long_site)
    for index in range(MATCHES + 1):
        playing = [visit.play(index) for visit in visits]
        while playing:
            playing = [each for each in playing if next(each, "over") != "over"]
        if index == 0:  # The first match only warms the servers.
            for visit in visits:
                visit.seconds.clear()
    titles = ("samples", "ms", "× floor", "ms, long", "long/short", "95th", "95th, long")
    print(" " * 28 + "".join(f"{title:>11}" for title in titles))
    for name, samples in sorted(short.seconds.items(), key=lambda item: item[0] != "floor"):
        ms, floors, long_ms = short.ms(name), short.ms(name) / short.ms("floor"), long.ms(name)
        slow = (1000 * quantiles(visit.seconds[name], n=20)[-1] for visit in visits)
        figures = (ms, floors, long_ms, long_ms / ms, *slow)
        print(f"{name:28}{len(samples):11}" + "".join(f"{each:11.2f}" for each in figures))
    print(f"Peak memory: {short.peak_memory()}, and {long.peak_memory()} with the long history.")
    print(f"The match page's first load, at most: {short.first_load() / 1000:.1f} kB compressed.")
    print(f"A tap's reply, at most: {max(short.tap_sizes) / 1000:.1f} kB compressed.")
