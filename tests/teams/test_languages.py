import re

from msgspec.structs import replace

from league.core.languages import speaking
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import default_rules
from league.teams.rules.openings import Past, read_gains
from tests.builders import make_cast


def test_gains_are_read_as_they_are_shown_and_in_english():
    with speaking("es"):
        past = read_gains("Placar, Dodge, +MV, -AV", default_rules())
    assert past == Past(skills=("Block", "Dodge"), raised=("ma",), lowered=("av",))


def test_the_builder_lists_races_in_the_order_of_their_shown_names(client, cast, settings):
    client.force_login(cast.rival)
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "es"
    page = client.get(cast.league.page("new_team")).text
    offered = re.findall(r'<option value="(High Elf|Amazon|Dwarf|Chaos)"', page)
    assert offered == ["High Elf", "Amazon", "Chaos", "Dwarf"]


def test_a_skills_bracket_is_stored_in_english():
    with speaking("fr"):
        past = read_gains("Solitaire (4+), Haine (Nain), Haine (Orques)", default_rules("bb2025"))
    assert past.skills == ("Loner (4+)", "Hatred (Dwarf)", "Hatred (Orc)")


def test_the_builder_opens_for_a_race_with_no_limit_on_big_guys(db, client):
    cast = make_cast(edition="bb2025")
    rules = current_rules(cast.league)
    races = [replace(race, big_guys=None) for race in rules.races]
    publish_rules(cast.act(), replace(rules, races=tuple(races)), "No limits")
    client.force_login(cast.rival)
    page = client.post(
        cast.league.page("new_team"), {"race": "Chaos Chosen", "squad_of": ""}, follow=True
    ).text
    assert "Minotaur" in page
    assert "in all" not in page
