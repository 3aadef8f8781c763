"""A file as people save it reads as the clean one does, or says why not."""

import csv
import io
import unicodedata
import zipfile
from datetime import date, datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.imports.reading import files, sheets
from league.imports.reading.encodings import decode
from league.imports.reading.findings import Findings
from tests.imports.helpers import csv_of, faults, grid_of, notes, read, sample, workbook_of

GRID = grid_of("five-plain.csv")
PLAIN = csv_of(GRID)
MEETINGS = [
    (1, date(2026, 3, 14), "Mudlarks", "Höllenhunde", (2, 1), (0, 3)),
    (1, date(2026, 3, 14), "Rust, Dust & Bone", "Les Écorchés", (0, 0), (2, 2)),
    (2, date(2026, 4, 2), "Höllenhunde", "Rust, Dust & Bone", (3, 0), (1, 0)),
    (2, date(2026, 4, 2), "Les Écorchés", "Mudlarks", (1, 2), (4, 1)),
    (3, date(2026, 4, 25), "Mudlarks", "Rust, Dust & Bone", None, None),
]


def meetings(job):
    assert faults(job) == []
    return [(m.round, m.day, m.home, m.away, m.touchdowns, m.casualties) for m in job.rows]


def dated(spell):
    return csv_of([GRID[0], *([r[0], spell(date.fromisoformat(r[1])), *r[2:]] for r in GRID[1:])])


def typed(cell):
    is_date = cell.startswith("2026")
    return datetime.fromisoformat(cell) if is_date else int(cell) if cell.isdigit() else cell


RESAVED = {
    **{
        encoding: PLAIN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman", "cp850")
    },
    **{f"separator {mark!r}": csv_of(GRID, delimiter=mark) for mark in ";\t|"},
    "sep line": "sep=;\n" + csv_of(GRID, delimiter=";"),
    "old Mac lines": csv_of(GRID, lineterminator="\r"),
    "all quoted": csv_of(GRID, quoting=csv.QUOTE_ALL),
    "stray spaces": csv_of([[f" {cell}\xa0" for cell in row] for row in GRID]),
    "capitals in the header": csv_of([[cell.upper() for cell in GRID[0]], *GRID[1:]]),
    "title": "Final standings, spring 2026\n\n" + PLAIN,
    "empty rows": csv_of([row for each in GRID for row in (each, [], [""] * 8)]),
    "headings": csv_of([*GRID[:3], ["Round 2"], GRID[0], *GRID[3:], ["Total", "", "", "", 6, 3]]),
    "entities": PLAIN.replace("&", "&amp;").replace("ö", "&ouml;").replace("É", "&#201;"),
    "markup": PLAIN.replace("Mudlarks", "<b>Mudlarks</b>"),
    "split accents": unicodedata.normalize("NFD", PLAIN),
    "extra column": csv_of([[*row, "pitch" if row is GRID[0] else "7"] for row in GRID]),
    "reversed": csv_of([row[::-1] for row in GRID]),
    "decimals": csv_of([[f"{c}.0" if c.isdigit() else c for c in row] for row in GRID]),
    "workbook": workbook_of(Notes=[["hello"]], Results=[list(map(typed, row)) for row in GRID]),
    **{
        f"dates {form}": dated(lambda day, form=form: day.strftime(form))
        for form in (
            "%d/%m/%Y",
            "%m/%d/%y",
            "%d.%m.%Y",
            "%Y/%m/%d",
            "%Y%m%d",
            "%a %d %b %Y",
            "%B %d, %Y 7:30 PM",
            "%Y-%m-%dT19:30:00+01:00",
        )
    },
    "French months": dated(lambda day: f"{day.day} {'mars' if day.month == 3 else 'avr.'} 2026"),
    "serial dates": dated(lambda day: (day - date(1899, 12, 30)).days),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_resaved_file_reads_as_the_clean_one(way):
    assert meetings(read(RESAVED[way])) == MEETINGS


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łódź Żubry", "cp1250"), ("Гномы Урала", "cp1251"), ("L’Été", "cp1252")]
)
def test_a_legacy_encoding_is_found_and_named(name, encoding):
    job = read(f"home;away;score\n{name};Rats;1-0".encode(encoding))
    assert job.rows[0].home == name
    assert "not UTF-8" in notes(job)


def test_a_chosen_encoding_settles_a_name_that_is_too_short_to_guess_from():
    job = read("home;away;score\nOrcs à gogo;Rats;1-0".encode("cp1252"), encoding="cp1252")
    assert job.rows[0].home == "Orcs à gogo"
    assert "not UTF-8" not in notes(job)


