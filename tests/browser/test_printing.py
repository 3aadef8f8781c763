"""Real PDFs from Chromium, with their pages counted."""

import re

from django.urls import reverse

from league.core.ledger import post
from league.rulebooks.actions import publish_rules
from league.teams.models import SKILL
from tests.builders import make_cast
from tests.rulebooks.edits import RIOT, edited

VETERAN = ("Block", "Guard", "Mighty Blow", "Piling On", "Stand Firm", "Break Tackle")


def pages_on_a4_and_letter(page, folder):
    pdfs = [page.pdf(format=paper, path=folder / f"{paper}.pdf") for paper in ("A4", "Letter")]
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def test_the_rules_print_on_two_pages(open_page, cast, tmp_path):
    page = open_page()
    page.goto(reverse("rules", args=["mud"]))
    assert pages_on_a4_and_letter(page, tmp_path) == [2, 2]
    publish_rules(cast.act(), edited(RIOT, wording="The stands come down. " * 18), "Wordy")
    page.reload()
    assert pages_on_a4_and_letter(page, tmp_path) == [2, 2]


def test_a_match_sheet_of_sixteen_veterans_a_side_prints_on_two_sides(open_page, tmp_path):
    # The open air adds the weather table, and these levels have the wordiest rows ahead.
    ground = {"dry": 13, "wet": 12, "icy": 13, "cut": 13}
    cast = make_cast(
        {"players": 16, "race": "Khemri", "ground": ground}, {"players": 16, "race": "Slann"}
    )
    cause = cast.act().cause("adjustment", "Long careers")
    for player in (*cast.home.players.all(), *cast.away.players.all()):
        player.name = f"Bartholomew Grimsditch-Ironfoot {player.number}"
        player.save()
        for skill in VETERAN:
            post(cause, player, SKILL + skill, 1, "set")
    page = open_page()
    page.goto(reverse("match_sheet", args=["mud", cast.match.pk]))
    assert page.get_by_text("Grimsditch-Ironfoot").count() == 32
    assert pages_on_a4_and_letter(page, tmp_path) == [2, 2]
    publish_rules(cast.act(), edited(("options",), stack_pitch_rows=True), "Harsher")
    page.reload()
    assert pages_on_a4_and_letter(page, tmp_path) == [2, 2]
