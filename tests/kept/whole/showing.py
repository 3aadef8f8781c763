"""What the whole league shows: its tables, and the sentences that pages make of its history."""

import json
import re
from html import unescape
from io import StringIO

from django.core.management import call_command

from matches.models import Match
from pitches.models import Ground

HOME = "/leagues/whole/"
TABLES = ("standings", "fixtures", "teams", "players", "grounds", "pitch-history")
_CAUSE = r'<td>(<a href="[^"]*/causes/.*?)</td>'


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
    """The address of each page, by a name that holds no id, and where its sentences are."""
    found = {"front page": (HOME, r"From the grounds(.*?)</section>")}
    for ground in Ground.objects.filter(league__slug="whole"):
        for page in (1, 2):
            address = f"{HOME}grounds/{ground.pk}/?page={page}"
            found[f"{ground.name}, page {page}"] = (address, _CAUSE)
    for match in Match.objects.filter(league__slug="whole", status="played"):
        name = f"{match.season}: {match}, round {match.round}"
        found[name] = (f"{HOME}matches/{match.pk}/", r'<dl class="facts">(.*?)</dl>')
    return found


def sentences(client):
    found = {}
    for name, (address, place) in pages().items():
        html = client.get(address).content.decode()
        if said := texts("<>".join(re.findall(place, html, re.DOTALL))):
            found[name] = said
    return found
