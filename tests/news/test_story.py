from datetime import UTC, datetime, timedelta

from django.urls import reverse
from django.utils import timezone

from league.core.models import Cause
from league.news.announcements import announce
from league.news.models import Announcement
from league.teams.actions.adjusting import adjust_team
from matches.actions.results.corrections import void_match
from matches.actions.results.recording import Result, record_result
from matches.actions.season.fixtures import add_fixture
from matches.models import WriteUp
from matches.rules.log import steps
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import adjust_ground
from tests.builders import make_team
from tests.pages.helpers import card, html, pass_time, play, words
from tests.playing import Scripted

STORY = "The week’s story"


def test_the_front_page_leads_with_the_weeks_story_and_the_copied_text_tells_it(cast):
    # Three re-rolls make the Ravens worth 150,000 more.
    adjust_team(cast.act(), cast.away, {"rerolls": 3}, "Sponsors")
    adjust_ground(cast.act(at=datetime(2024, 2, 1, tzinfo=UTC)), cast.home.ground, "Moles", cut=17)
    game = Scripted(cast.match).start().kickoff(54, turns=1, cut=3)
    game.step(steps.Injury("away", 2, by=1, roll=61)).touchdown("home", 4, 7).finish()
    page = html("league")
    told = [
        ("Ground closed", "Mudlarks Park is closed"),
        ("New leader", "Mudlarks go top"),
        ("Upset", "Mudlarks topple Ravens"),
        ("Death", "#2 Ravens 2 is dead"),
        ("Crowd trouble", "Riot at Mudlarks Park"),
    ]
    story, copied = card(page, STORY), page.split("<textarea")[1]
    places = [story.index(f"{kicker} {title}") for kicker, title in told]
    assert places == sorted(places)
    assert "Mudlarks were worth 150,000 less." in story
    assert all(title in copied for _, title in told)
    assert "For Mudlarks: #7 Mudlarks 7." in copied
    assert page.index(STORY) < page.index("Standings</h2>") < page.index("<textarea")
    void_match(cast.act(), cast.match, "A dream")
    assert STORY not in html("league")


def test_the_table_before_the_week_says_who_is_upset_and_who_is_new_at_the_top(cast):
    a, b = cast.home, cast.away
    c, d = (make_team(cast.league, name, players=0) for name in ("Crows", "Dodos"))

    def result(day, home, away, score=(1, 0)):
        match = add_fixture(cast.act(), cast.season, home, away, round=day)
        played = Result(BySide(*score), datetime(2024, 3, day, 20, tzinfo=UTC))
        record_result(cast.act(), match, played, "import")

    # Mudlarks 6, Ravens 4, Crows 1, Dodos 0.
    result(1, a, c), result(1, b, d), result(8, a, d), result(8, b, c, (0, 0))
    result(15, d, a)
    story = card(html("league"), STORY)
    assert "Dodos topple Mudlarks Dodos 1–0 Mudlarks. Dodos were 3 places below them." in story
    assert "go top" not in story
    result(16, b, c)
    story = card(html("league"), STORY)
    assert "Ravens go top 7 points from 3 matches, above Mudlarks." in story
    assert "topple Crows" not in story


def test_an_announcement_leads_the_page_as_text_until_its_day_or_its_removal(
    cast, client, monkeypatch
):
    client.force_login(cast.commissioner)
    until = timezone.localdate() + timedelta(days=3)
    typed = {"text": "No club on the <b>31st</b>\r\n\r\n\r\nSorry\x07", "until": until, "key": "k"}
    for _ in range(2):
        assert client.post(reverse("announce", args=["mud"]), typed).status_code == 302
    announcement = Announcement.objects.get()
    assert "No club on the &lt;b&gt;31st&lt;/b&gt;\n\nSorry</p>" in html("league")
    pass_time(monkeypatch, timedelta(days=4))
    assert "No club" not in html("league") and "No club" in html("noticeboard")
    client.post(reverse("remove_announcement", args=["mud", announcement.pk]))
    assert "No club" not in html("noticeboard")
    assert not Cause.objects.filter(words__contains="No club").exists()


def test_a_refused_announcement_keeps_what_was_typed(cast, client):
    client.force_login(cast.commissioner)
    soon = timezone.localdate() + timedelta(days=3)
    for text, until in (("x" * 1001, soon), ("Too late", "2020-01-01"), ("Ever", "9999-01-01")):
        reply = client.post(reverse("announce", args=["mud"]), {"text": text, "until": until})
        assert reply.status_code == 422 and text in reply.text
    # A browser counts a line break as one character, and sends it as two.
    announce(cast.act(), "x\r\n" * 500, soon)
    assert len(Announcement.objects.get().text) == 999


def test_each_coach_writes_up_his_own_side_and_the_commissioner_can_remove_it(cast, client):
    def send(user, side, route="write_up", **fields):
        client.force_login(user)
        return client.post(reverse(route, args=["mud", cast.match.pk, side]), fields).status_code

    def report():
        return words(client.get(reverse("match", args=["mud", cast.match.pk])).text)

    assert send(cast.coach, "home", text="Too soon") == 422
    play(cast)
    assert send(cast.coach, "away", text="They were poor") == 403
    assert not WriteUp.objects.exists()
    send(cast.coach, "home", text="A famous win")
    send(cast.coach, "home", text="A <famous> win")
    send(cast.opponent, "away", text="The dice")
    assert "coach, for Mudlarks A <famous> win opponent, for Ravens The dice" in report()
    assert "A &lt;famous&gt; win" in html("league")
    assert send(cast.opponent, "home", "remove_write_up") == 403
    send(cast.commissioner, "home", "remove_write_up")
    assert "famous" not in report() + html("league")
    void_match(cast.act(), cast.match, "Replay it")
    assert "The dice" not in html("league")
    play(cast)
    assert "The dice" not in report()
