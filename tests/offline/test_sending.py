"""A log arrives: twice, damaged, or at a league that has moved meanwhile."""

import json
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import transaction
from django.utils import timezone

from league.backups.audit import differences
from league.core.models import Cause, League, Membership, Role
from league.offline import bundle, kits
from league.offline.models import PhoneLog
from league.offline.rules.logs import MOST_BYTES, MOST_STEPS
from league.rulebooks.queries import current_rules
from league.teams.actions.market import hire_player
from league.teams.models import Team
from matches.actions.results.confirming import confirm_result
from matches.actions.season.fixtures import add_fixture, call_off_fixture, swap_sides
from matches.models import Match
from matches.queries.log.events import MatchLog
from pitches.actions.groundskeeping import buy_repair
from tests.builders import make_cast, make_team
from tests.matches.results.helpers import fresh, send
from tests.offline.cellar import Cellar, client_of
from tests.playing import Scripted


def one_nil(cellar, side="home", scorer=1):
    with cellar.no_signal():
        cellar.step("start", kicking="away").step("kickoff")
        cellar.step("touchdown", side=side, turn=7, scorer=scorer)
    return cellar


def log_of(match):
    assert list(differences(match.league)) == []
    return MatchLog(match.league, fresh(match))


def choose(person, choice):
    address = PhoneLog.objects.get().league.page("phone_log", PhoneLog.objects.get())
    return client_of(person).post(address, {"choice": choice}, follow=True)


def test_the_same_log_again_writes_nothing_and_the_match_goes_on_as_an_ordinary_one(cast):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    reply = cellar.send().json()
    assert (reply["standing"], reply["kit"]["entries"]) == ("counted", fresh(cast.match).last_event)
    Scripted(fresh(cast.match)).kickoff()
    causes = Cause.objects.count()
    for log in (cellar.log(), cellar.log(steps=cellar.steps[:1])):
        assert cellar.send(log).json()["standing"] == "counted"
    assert Cause.objects.count() == causes
    page = cellar.client.get(cellar.kit["path"]).text
    assert page.count("Recorded on a phone") == reply["kit"]["entries"]


def test_a_private_leagues_match_is_polled_on_the_phone_and_sent(cast):
    League.objects.update(public=False)
    cellar = one_nil(Cellar(cast.match, cast.coach))
    with cellar.no_signal():
        revision = cellar.page.ids["now"]["data-revision"]
        assert [cellar.ask(f"poll/?revision={n}")["status"] for n in (revision, 0)] == [204, 200]
    assert cellar.send().json()["standing"] == "counted"


def test_a_bad_log_is_refused_with_the_reason_and_changes_nothing(cast):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    start, *rest = cellar.steps

    def first_step(**instead):
        return cellar.log(steps=[start | instead, *rest])

    cases = {
        "damaged, or is not a phone’s log": cellar.log()[:-9],
        "not made for this site": cellar.log(kit="x" + cellar.kit["sealed"]),
        "too large. It can have up to 1,000 steps": cellar.log(steps=[start] * (MOST_STEPS + 1)),
        "and 2 MB": b" " * MOST_BYTES + cellar.log(),
        "7 cannot be rolled on a die of 6 sides": first_step(dice=[[6, 7], *start["dice"][1:]]),
        "a die of 8 sides where the rules roll 6": first_step(dice=[[8, 7], *start["dice"][1:]]),
        "A die is missing": first_step(dice=[]),
        "more dice than the rules roll": first_step(dice=[*start["dice"], [6, 1]]),
        "not part of the match page": first_step(path="void/"),
        "Step 2 of the log cannot be played. It changes nothing": cellar.log(steps=[start] * 2),
        "key is damaged": first_step(fields=[["key", "é"]]),
    }
    causes = Cause.objects.count()
    replies = {why: cellar.send(log) for why, log in cases.items()}
    replies["Only the coaches of Mudlarks v Ravens"] = cellar.send(client=client_of(cast.rival))
    abroad = {"client": client_of(cast.outsider), "to": "/leagues/other/phone-logs/send/"}
    replies["from another league"] = cellar.send(**abroad)
    for why, reply in replies.items():
        assert reply.status_code == 422 and why in reply.json()["why"], (why, reply.text[:300])
    assert (Cause.objects.count(), PhoneLog.objects.count()) == (causes, 0)

    cellar.send()
    assert "differs from what" in cellar.send(first_step(at=1)).json()["why"]


