"""Nothing here is sent anywhere but to the stand-in: a real service's address is only checked."""

import io
import zipfile
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

import pytest
from django.core.cache import cache
from django.urls import reverse
from django.utils import timezone

from league.backups.archives import write_archive
from league.core.models import League, User
from league.core.rules.refusal import Refusal
from league.news.announcements import announce, remove_announcement
from league.news.chat import services
from league.news.chat.actions import connect_chat, post_a_test
from league.news.chat.outbox import chats_with_work, serve_chat, serve_chats
from league.news.models import Chat, ChatTopic
from matches.actions.results.confirming import confirm_result
from matches.actions.results.corrections import void_match
from matches.actions.results.recording import Result, record_result
from matches.actions.season import dates
from matches.actions.season.competitions import open_competition, scrap_competition
from matches.rules.log import steps
from matches.rules.log.marks import Mark
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import adjust_ground, lay_new_pitch
from tests.builders import act_in
from tests.matches.results.helpers import correct, send
from tests.news.stand_in import HANG, TOKEN, StandIn
from tests.pages.helpers import html, play, return_match, words
from tests.playing import Scripted

SITE = "https://league.example.org"
WEDNESDAY = datetime(2031, 3, 5, 20, tzinfo=UTC)
FAR_OFF = WEDNESDAY.date() + timedelta(days=100)


class Clock:
    def __init__(self):
        self.now = WEDNESDAY

    def on(self, **by):
        self.now += timedelta(**by)
        cache.clear()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def service(cast, settings, clock):
    with StandIn() as stand_in:
        settings.CHAT_HOSTS = [stand_in.origin]
        connect_chat(cast.act(), stand_in.as_slack, ChatTopic.values, SITE)
        yield stand_in


@pytest.fixture
def posted(service, clock):
    """What arrives while the background loop makes its rounds for a while."""

    def rounds(seconds=12):
        for _ in range(seconds // 2):
            serve_chats(timezone.now())
            clock.on(seconds=2)
        arrived, service.delivered[:] = service.delivered[:], []
        return arrived

    return rounds


def test_a_result_is_posted_once_with_its_scorers_deaths_and_wear(cast, posted):
    game = Scripted(cast.match).start(weather=9, level=2).kickoff(54, turns=1, cut=3)
    game.step(steps.Injury("away", 2, by=1, roll=61)).touchdown("home", 4, 7)
    assert posted() == []
    game.finish()
    assert posted() == [
        "Mudlarks 1–0 Ravens\n"
        "For Mudlarks: #7 Mudlarks 7.\n"
        "Killed: #2 Ravens 2 (Lineman) of Ravens. "
        "Cause: a block by #1 Mudlarks 1 of Mudlarks.\n"
        "Mudlarks Park: Wet 0 to 2 and Cut 0 to 3, after Riot.\n"
        f"{SITE}/leagues/mud/matches/{cast.match.pk}/"
    ]
    confirm_result(cast.act(), cast.match)
    assert posted() == []
    void_match(cast.act(), cast.match, "Wrong teams")
    assert posted()[0].startswith("The result of Mudlarks v Ravens has been taken back.")


def test_a_changed_score_is_posted_as_a_correction(cast, posted):
    play(cast)
    posted()
    void_match(cast.act(), cast.match, "Wrong way round")
    play(cast, scorer="away")
    assert posted()[0].startswith("Corrected: Mudlarks 0–1 Ravens\n")


def test_posts_are_in_the_leagues_language_and_a_new_language_is_no_news(cast, posted, clock):
    play(cast)
    adjust_ground(cast.act(), cast.away.ground, "Moles", cut=20)
    assert len(posted()) == 2
    League.objects.update(language="de")
    cast.league.refresh_from_db()
    confirm_result(cast.act(), cast.match)
    assert posted() == []
    clock.on(days=5)
    (weekly,) = posted()
    assert "März" in weekly


def test_a_preview_an_import_and_an_unticked_topic_post_nothing(cast, posted):
    act = cast.act()
    with act.preview():
        announce(act, "Never mind", FAR_OFF)
    record_result(cast.act(), return_match(cast), Result(BySide(1, 0), WEDNESDAY), "import")
    assert posted() == []
    connect_chat(cast.act(), "", [ChatTopic.GROUNDS], SITE)
    play(cast)
    assert posted() == []
    connect_chat(cast.act(), "", ChatTopic.values, SITE)
    confirm_result(cast.act(), cast.match)
    assert posted() == []


def test_what_came_before_the_chat_is_not_posted(cast, service, posted, clock):
    Chat.objects.all().delete()
    play(cast)
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=20)
    clock.on(hours=1)
    connect_chat(cast.act(), service.as_slack, ChatTopic.values, SITE)
    confirm_result(cast.act(), cast.match)
    assert posted() == []


