"""Prepared statements do what the ORM's own would."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db.models import F
from django.forms import model_to_dict

from league.core.prepared import Prepared, insert, reload, update
from league.teams.models import Player, Team
from matches.models import Match, Status
from tests.builders import make_cast


def test_rows_are_read_and_written_as_the_orm_has_them(db):
    cast = make_cast()
    player = Player.objects.get(team=cast.home, serial=2)
    update(player, {"name": "100% O’Hara's", "skills": ["Block"], "missing": True})
    player.pk, player.serial = None, 99
    insert(player)

    named = Prepared(lambda name: Player.objects.filter(name=name, missing=True).order_by("serial"))
    found = named("100% O’Hara's")
    assert [(each.serial, each.skills) for each in found] == [(2, ["Block"]), (99, ["Block"])]
    assert model_to_dict(found[1]) == model_to_dict(Player.objects.get(pk=player.pk))
    founded = Prepared(lambda pk: Team.objects.filter(pk=pk).values_list("league__founded_at"))
    assert founded(cast.home.pk) == [(cast.league.founded_at,)]
    assert founded.first(0) is None


def test_a_list_of_any_length_fills_one_blank(cast):
    teams = Team.objects.values_list("name", flat=True)
    among = Prepared(lambda ids, league: teams.filter(pk__in=ids, league=league))
    but = Prepared(lambda ids: teams.exclude(pk__in=ids))
    both = [cast.home.pk, cast.away.pk]
    assert [among(both[:n], cast.league) for n in (2, 0, 1)] == [
        ["Mudlarks", "Ravens"],
        [],
        ["Mudlarks"],
    ]
    assert [but(both[:n]) for n in range(3)] == [["Mudlarks", "Ravens"], ["Ravens"], []]


def test_times_days_and_choices_are_compared_as_the_orm_compares_them(cast):
    noon = datetime(2030, 5, 1, 12, tzinfo=UTC)
    Match.objects.update(agreed_for=noon, deadline=noon.date())

    @Prepared
    def due(moment, day, status):
        return Match.objects.filter(agreed_for__gte=moment, deadline=day, status=status)

    in_tokyo = noon.astimezone(ZoneInfo("Asia/Tokyo"))
    assert due(in_tokyo, noon.date(), Status.SCHEDULED) == [cast.match]
    assert due(in_tokyo + timedelta(microseconds=1), noon.date(), Status.SCHEDULED) == []
    assert due(noon, noon.date(), Status.PLAYED) == []


def test_none_and_keywords_shape_the_statement_and_each_is_built_once(cast):
    built = []

    @Prepared
    def serials(team, *, most):
        built.append(most)
        players = Player.objects.all() if team is None else Player.objects.filter(team=team)
        return players.values_list("serial", flat=True)[:most]

    assert serials(cast.home, most=3) == serials(cast.away, most=3) == [1, 2, 3]
    assert (serials(None, most=3), serials(cast.home, most=1)) == ([1, 1, 2], [1])
    assert built == [3, 3, 1]


def test_related_rows_and_annotations_come_with_it(cast, django_assert_num_queries):
    matches = Match.objects.select_related("home__league", "competition")
    one = Prepared(lambda pk: matches.annotate(guests=F("away__name")).filter(pk=pk))
    with django_assert_num_queries(1):
        (match,) = one(cast.match)
        assert (match.home.league.slug, match.competition, match.guests) == ("mud", None, "Ravens")


def test_rows_of_a_kind_that_it_cannot_make_are_refused(db):
    with pytest.raises(TypeError, match="can be prepared"):
        Prepared(lambda: Team.objects.values("name"))()


def test_a_reloaded_row_forgets_what_it_pointed_to(db):
    player = Player.objects.select_related("team").get(team=make_cast().home, serial=1)
    Team.objects.filter(pk=player.team_id).update(name="Renamed")
    Player.objects.filter(pk=player.pk).update(skills=["Dodge"])
    reload(player)
    assert (player.skills, player.team.name) == (["Dodge"], "Renamed")
    Player.objects.filter(pk=player.pk).delete()
    with pytest.raises(Player.DoesNotExist):
        reload(player)
