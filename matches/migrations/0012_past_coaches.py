"""Past matches go to the coach whom their own log names, if the team has changed hands since."""

from django.db.models import F
import json
from datetime import timedelta
from itertools import groupby

from django.db import migrations


def outings(apps, league, before):
    """Each team, time and coach's name, from the starts of the matches that were played by then."""
    starts = apps.get_model("matches", "Event").objects.filter(
        league=league,
        cause__stands=True,
        match__played_at__lt=before,
        body__contains='"is":"started"',
    )
    # If its present coach recorded any of the match, another name in the log is his own old one.
    events = apps.get_model("matches", "Event").objects.filter(league=league)
    took_part = {
        side: set(events.filter(cause__author=F(f"match__{side}__coach")).values_list("match", flat=True))
        for side in ("home", "away")
    }
    rows = starts.values_list("match", "match__home", "match__away", "match__played_at", "body")
    for match, home, away, at, body in rows.iterator():
        for effect in json.loads(body).get("effects", ()):
            if effect["is"] == "started":
                for team, side in ((home, "home"), (away, "away")):
                    name = effect["setting"]["teams"][side].get("coach")
                    if name and match not in took_part[side]:
                        yield team, at, name


def remember_coaches(apps, schema_editor):
    Spell, Team = apps.get_model("teams", "Spell"), apps.get_model("teams", "Team")
    handovers = apps.get_model("core", "Cause").objects.filter(kind="coach").order_by("recorded_at")
    for league, latest in dict(handovers.values_list("league", "recorded_at")).items():
        present = dict(Team.objects.filter(league=league).values_list("pk", "coach_name"))
        for (team, name), group in groupby(sorted(outings(apps, league, latest)), lambda o: (o[0], o[2])):
            times = [at for _, at, _ in group]
            if name.casefold() != present[team].casefold():
                until = times[-1] + timedelta(microseconds=1)
                Spell.objects.create(league_id=league, team_id=team, since=times[0], until=until, coach_name=name)


class Migration(migrations.Migration):
    dependencies = [("matches", "0011_history"), ("teams", "0007_history")]

    operations = [migrations.RunPython(remember_coaches, migrations.RunPython.noop)]
