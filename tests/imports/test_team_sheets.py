import pytest

from league.imports.reading.other_names import find_position, find_race, find_skill
from league.rulebooks.rules.book import default_rules
from league.teams.models import Player, Team
from league.teams.queries.chores import owed_to, unearned_by
from league.teams.queries.value import team_values
from tests.imports.helpers import audit, bring, csv_of, faults, grid_of, notes, sample, workbook_of

RULES = default_rules()
GRID = grid_of("team-sheet.csv")
TOP = "Team:,Gitz\nRace:,Orc\n#,Name,Position,MA,ST,AG,AV,Skills,SPP,Value\n"
FORMS = {
    "as it is": sample("team-sheet.csv"),
    "semicolons": csv_of(GRID, delimiter=";").encode("utf-16"),
    "workbook": workbook_of(Team=[[int(c) if c.isdigit() else c for c in row] for row in GRID]),
    "bold labels": csv_of([[f"**{c}**" if c.endswith(":") else c for c in row] for row in GRID]),
    "mirrored": csv_of([(row + [""] * 11)[10::-1] for row in GRID]),
    "labels above": csv_of(
        [["Team", "Race", "Coach"], ["Fen Wardens", "Echsenmenschen", "Coach 1"], *GRID[3:]]
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_sample_sheet(league, form):
    assert faults(bring(league, FORMS[form], "roster")) == []
    team = Team.objects.get()
    assert (team.name, team.race, team.coach_name) == ("Fen Wardens", "Lizardman", "Coach 1")
    assert (team.rerolls, team.assistant_coaches, team.fan_factor) == (2, 1, 3)
    assert (team.treasury, team.apothecary, team.ground.name) == (20_000, False, "Fen Wardens Park")
    assert [player.number for player in team.players.all()] == [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]
    assert team_values([team], RULES) == {team.pk: 1_020_000}
    bog = team.players.get(number=11)
    assert (bog.spp, bog.skills, bog.value, owed_to(bog, RULES)) == (7, ["Block"], 100_000, 0)
    assert audit(league) == []


def test_an_obblm_export(league):
    job = bring(league, sample("obblm.xml"), "roster")
    team = Team.objects.get()
    assert (team.treasury, team.rerolls, team.cheerleaders, team.apothecary) == (70_000, 3, 2, True)
    whirl, snik = team.players.all()
    assert whirl.skills == ["Ball & Chain", "No Hands", "Secret Weapon", "Stunty", "Mighty Blow"]
    assert (whirl.status, whirl.niggles, whirl.improvements) == ("missing", 1, 1)
    assert (snik.number, snik.ma, snik.av, owed_to(snik, RULES)) == (4, 7, 6, 1)
    assert "Snik is owed 1 improvement" in notes(job)


def test_figures_that_differ_from_the_rules_are_kept_and_said(league):
    rows = '1,Ug,Lineman,9,3,3,9,"Block, Iron Hard Skin",0,55k\n2,Varag,Star,6,4,3,9,Loner,0,290k'
    job = bring(league, TOP + rows, "roster")
    ug, star = Player.objects.all()
    assert (ug.ma, ug.value, ug.skills) == (9, 55_000, ["Block", "Iron Hard Skin"])
    assert (unearned_by(ug, RULES), star.position, star.value) == (0, "Star", 290_000)
    for said in ("MA 9, not 5", "worth 55,000", "“Iron Hard Skin” is not", "“Star” is not"):
        assert said in notes(job)
    assert audit(league) == []


def test_a_sheet_with_only_what_was_learned(league):
    bring(
        league, 'Team:,Gitz\nRace:,Orcs\nName,Position,Skills,TD\nUg,Blitzer,"+ST, MNG",2', "roster"
    )
    ug = Player.objects.get()
    assert (ug.st, ug.skills, ug.spp, ug.value, ug.status) == (4, ["Block"], 6, 130_000, "missing")


def test_stats_of_a_later_edition_are_converted(league):
    bring(league, TOP + "1,Ug,Orc Lineman,5,3,3+,10+,,0,50", "roster")
    assert Player.objects.values_list("ag", "av", "improvements").get() == (3, 9, 0)


def test_all_problems_are_listed_and_nothing_is_saved(league):
    rows = "1,Ug,Lineman\n1,Og,Lineman\n3,Ig,Wizard"
    assert [p.split(":")[0] for p in faults(bring(league, TOP + rows, "roster"))] == [
        "Row 5",
        "Row 6",
    ]
    assert not Team.objects.exists()


def test_a_missing_name_and_an_unknown_race_are_asked_for(league):
    sheet = "Race:,Squirrels\nName,Position\nUg,Lineman"
    assert list(bring(league, sheet, "roster").found.questions) == ["name"]
    assert list(bring(league, sheet, "roster", name="Gitz").found.questions) == ["race"]
    bring(league, sheet, "roster", name="Gitz", race="orks")
    assert Team.objects.values_list("name", "race").get() == ("Gitz", "Orc")


def test_a_sheet_fills_a_team_known_from_results_but_never_overwrites_one(league):
    bring(league, "home,away,score\nfen wardens,Gitz,1-0")
    for _ in range(2):
        assert faults(bring(league, sample("team-sheet.csv"), "roster")) == []
    other = sample("team-sheet.csv").replace(b"Stump", b"Log")
    assert "a roster that lacks Log" in faults(bring(league, other, "roster"))[0]
    assert (Team.objects.count(), Player.objects.count()) == (2, 11)


def test_every_name_of_the_rulebook_finds_itself():
    for race in RULES.races:
        assert find_race(race.name.upper(), RULES) == race
        assert [find_position(p.name.lower(), race) for p in race.positions] == [*race.positions]
    assert all(find_skill(skill.name.lower(), RULES) == skill.name for skill in RULES.skills)


@pytest.mark.parametrize(
    ("race", "position", "expected"),
    [
        ("Chaos Dwarves", "Chaos Dwarf", ("Chaos Dwarf", "Chaos Dwarf Blocker")),
        ("Orks", "Black Orc", ("Orc", "Black Orc Blocker")),
        ("Orcs", "Orc Blitzer", ("Orc", "Blitzer")),
        ("Tomb Kings", "Anointed Thrower", ("Khemri", "Thro-Ra")),
        ("Hommes-lézards", "Skink Runner Lineman", ("Lizardman", "Skink")),
        ("Waldelfen", "Kampftänzer", ("Wood Elf", "Wardancer")),
        ("Skaven team", "Storm Vermin", ("Skaven", "Blitzer")),
        ("Norse", "Snow Troll", ("Norse", "Yhetee")),
        ("Shambling Undead", "Mummies", ("Undead", "Mummy")),
    ],
)
def test_races_and_positions_under_other_names(race, position, expected):
    found = find_race(race, RULES)
    assert (found.name, find_position(position, found).name) == expected


def test_skills_under_other_names():
    written = ["Ball and Chain", "Nurgles Rot", "Claws", "Sidestep", "Loner (4+)", "Esquive"]
    meant = ["Ball & Chain", "Nurgle's Rot", "Claw", "Side Step", "Loner", "Dodge"]
    assert [find_skill(name, RULES) for name in written] == meant


def test_a_bad_cell_does_not_hide_an_unknown_position(league):
    job = bring(league, TOP + f"x,Ug,Lineman\n2,Og,Wizard\n3,Ig,{'L' * 70}", "roster")
    assert sorted(fault[:5] for fault in faults(job)) == ["Row 4", "Row 5", "Row 6"]
    assert not Team.objects.exists()


@pytest.mark.parametrize("between", ["\n", " ", " / "])
def test_skills_with_no_commas_between_them(league, between):
    skills = between.join(["Block", "Mighty Blow", "Tackle", "Diving Tackle"])
    row = [1, "Grak", "Blitzer", 6, 3, 3, 9, skills, 31, 150]
    assert faults(bring(league, TOP + csv_of([row]), "roster")) == []
    assert set(Player.objects.get().skills) == {"Block", "Mighty Blow", "Tackle", "Diving Tackle"}


def test_a_unit_after_a_label_or_title_does_not_hide_it(league):
    text = sample("team-sheet.csv").decode().replace("Treasury:", "Treasury (k):")
    bring(league, text.replace("SPP,Value", "SPP,Value (k)").replace(",7,100", ",7,110"), "roster")
    assert Team.objects.get().treasury == 20_000
    assert Player.objects.get(number=11).value == 110_000


def test_an_unknown_label_beside_known_ones_is_noted(league):
    job = bring(league, sample("team-sheet.csv").replace(b"Treasury:", b"Loot:"), "roster")
    assert "Row 18, cell I18: “Loot: 20” is not a known label" in notes(job)


def test_more_rerolls_than_the_rules_allow_are_kept_and_noted(league):
    job = bring(league, sample("team-sheet.csv").replace(b"rolls:,,2", b"rolls:,,60"), "roster")
    assert "Re-rolls: the sheet has 60, and the rules allow 8" in notes(job)


@pytest.mark.parametrize(("text", "misses"), [("M", True), ("MNG 1", True), ("11 m", False)])
def test_only_a_bare_m_is_a_missed_match(league, text, misses):
    bring(league, f"{TOP}1,Grak,Blitzer,6,3,3,9,{text},0,80", "roster")
    assert bool(Player.objects.get().missing) == misses
