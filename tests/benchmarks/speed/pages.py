"""One phone, playing real matches: each page against the floor."""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

from tests.live.coach import Coach
from tests.live.phone import Phone

LEAGUE = "/leagues/demo/"
MATCHES = 6
# Those with the longest histories. The league is closed to visitors, as the harder case for polls.
PLACES = """
import json
from django.db.models import Count
from league.core.models import League
from league.teams.models import Player, Team
from matches.models import Match
from pitches.models import Ground
def busiest(rows):
    return rows.annotate(rows=Count("ledger")).latest("rows").pk
League.objects.update(public=False)
fixtures = Match.objects.filter(status="scheduled").order_by("pk").values_list("pk", flat=True)
places = {
    "ground": busiest(Ground.objects),
    "team": busiest(Team.objects),
    "player": busiest(Player.objects.on_roster()),
    "report": Match.objects.filter(status="played", source="live").latest("played_at").pk,
}
print(json.dumps([list(fixtures), places]))
"""
PAGES = {
    "front page": "",
    "dashboard": "dashboard/",
    "tonight": "tonight/",
    "standings": "standings/",
    "fixtures": "fixtures/",
    "cups": "competitions/",
    "teams": "teams/",
    "team": "teams/{team}/",
    "statement": "teams/{team}/statement/",
    "former players": "teams/{team}/former/",
    "player": "players/{player}/",
    "graveyard": "graveyard/",
    "grounds": "grounds/",
    "pitch history": "grounds/{ground}/",
    "leaders": "leaders/",
    "honours": "seasons/",
    "all-time table": "history/",
    "race against race": "history/races/",
    "records": "history/records/",
    "rules": "rules/",
    "match report": "matches/{report}/",
}


class Visit:
    """After each tap it asks for every page twice: the league has changed, and then it has not."""

    def __init__(self, site):
        # manage.py would pass over the settings that add the floor.
        self.site = site.start(program=(sys.executable, "-m", "django"))
        self.phone = Phone(site).play_as("demo", "commissioner")
        self.fixtures, places = json.loads(site.manage("shell", "-v0", "-c", PLACES))
        self.pages = {name: LEAGUE + path.format(**places) for name, path in PAGES.items()}
        self.seconds, self.tap_sizes = defaultdict(list), []

    def play(self, index):
        coach = Coach(self.phone, f"{LEAGUE}matches/{self.fixtures[index]}/", Random(index))
        while tap := coach.next_tap():
            reply = coach.send(tap)
            self._note(_kind(tap), reply)
            self.tap_sizes.append(len(reply.body))
            self._note("floor", self.phone.get("/floor/"))
            self._note("match page", self.phone.get(coach.path))
            self._note("idle poll", coach.poll(), status=204)
            for name, path in self.pages.items():
                self._note(name, self.phone.get(path))
                self._note((name, "again"), self.phone.get(path))

    def send_from_paper(self, index):
        page = self.phone.get(f"{LEAGUE}matches/{self.fixtures[index]}/paper/")
        (form,) = (form for form in page.page.forms if form.method == "POST")
        sent = self.phone.post(*form.press({}, home="2", away="1"))
        self._note("result from paper", sent, status=302)

    def _note(self, name, reply, status=200):
        assert reply.status == status, f"{name}: {reply.status} {reply.text}"
        self.seconds[name].append(reply.seconds)

    def ms(self, name):
        return 1000 * median(self.seconds[name])

    def peak_memory(self):
        """In MB, where the system tells."""
        status = Path(f"/proc/{self.site.process.pid}/status")
        found = status.exists() and re.search(r"VmHWM:\s*(\d+) kB", status.read_text())
        return f"{int(found[1]) * 1024 / 1e6:.0f} MB" if found else "not known"


def _kind(tap):
    return "tap: " + re.search(r"/(\w+)/(\?|$)", tap.action)[1]


def measure(site, matches=MATCHES):
    visit = Visit(site)
    for index in range(matches + 1):
        visit.play(index)
        visit.send_from_paper(-1 - 2 * index)
        visit.send_from_paper(-2 - 2 * index)
        if index == 0:  # The first match only warms the server.
            visit.seconds.clear()
    titles = ("samples", "ms", "× floor", "again: ×")
    print(" " * 20 + "".join(f"{title:>11}" for title in titles))
    taps = sorted(name for name in visit.seconds if str(name).startswith("tap"))
    for name in ("floor", "idle poll", "match page", *taps, "result from paper", *PAGES):
        figures = [visit.ms(name), visit.ms(name) / visit.ms("floor")]
        if name in PAGES:
            figures.append(visit.ms((name, "again")) / visit.ms("floor"))
        print(f"{name:20}{len(visit.seconds[name]):11}" + "".join(f"{x:11.1f}" for x in figures))
    print(f"Peak memory: {visit.peak_memory()}.")
    print(f"A tap's reply, at most: {max(visit.tap_sizes) / 1000:.1f} kB compressed.")
