"""An import is taken back whole, and a season's name that looks like a slip brings a warning."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from league.backups.archives import write_archive
from league.core.rules.refusal import Refusal
from league.imports.models import ImportRecord, Upload
from league.imports.records import take_back_import
from league.teams.models import Team
from matches.actions.results.corrections import void
from matches.actions.season.fixtures import add_fixture, call_off_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.models import Match, Season
from tests.builders import make_team
from tests.imports.helpers import bring, faults, sample
from tests.imports.test_pages import answer, send
from tests.live.pages import Page
from tests.matches.results.helpers import fresh, tables
from tests.matches.results.helpers import send as send_report
from tests.matches.season.helpers import give_result

HEAD = "Home,Away,Home TD,Away TD\n"
ONE = HEAD + "Mudlarks,Ravens,2,1\n"


def brought(cast, *args, **choices):
    assert faults(bring(cast.league, *args, **choices)) == []
    return ImportRecord.objects.latest("pk")


def picture(league):
    seasons = list(
        Season.objects.values_list("name", "entries__team__name").order_by("pk", "entries")
    )
    # A pitch's history and the list of players keep what no longer stands.
    shown = {name: rows for name, rows in tables(league).items() if "history" not in name}
    return shown, seasons


@pytest.mark.parametrize(
    ("data", "kind", "choices"),
    [
        (sample("five-plain.csv"), "results", {"season": "Spring1", "when": "current"}),
        (sample("five-plain.csv"), "results", {}),
        (ONE + "Ravens,Gulls,,\n", "results", {}),
        (sample("team-sheet.csv"), "roster", {}),
        (
            "Team,Treasury,Ground,Roof,Cut\nRavens,70000,The Nest,dome,9\nGulls,5000,,,\n",
            "openings",
            {},
        ),
        ("Team,Retired,Treasury\nRavens,yes,0\n", "openings", {}),
    ],
    ids=["a new season", "more results", "a fixture filled", "a team", "openings", "a retirement"],
)
def test_the_league_is_as_it_was_and_the_file_can_come_again(cast, data, kind, choices):
    before = picture(cast.league)
    record = brought(cast, data, kind, **choices)
    assert picture(cast.league) != before
    assert take_back_import(cast.act(), record, "The wrong file") == []
    assert picture(cast.league) == before
    with pytest.raises(Refusal, match="already been taken back"):
        take_back_import(cast.act(), record, "Again")
    write_archive(BytesIO(), cast.league, cast.act().at)
    assert brought(cast, data, kind, **choices) != record


def test_a_fixture_that_was_called_off_is_called_off_again(cast):
    call_off_fixture(cast.act(), cast.match, "Snow")
    take_back_import(cast.act(), brought(cast, ONE), "The wrong file")
    assert fresh(cast.match).status == "cancelled"


def test_a_bracket_is_unwound_with_its_prize(cast):
    gulls = make_team(cast.league, "Gulls", players=0)
    add_fixture(cast.act(), cast.season, gulls, cast.home)
    draw_playoffs(cast.act(), cast.season, [gulls, cast.home, cast.away], prizes=[50_000])
    before = picture(cast.league)
    rows = (
        "Stage,Home,Away,Home TD,Away TD\nPlay-off,Mudlarks,Ravens,2,1\nPlay-off,Gulls,Mudlarks,1,0"
    )
    record = brought(cast, rows)
    assert fresh(gulls).treasury == 50_000
    take_back_import(cast.act(), record, "The wrong file")
    assert picture(cast.league) == before


def test_what_has_been_played_since_stops_it_and_what_is_in_use_stays(cast):
    record = brought(cast, HEAD + "Ravens,Mudlarks,,\nGulls,Terns,1,0\n", season="Summer")
    gulls = Team.objects.get(name="Gulls")
    add_fixture(cast.act(), cast.season, gulls, cast.home)
    send_report(cast, 1, 0, match=Match.objects.get(season__name="Summer", home=cast.away))
    with pytest.raises(Refusal, match="Ravens v Mudlarks has been played or changed since"):
        take_back_import(cast.act(), record, "The wrong file")
    void(cast.act(), Match.objects.get(season__name="Summer", home=cast.away), "A test")
    assert take_back_import(cast.act(), record, "The wrong file") == ["Gulls"]
    assert sorted(Team.objects.values_list("name", flat=True)) == ["Gulls", "Mudlarks", "Ravens"]


def test_the_page_offers_the_seasons_warns_of_a_slip_and_takes_the_file_back(client, cast):
    client.force_login(cast.commissioner)
    path = send(client, ONE.encode()).url
    assert "Spring" in Page(client.get(path).text).forms[0].offered("held_season")
    assert "“Sprng” looks like Spring" in answer(client, path, "preview", season="Sprng").text
    assert "looks like" not in answer(client, path, "preview", held_season="Spring").text
    answer(client, path, "save")
    assert fresh(cast.match).home_td == 2
    assert "Nothing more was saved" in client.post(path, {"season": "Autumn"}, follow=True).text
    back = reverse("take_back_import", args=["mud", ImportRecord.objects.get().pk])
    assert back in client.get(reverse("import", args=["mud"])).text
    assert "file.csv is taken back" in client.post(back, {"reason": "A slip"}, follow=True).text
    assert fresh(cast.match).status == "scheduled"


def test_a_file_is_saved_only_if_it_still_does_what_was_shown(client, cast):
    client.force_login(cast.commissioner)
    path = send(client, ONE.encode()).url

    def save_button():
        form = Page(client.get(path).text).forms[0]
        return dict(form.press(form.buttons[-1])[1])

    answer(client, path, "preview", held_season="Spring")
    shown = save_button()
    give_result(cast.match, 2, 1)
    assert "the league has changed" in client.post(path, shown, follow=True).text
    assert "The file is saved" in client.post(path, save_button(), follow=True).text


def test_one_key_brings_the_same_file_once_and_another_file_too(client, cast):
    client.force_login(cast.commissioner)
    for data in (ONE, ONE, HEAD):
        file = SimpleUploadedFile("file.csv", data.encode())
        client.post(reverse("import", args=["mud"]), {"file": file, "key": "k"})
    assert [bytes(each.content).decode() for each in Upload.objects.order_by("pk")] == [ONE, HEAD]
