from collections import Counter
from datetime import date

from django.test import Client
from django.urls import reverse

from league.backups.audit import differences
from league.exports.tables import TABLES, Scope
from matches.actions.results.corrections import correct_match
from matches.actions.results.paper import send_report
from matches.queries.log.events import MatchLog
from matches.queries.results.reports import Report
from matches.rules.log.marks import Awards, Ending, Mark
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import BySide
from pitches.models import Ground

DAY = date(2024, 3, 1)
CUT = Mark("wear", name="cut")


def deed(side, serial, kind="touchdowns"):
    return Mark("deed", side, serial, kind)


def report(match, home=0, away=0, marks=None, *, day=DAY, awards=None, roll=False, **ending):
    """At the home team's ground. `awards` are the home team's."""
    tally = Counter({Mark("score", "home"): home, Mark("score", "away"): away, **(marks or {})})
    sheet = Scoresheet(tally, Ending(**ending), BySide(awards or Awards(), Awards()))
    return Report(sheet, day, match.home.ground.pk, roll)


def send(cast, *args, match=None, **options):
    match = match or cast.match
    return send_report(cast.act(), match, report(match, *args, **options))


def correct(cast, *args, **options):
    return correct_match(cast.act(), cast.match, report(cast.match, *args, **options), "A slip")


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def player(team, serial):
    return team.players.get(serial=serial)


def tables(league):
    """Every exported table, once the audit has found nothing."""
    assert list(differences(league)) == []
    # The forecast is slow, and follows from the levels.
    grounds = list(Ground.objects.filter(league=league).values())
    others = (table for table in TABLES.values() if table.name != "grounds")
    return {"grounds": grounds} | {table.name: list(table.rows(Scope(league))) for table in others}


class Desk:
    """Somebody at the result pages, who sends each form as a browser would."""

    def __init__(self, user, match):
        self.client, self.match = Client(), match
        self.client.force_login(user)

    def url(self, name, *args):
        return reverse(name, args=[self.match.league.slug, self.match.pk, *args])

    def filled(self, name, *args):
        form = self.client.get(self.url(name, *args)).context["form"]
        fields = [field for part in (form, *getattr(form, "parts", ())) for field in part]
        values = {field.html_name: field.value() for field in fields}
        return {name: v for name, v in values.items() if v is not None and v is not False}

    def post(self, name, *args, **changes):
        """`home__winnings` is the field `home-winnings`."""
        typed = {field.replace("__", "-"): value for field, value in changes.items()}
        self.sent = self.url(name, *args), self.filled(name, *args) | typed
        return self.client.post(*self.sent)

    def preview(self, name, *args, **changes):
        response = self.post(name, *args, reason="A slip", **changes)
        assert response.status_code == 200, response.context["form"].errors
        return response.context["preview"]

    def agree(self, preview):
        url, data = self.sent
        return self.client.post(url, data | {"agreed": preview.digest})

    def save(self, name, *args, **changes):
        preview = self.preview(name, *args, **changes)
        assert self.agree(preview).status_code == 302
        return preview

    def take_back(self):
        latest = MatchLog(self.match.league, fresh(self.match)).correction_to_take_back
        return self.save("take_back_correction", latest.number)


def errors(response):
    assert response.status_code == 422
    form = response.context["form"]
    parts = (form, *getattr(form, "parts", ()))
    return " ".join(text for part in parts for texts in part.errors.values() for text in texts)


def shifts(preview, section):
    return {
        name: {label: (before, after) for label, before, after in changed}
        for name, changed in preview.sections[section]
    }