def test_the_note_shows_the_names_that_a_file_in_two_encodings_spoils():
    job = read(PLAIN[:150].encode() + PLAIN[150:].encode("cp1252"))
    assert "“HÃ¶llenhunde”" in notes(job)
    assert "“Höllenhunde”" in notes(job)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_late_in_a_long_file_is_read(encoding):
    rows = f"Rats;Bats;1-0;{'x' * 1000}\n" * 300
    job = read(f"home;away;score;notes\n{rows}Höllenhunde;Rats;1-0;".encode(encoding))
    assert job.rows[-1].home == "Höllenhunde"


@pytest.mark.parametrize("saved_as", ["iso8859-2", "utf-8"])
def test_xml_is_read_as_it_declares_unless_it_was_saved_again_as_utf8(saved_as):
    xml = '<?xml version="1.0" encoding="ISO-8859-2"?><team>Łódź</team>'
    assert decode(xml.encode(saved_as), "", Findings()) == xml


def test_bytes_that_are_no_text_are_refused():
    (fault,) = faults(read(bytes(range(256))))
    assert "does not look like text" in fault


@pytest.mark.parametrize(
    "text",
    [
        "Team 1,Team 2,FT,HT\nA,B,2-1,0-1",
        "teamName1,td1,teamName2,td2\nA,2,B,1",
        "Team A,Team B,Score A,Score B\nA,B,2,1",
        "Home Team,TD H,TD A,Away Team\nA,2,1,B",
        "Team,TD,Team,TD\nA,2,B,1",
        "Away,TD,TD,Home\nB,1,2,A",
        "Home,Score,,,Away\nA,2,-,1,B",
        "Home,Away,Result,Score\nA,B,W,2–1",
        "Heimmannschaft;Gastmannschaft;Ergebnis\nA;B;2 : 1",
        "Nom équipe 1;TD;Sorties;Nom équipe 2;TD;Sorties\nA;2;0;B;1;0",
        "Equipo 1,Equipo 2,Marcador,Bajas\nA,B,2-1,0-0",
        "Match,Score\nA - B,2-1 (aet)",
        "coach1,coach2,td1,td2\nA,B,2,1",
        "A vs B,2-1",
        "A,B,2,1",
        "A,2,B,1",
        "A,2:1,B",
        "| Home | Away | Score |\n| --- | --- | --- |\n| A | B | 2-1 |",
    ],
)
def test_columns_are_found_by_title_or_content(text):
    assert [row[2:5] for row in meetings(read(text))] == [("A", "B", (2, 1))]


def test_a_first_row_of_teams_called_team_1_and_team_2_is_no_header():
    job = read("Team 1,,,Team 2\nTeam 2,2,0,Team 1")
    assert [row[2:5] for row in meetings(job)] == [
        ("Team 1", "Team 2", None),
        ("Team 2", "Team 1", (2, 0)),
    ]


def test_columns_that_could_be_the_score_stop_the_import_until_they_are_named():
    text = "A,B,2,1,4,3"
    assert faults(read(text))[0].startswith("Columns C, D, E and F: The score may be here")
    chosen = read(text, columns={"C": "home_cas", "D": "away_cas"})
    assert meetings(chosen)[0][4:] == ((4, 3), (2, 1))


def test_sub_headings_give_rounds_stages_and_dates():
    lines = ["Exported 6 April 2022", "A,1,0,B", "2. Spieltag", "Sat 14 March 2026", "A,1,0,B"]
    job = read("\n".join([*lines, "Friendlies", "A,1,0,B", "Halbfinale", "A,1,0,B"]))
    assert [(m.round, m.stage, m.day) for m in job.rows] == [
        (None, "league", None),
        (2, "league", date(2026, 3, 14)),
        (None, "friendly", None),
        (None, "playoff", None),
    ]


def test_every_row_that_is_left_out_is_named():
    job = read("Our league\nhome,away,score\nA,B,1-0\nC,BYE,\nD,,\nsee you next week")
    assert [note.split(":")[0] for note in job.found.notes] == ["Row 1", "Row 4", "Row 5", "Row 6"]


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("score,conceded", "2-0,B", ((2, 0), "away", "")),
        ("score,conceded", "0-2,yes", ((0, 2), "home", "")),
        ("score,conceded", ",home", ((0, 1), "home", "")),
        ("score,conceded", "0-0,both", ((0, 0), "both", "")),
        ("score", "2-0 (forfeit)", ((2, 0), "away", "")),
        ("score", "1-1 (3-4 pens)", ((1, 1), "", "away")),
        ("score,winner", "1-1,A", ((1, 1), "", "home")),
        ("score,winner", "1-1,Gast", ((1, 1), "", "away")),
        ("score,status", "0-0,scheduled", (None, "", "")),
    ],
)
def test_how_a_match_ended(columns, cells, expected):
    (meeting,) = read(f"home,away,{columns}\nA,B,{cells}").rows
    assert (meeting.touchdowns, meeting.conceded, meeting.winner) == expected


