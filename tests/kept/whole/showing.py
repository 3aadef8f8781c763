"""What the league of 1.0.0-whole shows: its tables, and the pages that tell its history."""

import json
import re
from html import unescape
from io import StringIO

from django.core.management import call_command

from matches.models import Match
from pitches.models import Ground

HOME = "/leagues/whole/"
TABLES = ("standings", "fixtures", "teams", "players", "grounds", "pitch-history")


def table(name, *options):
    call_command("table", name, "--league", "whole", "--json", *options, stdout=(out := StringIO()))
    return json.loads(out.getvalue())


def tables():
    return {name: table(name) for name in TABLES}


def texts(html):
    """Each run of text between two tags, however the template is laid out."""
    runs = (" ".join(unescape(run).split()) for run in re.split(r"<[^>]*>", html))
    return [run for run in runs if run.strip("·")]


def pages():
    """The address of each page, by a name that holds no id."""
    found = {"front page": HOME}
    for ground in Ground.objects.filter(league__slug="whole"):
        for page in (1, 2):
            found[f"{ground.name}, page {page}"] = f"{HOME}grounds/{ground.pk}/?page={page}"
    for match in Match.objects.filter(league__slug="whole", status="played"):
        name = f"{match.season}: {match}, round {match.round}"
        found[name] = f"{HOME}matches/{match.pk}/"
    return found
