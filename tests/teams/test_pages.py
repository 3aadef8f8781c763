import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.core.ledger import post
from league.teams.actions.market import buy, hire_player, release_player
from league.teams.actions.signing import create_team
from tests.builders import make_team
from tests.teams.helpers import everything, fresh, happen, last_cause, url
from tests.teams.test_market import journeyman

TEAM_PAGES = ["team", "statement", "print_roster", "former_players", "market", "raise_dead"]
TEAM_PAGES += ["edit_team", "adjust_team", "team_opening", "build_roster"]
PLAYER_PAGES = ["player", "edit_player", "improve", "adjust_player", "settle_improvement"]
TEAM_VALUES = {"treasury": 500_000, "fan_factor": 0, "rerolls": 0, "cheerleaders": 0}
TEAM_VALUES |= {"assistant_coaches": 0, "ex_pro_coaches": 0, "free_recruits": 0, "reason": "Why"}


def posts(cast, player):
    """Each form of a coach's, in an order in which all succeed."""
    team = cast.home
    happen(cast, player, spp=16)
    buy(cast.act(), team, "cheerleaders")
    bought = last_cause()
    return [
        (url("market", team), {"position": "Catcher", "name": "Quick", "number": 30}),
        (url("buy_for_team", team), {"account": "rerolls"}),
        (url("dismiss_staff", team), {"account": "rerolls"}),
        (url("take_back_purchase", team, bought.pk), {}),
        (url("edit_team", team), {"name": "Larks"}),
        (url("edit_player", player), {"name": "Old Hand", "number": 50}),
        (url("improve", player), {"first": 3, "second": 3}),
        (url("choose_improvement", player), {"choice": "Guard"}),
        (url("improve", player), {"roll": 1}),
        (url("retire_player", player), {}),
        (url("release_player", team.players.get(number=2)), {}),
        (url("hire_journeyman", journeyman(cast)), {}),
    ]


def test_each_form_works_once_and_only_for_the_coach(client, cast, player):
    for key, (address, data) in enumerate(posts(cast, player)):
        before = everything()
        for person, status in ((None, 302), (cast.outsider, 403), (cast.rival, 403)):
            client.force_login(person) if person else client.logout()
            assert client.post(address, data).status_code == status
        assert everything() == before
        client.force_login(cast.coach)
        assert client.post(address, data | {"key": f"k{key}"}).status_code == 302
        after = everything()
        assert after != before, address
        assert client.post(address, data | {"key": f"k{key}"}).status_code == 302
        assert everything() == after
    team = fresh(cast.home)
    assert (team.name, team.ex_pro_coaches) == ("Larks", 1)
    assert team.treasury == 500_000 - 70_000 - 100_000 - 20_000 - 50_000
    assert (fresh(player).name, player.skills) == ("Old Hand", ["Guard"])


def test_odd_input_changes_nothing_and_is_no_crash(client, cast, player):
    forms = posts(cast, player)
    forms += [
        (url("adjust_team", cast.home), TEAM_VALUES),
        (url("adjust_player", player), {"ma": 1}),
    ]
    forms += [(url("team_opening", cast.home), {"p2-spp": 1, "p2-gains": ""})]
    client.force_login(cast.commissioner)
    before = everything()
    for address, data in forms:
        for odd in ("\0", "9" * 10_000):
            if data and "roll" not in data:
                reply = client.post(address, dict.fromkeys(data, odd))
                assert reply.status_code in (302, 422)
    assert everything() == before
    for name in TEAM_PAGES[:4]:
        reply = client.get(url(name, cast.home), {"page": "9" * 50, "account": "\0"})
        assert reply.status_code == 200


def test_a_refused_hire_gives_the_reason_and_keeps_what_was_typed(client, cast):
    client.force_login(cast.coach)
    reply = client.post(
        url("market", cast.home), {"position": "Ogre", "name": "<Big>", "number": 4}
    )
    assert reply.status_code == 422
    for kept in ("Number 4 is taken", 'value="&lt;Big&gt;"', 'value="Ogre" required checked'):
        assert kept in reply.text


def test_only_the_commissioner_adjusts_and_all_can_read_why(client, cast, player):
    client.force_login(cast.coach)
    for name, row in [("adjust_team", cast.home), ("team_opening", cast.home)]:
        assert client.post(url(name, row), TEAM_VALUES).status_code == 403
    for name in ("adjust_player", "settle_improvement"):
        assert client.post(url(name, player)).status_code == 403
    client.force_login(cast.commissioner)
    shown = client.get(url("adjust_player", player)).context["form"].initial
    typed = {name: value for name, value in shown.items() if value not in (None, False)}
    typed = dict.fromkeys(shown, 0) | typed | dict.fromkeys(("missing", "dead", "gone"), "")
    typed |= {"niggles": 1, "gain": "block, Spikes", "lose": [], "reason": "Old sheet"}
    assert client.post(url("adjust_player", player), typed).status_code == 302
    client.logout()
    history = client.get(url("player", player)).text
    for words in ("Old sheet", "Gains Block", "Gains Spikes", "+1 niggling injury"):
        assert words in history


