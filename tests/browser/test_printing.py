"""Real PDFs from Chromium, with their pages counted, on a device that has only one typeface."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from django.urls import reverse

from league.core.ledger import post
from league.rulebooks.actions import publish_rules
from league.teams.actions.adjusting import adjust_player
from league.teams.models import SKILL
from matches.rules.log import steps
from matches.rules.sides import BySide
from tests.builders import make_cast, make_team
from tests.playing import Scripted
from tests.rulebooks.edits import RIOT, edited

VETERAN = ("Block", "Guard", "Mighty Blow", "Piling On", "Stand Firm", "Break Tackle")
# As narrow as A4 and 14 mm shorter than Letter: the room that is kept for fonts not tested here.
CRAMPED = {"width": "210mm", "height": "265mm"}


def files_of(family):
    if not shutil.which("fc-list"):
        return []
    command = ["fc-list", "--format", "%{file}\n", f"{family}:width=normal"]
    return subprocess.check_output(command, text=True).splitlines()


@pytest.fixture(
    params=[
        "DejaVu Sans",
        pytest.param("Noto Sans", marks=pytest.mark.slow),
        pytest.param("Liberation Sans", marks=pytest.mark.slow),
    ]
)
def only_font(request, tmp_path):
    if not (files := files_of(request.param)):
        why = f"this test needs fontconfig and the font {request.param}"
        pytest.fail(why) if os.environ.get("CI") else pytest.skip(why)
    (fonts := tmp_path / "fonts").mkdir()
    for number, file in enumerate(map(Path, files)):
        (fonts / f"{number}{file.suffix}").symlink_to(file)
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{fonts}</dir><cachedir>{tmp_path / 'cache'}</cachedir></fontconfig>"
    )
    return request.param


@pytest.fixture
def launching(only_font, tmp_path):
    return {"env": os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}}


@pytest.fixture
def assert_prints_on(only_font, tmp_path):
    def check(page, sides):
        papers = {"A4": {"format": "A4"}, "Letter": {"format": "Letter"}, "cramped": CRAMPED}
        for name, paper in papers.items():
            pdf = page.pdf(path=tmp_path / f"{name}.pdf", **paper)
            embedded = set(re.findall(rb"/FontName\s*/[A-Z]{6}\+([A-Za-z]+)", pdf))
            assert embedded == {only_font.replace(" ", "").encode()}
            assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == sides, name

    return check


def test_the_rules_print_on_two_pages(open_page, cast, assert_prints_on):
    page = open_page()
    page.goto(reverse("rules", args=["mud"]))
    assert_prints_on(page, 2)
    publish_rules(cast.act(), edited(RIOT, wording="The stands come down. " * 18), "Wordy")
    page.reload()
    assert_prints_on(page, 2)


def test_a_match_sheet_of_sixteen_veterans_a_side_prints_on_two_sides(open_page, assert_prints_on):
    # The open air adds the weather table, and these levels have the wordiest rows ahead.
    ground = {"dry": 13, "wet": 12, "icy": 13, "cut": 13}
    team = {"players": 16, "treasury": 200_000}
    cast = make_cast(team | {"race": "Khemri", "ground": ground}, team | {"race": "Slann"})
    cause = cast.act().cause("adjustment", "Long careers")
    for player in (*cast.home.players.all(), *cast.away.players.all()):
        player.name = f"Bartholomew Grimsditch-Ironfoot {player.number}"
        player.save()
        for skill in VETERAN:
            post(cause, player, SKILL + skill, 1, "set")
    page = open_page()
    page.goto(reverse("match_sheet", args=["mud", cast.match.pk]))
    assert page.get_by_text("Grimsditch-Ironfoot").count() == 32
    assert_prints_on(page, 2)
    publish_rules(cast.act(), edited(("options",), stack_pitch_rows=True), "Harsher")
    page.reload()
    assert_prints_on(page, 2)
    orders = BySide(*[steps.Order(200_000, {"Bribe": 1, "Extra Team Training": 1})] * 2)
    match = Scripted(cast.match)
    match.step(steps.Start("home", orders), weather=9, level=3, gate_home=12, gate_away=2)
    for serial in range(1, 5):
        match.step(steps.Injury("away", serial, by=serial, roll=58))
    page.reload()
    assert page.get_by_text("Smashed Collar Bone").count() == 4
    assert_prints_on(page, 2)


@pytest.mark.parametrize("players", [16, 22])
def test_a_full_roster_of_legends_prints_on_one_page(open_page, assert_prints_on, players):
    cast = make_cast()
    team = make_team(cast.league, "The Very Long Named Wanderers", players=players)
    skills = ["Always Hungry", "Loner", "Mighty Blow", "Really Stupid", "Throw Team-Mate"]
    skills += ["Block", "Break Tackle", "Multiple Block", "Piling On", "Stand Firm", "Juggernaut"]
    for player in team.players.all():
        adjust_player(cast.act(), player, {"niggles": 2, "spp": 180}, "A legend", skills)
    page = open_page()
    page.goto(f"/leagues/mud/teams/{team.pk}/print/")
    assert_prints_on(page, 1)
