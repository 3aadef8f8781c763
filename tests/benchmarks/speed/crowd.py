"""A full night: 16 matches, two phones at each, and 40 members watching a private league."""

import json
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median, quantiles

from tests.faults.table import Table
from tests.live.coach import Coach
from tests.live.phone import Phone

TABLES, WATCHERS = 16, 40
# As in static/js/match.js, where a watcher polls at every fourth beat.
POLL_EVERY, WATCH_EVERY, TAP_EVERY = 1.5, 6, (2, 6)
# Seconds over which the tables and the watchers arrive.
ARRIVALS = 15
# How many steps of the log, finished or waiting, each request's key is part of.
RECOUNT = """
import collections, json
from league.core.models import Cause
from matches.models import Match
from matches.queries.log.events import MatchLog
counts, keys = collections.Counter(), dict(Cause.objects.values_list("pk", "key"))
for match in Match.objects.all():
    log = MatchLog(match.league, match)
    counts.update(log.pending.keys if log.pending else ())
    for event in log.events:
        if event.record.kind != "prepare":
            counts.update({*event.record.keys, keys[event.cause_id]} - {None})
print(json.dumps(counts))
"""
SIGN_IN_WATCHERS = f"""
import json
from django.test import Client
from league.core.models import League, Membership, User
League.objects.update(public=False)
keys = []
for n in range({WATCHERS}):
    user = User.objects.create(username=f"watcher{{n}}")
    Membership.objects.create(league=League.objects.get(), user=user)
    (client := Client()).force_login(user)
    keys.append(client.session.session_key)
print(json.dumps(keys))
"""


def beats(seconds, random, every=POLL_EVERY):
    """The moments at which a page polls."""
    due = (began := time.monotonic()) + random.uniform(0, every)
    while due < began + seconds:
        time.sleep(max(due - time.monotonic(), 0))
        yield due - began
        due += every


def coach_a_side(phone, table, seconds, random):
    """Returns each tap with its reply. It is refused if the other phone got there first."""
    time.sleep(table["arrives"])
    paths, taps, tap_due = iter(table["paths"]), [], random.uniform(0, TAP_EVERY[1])
    coach = Coach(phone, next(paths), random)
    for now in beats(seconds, random):
        assert coach.poll().status in (200, 204)
        if tap_due < now + POLL_EVERY:
            time.sleep(max(tap_due - now, 0))
            while not (tap := coach.next_tap()):
                coach = Coach(phone, next(paths), random)
                table["playing"] = coach.path
            taps.append((tap, reply := coach.send(tap)))
            assert reply.status in (200, 409, 422), reply.text
            tap_due += random.uniform(*TAP_EVERY)
    return taps


def watch(phone, table, seconds, random):
    """Returns how long each took. It reads as little as it can, to leave the machine free."""
    time.sleep(random.uniform(0, ARRIVALS))
    path, seen, times = None, None, []
    for _ in beats(seconds, random, WATCH_EVERY):
        if path != table["playing"]:
            path, seen = table["playing"], None
        query = seen and "poll/?revision={}&have={}".format(*seen.groups())
        reply = phone.get(path + (query or ""), htmx=bool(query))
        assert reply.status in (200, 204), reply.text
        seen = re.search(r'data-revision="(\d+)" data-have="(\d+)"', reply.text) or seen
        times.append(reply.seconds)
    return times


def lone_tap(site, seeded):
    table, seconds = Table(site, seeded), []
    for _ in range(150):
        table.choose()
        time.sleep(0.05)
        seconds.append((reply := table.tap()).seconds)
        assert reply.status == 200, reply.text
    return median(seconds[30:])


def full_night(name, site, seconds):
    spare, *tables = site.seed(TABLES + 1, matches=20)
    watchers = [Phone(site) for _ in range(WATCHERS)]
    sessions = json.loads(site.manage("shell", "-v0", "-c", SIGN_IN_WATCHERS))
    for phone, key in zip(watchers, sessions, strict=True):
        phone.cookies["sessionid"] = key
    lone = lone_tap(site.start(), spare)
    for n, table in enumerate(tables):
        table.update(arrives=ARRIVALS * n / TABLES, playing=table["paths"][0])
    phones = [(Phone(site).sign_in(who), each) for each in tables for who in each["coaches"]]
    with ThreadPoolExecutor(len(phones) + WATCHERS) as pool:
        coaching = [
            pool.submit(coach_a_side, phone, table, seconds, Random(n))
            for n, (phone, table) in enumerate(phones)
        ]
        watching = [
            pool.submit(watch, phone, tables[n % TABLES], seconds, Random(-n))
            for n, phone in enumerate(watchers, 1)
        ]
    taps = [tap for each in coaching for tap in each.result()]
    polls = [seconds for each in watching for seconds in each.result()]
    stored = json.loads(site.manage("shell", "-v0", "-c", RECOUNT))
    stored = Counter(key.partition(":")[0] for key in Counter(stored).elements())
    outcomes = Counter((reply.status == 200, stored.get(tap.key, 0)) for tap, reply in taps)
    assert set(outcomes) <= {(True, 1), (False, 0)}, f"(taken, times stored): {outcomes}"
    site.manage("audit")
    times = [reply.seconds for _, reply in taps]
    slow = quantiles(times, n=20)[-1]
    print(
        f"{name}: {outcomes[True, 1]} taps taken and stored once, {outcomes[False, 0]} turned "
        f"back as stale or repeated, no error. A lone tap {1000 * lone:.1f} ms; in the crowd, "
        f"median {1000 * median(times):.1f} ms and 95th percentile {1000 * slow:.1f} ms, "
        f"{slow / lone:.2f} × a lone tap. Of {len(polls):,} watchers' requests, the 95th "
        f"percentile is {1000 * quantiles(polls, n=20)[-1]:.0f} ms."
    )
