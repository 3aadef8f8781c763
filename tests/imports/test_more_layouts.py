"""Titles, stages, deciders and dates as leagues write them, and teams from other programs."""

import io
from datetime import date
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from league.imports.reading.files import as_one, zipped
from league.imports.reading.other_names import find_position, find_race
from league.rulebooks.rules.book import default_rules
from league.teams.models import Player, Team
from tests.exports.helpers import run
from tests.imports.helpers import SAMPLES, bring, faults, grid_of, notes, read, sample, workbook_of
from tests.imports.test_pages import PAGE, answer
from tests.imports.test_reading_results import MEETINGS, meetings


def only(text, **choices):
    job = read(text, **choices)
    assert faults(job) == []
    return job.rows


@pytest.mark.parametrize("name", ["five-plain.ods", "five-plain.xls"])
def test_other_workbooks_read_as_the_clean_file(name):
    assert meetings(read(sample(name))) == MEETINGS


def test_an_error_in_an_ods_workbook_is_no_empty_cell():
    book = ZipFile(io.BytesIO(sample("five-plain.ods")))
    three = b'office:value-type="float" office:value="3"><text:p>3<'
    error = b'office:value-type="string" office:string-value="" calcext:value-type="error">'
    parts = {
        name: b"".join(map(bytes.strip, book.read(name).splitlines())) for name in book.namelist()
    }
    broken = zipped(
        (n, part.replace(three, error + b"<text:p>#REF!<")) for n, part in parts.items()
    )
    assert "“#REF!” is a spreadsheet's error" in faults(read(broken))[0]


@pytest.mark.parametrize(
    "header",
    [
        "TeamA,TeamB,ScoreA,ScoreB",
        "TEAMA,TEAMB,TDA,TDB",
        "hteam,ateam,h_score,a_score",
        "Home (club),Away (club),Home TD [90 min],Away TD [90 min]",
    ],
)
def test_titles_however_they_are_joined_cased_or_padded(header):
    assert [row[2:5] for row in meetings(read(f"{header}\nOwls,Bats,2,1"))] == [
        ("Owls", "Bats", (2, 1))
    ]


def test_a_word_that_happens_to_end_in_a_sides_letter_is_no_title():
    (meeting,) = only("Home,Away,Score,Cash,Net A,Net H\nA,B,1-1,20,3,4")
    assert (meeting.touchdowns, meeting.casualties) == ((1, 1), None)


def test_a_plain_title_comes_before_one_with_a_remark():
    assert only("Home,Away,Score (half),Score\nA,B,0-1,2-1")[0].touchdowns == (2, 1)


@pytest.mark.parametrize("title", ["Round", "Round/Group", "Round / Stage", "Tournament round"])
def test_short_names_of_stages(title):
    rows = [f"{stage},Owls,Bats,1-0" for stage in ("Group A", "Poule B", "QF", "SF 2", "F")]
    read = only("\n".join([f"{title},Home,Away,Score", *rows]))
    assert [each.stage for each in read] == ["league"] * 2 + ["playoff"] * 3


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("Extra time score,Penalties", "1-1,2-1,", ((2, 1), "")),
        ("Extra time score,Penalties", "0-0,0-0,3-4", ((0, 0), "away")),
        ("OT", "2-2,0-1", ((2, 3), "")),
        ("OT", "2-1,yes", ((2, 1), "")),
        ("Home pens,Away pens", "1-1,5,4", ((1, 1), "home")),
        ("Notes", "1-1 (2-1 aet),", ((2, 1), "")),
        ("Notes", "1-1 aet (1-0),", ((1, 1), "")),
        ("Notes", "1-1 a.e.t. (3-4 on pens),", ((1, 1), "away")),
    ],
)
def test_overtime_and_shoot_outs(columns, cells, expected):
    (meeting,) = only(f"Home,Away,Score,{columns}\nA,B,{cells}")
    assert (meeting.touchdowns, meeting.winner) == expected


@pytest.mark.parametrize(
    ("cells", "choices", "days"),
    [
        ("14 March|Apr 2", {"season": "Spring 2026"}, "2026-03-14 2026-04-02"),
        ("14/03|02/10", {"season": "2025/26"}, "2026-03-14 2025-10-02"),
        ("20.12.|3.1.", {"season": "Cup 2020", "year": "2025"}, "2025-12-20 2026-01-03"),
        ("14 March 2024|29 Feb", {}, "2024-03-14 2024-02-29"),
        ("1773500000|1773500000000", {}, "2026-03-14 2026-03-14"),
    ],
)
def test_dates_with_no_year_and_unix_times_are_read_with_a_note(cells, choices, days):
    text = "Date,Home,Away\n" + "".join(f"{cell},A,B\n" for cell in cells.split("|"))
    job = read(text, **choices)
    assert [each.day for each in job.rows] == [*map(date.fromisoformat, days.split())]
    assert "have no year" in notes(job) or "Unix" in notes(job)


