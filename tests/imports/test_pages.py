from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from league.core.models import Membership, Role, User
from league.imports.importing import read_file
from league.imports.models import UPLOADS_KEPT, Upload
from league.imports.reading.findings import Choices
from league.teams.models import Team
from matches.models import Match
from tests.builders import make_team
from tests.imports.helpers import sample
from tests.live.pages import Page

PAGE = "/leagues/mud/import/"


@pytest.fixture
def client(client, cast):
    client.force_login(cast.commissioner)
    return client


def send(client, data):
    return client.post(PAGE, {"file": SimpleUploadedFile("file.csv", data)})


def answer(client, path, button, **changes):
    """Post the form as the page shows it, with these fields changed."""
    (form,) = Page(client.get(path).text).forms
    shown = {name: value for name, value in form.untouched() if name != "key"}
    values = {each.get("name"): each.get("value", "") for each in form.buttons}
    return client.post(path, {**shown, **changes, button: values.get(button, "")}, follow=True)


def test_nothing_is_saved_until_it_has_been_shown_and_then_once(client, cast):
    path = send(client, b"date,home,away,score\n01/02/2024,Mud Larks,Ravens,2-1").url
    page = client.get(path)
    assert "can be 1 February 2024 or 2 January 2024" in page.text
    assert 'name="save"' not in page.text
    (name,) = page.context["form"].matches()
    page = answer(
        client, path, "save", dates="day-first", season="Spring", **{name.name: "Mudlarks"}
    )
    assert "1 fixture given a result" in page.text
    assert Match.objects.get().status == "scheduled"

    assert "The file is saved" in answer(client, path, "save").text
    assert "The file is saved" in client.post(path, {"save": ""}, follow=True).text
    assert Match.objects.values_list("pk", "home_td").get() == (cast.match.pk, 2)
    assert (Team.objects.count(), bytes(Upload.objects.get().content)) == (2, b"")


def test_a_save_that_meets_a_problem_keeps_none_of_the_file(client):
    path = send(client, b"season,home,away,score\nSpring,A,B,2-1\nSpring,C,D,lots").url
    assert "Nothing was saved" in answer(client, path, "save").text
    assert (Team.objects.count(), Match.objects.count()) == (2, 1)


def test_columns_can_be_changed(client):
    path = send(client, b"home,away,FT,HT\nA,B,2-1,0-1").url
    answer(client, path, "preview", season="Spring", column_C="ignore", column_D="score")
    answer(client, path, "save")
    assert Match.objects.values_list("home_td", "away_td").latest("pk") == (0, 1)


def test_numbers_that_are_no_score_can_be_confirmed_as_such(client):
    path = send(client, b"home,away,table\nA,B,4").url
    assert "The score may be here" in client.get(path).text
    page = answer(client, path, "preview", season="Spring", columns_are_right="on")
    assert "1 new fixture" in page.text


@pytest.mark.parametrize(
    ("name", "said"), [("team-sheet.csv", "team value 1,020,000"), ("teams.csv", "change 2 teams")]
)
def test_the_kind_of_file_is_recognised(client, name, said):
    path = send(client, sample(name)).url
    assert said in client.get(path).text
    assert Team.objects.count() == 2
    assert said in answer(client, path, "save").text
    assert Team.objects.count() == 3


@pytest.mark.parametrize(
    "changes",
    [{"season": "x" * 10_000}, {"season": "a\x00"}, {"column_A": "x"}, {"kind": ""}, {"date": "1"}],
)
def test_odd_answers_are_refused(client, changes):
    path = send(client, sample("five-plain.csv")).url
    assert answer(client, path, "save", **changes).status_code == 422
    assert Match.objects.count() == 1


def test_a_file_that_cannot_be_read_says_so(client):
    assert "This is a PDF" in client.get(send(client, b"%PDF-1.7").url).text
    assert send(client, b"").status_code == 422
    assert "larger than 10 MB" in send(client, b"a" * 10_000_001).text


def test_names_stay_text(client):
    page = client.get(send(client, b"home,away,score\n<script>x</script>,B,1-0").url)
    assert "&lt;script&gt;" in page.text
    assert "<script>x" not in page.text


def test_only_the_commissioner_who_sent_a_file_reaches_it(client, cast):
    path = send(client, sample("team-sheet.csv")).url
    Membership.objects.filter(user=cast.rival).update(role=Role.COMMISSIONER)
    for person, status in ((cast.coach, 403), (cast.outsider, 403), (cast.rival, 404)):
        client.force_login(person)
        assert client.post(path, {"save": "", "kind": "roster"}).status_code == status
    client.force_login(cast.coach)
    assert send(client, b"a").status_code == 403
    assert (Team.objects.count(), Upload.objects.count()) == (2, 1)


def test_a_demo_account_cannot_upload(client, cast):
    User.objects.filter(pk=cast.commissioner.pk).update(demo_league=cast.league)
    assert "A demo account cannot send files" in client.get("/leagues/mud/import/").text
    assert send(client, sample("five-plain.csv")).status_code == 403
    assert not Upload.objects.exists()


def test_old_files_make_way(client):
    paths = [send(client, b"a").url for _ in range(UPLOADS_KEPT + 1)]
    assert Upload.objects.count() == UPLOADS_KEPT
    Upload.objects.update(sent_at=timezone.now() - timedelta(days=2))
    assert client.get(paths[-1]).status_code == 404
    send(client, b"a")
    assert Upload.objects.count() == 1


def test_a_file_that_cannot_be_opened_leads_to_sending_another(client):
    path = send(client, b"%PDF-1.7").url
    page = answer(client, path, "preview")
    assert "This is a PDF" in page.text
    assert f'class="button primary" href="{PAGE}"' in page.text
    assert "<details open" not in page.text


def test_only_a_problem_with_the_columns_leads_to_them(client):
    assert 'href="#columns"' in client.get(send(client, b"home,away,table\nA,B,4").url).text
    assert 'href="#columns"' not in client.get(send(client, b"home,away,score\nA,B,z").url).text


def test_a_reload_does_not_read_the_file_again_until_the_league_changes(client, cast):
    path = send(client, b"season,home,away,score\nSpring,A,B,2-1").url
    assert "2 new teams" in client.get(path).text
    make_team(cast.league, "A")
    assert "2 new teams" not in client.get(path).text


def test_a_long_file_comes_in_whole(client):
    rows = (f"Old,{n},A,B,{'1-0' * (n % 2)}" for n in range(1, 602))
    path = send(client, "\n".join(["season,round,home,away,score", *rows]).encode()).url
    answer(client, path, "save")
    saved = Match.objects.filter(season__name="Old").order_by("round")
    assert list(saved.values_list("round", "events__number")) == [
        (n, n % 2 or None) for n in range(1, 602)
    ]


def test_the_browser_refuses_more_than_5000_rows_before_it_reads_any(client, cast):
    rows = ["season,home,away,score", *["Old,A,B,1-0"] * 5000]
    assert len(read_file("\n".join(rows).encode(), "", Choices(), in_browser=True).rows) == 5000
    too_long = "\n".join([*rows, "Old,A,B,not a score"]).encode()
    page = client.get(send(client, too_long).url).text
    assert "more than 5,000 rows" in page
    assert "not a score" not in page and 'name="save"' not in page
