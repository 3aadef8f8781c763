"""The match page's routes: rights, repeats, stale phones and bad input."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.core.models import League
from league.teams.models import Player, Team
from matches.actions.season.fixtures import add_fixture
from matches.rules.log import steps
from matches.views.play.access import load_match
from matches.views.play.step_forms import STEPS
from tests.builders import make_cast
from tests.playing import Scripted

HTMX = {"HX-Request": "true"}
FORMS = "touchdown feat injury line_up sheet redraw undo send_off markers more concede stop dispute"


def url(cast, name="match", *more):
    return reverse(name, args=[cast.league.slug, cast.match.pk, *more])


def phone(user):
    client = Client(headers=HTMX)
    if user:
        client.force_login(user)
    return client


def tap(cast, user, kind, **data):
    return phone(user).post(url(cast, "match_step", kind), data)


def kinds(cast):
    return [event.record.kind for event in Scripted(cast.match).log.events]


@pytest.fixture
def drive(cast):
    Scripted(cast.match).start().kickoff()
    return cast


@pytest.mark.parametrize("who", ["coach", "opponent", "commissioner"])
def test_both_coaches_and_the_commissioner_can_record(cast, who):
    reply = tap(cast, getattr(cast, who), "start", kicking="home", seen=0)
    assert "Mudlarks kick to Ravens" in reply.text
    assert kinds(cast) == ["start"]


@pytest.mark.parametrize("who", ["rival", "outsider"])
def test_nobody_else_can(cast, who):
    assert tap(cast, getattr(cast, who), "start", kicking="home").status_code == 403
    assert kinds(cast) == []


def test_a_visitor_watches_without_buttons(drive, client):
    page = client.get(url(drive)).text
    assert "Kick-off 11: None" in page
    assert "/steps/" not in page


def test_a_repeated_post_is_a_success_that_writes_nothing(drive):
    for _ in range(2):
        reply = tap(
            drive, drive.coach, "feat", deed="completions", player="home:1", key="k", seen=2
        )
        assert reply.status_code == 200
    assert kinds(drive).count("feat") == 1


def test_a_stale_phone_cannot_move_the_match_on_or_undo(drive):
    Scripted(drive.match).step(steps.Feat("home", "completions", 1))
    assert "already moved on" in tap(drive, drive.coach, "end_half", seen=2).text
    assert "already moved on" in phone(drive.coach).post(url(drive, "match_undo"), {"seen": 2}).text
    assert kinds(drive) == ["start", "kickoff", "feat"]


def test_a_stale_phone_can_still_enter_something_else(drive):
    Scripted(drive.match).step(steps.Feat("home", "completions", 1))
    assert tap(drive, drive.coach, "touchdown", side="home", turn=2, seen=2).status_code == 200


def test_the_same_touchdown_from_the_second_phone_is_asked_about(drive):
    entry = {"side": "home", "turn": 2, "scorer": 3, "seen": 2}
    tap(drive, drive.coach, "touchdown", **entry)
    reply = tap(drive, drive.opponent, "touchdown", **entry)
    assert (reply.status_code, reply["HX-Retarget"]) == (409, "#sheet-body")
    assert "Scored by #3 Mudlarks 3 in turn 2" in reply.text
    assert Scripted(drive.match).state.score.home == 1
    tap(drive, drive.opponent, "touchdown", another=1, **entry)
    assert Scripted(drive.match).state.score.home == 2


def test_a_refused_form_gets_only_its_notice_back(drive):
    reply = tap(drive, drive.coach, "injury", outcome="ko", keep=1)
    assert (reply.status_code, reply["HX-Retarget"]) == (422, "#form-notice")
    assert "Pick who was hurt." in reply.text


def test_only_the_commissioner_resumes_or_ends_an_abandoned_match(drive):
    tap(drive, drive.coach, "suspend", how="abandoned")
    assert tap(drive, drive.coach, "resume").status_code == 403
    assert tap(drive, drive.coach, "whistle", forced=1).status_code == 403
    assert tap(drive, drive.commissioner, "resume").status_code == 200
    assert kinds(drive)[-2:] == ["suspend", "resume"]


def test_a_coach_confirms_for_his_own_side_only(drive):
    match = Scripted(drive.match).finish()
    phone(drive.coach).post(url(drive, "match_confirm"))
    assert not match.log.match.confirmed
    phone(drive.opponent).post(url(drive, "match_confirm"))
    assert match.log.match.confirmed


@pytest.mark.parametrize("junk", ["\x00", "9" * 30, "x" * 10_000, "-1", "home:x", "²"])
def test_junk_in_any_field_is_never_a_server_error(drive, junk):
    names = "side turn scorer player victim roll outcome cause deed home away players how seen "
    names += "amends event question choice drawn reason have revision kicking venue home_star0"
    client = phone(drive.coach)
    routes = [url(drive, "match_step", kind) for kind in STEPS]
    routes += [
        url(drive, f"match_{name}")
        for name in ("answer", "undo", "strike_off", "draw_again", "dispute")
    ]
    for route in routes:
        assert client.post(route, dict.fromkeys(names.split(), junk)).status_code in (400, 422)
    assert kinds(drive) == ["start", "kickoff"]


@pytest.mark.parametrize("name", FORMS.split())
def test_every_form_opens_in_every_phase_with_or_without_htmx(cast, client, name):
    client.force_login(cast.coach)
    match = Scripted(cast.match)
    for advance in (lambda: None, match.start, match.kickoff, match.finish):
        advance()
        assert "<h1>" in client.get(url(cast, "match_form", name)).text
        assert "sheet-title" in client.get(url(cast, "match_form", name), headers=HTMX).text


def test_a_poll_with_nothing_new_reads_no_log(drive, django_assert_num_queries):
    client, revision = phone(drive.coach), Scripted(drive.match).log.match.revision
    # The session, the user, the league, the reader's role, and the match's revision.
    with django_assert_num_queries(5):
        assert client.get(url(drive, "match_poll"), {"revision": revision}).status_code == 204


def test_one_who_was_put_out_of_a_private_league_is_told_nothing_new(drive):
    League.objects.update(public=False)
    client, seen = phone(drive.rival), {"revision": Scripted(drive.match).log.match.revision}
    assert client.get(url(drive, "match_poll"), seen).status_code == 204
    assert phone(drive.outsider).get(url(drive, "match_poll"), seen).status_code == 404
    drive.league.memberships.filter(user=drive.rival).delete()
    Scripted(drive.match).touchdown("home", 2)
    assert client.get(url(drive, "match_poll"), seen).status_code == 404


def test_watchers_share_a_fragment_that_holds_no_form_and_is_never_stale(drive):
    def poll(reader):
        return phone(reader).get(url(drive, "match_poll"), {"revision": 1, "have": 1}).text

    assert "<form" in poll(drive.coach)
    assert "<form" not in (watched := poll(drive.rival))
    assert poll(None) == watched
    assert "<form" in poll(drive.opponent)
    Scripted(drive.match).touchdown("home", 2)
    assert "1–0" in poll(None)


def test_an_event_that_arrives_while_a_poll_is_answered_is_left_for_the_next(drive, monkeypatch):
    def load_and_then_score(request, match_id):
        match = load_match(request, match_id)
        Scripted(drive.match).touchdown("home", 2)
        return match

    monkeypatch.setattr("matches.views.play.page.load_match", load_and_then_score)
    reply = phone(drive.coach).get(url(drive, "match_poll"), {"revision": 1, "have": 1}).text
    assert ('data-have="2"' in reply, 'id="event-3"' in reply) == (True, False)


def test_a_poll_brings_only_the_events_that_the_phone_lacks(drive):
    reply = phone(None).get(url(drive, "match_poll"), {"revision": 1, "have": 1}).text
    assert 'id="event-2"' in reply
    assert 'id="event-1"' not in reply


def test_a_private_match_tells_a_visitor_nothing(drive, client):
    League.objects.update(public=False)
    revision = Scripted(drive.match).log.match.revision
    assert client.get(url(drive, "match_poll"), {"revision": revision}).status_code == 302


def test_a_long_log_costs_no_more_queries_and_a_tap_stays_small(drive, client):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            client.get(url(drive))
        return len(seen)

    few, match = queries(), Scripted(drive.match)
    for _ in range(60):
        match.step(steps.Feat("home", "completions", 1))
    assert queries() == few
    reply = tap(drive, drive.coach, "end_half", seen=62, have=62)
    assert len(gzip.compress(reply.content)) < 10_000


def test_the_report_keeps_the_names_of_that_day(drive, client):
    Scripted(drive.match).touchdown("home", 2, scorer=4).finish()
    Team.objects.filter(pk=drive.home.pk).update(name="Renamed")
    Player.objects.filter(team=drive.home).update(name="Renamed")
    page = client.get(url(drive)).text
    assert "<dt>Touchdowns</dt><dd>#4 Mudlarks 4</dd>" in page
    assert "Renamed" not in page


def test_a_ledger_row_leads_to_its_kickoff(cast, client):
    Scripted(cast.match).start().kickoff(53, turns=1)
    cause = cast.home.ground.ledger.get().cause_id
    assert client.get(reverse("cause", args=["mud", cause])).url == url(cast) + "#event-2"


@pytest.mark.parametrize(
    ("kind", "data", "same_key"),
    [
        ("kickoff", {"seen": 1}, False),
        ("kickoff", {"seen": 1}, True),
        ("spend_reroll", {"side": "home", "seen": 1}, False),
        ("feat", {"deed": "completions", "player": "home:1"}, True),
    ],
)
def test_racing_requests_on_real_connections_give_one_event(transactional_db, kind, data, same_key):
    cast = make_cast({"rerolls": 8})
    Scripted(cast.match).start()
    # A key is its sender's own, so only he can repeat it.
    phones = [phone(user) for user in (cast.coach, cast.coach if same_key else cast.opponent) * 4]
    together = Barrier(len(phones))

    def race(index):
        together.wait()
        try:
            key = "same" if same_key else f"own{index}"
            return (
                phones[index].post(url(cast, "match_step", kind), {**data, "key": key}).status_code
            )
        finally:
            connection.close()

    with ThreadPoolExecutor(len(phones)) as pool:
        statuses = list(pool.map(race, range(len(phones))))
    assert statuses.count(200) == (len(phones) if same_key else 1)
    assert set(statuses) <= {200, 409, 422}
    # The product's dice may have led to a choice, which waits as the one kick-off.
    waiting = Scripted(cast.match).log.pending
    assert kinds(cast).count(kind) + isinstance(waiting and waiting.step, steps.KickOff) == 1


def test_victims_who_were_ticked_stand_when_the_rest_is_rolled(cast):
    match, coach = Scripted(cast.match).start(), phone(cast.coach)
    tap(cast, cast.coach, "kickoff", typed=1)
    for question, roll in {"event": 55, "home": 12, "away": 2, "victims_away": 3}.items():
        coach.post(url(cast, "match_answer"), {"question": question, "roll": roll})
    coach.post(url(cast, "match_answer"), {"question": "hit_away", "drawn": [4, 9], "rest": 1})
    log = match.log
    answers = (log.pending or log.events[-1].record).answers
    hit = next(each.value for each in answers if each.key == "hit_away")
    assert (hit[:2], len(set(hit))) == (("4", "9"), 3)


def test_a_fixture_says_so_when_both_its_teams_are_in_another_match(drive):
    second = add_fixture(drive.act(), drive.season, drive.home, drive.away)
    page = phone(drive.coach).get(reverse("match", args=["mud", second.pk])).text
    assert "Mudlarks and Ravens are in another match" in page


def test_a_level_play_off_goes_to_overtime_and_a_shoot_out(cast):
    final = add_fixture(cast.act(), cast.season, cast.home, cast.away, stage="playoff")
    match, coach = Scripted(final).start().to_full_time(), phone(cast.coach)
    address = reverse("match", args=["mud", final.pk])
    assert "Toss for overtime" in coach.get(address).text
    assert "Overtime" in coach.post(f"{address}steps/overtime/?kicking=away").text
    match.to_full_time()
    assert "Shoot-out and final whistle" in coach.get(address).text
    assert "win the shoot-out" in coach.post(f"{address}steps/whistle/").text


def test_the_start_buys_what_either_phone_ordered_and_an_undo_brings_the_order_back(db):
    cast = make_cast({"treasury": 200_000})
    order = {"home_petty_cash": "180000", "home_star0": "Grim", "home_star0_price": "100000"}
    phone(cast.coach).post(url(cast, "match_orders"), order | {"home_mercenary0": "Lineman"})
    unseen = dict.fromkeys((*order, "home_mercenary0"), "")
    tap(cast, cast.opponent, "start", kicking="home", touched="[]", **unseen)
    match = Scripted(cast.match)
    assert [each.name for each in match.state["home"].people[11:]] == ["Grim", "Mercenary Lineman"]
    match.undo()
    assert 'value="Grim"' in phone(cast.opponent).get(url(cast)).text
