"""The end of a season, and the redraft."""

import pytest
from django.test import Client
from django.urls import reverse

from league.core.ledger import audit_ledgers
from league.core.rules.refusal import Refusal
from league.teams.actions.seasons import redraft, roll_recovery
from league.teams.actions.taking_back import take_back
from league.teams.queries.redrafts import redraft_budget
from league.teams.rules.drafts import RosterDraft
from matches.actions.results.mistakes import finish_hiring
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.removing import remove_season
from matches.actions.season.seasons import start_season
from matches.models import Entry
from tests.builders import make_league, make_team
from tests.pages.helpers import words
from tests.teams.helpers import everything, fresh, happen, last_cause, url
from tests.teams.third_season.helpers import RULES, rematch, start, win


def end_season(cast, **options):
    """The home team have won a match, and have 170,000 left after a major incident."""
    win(cast)
    finish_hiring(cast.act(), cast.home, {"mistake": 1})
    return start_season(cast.act(), **options)


def staying(*serials):
    return {f"stays-{serial}": "on" for serial in serials}


def test_the_commissioner_sees_each_budget_first(client, cast):
    win(cast)
    client.force_login(cast.commissioner)
    form = client.get(reverse("new_season", args=["mud"])).context["form"]
    typed = {field.name: field.value() for field in form if field.value() is not None}
    reply = client.post(reverse("new_season", args=["mud"]), typed | {"redraft": "on"})
    # 340,000 + 20,000 + 20,000 passes the cap; the losers won 30,000 and played once.
    assert "Mudlarks 1,300,000 Ravens 1,050,000" in words(reply.text)
    assert not fresh(cast.home).redrafting


def test_only_a_team_that_played_redrafts_and_it_plays_no_match_until_it_has(cast):
    idle = make_team(cast.league, "Idlers")
    season = end_season(cast, redraft=True)
    assert (fresh(cast.home).redrafting, fresh(idle).redrafting) == (True, False)
    assert redraft_budget(cast.home, RULES).gold == 1_000_000 + 170_000 + 20_000 + 20_000
    with pytest.raises(Refusal, match="Mudlarks have yet to redraft"):
        start(rematch(cast, season))


def test_without_a_redraft_players_only_grow_older(cast, player):
    season = end_season(cast)
    assert (fresh(player).seasons, fresh(cast.home).treasury) == (1, 170_000)
    start(rematch(cast, season))


def test_the_older_edition_has_none(cast):
    league = make_league("old", cast.commissioner)
    make_team(league, "One"), make_team(league, "Two")
    cast.league = league
    start_season(cast.act())
    with pytest.raises(Refusal, match="no redraft"):
        start_season(cast.act(), redraft=True)


def test_a_coach_stops_half_way_and_finishes_on_another_phone(client, cast, player):
    happen(cast, player, spp=5, value=30_000)
    happen(cast, cast.home.ground, cut=7)
    end_season(cast, redraft=True)
    fans, page = fresh(cast.home).fan_factor, url("redraft", cast.home)
    typed = staying(*range(1, 10)) | {"count-4": 2, "name-4-0": "Newboy", "extra-rerolls": 3}
    client.force_login(cast.coach)
    client.post(page, typed | {"do": "save"})
    assert cast.home.players.on_roster().count() == 11

    other = Client()
    other.force_login(cast.coach)
    shown = other.get(page)
    assert 'value="Newboy"' in shown.text
    assert shown.context["form"].summary()["leaving"] == 2
    for _ in range(2):
        assert other.post(page, typed | {"do": "buy", "key": "once"}).url == url("team", cast.home)
    cost = 9 * (50_000 + 20_000) + 30_000 + 2 * 85_000 + 3 * 50_000
    team = fresh(cast.home)
    assert (team.treasury, team.rerolls, team.fan_factor) == (1_210_000 - cost, 3, fans)
    assert (team.redrafting, fresh(team.ground).cut) == (False, 7)
    assert sorted(team.players.on_roster().values_list("serial", flat=True))[8:] == [9, 12, 13]
    assert (fresh(player).value, player.spp >= 5) == (80_000, True)

    take_back(cast.act(), team, last_cause())
    assert (fresh(team).treasury, team.redrafting, team.rerolls) == (170_000, True, 0)
    assert team.players.on_roster().count() == 11
    assert not list(audit_ledgers(cast.league))


