"""Prepared statements do what the ORM's own would."""

import pytest
from django.forms import model_to_dict

from league.core.prepared import Blank, Prepared, insert, reload, update
from league.teams.models import Player, Team
from tests.builders import make_cast


def test_rows_are_read_and_written_as_the_orm_has_them(db):
    cast = make_cast()
    player = Player.objects.get(team=cast.home, serial=2)
    update(player, {"name": "100% O’Hara's", "skills": ["Block"], "missing": True})
    player.pk, player.serial = None, 99
    insert(player)

    named = Player.objects.filter(name=Blank("name"), missing=True).order_by("serial")
    found = Prepared(named)(name="100% O’Hara's")
    assert [(each.serial, each.skills) for each in found] == [(2, ["Block"]), (99, ["Block"])]
    assert model_to_dict(found[1]) == model_to_dict(Player.objects.get(pk=player.pk))
    founded = Prepared(Team.objects.filter(pk=Blank("pk")).values_list("league__founded_at"))
    assert founded(pk=cast.home.pk) == [(cast.league.founded_at,)]
    assert founded.first(pk=0) is None


def test_a_reloaded_row_forgets_what_it_pointed_to(db):
    player = Player.objects.select_related("team").get(team=make_cast().home, serial=1)
    Team.objects.filter(pk=player.team_id).update(name="Renamed")
    Player.objects.filter(pk=player.pk).update(skills=["Dodge"])
    reload(player)
    assert (player.skills, player.team.name) == (["Dodge"], "Renamed")
    Player.objects.filter(pk=player.pk).delete()
    with pytest.raises(Player.DoesNotExist):
        reload(player)