def test_day_and_month_are_never_guessed():
    text = "date,home,away,score\n01/02/2026,A,B,1-0"
    assert faults(read(text)) == [
        "Row 2, cell A2: The date “01/02/2026” can be 1 February 2026 or 2 January 2026."
    ]
    assert read(text, dates="day-first").rows[0].day == date(2026, 2, 1)
    assert read(text, dates="month-first").rows[0].day == date(2026, 1, 2)
    mixed = read(f"{text}\n13/02/2026,A,B,1-0\n02/14/2026,A,B,1-0")
    assert faults(mixed) == [
        "Row 4, cell A4: “02/14/2026” cannot be read with the day first. "
        "The date “13/02/2026” shows that order."
    ]


@pytest.mark.parametrize("cell", [date(2026, 1, 2), "02-Jan", "2. Jan", 46024])
def test_a_score_that_became_a_date_is_asked_about(cell):
    data = workbook_of(One=[["Home", "Away", "Score"], ["A", "B", cell]])
    (question,) = faults(read(data))
    assert question.startswith("Row 2, cell C2: A spreadsheet has turned a score into the date")
    assert read(data, scores="day-first").rows[0].touchdowns == (2, 1)
    assert read(data, scores="month-first").rows[0].touchdowns == (1, 2)


@pytest.mark.parametrize(
    ("cell", "score"), [(time(2, 1), (2, 1)), ("Mar-00", (3, 0)), (date(2026, 2, 2), (2, 2))]
)
def test_a_turned_score_with_one_reading_is_taken_and_named(cell, score):
    job = read(workbook_of(One=[["Home", "Away", "Score"], ["A", "B", cell]]))
    assert (faults(job), job.rows[0].touchdowns) == ([], score)
    assert "cell C2" in notes(job)


def test_of_two_sheets_with_results_one_must_be_chosen():
    data = workbook_of(Old=GRID[:2], New=GRID)
    assert list(read(data).found.questions) == ["sheet"]
    assert meetings(read(data, sheet="New")) == MEETINGS


def test_every_problem_is_listed_with_its_place():
    job = read(
        "round,date,home,away,home_td,away_td\n"
        "one,2026-03-14,A,B,1,0\n"
        "1,2026-02-30,A,B,1,0\n"
        "1,,A,a,1,0\n"
        "1,,A,B,#REF!,0\n"
        "1,,A,B,1,\n"
        "1,,A,,1,0\n"
        f"1,,{'A' * 61},B,1e9,-1\n"
        "1,,Rust, Dust,B,1,0\n"
        "1;;A;B;1;0\n"
    )
    assert [problem.split(":")[0] for problem in faults(job)] == [
        *("Row 2, cell A2", "Row 3, cell B3", "Row 4", "Row 5, cell E5", "Row 6, cell F6"),
        *("Row 7", "Row 8, cell C8", "Row 8, cell E8", "Row 8, cell F8", "Row 9", "Row 10"),
    ]


def zipped(content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", content)
    return out.getvalue()


REFUSED = {
    "is empty": b" \n,,\n",
    "larger than 10 MB": b"a" * 10_000_001,
    "rows. Import it": b"A,B,1-0\n" * 5,
    "rows. Import it in parts": workbook_of(One=GRID),
    "more than 200 columns": b"a," * 300,
    "unpacks to more than": zipped("x" * 200_000),
    "not a readable workbook": workbook_of(One=GRID)[:900],
    "formula has no value": workbook_of(One=[["Home", "Away", "Score"], ["A", "B", "=Z1"]]),
    "has a password": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "spreadsheet's error": workbook_of(One=[["Home", "Away", "Score"], ["A", "B", "#REF!"]]),
    "far outside the table": workbook_of(One=[["A"], *[[]] * 9_000, {"XFD": 1}]),
    "nested too deeply": b'{"name": ' + b"[" * 900_000,
    "nor 1 to 100 teams": b'[{"home": "A"}]',
    "is in 1893": b"date,home,away\n1893-03-14,A,B",
    "is not a date": b"date,home,away\n2026-02-30,A,B",
    "quotation mark is opened": b'home,away,score,notes\nA,B,1-0,"wet\nC,D,2-0,\n',
    "declares entities": b'<!DOCTYPE a [<!ENTITY b "c">]><nafReport>&b;</nafReport>',
    "damaged or incomplete": sample("naf.xml")[:400],
    "needs two player records": b"<nafReport><game/></nafReport>",
    "“#REF!” is a spreadsheet's": b"home,away,playoff\nA,B,#REF!",
    "nothing to import": b"home,away,score\n",
    "No column was found for the away team": b"round,home,home_td,away_td\n1,A,1,0",
    "import_roster": b"Name,Position\nReed,Skink",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause, monkeypatch):
    monkeypatch.setattr(files, "MOST_UNPACKED", 100_000)
    monkeypatch.setattr(sheets, "MOST_ROWS", 3)
    assert cause in faults(read(REFUSED[cause]))[0]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('```json\n{"name": "Gitz"}\n```', "line 1, column 1, at “```json"),
        ('// Our team\n{"name": "Gitz"}', "line 1, column 1, at “// Our team"),
        ('/* Ours */ [{"name": "Gitz"}]', "line 1, column 1, at “/* Ours */"),
        ('{\n  // Ours\n  "name": "Gitz"}', "line 2, column 3, at “// Ours"),
        ('{"name": "Gitz"}\n```', "line 2, column 1, at “```”"),
        ("{'name': 'Gitz'}", "line 1, column 2, at “'name'"),
        ('{"name": "Gitz", "players": [', "line 1, column 30, at its end"),
    ],
)
def test_json_that_does_not_parse_is_refused_with_the_place(text, place):
    (fault,) = faults(read(text, "roster"))
    assert fault.startswith(f"The JSON cannot be read from {place}")
    assert "comment, code fence" in fault


