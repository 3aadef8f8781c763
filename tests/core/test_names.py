"""Names hold nothing invisible, whatever door they come by, and sort alike on any database."""

from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import CommandError
from django.urls import reverse

from league.core.models import League, User
from league.core.rules.names import alphabetical, can_be_shown
from league.core.rules.refusal import Refusal
from league.teams.actions.adjusting import rename_team
from league.teams.actions.coaches import change_coach
from league.teams.actions.market import rename_player
from league.teams.actions.signing import create_team
from league.teams.models import Player, Team
from matches.models import Season
from pitches.actions.grounds import create_ground
from pitches.actions.groundskeeping import rename_ground
from pitches.models import Ground
from tests.builders import FOUNDED, act_in, make_league
from tests.exports.helpers import edit_by_hand, run
from tests.matches.season.helpers import Site

IN_ORDER = [
    "'Ard Boyz",
    "Bay Rats",
    "Bayonets",
    "da Boyz",
    "Ecorches",
    "Écorchés",
    "Elves",
    "Ørks",
    "Owls",
    "Zealots",
    "алые",
    "Бык",
]


def test_names_sort_as_in_a_dictionary_in_python_and_in_the_database(db):
    league = make_league()
    for name in sorted(IN_ORDER):
        Team.objects.create(league=league, name=name)
        Ground.objects.create(league=league, name=name)
    assert sorted(sorted(IN_ORDER), key=alphabetical) == IN_ORDER
    for model in (Team, Ground):
        assert [each.name for each in model.objects.all()] == IN_ORDER


def test_the_owner_sees_leagues_and_people_in_that_order(db, client):
    for number, name in enumerate(sorted(IN_ORDER)):
        League.objects.create(name=name, slug=f"league{number}", founded_at=FOUNDED)
        User.objects.create(username=f"user{number}", name=name, is_owner=not number)
    client.force_login(User.objects.get(is_owner=True))
    page = client.get(reverse("site")).context
    for listed in (page["leagues"], page["people"]):
        assert [each.name for each in listed] == IN_ORDER


def test_no_action_or_form_stores_what_cannot_be_seen(cast):
    act, player = cast.act(), cast.home.players.first()
    team = create_team(act, "Bell\x07 Ringers", "Human", coach_name="A\x1b[31mnn")
    ground = create_ground(act, "The\x0b\x7fPit")
    assert (team.name, team.coach_name, ground.name) == ("Bell Ringers", "Ann", "The Pit")
    rename_team(act, team, "\u202eBells")
    change_coach(act, team, None, "B\x08ob")
    rename_ground(act, ground, "Pit\uffff")
    rename_player(act, player, "Gr\x01iff", player.number)
    Site(cast.league, cast.commissioner).send("season_settings", cast.season, name="Fa\x02ll")
    names = (team.name, team.coach_name, ground.name, player.name, Season.objects.get().name)
    assert names == ("Bells", "Bob", "Pit", "Griff", "Fall")
    for name, why in (("\x07", "1 to 60 characters"), ("Rav\x07ens", "already has a team")):
        with pytest.raises(Refusal, match=why):
            create_team(act_in(cast.league), name, "Human")


def test_those_already_stored_are_tidied_and_kept_apart(cast):
    League.objects.filter(slug="mud").update(name="Mud\x07")
    Team.objects.filter(name="Mudlarks").update(name="rav\x01ens", coach_name="\x02")
    Player.objects.filter(name="Ravens 1").update(name="\x7f")
    Season.objects.update(name="Spr\x1bing", division_names=["To\x03p", ""])
    import_module("league.office.migrations.0002_tidy_names").tidy_names(apps, None)
    assert League.objects.get(slug="mud").name == "Mud"
    assert dict(Team.objects.values_list("name", "coach_name")) == {
        "Ravens": "opponent",
        "ravens 2": "",
    }
    assert cast.away.players.get(number=1).name == "Unnamed"
    assert Season.objects.values_list("name", "division_names").get() == ("Spring", ["Top", ""])


def test_an_archive_brings_none_in(cast, tmp_path):
    def ring(manifest, tables):
        tables["teams.team"][0]["name"] = "Be\x07ll"

    run("export_league", tmp_path / "mud.zip", "--league", "mud")
    edit_by_hand(tmp_path / "mud.zip", ring)
    with pytest.raises(CommandError, match="something invisible"):
        run("import_league", tmp_path / "mud.zip", "--league", "again")


def test_joined_and_recent_emoji_can_be_shown_but_hidden_characters_cannot():
    assert can_be_shown("\U0001f9d9\u200d\u2642\ufe0f \U0001fae9")
    assert not any(map(can_be_shown, ("a\nb", "a\x00", "a\u202eb", "a\u2028b")))
