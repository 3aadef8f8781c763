"""Files, readers and leagues in other languages."""

import pytest
from django.core.management import CommandError
from django.utils.translation import gettext

from league.core.languages import speaking
from league.core.models import Cause, League
from league.core.rules.terms import all_terms
from league.core.rules.translation import LANGUAGES
from league.imports.models import ImportRecord
from league.imports.reading.other_names import find_position, find_race, find_skill
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import EDITIONS
from league.teams.models import Player, Team
from pitches.models import Ground
from tests.builders import make_league
from tests.exports.helpers import all_tables, run
from tests.imports.helpers import SAMPLES, bring, faults, notes, sample
from tests.imports.test_pages import answer, send

SPELLINGS = {(each.kind, each.english): each.spellings for each in all_terms()}
SHEETS = {
    "es": """Nombre,Posición,MV,FU,AG,PS,AR,Habilidades
Ana,Orco Línea,5,3,3+,4+,10+,Placaje defensivo
Bo,Troll,4,5,5+,5+,10+,"Solitario (4+), Realmente estúpido, Regeneración, Siempre hambriento"
""",
    "fr": """Nom,Poste,M,F,AG,CP,AR,Compétences
Ana,Trois-quart Orque,5,3,3+,4+,10+,Tacle
Bo,Troll,4,5,5+,5+,10+,"Solitaire (4+), Gros Débile, Régénération, Toujours Affamé"
""",
    "de": """Name,Position,BW,ST,GE,WG,RW,Fertigkeiten
Ana,Ork-Feldspieler,5,3,3+,4+,10+,Tackling
Bo,Troll,4,5,5+,5+,10+,"Einzelgänger (4+), Blöd, Regeneration, Immer hungrig"
""",
}


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_spelling_in_the_table_finds_its_term(edition):
    rules = default_rules(edition)
    for race in rules.races:
        assert all(find_race(each, rules) == race for each in SPELLINGS["race", race.name])
        for position in race.positions:
            spellings = SPELLINGS["position", position.name]
            assert all(find_position(each, race) == position for each in spellings)
    for skill in rules.skills:
        assert {find_skill(each, rules) for each in SPELLINGS["skill", skill.name]} == {skill.name}


@pytest.mark.parametrize(
    ("written", "classic", "third"),
    [
        ("PLACAR", "Block", "Block"),
        ("Placaje defensivo", "Tackle", "Tackle"),
        ("Defensa", "Guard", "Guard"),
        ("Teamkapitän", "Leader", "Leader"),
        ("crane epais", "Thick Skull", "Thick Skull"),
        ("Pase seguro", "Safe Throw", "Safe Pass"),
        ("Ira descontrolada", "Wild Animal", "Unchannelled Fury"),
        ("Golpe mortífero (+1)", "Mighty Blow", "Mighty Blow"),
        ("Solitaire (3+)", "Loner", "Loner (3+)"),
        ("Animosidad (todos)", "Animosity", "Animosity (All)"),
        ("Haine (Nains)", None, "Hatred (Dwarf)"),
        ("Hombre Lobo", None, None),
    ],
)
def test_a_skill_is_found_in_its_edition(written, classic, third):
    assert [find_skill(written, default_rules(each)) for each in EDITIONS] == [classic, third]


def test_a_position_is_sought_among_its_races_own():
    rules = default_rules("bb2025")
    assert find_position("Eslizón", rules.race("Lizardmen")).name == "Skink Lineman"
    assert find_position("Saurio", rules.race("Human")) is None
    assert find_position("Fänger", rules.race("Dwarf")) is None


@pytest.mark.parametrize("language", SHEETS)
def test_a_sheet_comes_in_whole_and_is_kept_in_english(db, language):
    job = bring(make_league(edition="bb2025"), SHEETS[language], "roster", name="Gitz")
    assert faults(job) == []
    assert "not a skill" not in notes(job) and "not used" not in notes(job)
    ana, bo = Player.objects.order_by("number")
    assert (Team.objects.get().race, ana.position, ana.pa) == ("Orc", "Orc Lineman", 4)
    assert list(ana.skills) == ["Tackle"]
    assert set(bo.skills) == {"Loner (4+)", "Really Stupid", "Regeneration", "Always Hungry"}


@pytest.mark.parametrize(
    ("name", "kind", "edition"),
    [
        ("team-sheet.csv", "roster", "crp"),
        ("third-season.csv", "roster", "bb2025"),
        ("five-no-header.csv", "results", "crp"),
        ("teams.csv", "openings", "crp"),
    ],
)
def test_a_file_is_read_alike_in_every_language(db, name, kind, edition):
    tables = []
    for language in LANGUAGES:
        league = make_league(language, edition=edition)
        with speaking(language):
            assert faults(bring(league, sample(name), kind)) == []
        tables.append(all_tables(language))
    assert tables == [tables[0]] * len(LANGUAGES)


def test_a_command_speaks_english_and_its_league_keeps_its_own_language(db, tmp_path):
    file = tmp_path / "sheet.csv"
    file.write_text("Team:,Gitz\nRace:,Orcos\nName,Position\nUg,Lanzador", "utf-8")
    said = run("import_roster", file, "--league", "fango", "--language", "es")
    assert League.objects.get().language == "es"
    assert "“Lanzador” is read as Thrower." in said and "Gitz (Orc): 1 player" in said
    assert ImportRecord.objects.get().summary[0].startswith("Gitz (Orcos)")
    with speaking("es"):
        words = gettext("Opening values of %(team)s, from a team sheet") % {"team": "Gitz"}
    assert Cause.objects.filter(words=words).exists()
    with pytest.raises(CommandError, match="--language is for a new league"):
        run("import_openings", SAMPLES / "teams.csv", "--league", "fango", "--language", "fr")


def test_a_reader_saves_what_was_shown_in_another_language_than_the_leagues(cast, client, settings):
    League.objects.update(language="es")
    client.force_login(cast.commissioner)
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    path = send(client, b"Team:,Gitz\nRace:,Orc\nName,Position\nUg,Werfer").url
    shown = client.get(path).text
    assert "Gitz (Orques)" in shown and "Lanceur" in shown
    assert "Gitz (Orques)" in answer(client, path, "save").text
    assert ImportRecord.objects.get().summary[0].startswith("Gitz (Orcos)")


@pytest.mark.parametrize(
    ("language", "file"),
    [
        ("es", "Estadio;Techo;Zona climática;Seco;Levantado\nHoyo;Cúpula;Desierto;3;7\n"),
        ("fr", "Stade;Toit;Climat;Sec;Labouré\nHoyo;Dôme;Désert;3;7\n"),
        ("de", "Stadion;Dach;Klima;Trocken;Zerfurcht\nHoyo;Kuppel;Wüste;3;7\n"),
    ],
)
def test_a_grounds_opening_values_are_read_in_any_language(db, language, file):
    assert faults(bring(make_league(language=language), file, "openings")) == []
    ground = Ground.objects.get(name="Hoyo")
    assert (ground.roof, ground.climate, ground.dry, ground.cut) == ("dome", "desert", 3, 7)