def test_a_closure_names_the_games_that_move_and_waits_for_the_whistle(cast, posted):
    return_match(cast)
    adjust_ground(cast.act(), cast.away.ground, "Moles", cut=20)
    (closure,) = posted()
    assert closure.splitlines()[:2] == [
        "Ravens Park is closed: Cut 20.",
        "Ravens v Mudlarks moves to Mudlarks Park.",
    ]
    lay_new_pitch(cast.act(), cast.away.ground)
    assert posted()[0].startswith("Ravens Park is open again")
    adjust_ground(cast.act(), cast.home.ground, "Moles", cut=19)
    game = Scripted(cast.match).start().kickoff(53, turns=1)
    assert posted() == []
    game.finish()
    assert [post.splitlines()[0] for post in posted()] == [
        "Mudlarks 0–0 Ravens",
        "Mudlarks Park is closed: Cut 20.",
    ]


def test_the_table_comes_on_monday_morning_with_what_is_overdue(cast, posted, clock):
    play(cast)
    return_match(cast, deadline=date(2031, 3, 7))
    posted()
    clock.now = datetime(2031, 3, 10, 8, 59, tzinfo=UTC)
    assert posted() == []
    clock.on(minutes=1)
    assert posted() == [
        "Mud League: Spring on 10 March\n\n"
        "1. Mudlarks: 3 points from 1 match\n2. Ravens: 0 points from 1 match\n\n"
        f"Overdue fixtures\nRavens v Mudlarks, since 7 March\n{SITE}/leagues/mud/standings/"
    ]
    clock.on(days=6)
    assert posted() == []


def test_a_users_text_stays_text_on_each_service(cast, service, posted):
    text = "@everyone <!channel> **bold** [x](y) & <@1>"
    announce(cast.act(), text, FAR_OFF)
    assert "@\u200beveryone &lt;!channel&gt; **bold** [x](y) &amp; &lt;@\u200b1&gt;" in posted()[0]
    assert service.requests[-1][1]["mrkdwn"] is False
    connect_chat(cast.act(), service.as_discord + "?thread_id=7", ChatTopic.values, SITE)
    announce(cast.act(), text, FAR_OFF)
    assert r"\@everyone \<!channel\> \*\*bold\*\* \[x\]\(y\) & \<\@1\>" in posted()[0]
    path, body = service.requests[-1]
    assert path.endswith("?thread_id=7&wait=true")
    assert body["allowed_mentions"] == {"parse": []}


def test_a_long_post_goes_whole_in_parts_that_discord_takes(cast, service, posted):
    connect_chat(cast.act(), service.as_discord, ChatTopic.values, SITE)
    announce(cast.act(), "*" * 1000, FAR_OFF)
    parts = posted()
    assert max(map(len, parts)) <= 2000
    assert "".join(parts).count(r"\*") == 1000


def test_a_rate_limit_is_kept_and_the_order_with_it(cast, service, posted):
    service.answer = (429, {"Retry-After": "20"})
    for text in ("First", "Second"):
        announce(cast.act(), text, FAR_OFF)
    assert (posted(20), len(service.requests)) == ([], 1)
    service.answer = (200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "9.5"})
    assert [post.splitlines()[1] for post in posted(10)] == ["First"]
    assert [post.splitlines()[1] for post in posted(2)] == ["Second"]


def test_a_post_whose_answer_is_slow_is_not_sent_again(cast, service, posted, monkeypatch):
    monkeypatch.setattr(services, "PATIENCE", timedelta(seconds=0.2))
    service.answer = HANG
    play(cast)
    posted(36)
    assert len(service.requests) == 1
    assert "may not have arrived" in html("dashboard", cast.commissioner)


