from random import Random

import msgspec
import pytest

from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.rules.book import default_rules
from league.teams.actions.signing import create_team
from league.teams.actions.taking_back import take_back
from league.teams.models import Team
from league.teams.queries.purchases import revocable
from league.teams.rules.drafts import draft_faults, starting_draft
from tests.teams.helpers import everything, fresh, url

NEW = "/leagues/mud/teams/new/"
# Ten Linemen, a Blitzer, two re-rolls and three points of Fan Factor: 720,000.
HUMANS = {"name": "Reavers", "race": "Human", "count-0": 10, "count-3": 1, "do": "buy"}
HUMANS |= {"extra-rerolls": 2, "extra-fan_factor": 3, "name-3-0": "Captain", "number-3-0": 7}


def with_options(**options):
    rules = default_rules()
    return msgspec.structs.replace(rules, options=msgspec.structs.replace(rules.options, **options))


def test_a_coach_founds_a_team_with_its_ground_once(client, cast):
    client.force_login(cast.rival)
    typed = HUMANS | {"ground": "The Pit", "roof": "dome", "key": "once"}
    typed |= {"coach": cast.coach.pk, "past": "on", "opening-treasury": 9_000_000}
    replies = [client.post(NEW, typed) for _ in range(2)]
    team = Team.objects.get(name="Reavers")
    assert [reply.url for reply in replies] == [url("team", team)] * 2
    assert (team.coach, team.treasury, team.rerolls, team.fan_factor) == (cast.rival, 280_000, 2, 3)
    assert (team.ground.name, team.ground.roof) == ("The Pit", "dome")
    assert [player.number for player in team.players.all()] == list(range(1, 12))
    assert team.players.get(number=7).name == "Captain"
    client.post(NEW, typed | {"do": "save"})
    assert "Reavers" not in client.get(NEW).context["form"].typed.values()


def test_strangers_found_nothing(client, cast):
    before = everything()
    assert client.post(NEW, HUMANS).status_code == 302
    client.force_login(cast.outsider)
    assert client.post(NEW, HUMANS).status_code == 403
    assert everything() == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"count-0": 9}, "Add 1 more player"),
        ({"count-0": 16}, "16 players at most"),
        ({"count-3": 5}, "less than or equal to 4"),
        ({"extra-rerolls": 8}, "20,000 over the budget"),
        ({"number-0-0": 7}, "Number 7 is taken"),
        ({"name": "MUDLARKS"}, "already has a team"),
        ({"ground": "Ravens Park"}, "already has a ground"),
        ({"count-0": "9" * 5000, "name-0-0": "\0", "number-0-1": "-1"}, "Nothing was bought"),
    ],
)
def test_a_refused_team_leaves_nothing_behind_and_keeps_its_draft(client, cast, change, reason):
    client.force_login(cast.rival)
    before = everything()
    reply = client.post(NEW, HUMANS | change)
    assert (reply.status_code, everything()) == (422, before)
    assert reason in reply.text
    assert 'value="Captain"' in reply.text
    assert 'value="Captain"' in client.get(NEW).text


def test_one_tap_fills_a_roster_without_any_script(client, cast):
    client.force_login(cast.rival)
    page = client.post(NEW, {"name": "Rats", "race": "Skaven", "do": "fill"}, follow=True)
    client.post(NEW, page.context["form"].typed | {"do": "buy"})
    names = {player.name for player in Team.objects.get(name="Rats").players.all()}
    assert len(names) >= 11
    assert all(name in page.text for name in names)


def test_the_league_sets_the_budget_and_the_races(client, cast):
    rules = with_options(starting_budget=800_000, allowed_races=("Human",))
    publish_rules(cast.act(), rules, "A small league")
    client.force_login(cast.commissioner)
    assert "does not allow Orc" in client.post(NEW, HUMANS | {"race": "Orc"}).text
    client.force_login(cast.rival)
    assert "Orc" not in client.get(NEW).text
    client.post(NEW, HUMANS)
    assert Team.objects.get(name="Reavers").treasury == 80_000


@pytest.mark.parametrize("budget", [780_000, 1_100_000, 5_000_000])
def test_a_ready_made_roster_fits_any_budget_that_can_be_met(budget):
    rules = with_options(starting_budget=budget)
    for race in rules.races:
        assert list(draft_faults(starting_draft(race.name, rules, Random(1)), rules)) == []
    with pytest.raises(Refusal, match="too small for 11 Dwarf players"):
        starting_draft("Dwarf", with_options(starting_budget=500_000), Random(1))


def test_a_commissioner_brings_in_a_team_with_a_past_and_no_account(client, cast):
    client.force_login(cast.commissioner)
    typed = HUMANS | {"coach_name": "Gran", "count-0": 9, "extra-rerolls": 8}
    typed |= {"opening-treasury": 40_000, "opening-fan_factor": 12, "opening-cut": 14}
    assert "Tick this" in client.post(NEW, typed).text
    reply = client.post(NEW, typed | {"past": "on"})
    team = Team.objects.get(name="Reavers")
    assert (team.coach, team.coach_name, team.ground.cut) == (None, "Gran", 14)
    assert (team.treasury, team.fan_factor, team.rerolls) == (40_000, 12, 8)
    assert not revocable(team)
    captain = team.players.get(name="Captain")
    spp, gains = f"p{captain.serial}-spp", f"p{captain.serial}-gains"
    assert "“Gaurd” is not a skill" in client.post(reply.url, {spp: 9, gains: "Gaurd"}).text
    client.post(reply.url, {spp: 9, gains: "Guard"})
    assert (fresh(captain).spp, captain.skills, captain.value) == (9, ["Block", "Guard"], 110_000)


def test_a_team_known_only_from_results_gets_a_roster_which_can_be_built_again(client, cast):
    team = create_team(cast.act(), "Ghosts", "", coach=cast.coach)
    client.force_login(cast.rival)
    assert client.post(url("build_roster", team), HUMANS).status_code == 403
    client.force_login(cast.coach)
    client.post(url("build_roster", team), HUMANS)
    assert (fresh(team).race, team.treasury, team.ground.name) == ("Human", 280_000, "Ghosts Park")
    take_back(cast.act(), team, revocable(team).get())
    assert (team.treasury, team.rerolls, team.players.on_roster().count()) == (0, 0, 0)
    client.post(url("build_roster", team), {"race": "Dwarf", "count-0": 11, "do": "buy"})
    assert (fresh(team).race, team.treasury) == ("Dwarf", 230_000)


def test_filling_the_roster_keeps_the_names_that_were_typed(client, cast):
    client.force_login(cast.rival)
    typed = {"race": "Human", "count-0": 14, "count-3": 1, "name-3-0": "Ace", "do": "fill"}
    client.post(NEW, typed | {f"name-0-{n}": f"Lineman {n}" for n in range(8)})
    players = client.get(NEW).context["form"].draft.players
    positions = {player.name: player.position for player in players}
    assert {f"Lineman {n}" for n in range(8)} < set(positions)
    assert (positions["Ace"], len(positions), "" in positions) == ("Blitzer", len(players), False)