@pytest.mark.parametrize("days", [-400, 400])
def test_a_wrong_clock_leaves_the_match_between_the_kit_and_now(cast, days):
    ready = timezone.now()
    cellar = Cellar(cast.match, cast.coach)
    cellar.clock = days * 86_400_000
    one_nil(cellar).send()
    times = [event.effective_at for event in log_of(cast.match).events]
    assert [ready, *times, now := timezone.now()] == sorted({ready, *times, now})


def test_a_match_has_the_phones_times_and_the_time_to_dispute_it_runs_from_its_arrival(cast):
    cellar = Cellar(cast.match, cast.coach)
    cellar.clock = 3_600_000
    with cellar.no_signal():
        cellar.step("start").step("concede", side="away")
    played, sent = (timezone.now() + timedelta(hours=hours) for hours in (1, 72))
    with patch("django.utils.timezone.now", lambda: sent):
        cellar.send()
    match = fresh(cast.match)
    assert abs(match.played_at - played) < timedelta(minutes=5)
    assert not match.is_confirmed(sent)


def test_it_counts_as_it_was_played_although_teams_and_pitch_have_changed(db):
    rich = {"treasury": 500_000}
    cast = make_cast(rich | {"ground": {"dry": 6}}, rich | {"players": 10})
    cellar = Cellar(cast.match, cast.coach)
    position = current_rules(cast.league).race("Human").positions[0].name
    hire_player(cast.act(), cast.away, position, "Newcomer")
    buy_repair(cast.act(), cast.home.ground, "dry", 6)
    swap_sides(cast.act(), fresh(cast.match))
    # The journeyman, to whom the phone gives the serial that the newcomer now has.
    assert one_nil(cellar, "away", scorer=11).send().json()["standing"] == "counted"

    log = log_of(cast.match)
    assert (log.match.home, log.match.away_td, log.state.setting.pitch["dry"]) == (cast.home, 1, 6)
    late = cast.away.players.filter(serial__gt=10).order_by("serial")
    assert list(late.values_list("journeyman", "matches", "touchdowns")) == [(0, 0, 0), (1, 1, 1)]
    assert late[0].name == "Newcomer"


def test_a_match_recorded_twice_is_kept_until_somebody_chooses(cast):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    with cellar.no_signal():
        cellar.step("kickoff").tap("undo/")
    send(cast, 0, 3)
    reply = cellar.send().json()
    assert (reply["standing"], fresh(cast.match).away_td) == ("waiting", 3)
    both = client_of(cast.opponent).get(reply["page"]).text
    assert "Mudlarks 1–0 Ravens" in both and "Mudlarks 0–3 Ravens" in both
    assert client_of(cast.rival).get(reply["page"]).status_code == 403
    assert reply["page"] in client_of(cast.commissioner).get("/leagues/mud/dashboard/").text
    assert (
        client_of(cast.opponent).get("/offline/list/").json()["choices"][0]["url"] == reply["page"]
    )

    choose(cast.opponent, "aside")
    (told,) = client_of(cast.coach).get("/offline/list/").json()["choices"]
    assert told["words"] == "Your log of Mudlarks v Ravens does not count. opponent set it aside."
    choose(cast.coach, "aside")
    assert client_of(cast.coach).get("/offline/list/").json()["choices"] == []
    assert cellar.send().json()["standing"] == "set aside"
    confirm_result(cast.act(), fresh(cast.match))
    assert "The result is confirmed" in choose(cast.coach, "phone").text
    assert "log is in the match" in choose(cast.commissioner, "phone").text
    log = log_of(cast.match)
    assert (log.match.status, log.match.home_td, log.match.away_td) == ("live", 1, 0)
    assert (log.events[0].record.kind, 1 in log.stands) == ("paper", False)
    assert (log.state.phase, log.state.kickoffs) == ("setup", 1)