def test_a_forum_channel_is_named_and_its_post_is_kept(cast, service, posted):
    connect_chat(cast.act(), service.as_discord, ChatTopic.values, SITE)
    service.answer, service.body = (400, {}), b'{"message": "No thread", "code": 220001}'
    announce(cast.act(), "See https://example.org/a_b-c#d *now*", FAR_OFF)
    assert posted() == []
    assert "belongs to a forum channel" in html("dashboard", cast.commissioner)
    service.answer = (200, {})
    connect_chat(cast.act(), service.as_discord + "?thread_id=7", ChatTopic.values, SITE)
    assert r"See https://example.org/a_b-c#d \*now\*" in posted()[0]
    assert service.requests[-1][0].startswith("/api/v10/webhooks/123/")


def test_another_player_who_died_is_posted_as_a_correction(cast, posted):
    today = timezone.localdate()
    send(cast, 1, 0, {Mark("injury", "away", 2, "Dead"): 1}, day=today)
    confirm_result(cast.act(), cast.match)
    assert "Ravens 2" in posted()[0]
    correct(cast, 1, 0, {Mark("injury", "away", 3, "Dead"): 1}, day=today)
    (again,) = posted()
    assert again.startswith("Corrected: ") and "Ravens 3" in again


def test_a_dead_service_is_tried_less_and_less_and_shows_on_the_dashboard(cast, service, posted):
    service.answer = (503, {})
    play(cast)
    assert posted(36) == []
    # At 0, 6 and 16 seconds: each wait of 5, 10 and 20 runs to the next round.
    assert Chat.objects.get().failures == 3
    assert "Posts are kept for two days" in html("dashboard", cast.commissioner)
    service.answer = (200, {})
    assert len(posted(60)) == 1
    assert "Posts are kept" not in html("dashboard", cast.commissioner)


def test_a_refused_address_is_left_alone_until_the_commissioner_acts(cast, service, posted, caplog):
    service.answer = (404, {})
    announce(cast.act(), "No club on the 31st", FAR_OFF)
    assert (posted(60), len(service.requests)) == ([], 1)
    assert "no longer takes posts" in html("dashboard", cast.commissioner)
    service.answer = (200, {})
    post_a_test(cast.act())
    announcement, test = posted()
    assert "No club on the 31st" in announcement and test.startswith("This is a test.")
    assert TOKEN not in caplog.text


def test_a_new_address_is_not_sent_all_that_happened_while_the_old_was_dead(
    cast, service, posted, clock
):
    service.answer = (404, {})
    post_a_test(cast.act())
    posted(60)
    announce(cast.act(), "Stale", FAR_OFF)
    posted()
    clock.on(days=3)
    cup = open_competition(cast.act(), cast.season, "Pot", "cup", [cast.home, cast.away])
    dates.propose_date(cast.act(), cup.matches.get(), clock.now + timedelta(days=1))
    assert (posted(), len(service.requests)) == ([], 1)
    service.answer = (200, {})
    connect_chat(cast.act(), service.as_slack, ChatTopic.values, SITE)
    (fresh,) = posted()
    assert fresh.startswith("Mudlarks v Ravens (Pot, Final) is on Sunday 9 March")
    scrap_competition(cast.act(), cup)
    (gone,) = posted()
    assert gone.startswith("The fixture was deleted, so this no longer applies: “Mudlarks v Ravens")


@pytest.mark.parametrize("status", [400, 302])
def test_a_refused_post_does_not_hold_up_the_next_and_no_redirect_is_followed(
    cast, service, posted, status
):
    service.answer = (status, {"Location": service.origin + "/elsewhere"})
    announce(cast.act(), "First", FAR_OFF)
    assert posted() == []
    assert f"refused a post ({status})" in html("chat", cast.commissioner)
    service.answer = (200, {})
    announce(cast.act(), "Second", FAR_OFF)
    assert [post.splitlines()[1] for post in posted()] == ["Second"]


def test_old_news_and_a_removed_announcement_are_not_sent(cast, service, posted, clock):
    service.answer = (503, {})
    announce(cast.act(), "Stale", FAR_OFF)
    posted(2)
    clock.on(days=1, hours=23)
    regretted = announce(cast.act(), "Regretted", FAR_OFF)
    posted(2)
    remove_announcement(cast.act(), regretted.pk)
    clock.on(hours=2)
    service.answer = (200, {})
    assert posted() == []


