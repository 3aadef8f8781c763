"""What programs read is English, and a calendar is in its league's language."""

from django.urls import reverse
from django.utils.translation import gettext
from icalendar import Calendar

from league.core.languages import speaking
from league.core.models import League
from league.exports.tables import TABLES


def test_tables_and_the_api_are_english_whoever_asks(played, client, settings):
    def read():
        files = [client.get(f"/leagues/mud/tables/{name}.csv") for name in TABLES]
        replies = [client.get(f"/api/v1/leagues/mud/tables/{name}").json() for name in TABLES]
        return [b"".join(file.streaming_content) for file in files], replies

    in_english = read()
    League.objects.update(language="es")
    assert read() == in_english
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    assert read() == in_english
    assert client.get("/api/v1/leagues").json()["items"][0]["language"] == "es"


def test_a_calendar_follows_its_league_and_not_its_reader(cast, client, settings):
    League.objects.update(language="de")
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    reply = client.get(reverse("team_feed", args=["mud", cast.home.pk]))
    (event,) = Calendar.from_ical(reply.content).walk("VEVENT")
    assert reply["Content-Language"] == "de"
    with speaking("de"):
        expected = gettext("It has no deadline: arrange a day with your opponent.")
    assert expected in event["description"]
