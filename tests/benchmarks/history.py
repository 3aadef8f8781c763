"""The history pages of a long-lived league. Run: python -m tests.benchmarks.history

It imports 20 seasons of 20 teams, who meet once a season. Each page is read with an empty
cache, and then again.
"""

import io
import os
import tempfile
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from django.core.cache import cache
from django.core.management import call_command
from django.test import Client

from tests.benchmarks.scratch import scratch_site

TEAMS, SEASONS, SAMPLES = 20, 20, 9
RACES = ("Human", "Orc", "Dwarf", "Skaven", "Wood Elf")
PAGES = ("", "seasons/", "history/", "history/races/", "history/records/", "teams/1/")


def results():
    random = Random(1)
    lines = ["season,date,home,away,home_td,away_td,home_race,away_race,home_coach,away_coach"]
    for year in range(2000, 2000 + SEASONS):
        for number, (home, away) in enumerate(combinations(range(TEAMS), 2)):
            day = date(year, 1, 1) + timedelta(days=number)
            score = f"{random.randrange(4)},{random.randrange(4)}"
            races = f"{RACES[home % len(RACES)]},{RACES[away % len(RACES)]}"
            coaches = f"Coach {home},Coach {away}"
            lines.append(f"Season {year},{day},Club {home},Club {away},{score},{races},{coaches}")
    return "\n".join(lines)


def ms(client, path):
    began = perf_counter()
    assert client.get(path).status_code == 200, path
    return (perf_counter() - began) * 1000


def first_and_again(client, path):
    cache.clear()
    return ms(client, path), ms(client, path)


def main():
    from league.core.models import League, Role, User

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "results.csv"
        file.write_text(results())
        call_command("import_results", str(file), league="old", stdout=io.StringIO())
    client = Client(headers={"host": "127.0.0.1"})
    reader = User.objects.create_user("reader")
    League.objects.get().memberships.create(user=reader, role=Role.COACH)
    client.force_login(reader)
    paths = ["/floor/", *(f"/leagues/old/{page}" for page in (*PAGES, "coaches/?name=Coach+1"))]
    for path in paths:
        first, again = zip(*(first_and_again(client, path) for _ in range(SAMPLES)), strict=True)
        print(f"{path:40} {median(first):6.1f} ms, and again {median(again):6.1f} ms")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.benchmarks.speed.settings"
    with scratch_site():
        main()