def test_two_processes_send_a_post_once(cast, service, clock):
    announce(cast.act(), "Once", FAR_OFF)
    (ours,), (theirs,) = chats_with_work(clock.now), chats_with_work(clock.now)
    serve_chat(ours, clock.now)
    serve_chat(theirs, clock.now)
    assert len(service.requests) == 1


def test_an_idle_round_is_one_query(service, posted, django_assert_num_queries):
    posted()
    with django_assert_num_queries(1):
        serve_chats(timezone.now())


def test_a_host_that_is_no_longer_allowed_gets_nothing(cast, service, posted, settings):
    settings.CHAT_HOSTS = []
    post_a_test(cast.act())
    assert (posted(), service.requests) == ([], [])
    assert Chat.objects.get().stopped


@pytest.mark.parametrize(
    ("address", "fault"),
    [
        ("https://discord.com/api/webhooks/1/abc-D_9", ""),
        ("https://hooks.slack.com/services/T/B/x", ""),
        ("http://discord.com/api/webhooks/1/abc", "Only Discord"),
        ("https://discord.com.example.org/api/webhooks/1/abc", "Only Discord"),
        ("https://discord.com@example.org/api/webhooks/1/abc", "Only Discord"),
        ("https://discord.com/channels/1/2", "not the whole address of a webhook"),
        ("https://[discord.com/", "not an address"),
        ("discord.com/api/webhooks/1/abc", "not an address"),
    ],
)
def test_only_a_known_services_webhook_is_taken(address, fault):
    if fault:
        with pytest.raises(Refusal, match=fault):
            services.checked_address(address)
    else:
        assert services.checked_address(address) == address


def test_the_address_is_on_no_page_and_in_no_archive(cast, service):
    post_a_test(cast.act())
    for route in ("chat", "chat_outbox", "dashboard", "league"):
        assert TOKEN not in html(route, cast.commissioner)
    assert "Waiting" in words(html("chat", cast.commissioner))
    file = io.BytesIO()
    write_archive(file, cast.league, WEDNESDAY)
    with zipfile.ZipFile(file) as archive:
        assert not any(TOKEN.encode() in archive.read(name) for name in archive.namelist())


def test_a_demo_account_cannot_set_an_address(cast, client, service):
    Chat.objects.all().delete()
    User.objects.filter(pk=cast.commissioner.pk).update(demo_league=cast.league)
    client.force_login(cast.commissioner)
    reply = client.post(reverse("chat", args=["mud"]), {"address": service.as_slack})
    assert (reply.status_code, Chat.objects.exists()) == (403, False)


def test_a_date_is_posted_when_it_is_agreed_moved_or_dropped(cast, posted, clock):
    def first_lines():
        return [post.splitlines()[0] for post in posted()]

    evening = (clock.now + timedelta(days=2)).replace(hour=19, minute=30)
    dates.propose_date(cast.act(cast.coach), cast.match, evening)
    assert posted() == []
    dates.accept_proposal(cast.act(cast.opponent), cast.match)
    day = f"Friday {evening.day} {evening:%B}"
    assert first_lines() == [f"Mudlarks v Ravens is on {day} at 19:30."]
    dates.propose_date(cast.act(), cast.match, evening.replace(hour=20))
    assert first_lines() == [f"New date: Mudlarks v Ravens is on {day} at 20:30."]
    dates.drop_date(cast.act(cast.coach), cast.match)
    assert first_lines() == ["Mudlarks v Ravens has no date now."]


def test_a_chat_that_fails_holds_up_no_other_league(cast, service, posted, caplog):
    broken = League.objects.get(slug="other")
    connect_chat(act_in(broken), service.as_slack, ChatTopic.values, SITE)
    for league in (broken, cast.league):
        announce(act_in(league), f"News of {league.slug}", timezone.now().date())

    def serve_all_but_the_broken(chat, now):
        if chat.league == broken:
            raise ValueError("A fault")
        serve_chat(chat, now)

    with patch("league.news.chat.outbox.serve_chat", serve_all_but_the_broken):
        (post,) = posted()
    assert "News of mud" in str(post) and "Other League failed" in caplog.text