def test_a_redraft_over_its_budget_changes_nothing_and_keeps_the_picks(client, cast):
    end_season(cast, redraft=True)
    client.force_login(cast.coach)
    before = everything()[1:]
    typed = staying(*range(1, 12)) | {"extra-rerolls": 8, "count-4": 1, "name-4-0": "Newboy"}
    reply = client.post(url("redraft", cast.home), typed | {"do": "buy"})
    assert (reply.status_code, everything()[1:]) == (422, before)
    assert "45,000 over the budget of 1,210,000" in reply.text
    assert 'value="Newboy"' in reply.text


def test_mistakes_and_recovery_come_before_the_redraft(cast, player):
    win(cast)
    happen(cast, cast.home, apothecary=1)
    happen(cast, player, niggles=2, missing=1, resting=1, ag=1, **{"skill:Hatred (Orc)": 1})
    start_season(cast.act(), redraft=True)
    keep, draft = range(1, 12), RosterDraft("Human")
    with pytest.raises(Refusal, match="expensive mistakes"):
        redraft(cast.act(), cast.home, keep, draft)
    finish_hiring(cast.act(), cast.home, {"mistake": 6})
    with pytest.raises(Refusal, match="recovery first"):
        redraft(cast.act(), cast.home, keep, draft)
    # Two niggles, the stat and the hatred. The apothecary's +1 is not for the last.
    dice = {f"recover_1_{place}": roll for place, roll in enumerate((3, 2, 3, 3), 1)}
    roll_recovery(cast.act(), cast.home, dice)
    assert (fresh(player).niggles, player.ag, player.skills) == (1, 3, ["Hatred (Orc)"])
    assert player.status == "fit"
    with pytest.raises(Refusal, match="no recovery"):
        roll_recovery(cast.act(), cast.home)
    redraft(cast.act(), cast.home, keep, draft)
    assert fresh(cast.home).treasury == 1_300_000 - 11 * 70_000


def test_the_champions_hold_a_free_reroll_for_one_season(cast):
    for team in (cast.home, cast.away):
        Entry.objects.get_or_create(league=cast.league, season=cast.season, team=team)
    with pytest.raises(Refusal, match="steps of 5,000"):
        draw_playoffs(cast.act(), cast.season, [cast.home, cast.away], prizes=[1_234])
    draw_playoffs(cast.act(), cast.season, [cast.home, cast.away])
    win(cast, cast.season.matches.get(tie__isnull=False))
    game = start(rematch(cast, start_season(cast.act())))
    assert (game.state["home"].rerolls, game.state["away"].rerolls) == (1, 0)
    game.finish()
    start_season(cast.act())
    assert fresh(cast.home).prize_rerolls == 0


def test_winnings_left_unrolled_are_warned_of_and_keep_no_team_from_its_redraft(client, cast):
    win(cast, paid=False)
    client.force_login(cast.commissioner)
    form = client.get(reverse("new_season", args=["mud"])).context["form"]
    typed = {field.name: field.value() for field in form if field.value() is not None}
    reply = client.post(reverse("new_season", args=["mud"]), typed)
    assert "The winnings of 1 result are not rolled yet" in words(reply.text)
    start_season(cast.act(), redraft=True)
    finish_hiring(cast.act(cast.coach), cast.home, {"mistake": 6})
    redraft(cast.act(cast.coach), cast.home, range(1, 12), RosterDraft("Human"))
    assert not fresh(cast.home).redrafting


def test_a_season_that_is_removed_leaves_no_redraft_or_recovery_behind(cast, player):
    happen(cast, player, niggles=1)
    season = end_season(cast, redraft=True)
    roll_recovery(cast.act(), cast.home, {"recover_1_1": 6})
    redraft(cast.act(), cast.home, range(1, 12), RosterDraft("Human"))
    assert fresh(player).niggles == 0
    with pytest.raises(Refusal, match="First take back “Mudlarks redraft"):
        remove_season(cast.act(), season, "Too soon")
    take_back(cast.act(), cast.home, last_cause())
    remove_season(cast.act(), season, "Too soon")
    team = fresh(cast.home)
    assert (team.treasury, team.redrafting, team.recovering) == (170_000, False, False)
    assert fresh(player).niggles == 1
