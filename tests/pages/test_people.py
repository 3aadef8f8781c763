"""Coaches, records, form and awards."""

from django.urls import reverse

from league.core.models import Cause
from league.teams.actions.coaches import change_coach
from matches.actions.results.forfeits import forfeit
from matches.actions.season.fixtures import add_fixture
from matches.models import Entry, Stage
from tests.builders import make_team
from tests.pages.helpers import card, html, play, return_match, words
from tests.playing import Scripted
from tests.teams.helpers import url


def test_records_follow_the_order_of_play_and_a_coach_has_all_his_teams(client, cast):
    for team in (cast.home, cast.away):
        Entry.objects.get_or_create(league=cast.league, season=cast.season, team=team)
    play(cast, return_match(cast))
    play(cast)
    friendly = add_fixture(cast.act(), cast.season, cast.home, cast.away, stage=Stage.FRIENDLY)
    Scripted(friendly).start().finish()
    table = html("standings")
    assert table.index("Form: lost, won") < table.index("Form: won, lost")
    for page in (
        table,
        html("fixtures"),
        html("league"),
        client.get(url("match", cast.match)).text,
    ):
        assert ">Human · coach<" in page
    record = card(client.get(url("team", cast.home)).text, "Record")
    assert record.startswith("Played 2 Won 1 Drawn 0 Lost 1 1 touchdown for, 1 against")

    old, stray = make_team(cast.league, "Old Boys"), make_team(cast.league, "Strays")
    change_coach(cast.act(), old, None, "Coach")
    change_coach(cast.act(), stray, None, "Una")
    forfeit(cast.act(), add_fixture(cast.act(), cast.season, old, stray), ("away",), "No show")
    page = client.get(url("coach_of_team", old), follow=True).text
    assert card(page, "Record").startswith("Played 3 Won 2 Drawn 0 Lost 1")
    assert "opponent 2 1 0 1 1–1 Una 1 1 0 0 2–0" in card(page, "Head to head")
    assert "coach 1 0 0 1 0–2" in words(client.get(url("coach_of_team", stray)).text)


def test_only_members_see_a_contact_line(client, cast):
    page, edit = (reverse(name, args=["mud", cast.coach.pk]) for name in ("coach", "edit_contact"))
    client.force_login(cast.coach)
    client.post(edit, {"contact": "Tuesdays, 555 0100"})
    for reader, sees in ((cast.rival, True), (cast.outsider, False)):
        client.force_login(reader)
        assert ("555 0100" in client.get(page).text) == sees
    assert not Cause.objects.filter(words__contains="555")
    assert client.get(reverse("coach", args=["mud", cast.rival.pk])).status_code == 404
    client.force_login(cast.commissioner)
    client.post(edit, {"contact": ""})
    assert "555 0100" not in client.get(page).text


def test_an_award_joins_the_honours_until_it_is_removed(client, cast):
    client.force_login(cast.commissioner)
    player, page = cast.home.players.first(), url("awards", cast.season)
    typed = {"title": "Best Beard", "winner": f"player-{player.pk}"}
    assert f"Best Beard goes to {player}." in client.post(page, typed, follow=True).text
    assert "has already gone to" in client.post(page, typed).text
    for route in ("roll_of_honour", "standings"):
        assert f"Best Beard {player}" in words(html(route))
    award = {"award": cast.season.awards.get().pk}
    for _ in "twice", "over":
        assert client.post(url("remove_award", cast.season), award).url == page
    assert "Best Beard" not in html("roll_of_honour")