def test_a_tap_that_was_saved_as_the_signal_went_gives_way_to_the_phones(cast):
    Scripted(cast.match).start()
    cellar = Cellar(cast.match, cast.coach)
    cellar.client.post(cellar.kit["path"] + "steps/kickoff/", {"key": "k"})
    with cellar.no_signal():
        cellar.step("kickoff", key="k")
    assert cellar.send().json()["standing"] == "counted"
    kickoffs = [e.record for e in log_of(cast.match).standing if e.record.kind == "kickoff"]
    assert [record.on_phone for record in kickoffs] == [True]


@pytest.mark.parametrize("choice", ["phone", "another", "new"])
def test_a_log_whose_fixture_is_gone_can_still_be_counted(cast, choice):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    another = add_fixture(cast.act(), cast.season, cast.away, cast.home, round=2)
    if choice == "phone":
        call_off_fixture(cast.act(), cast.match, "No room")
    else:
        Match.objects.filter(pk=cast.match.pk).delete()
    page = cellar.client.get(cellar.send().json()["page"]).text
    assert "Its fixture is gone" in page and "Count it as Ravens v Mudlarks, round 2" in page
    if choice != "another":
        assert (
            "commissioner" in choose(cast.coach, choice).context["messages"]._loaded_data[0].message
        )
    choose(cast.commissioner, another.pk if choice == "another" else choice)
    counted = Match.objects.get(status="live")
    assert (log_of(counted).match.home, counted.home_td) == (cast.home, 1)
    assert (counted == another, counted == cast.match) == (choice == "another", choice == "phone")
    assert cellar.send().json()["page"] == cast.league.page("match", counted)


def test_a_team_in_another_match_holds_it_up_and_nothing_of_it_is_written(cast):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    third = make_team(cast.league, "Third")
    other = Scripted(add_fixture(cast.act(), cast.season, third, cast.away)).start()
    assert cellar.send().json()["standing"] == "waiting"
    assert (log_of(cast.match).events, "in a match" in PhoneLog.objects.get().why) == ([], True)
    client_of(cast.commissioner).post(
        cast.league.page("match_step", other.match, "suspend"), {"how": "adjourned"}
    )
    assert cellar.send().json()["standing"] == "counted"


def test_an_upgraded_server_plays_an_old_log_or_else_keeps_what_the_phone_showed(cast, monkeypatch):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    kit = kits.unsealed(cellar.kit["sealed"])
    for row in kit.rows["matches.match"]:
        row["since_dropped"] = row.pop("real_dice")
    monkeypatch.setattr(bundle, "version", lambda: "newer")
    other_rules = [cellar.steps[0] | {"dice": []}, *cellar.steps[1:]]
    reply = cellar.send(cellar.log(id="0" * 16, steps=other_rules)).json()
    page = cellar.client.get(reply["page"]).text
    assert "has been upgraded" in page and "Touchdown" in page
    assert cellar.send(cellar.log(kit=kits.sealed(kit))).json()["standing"] == "counted"


def test_the_commissioner_loads_a_saved_file_in_the_coachs_name(cast):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    desk = {"client": client_of(cast.commissioner), "to": cast.league.page("phone_logs")}
    assert "damaged" in cellar.send(b"{}", **desk).text
    # As an editor saves it.
    resaved = json.dumps(json.loads(cellar.log()), indent=2).replace("\n", "\r\n")
    assert cellar.send(resaved.encode("utf-8-sig"), **desk).url == cellar.kit["path"]
    assert {event.author for event in log_of(cast.match).events} == {"coach"}
    assert cellar.send().json()["standing"] == "counted"


def test_a_kit_holds_nothing_that_the_coach_cannot_read(cast):
    Team.objects.update(redraft_plan={"plan": "Zzyzx"})
    Cause.objects.filter(pk=Cause.objects.filter(league=cast.league).latest("pk").pk).update(
        key="Z"
    )
    make_team(cast.league, "Zzyzx")
    kit = kits.unsealed(Cellar(cast.match, cast.coach).kit["sealed"])
    assert "Zzyzx" not in str(kit) and "opponent" not in str(kit.rows["core.user"])
    assert {name for row in kit.rows["core.user"] for name in row} == {"id", "name", "username"}
    assert not any("key" in row for row in kit.rows["core.cause"])


