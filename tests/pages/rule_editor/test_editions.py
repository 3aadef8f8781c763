"""Choosing an edition, editing in it, and taking what the shipped rules have gained."""

from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from league.core.models import League
from league.core.rules.refusal import Refusal
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_rules, current_version, work_in_hand
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.files import read_file, write_file
from tests.builders import act_in, make_league, make_team, make_user
from tests.pages.rule_editor.test_editor import Forms, at
from tests.rulebooks.edits import edited

THIRD = default_rules("bb2025")
RELEASED = Path(__file__).parents[2] / "kept" / "1.0.0" / "rulebook.json"


@pytest.fixture
def send(client):
    def send(address, **typed):
        return client.post(address, Forms(client.get(address).text).forms[0] | typed, follow=True)

    return send


def led(client, edition):
    commissioner = make_user("commissioner")
    client.force_login(commissioner)
    return make_league(founder=commissioner, edition=edition)


def test_the_edition_is_chosen_at_the_founding_and_fixed_by_the_first_team(db, client, send):
    owner = make_user("owner")
    type(owner).objects.update(is_owner=True)
    client.force_login(owner)
    details = {"name": "Mud", "public": "True", "time_zone": "UTC"}
    client.post(reverse("found_league"), details | {"edition": "bb2025"})
    league, choose = League.objects.get(), reverse("choose_edition", args=["mud"])
    assert current_rules(league) == THIRD
    assert client.post(reverse("found_league"), details | {"edition": "crp"}).status_code == 422

    send(at("prices"), dome=5)
    assert "Mud plays the Competition Rules Pack" in send(choose, edition="crp").text
    assert work_in_hand(league)[:3] == (default_rules(), None, 2)
    assert "Removed" not in client.get(reverse("rule_changes", args=["mud", 2])).text
    assert "is for the Third Season" in send(reverse("restart_rules", args=["mud", 1])).text
    make_team(league, "Mudlarks", players=0)
    assert "its edition is fixed" in send(choose, edition="bb2025").text
    with pytest.raises(Refusal, match="is for the Third Season"):
        publish_rules(act_in(league), THIRD, "By the back door")
    assert current_version(league) == (2, default_rules())


def test_a_file_of_the_other_edition_says_so(db, client, send):
    league = led(client, "bb2025")
    file = SimpleUploadedFile("old.json", write_file(default_rules(), "Old", 1))
    page = send(reverse("load_rules", args=["mud"]), file=file)
    assert "is for the Competition Rules Pack, and this league plays the Third Season" in page.text
    assert work_in_hand(league).draft is None


def test_its_own_pages_save_untouched_and_take_changes(db, client, send):
    league = led(client, "bb2025")
    norse = ("races", [race.name for race in THIRD.races].index("Norse"))
    entries = [norse, (*norse, "positions", 1), ("stars", 10), ("inducements", 6), ("prayers", 5)]
    entries += [("team_rules", 5), ("chaos", "rows", 11), ("career",), ("mistakes",), ("limits",)]
    entries += [("casualties", 3), ("lasting_injuries", 2), ("redraft",)]
    for path in entries:
        assert "Saved to the draft" in send(at(*path)).text, path
        assert work_in_hand(league).rules == THIRD, path
    assert client.get(at("expenses")).status_code == 404
    assert send(at("stars", 0), ag=7).status_code == 422
    send(at("stars", 0), banned="on", pa=6, keywords="Squirrel,  Pest")
    send(at("skills", 0), reminder="Stays up.")
    send(reverse("publish_rules", args=["mud"]), reason="Nuts")
    rules = edited(("stars", 0), THIRD, banned=True, pa=6, keywords=("Squirrel", "Pest"))
    assert current_rules(league) == edited(("skills", 0), rules, reminder="Stays up.")
    page = client.get(reverse("base_game", args=["mud", 2])).text
    assert "Banned. 80,000. MA 7, ST 1, AG 2+, PA 6+, AV 6+." in page and "Stays up." in page


def test_an_older_league_is_offered_the_stars_and_keeps_its_own_changes(db, client, send):
    league = led(client, "crp")
    publish_rules(act_in(league), read_file(RELEASED.read_bytes()), "As released")
    page = client.get(reverse("base_game", args=["mud", 2]))
    assert "the star players, reminders of what skills do, climates" in page.text
    assert not any(own for held in page.context["skills"].values() for *_, own in held)
    send(at("prices"), dome=5)
    for _ in range(2):
        page = client.post(reverse("add_to_rules", args=["mud"]), follow=True)
    assert "Add them to the draft" not in page.text and not page.context["problems"]
    draft = work_in_hand(league).rules
    assert (draft.stars, draft.skills) == (default_rules().stars, default_rules().skills)
    assert (draft.prices.dome, current_rules(league).stars) == (5, ())
