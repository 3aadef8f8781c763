from secrets import token_hex

from django.test import Client
from django.urls import reverse

from league.core.ledger import audit_ledgers
from matches.actions.results.recording import Result, record_imported_results, record_result
from matches.models import Match
from matches.queries.log.events import audit_matches
from matches.queries.season.standings import standings
from matches.rules.sides import BySide
from tests.builders import act_in, make_team
from tests.pages.helpers import words as words_in


def make_teams(league, names, players=0):
    return [make_team(league, name, players=players) for name in names]


def give_result(match, home, away, **details):
    act = act_in(match.league)
    record_result(act, match, Result(BySide(home, away), act.at, **details), "import")


def give_random_results(competition, random, act=None):
    act, waiting = act or act_in(competition.league), competition.matches.filter(status="scheduled")
    results = [
        (match, Result(BySide(random.randrange(3), random.randrange(3)), act.at))
        for match in waiting.select_related("home", "away").order_by("pk")
    ]
    record_imported_results(act, results)


def beat(season, winner, loser, score=(1, 0)):
    """Give the next fixture between two teams, named in either order, a result."""
    names = (winner, loser)
    left = Match.objects.filter(season=season, status="scheduled").order_by("round")
    match = left.filter(home__name__in=names, away__name__in=names).first()
    give_result(match, *(score if match.home.name == winner else score[::-1]))
    return match


def points(season):
    return [(row.team, row.points) for row in standings(season)]


class Site:
    """The league's pages as one person uses them."""

    def __init__(self, league, user=None):
        self.league, self.client = league, Client()
        if user:
            self.client.force_login(user)

    def url(self, name, *rows):
        return reverse(name, args=[self.league.slug, *(row.pk for row in rows)])

    def get(self, name, /, *rows, **query):
        return self.client.get(self.url(name, *rows), query)

    def text(self, name, *rows, **query):
        response = self.get(name, *rows, **query)
        assert response.status_code == 200
        return words(response)

    def post(self, page, *rows, **data):
        return self.client.post(self.url(page, *rows), {"key": token_hex(8), **data})

    def filled(self, page, *rows, **changes):
        """What the page's form would send with these changes."""
        values = {field.name: field.value() for field in self.get(page, *rows).context["form"]}
        return {k: v for k, v in (values | changes).items() if v is not None and v is not False}

    def send(self, page, *rows, **changes):
        return self.post(page, *rows, **self.filled(page, *rows, **changes))

    def preview(self, page, *rows, **changes):
        """The preview's text, and what its button would send."""
        data = self.filled(page, *rows, **changes)
        response = self.post(page, *rows, **data)
        assert response.status_code == 200, response.context["form"].errors
        return words(response), data | {"save": response.context["preview"]["digest"]}

    def save(self, page, *rows, **changes):
        text, data = self.preview(page, *rows, **changes)
        assert self.post(page, *rows, **data).status_code == 302
        return text


def words(response):
    return words_in(response.text)


def refused(response, why):
    return response.status_code == 422 and why in words(response)


def audit(league):
    return [*audit_ledgers(league), *audit_matches(league)]