def test_a_refused_start_that_kept_its_orders_does_not_spoil_the_log(cast):
    cellar = Cellar(cast.match, cast.coach)
    with cellar.no_signal():
        too_dear = [("key", "k"), ("home_petty_cash", "900000")]
        assert cellar.ask("steps/start/", too_dear)["status"] == 422
        cellar.step("start", home_petty_cash="")
    # After a reload.
    with cellar.no_signal():
        cellar.step("kickoff")
    assert cellar.send().json()["standing"] == "counted"
    assert log_of(cast.match).state.kickoffs == 1


def test_a_phones_clock_cannot_reopen_a_result_that_has_become_final(cast):
    cellar = Cellar(cast.match, cast.coach)
    with cellar.no_signal():
        cellar.step("start").step("concede", side="home")
    cellar.send()
    later = timezone.now() + timedelta(days=10)
    with cellar.no_signal():
        cellar.step("aftermath")
    with patch("django.utils.timezone.now", lambda: later):
        assert cellar.send().json()["standing"] == "counted"
    with cellar.no_signal():
        cellar.tap("undo/").tap("undo/")
    with patch("django.utils.timezone.now", lambda: later):
        assert cellar.send().json()["standing"] == "waiting"
        choose(cast.coach, "phone")
        assert fresh(cast.match).winner == "away"
        choose(cast.commissioner, "phone")
    assert log_of(cast.match).match.status == "live"


def test_a_kit_does_not_keep_a_commissioners_rights_for_one_who_has_lost_them(cast):
    membership = Membership.objects.filter(user=cast.coach)
    membership.update(role=Role.COMMISSIONER)
    cellar = Cellar(cast.match, cast.coach)
    membership.update(role=Role.COACH)
    with cellar.no_signal():
        cellar.step("start").step("concede", side="away").tap("confirm/")
    assert cellar.send().json()["standing"] == "waiting"
    choose(cast.coach, "phone")
    assert fresh(cast.match).status == "scheduled"
    choose(cast.commissioner, "phone")
    assert fresh(cast.match).confirmed


def test_a_log_that_goes_on_from_entries_lost_in_a_restore_is_kept(cast):
    with transaction.atomic():
        Scripted(cast.match).start()
        cellar = Cellar(cast.match, cast.coach)
        transaction.set_rollback(True)
    cellar.client = client_of(cast.coach)
    with cellar.no_signal():
        cellar.step("kickoff")
    page = cellar.client.get(cellar.send().json()["page"])
    assert "restored from a backup" in page.text and log_of(cast.match).events == []


def test_a_kit_that_a_newer_release_cannot_open_is_kept_too(cast, monkeypatch):
    cellar = one_nil(Cellar(cast.match, cast.coach))
    kit = kits.unsealed(cellar.kit["sealed"])
    # As if this release had added the column, with no default.
    del kit.rows["matches.season"][0]["started_at"]
    monkeypatch.setattr(bundle, "version", lambda: "newer")
    page = cellar.client.get(cellar.send(cellar.log(kit=kits.sealed(kit))).json()["page"]).text
    assert "has been upgraded" in page and "Touchdown" in page


def test_a_log_that_another_replaces_no_longer_reads_counted(cast):
    first, second = (Cellar(cast.match, coach) for coach in (cast.coach, cast.opponent))
    one_nil(first).send()
    revision = fresh(cast.match).revision
    page = one_nil(second).send().json()["page"]
    assert fresh(cast.match).revision > revision
    client_of(cast.opponent).post(page, {"choice": "phone"})
    replaced, chosen = PhoneLog.objects.order_by("pk")
    assert (replaced.standing, chosen.standing) == ("overruled", "counted")
    client_of(cast.coach).post(cast.league.page("phone_log", replaced), {"choice": "phone"})
    assert (fresh(replaced).standing, fresh(chosen).standing) == ("counted", "overruled")
    assert (fresh(cast.match).home_td, fresh(cast.match).kickoffs) == (1, 1)