def test_with_no_year_anywhere_it_is_asked_for():
    assert list(read("Date,Home,Away\n14 March,A,B", season="S").found.questions) == ["year"]
    assert "is not a year" in faults(read("Date,Home,Away\n14 March,A,B", year="soon"))[0]


def test_plurals_and_the_names_of_other_programs():
    rules = default_rules()
    plurals = [find_race(name, rules).name for name in ("Skavens", "Dwarves", "Lizardmens")]
    assert plurals == ["Skaven", "Dwarf", "Lizardman"]
    assert find_position("Renegade Human Lineman", rules.race("Chaos Pact")).name == "Marauder"
    for name, meant in (
        ("Runt Punter", "Ogre"),
        ("Ogre Runt Punter", "Ogre"),
        ("Runt", "Snotling"),
    ):
        assert find_position(name, rules.race("Ogre")).name == meant


def test_injuries_by_name_and_journeymen_by_loner(league):
    top = (
        "Team:,Men\nRace:,Human\nPlayer #,Player's name,Position,Skills,Injuries,PC,MN,Total SPP\n"
    )
    rows = [
        "7,Al,Lineman,,Smashed Knee; Broken Ribs; Sore toe,3,,3",
        "8,Bo,Lineman,Smashed Hip,Neck Injury (-AG),0,x,0",
        "9,Cy,Lineman,Loner,Broken Jaw (MNG),0,,0",
    ]
    said = notes(bring(league, top + "\n".join(rows), "roster"))
    figures = ("number", "niggles", "ma", "ag", "missing", "journeyman", "completions", "spp")
    assert list(Player.objects.values_list(*figures)) == [
        (7, 1, 6, 3, 0, 0, 3, 3),
        (8, 0, 5, 2, 1, 0, 0, 0),
        (9, 0, 6, 3, 1, 1, 0, 0),
    ]
    assert [(p.skills, p.improvements) for p in Player.objects.all()[:2]] == [([], 0)] * 2
    assert "“Sore toe” is not an injury" in said and "imported as a journeyman" in said


def test_a_team_from_fumbbl(league):
    hurt = b"<injuryList><injury>Broken Ribs (MNG)</injury>"
    hurt += b"<injury%s>Smashed Hip (-MA)</injury></injuryList>"
    xml = sample("fumbbl-team.xml").replace(b"<injuryList/>", hurt % b"", 1)
    xml = xml.replace(b"<injuryList/>", hurt % b' recovering="true"')
    xml = xml.replace(b"<completions>", b"<passing>40</passing><completions>")
    assert faults(bring(league, xml, "roster", race="Human")) == []
    assert (
        faults(
            bring(
                league,
                sample("fumbbl-team.json").replace(b"Fen Rovers", b""),
                "roster",
                name="Copy",
            )
        )
        == []
    )
    figures = ("race", "rerolls", "fan_factor", "treasury", "apothecary")
    assert set(Team.objects.values_list(*figures)) == {("Human", 2, 3, 20_000, n) for n in (0, 1)}
    reed, sedge = Team.objects.get(name="Fen Rovers").players.all()
    assert (reed.spp, reed.completions, reed.ma, reed.missing, sedge.missing) == (6, 3, 5, 0, 1)
    for reed in Player.objects.filter(name="Reed"):
        assert (reed.position, set(reed.skills)) == ("Thrower", {"Pass", "Sure Hands", "Block"})


def test_several_team_sheets_come_in_together_or_not_at_all(client, cast):
    client.force_login(cast.commissioner)
    gitz = [["Race:", "Orc"], ["Name", "Position"], ["Ug", "Wizard"]]
    book = workbook_of(Wardens=grid_of("team-sheet.csv"), Gitz=gitz, Notes=[["hello"]])
    assert faults(bring(cast.league, book, "roster"))[0].startswith("Row 3 of Gitz: “Wizard”")
    twice = as_one([("a.xml", sample("obblm.xml"))] * 2)
    assert "a name of its own" in faults(bring(cast.league, twice, "roster"))[0]
    unreadable = as_one([("a.xml", sample("obblm.xml")), ("b.pdf", b"%PDF")])
    assert faults(bring(cast.league, unreadable, "roster"))[0].startswith("b.pdf: This is a PDF")
    assert Team.objects.count() == 2

    files = {"Gitz.csv": b"Race:,Orc\nName,Position\nUg,Blitzer", "b": sample("fumbbl-team.json")}
    sent = client.post(PAGE, {"file": [SimpleUploadedFile(*each) for each in files.items()]})
    assert "The file is saved" in answer(client, sent.url, "save").text
    run("import_roster", SAMPLES / "team-sheet.csv", SAMPLES / "obblm.xml", "--league", "mud")
    new = Team.objects.order_by("pk").values_list("name", flat=True)[2:]
    assert list(new) == ["Gitz", "Fen Rovers", "Fen Wardens", "Gröbi's Gitz"]