def test_an_adjustment_leaves_alone_what_changed_while_the_form_was_open(client, cast):
    client.force_login(cast.commissioner)
    happen(cast, cast.home, treasury=60_000)
    shown = {f"initial-{name}": value for name, value in TEAM_VALUES.items()}
    client.post(url("adjust_team", cast.home), shown | TEAM_VALUES | {"fan_factor": 4})
    assert (fresh(cast.home).treasury, cast.home.fan_factor) == (560_000, 4)


def test_only_the_commissioner_changes_a_coach(client, cast):
    address, team = url("edit_team", cast.home), cast.home
    client.force_login(cast.coach)
    client.post(address, {"name": team.name, "coach": cast.rival.pk})
    assert fresh(team).coach == cast.coach
    client.force_login(cast.commissioner)
    assert client.post(address, {"name": team.name, "coach": cast.outsider.pk}).status_code == 422
    client.post(address, {"name": team.name, "coach": cast.rival.pk})
    assert (fresh(team).coach, team.coach_name) == (cast.rival, "rival")
    client.post(address, {"name": team.name, "coach": "", "coach_name": "Gran"})
    assert (fresh(team).coach, team.coach_name) == (None, "Gran")


def test_the_statement_gives_each_change_its_cause_and_balance(client, cast):
    hire_player(cast.act(), cast.home, "Ogre", "Lump")
    hiring = last_cause()
    happen(cast, cast.home, treasury=-400_000)
    reply = client.get(url("statement", cast.home))
    rows = [(row.change, row.after) for row in reply.context["statement"]["rows"]]
    assert rows == [(-400_000, -40_000), (-140_000, 360_000), (500_000, 500_000)]
    assert f'{url("cause", hiring)}">Mudlarks hire Lump, Ogre' in reply.text
    assert "owes 40,000" in reply.text
    assert "<svg" in reply.text


def test_the_graveyard_has_each_of_the_dead_once_the_latest_first(client, cast, monkeypatch):
    monkeypatch.setattr("league.teams.views.teams.PAGE", 2)
    first, second, third, spared = cast.home.players.all()[:4]
    for player, dead in ((first, 1), (second, 1), (spared, 1), (first, 0), (third, 1), (first, 1)):
        post(cast.act().cause("adjustment", "Fate"), player, "dead", dead, "set")
    post(cast.act().cause("adjustment", "Mercy"), spared, "dead", 0, "set")
    pages = (client.get(reverse("graveyard", args=["mud"]), {"page": n}) for n in (1, 2))
    buried = [[each.player for each in page.context["departures"]] for page in pages]
    assert buried == [[first, third], [second]]


def test_the_graveyard_says_what_killed_them(client, cast, player):
    happen(cast, player, "A rock from the terraces", dead=1)
    release_player(cast.act(), cast.home.players.get(number=2))
    graves = client.get(reverse("graveyard", args=["mud"])).text
    assert "A rock from the terraces" in graves
    assert "Mudlarks 2" not in graves
    former = client.get(url("former_players", cast.home)).context["departures"]
    assert [row.note for _, row in former] == ["Fired", "A rock from the terraces"]


@pytest.mark.parametrize("race", ["", "A race since deleted"])
def test_pages_cope_with_a_team_known_only_from_results(client, cast, race):
    team = create_team(cast.act(), "Ghosts", race)
    client.force_login(cast.commissioner)
    for name in TEAM_PAGES:
        assert client.get(url(name, team), follow=True).status_code == 200
    assert url("build_roster", team) in client.get(url("team", team)).text


def test_pages_make_no_more_queries_as_the_league_grows(client, cast, player):
    client.force_login(cast.commissioner)
    pages = [url(name, cast.home) for name in TEAM_PAGES[:-1]]
    pages += [url(name, player) for name in PLAYER_PAGES]
    pages += [reverse(name, args=["mud"]) for name in ("teams", "graveyard", "leaders")]

    def grow_and_count(step):
        make_team(cast.league, f"Team {step}", players=2)
        happen(cast, hire_player(cast.act(), cast.home, "Lineman"), spp=16, touchdowns=1)
        happen(cast, cast.home.players.get(number=step + 2, dead=False), dead=1)
        happen(cast, player, spp=3)
        counts = {}
        for address in pages:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(address).status_code == 200
            counts[address] = len(queries)
        return counts

    assert grow_and_count(0) == grow_and_count(1)