def test_a_name_in_braces_is_no_json():
    assert read("{Clan} Rats,Bats,1-0").rows[0].home == "{Clan} Rats"


ODD_CELLS = st.sampled_from(
    ["", "A", "2", "2-1", "1/2/26", "Final", "²", "٣", "1e99", "9" * 5000, "\x00", "&#0;", "x:"]
) | st.text(max_size=6)


@settings(max_examples=150)
@given(
    st.sampled_from(["five-plain.csv", "five-no-header.csv", "team-sheet.csv", "teams.csv"]),
    st.lists(st.tuples(st.integers(0, 20), st.integers(0, 12), ODD_CELLS), max_size=8),
)
def test_a_damaged_file_is_read_or_refused_but_never_a_crash(name, damage):
    grid = grid_of(name)
    for row, column, cell in damage:
        cells = grid[row % len(grid)]
        cells[column % len(cells)] = cell
    job = read(csv_of(grid, quoting=csv.QUOTE_ALL), kind="")
    assert job.rows or faults(job)


def test_a_heading_that_names_a_season_starts_it_afresh():
    job = read(
        "Season 1\nHome,Away,Score\nRound 1\nAa,Bb,2-0\nPlay-offs\nAa,Bb,1-0\n"
        "Saison 2019/20\nRound 1\nAa,Bb,1-0"
    )
    assert [(each.season, each.round, each.stage) for each in job.rows] == [
        ("Season 1", 1, "league"),
        ("Season 1", None, "playoff"),
        ("Saison 2019/20", 1, "league"),
    ]


@pytest.mark.parametrize(
    ("cells", "rounds"),
    [(["1", "", "2", ""], [1, 1, 2, 2]), (["1", "1", "2", ""], [1, 1, 2, None])],
)
def test_only_merged_round_cells_reach_down(cells, rounds):
    job = read("Round,Home,Away,Score\n" + "\n".join(f"{cell},Aa,Bb,1-0" for cell in cells))
    assert [each.round for each in job.rows] == rounds
    assert ("the round above" in notes(job)) == (None not in rounds)


def test_a_placeholder_is_no_team():
    job = read("Home,Away,Score\nAa,Bb,2-0\nTBD,TBD,\nWinner SF1,Winner SF2,\nAa,?,\nAa,Winners,")
    assert [each.away for each in job.rows] == ["Bb", "Winners"]
    assert notes(job).count("not known yet") == 3


def test_a_column_of_stages_is_known_under_any_title():
    job = read("Home,Away,Score,Competition\nAa,Bb,2-0,League\nAa,Bb,1-0,Friendly")
    assert [each.stage for each in job.rows] == ["league", "friendly"]


def test_a_remark_that_is_not_read_is_pointed_out():
    job = read("Home,Away,Score,Notes\nAa,Bb,2-0,rain\nAa,Bb,1-0,friendly\nAa,Bb,1-0,conceded")
    assert [note.split(":")[0] for note in job.found.notes[1:]] == [
        "Row 3, cell D3",
        "Row 4, cell D4",
    ]


@pytest.mark.parametrize(("over", "home"), [("Away,,Home,", "Bb"), ("Home,,Away,", "Aa")])
def test_a_row_above_the_header_says_which_side_is_at_home(over, home):
    (meeting,) = read(f"{over}\nTeam,TD,Team,TD\nAa,2,Bb,0").rows
    assert meeting.home == home
