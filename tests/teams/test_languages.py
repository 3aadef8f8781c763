import re

from league.core.languages import speaking
from league.rulebooks.rules.book import default_rules
from league.teams.rules.openings import Past, read_gains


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
