from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils.translation import gettext

from league.core.languages import speaking
from league.pages.rule_editor.forms import PartForm
from league.rulebooks.actions import publish_rules
from league.rulebooks.models import Draft
from league.rulebooks.queries import current_version, work_in_hand
from league.rulebooks.rules import happenings as h
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.files import storable, write_file
from league.rulebooks.rules.labels import KINDS, kind_label
from league.rulebooks.rules.outline import dice_at, part_at, replaced, sections_of, tag_of
from league.rulebooks.rules.tables import EventRow
from league.teams.rules.shop import allowed_races
from tests.rulebooks.edits import HEAT, HUMAN, RIOT, edited, heat_renamed

RULES = default_rules()
PUBLISH, LOAD, DISCARD = (f"/leagues/mud/rules/{page}/" for page in ("publish", "load", "discard"))


class Forms(HTMLParser):
    """What a browser would send from each form of a page."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.name, self.in_text = [], None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        held = dict(attributes)
        self.name, self.in_text = held.get("name", self.name), tag == "textarea"
        if tag == "form":
            self.forms.append({})
        elif tag == "input" and (held["type"] != "checkbox" or "checked" in held):
            value = held.get("value", "on" if held["type"] == "checkbox" else "")
            self.forms[-1].setdefault(self.name, []).append(value)
        elif tag == "option" and ("selected" in held or self.name not in self.forms[-1]):
            self.forms[-1][self.name] = held["value"]

    def handle_data(self, text):
        if self.in_text:
            self.forms[-1][self.name], self.in_text = text, False


def at(*path):
    return reverse("edit_rules_part", args=["mud", ".".join(map(str, path))])


@pytest.fixture
def editor(client, cast):
    class Editor:
        def form(self, address, which=0):
            return Forms(client.get(address).text).forms[which]

        def send(self, address, which=0, **typed):
            typed = {name.replace("__", "-"): value for name, value in typed.items()}
            return client.post(address, self.form(address, which) | typed, follow=True)

        @property
        def draft(self):
            return work_in_hand(cast.league).rules

    client.force_login(cast.commissioner)
    return Editor()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_saving_any_kind_of_page_untouched_changes_nothing(editor, client, settings, language):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    with speaking(language):
        saved = gettext("Saved to the draft.")
    entries = [("kickoff", "rows", index) for index in (0, 5, 11, 17, 18)]
    entries += [("chaos", "rows", 11), HEAT, ("pitch", "cut", 11), ("casualties", 0), HUMAN]
    entries += [("inducements", 1), ("inducements", 4), (*HUMAN, "positions", 1), ("skills", 4)]
    for path in [*entries, *sections_of(RULES.words)]:
        if not isinstance(part_at(RULES, path), tuple):
            assert saved in editor.send(at(*path)).text, path
            assert editor.draft == RULES, path


@pytest.mark.parametrize(("edition", "lacking"), [("crp", "prayer"), ("bb2025", "card")])
def test_every_kind_of_effect_can_be_added_to_a_row(edition, lacking):
    added, rules = set(), default_rules(edition)
    for path, slot in ((("kickoff", "rows", 0), "effects"), (("pitch", "dry", 0), "traits")):
        part, dice = part_at(rules, path), dice_at(rules, path)
        for tag, _ in PartForm(None, part, rules, dice).fields[f"{slot}-kind"].choices:
            typed = {"rolls": "11", "level": 4, "name": "X", "press": f"add:{slot}"}
            form = PartForm(typed | {f"{slot}-kind": tag}, part, rules, dice)
            assert form.is_valid(), form.errors
            storable(replaced(rules, path, form.edited()))
            assert PartForm(None, form.edited(), rules, dice).top.groups[0].blocks[
                0
            ].title == kind_label(tag, rules.words)
            added.add(tag_of(type(getattr(form.edited(), slot)[0])))
    assert added == set(KINDS) - {lacking}


def test_effects_are_added_moved_and_removed_along_with_what_was_typed(editor):
    markers, wear = part_at(RULES, RIOT).effects
    editor.send(at(*RIOT), name="Uproar", press="add:effects", effects__kind="instruction")
    editor.send(at(*RIOT), effects__2__text="Duck!", press="up:effects-2")
    assert part_at(editor.draft, RIOT).effects == (markers, h.Instruction("Duck!"), wear)
    editor.send(at(*RIOT), effects__0__dice="junk", press="remove:effects-0")
    assert editor.draft == edited(RIOT, name="Uproar", effects=(h.Instruction("Duck!"), wear))


def test_a_second_tap_adds_no_second_effect_and_removes_no_second_row(editor, client):
    adding = editor.form(at(*RIOT)) | {"press": "add:effects", "effects-kind": "gift"}
    assert [client.post(at(*RIOT), adding).status_code for _ in "12"] == [302, 302]
    removing = editor.form(at(*HEAT), which=-1) | {"remove": "yes"}
    assert [client.post(at(*HEAT), removing).url for _ in "12"] == [at("weather")] * 2
    assert part_at(editor.draft, RIOT).effects[2:] == (h.LosersGift(),)
    assert [row.name for row in editor.draft.weather.rows] == ["Fair", "Rain", "Snow"]


def test_a_row_is_added_moved_and_published_once_however_often_it_is_sent(editor, client, cast):
    editor.send(at("kickoff", "rows", 0), rolls="12-13, 21-22, 31, 41")
    new = at("kickoff", "rows", "new")
    typed = editor.form(new) | {"rolls": "11", "name": "Streaker", "wording": "All look away."}
    move = {"move": "down:25"}
    for address, data in ((new, typed), (at("kickoff"), move), (PUBLISH, {"reason": "Fun"})):
        data = editor.form(address) | data
        assert [client.post(address, data).status_code for _ in "12"] == [302, 302]
    version, rules = current_version(cast.league)
    assert (version, len(rules.kickoff.rows), Draft.objects.count()) == (2, 26, 0)
    assert rules.kickoff.rows[:2] == (
        EventRow((11,), "None"),
        EventRow((12, 13, 21, 22, 31, 41), "Streaker", wording="All look away."),
    )


def test_a_moved_row_takes_other_rolls_and_is_still_what_snow_plays_indoors(editor):
    bad_kick = RULES.kickoff.rows.index(RULES.kickoff.row(43))
    editor.send(at("kickoff"), move=f"down:{bad_kick}")
    table = editor.draft.kickoff
    assert [table.row(roll).name for roll in (43, 44)] == ["Great Kick", "Bad Kick"]
    assert table.row_played(45, indoors=True).name == "Bad Kick"


def test_entries_that_are_not_rolled_for_move_in_their_list(editor):
    editor.send(at("races"), move="down:0")
    editor.send(at("races"), move="up:0")
    assert editor.draft.races == (RULES.races[1], RULES.races[0], *RULES.races[2:])


def test_a_gap_is_refused_with_its_row_and_the_draft_is_kept(editor, client, cast):
    editor.send(at(*HEAT), rolls="2-3, 9")
    seen = editor.form(DISCARD)["seen"]
    page = client.post(PUBLISH, {"seen": seen, "over": 1, "reason": "Hotter"})
    assert page.status_code == 422
    assert "9-10 Rain</a>: It overlaps Heat on 9." in page.text and "no row has 4." in page.text
    assert editor.draft == edited(HEAT, rolls=(2, 3, 9))
    assert current_version(cast.league) == (1, RULES)


@pytest.mark.parametrize(
    "typed",
    [
        {"effects__0__dice": "d0"},
        {"rolls": "5 to 9"},
        {"name": "x" * 10_000},
        {"wording": "a\0b"},
        {"effects__1__amount": "9" * 40},
        {"press": "remove:effects-7"},
        {"press": "add:effects", "effects__kind": "meteor"},
    ],
    ids=lambda typed: next(iter(typed)),
)
def test_bad_input_is_refused_and_the_form_keeps_the_rest(editor, typed):
    page = editor.send(at(*RIOT), indoors="43", **typed)
    assert (page.status_code, Forms(page.text).forms[0]["indoors"]) == (422, ["43"])
    assert editor.draft == RULES


def test_a_page_that_is_not_in_the_rulebook_is_not_found(editor, client):
    for place in ("format", "pitch", "kickoff.dice", "kickoff.rows", "races.-1", "__class__", "²"):
        assert client.get(at(place)).status_code == 404, place
    assert client.get(at("races", 99)).url == at("races")


def test_publishing_shows_the_changes_and_what_they_do_to_a_pitch(editor, client):
    editor.send(at("kickoff", "rows", 0), press="add:effects", effects__kind="wear")
    editor.send(at("kickoff", "rows", 0), effects__0__track="cut", effects__0__amount="20")
    page = client.get(PUBLISH)
    assert "Cut +20." in page.text
    # 7 kick-offs in 36 now close it, so a match of 4.8 does so with 1 - (29/36)^4.8 = 65%.
    before, after = page.context["life"]["lives"]["Open air"]
    assert (before != after, after) == (True, "1 match")


def test_the_budget_and_allowed_races_are_options(editor, cast):
    editor.send(at("options"), starting_budget="1100000", allowed_races=["Orc", "Dwarf"])
    editor.send(PUBLISH, reason="A brawlers' season")
    rules = current_version(cast.league)[1]
    assert [race.name for race in allowed_races(rules)] == ["Dwarf", "Orc"]
    assert rules.options.starting_budget == 1_100_000


def test_a_house_roster_can_be_entered(editor, cast):
    assert "It has no positions" in editor.send(at("races", "new"), name="Gnome").text
    position = at("races", 24, "positions", "new")
    editor.send(position, name="Digger", most="16", cost="40000", skills=["Stunty"], st="2")
    editor.send(PUBLISH, reason="Gnomes")
    (digger,) = current_version(cast.league)[1].race("Gnome").positions
    assert (digger.name, digger.cost, digger.st, digger.skills) == ("Digger", 40000, 2, ("Stunty",))


def test_a_race_that_a_team_plays_cannot_be_removed(editor, client, cast):
    editor.send(at("chaos", "rows", 11), press="remove:effects-0")
    editor.send(at(*HUMAN), which=-1, remove="yes")
    page = client.post(PUBLISH, editor.form(DISCARD) | {"over": 1, "reason": "No humans"})
    assert "A team of this league plays Human" in page.text
    assert (editor.draft.race("Human"), current_version(cast.league)[0]) == (None, 1)


def test_a_second_tab_does_not_overwrite_what_it_never_saw(editor, client):
    stale, elsewhere = editor.form(at(*RIOT)), editor.form(at(*HEAT))
    editor.send(at(*RIOT), name="Uproar")
    page = client.post(at(*RIOT), stale | {"name": "Fracas"})
    assert page.status_code == 422 and 'value="Fracas"' in page.text
    client.post(at(*RIOT), stale | {"remove": "yes"})
    client.post(at(*HEAT), elsewhere | {"name": "Swelter"})
    assert editor.draft == edited(RIOT, heat_renamed("Swelter"), name="Uproar")
    client.post(at(*RIOT), Forms(page.text).forms[0])
    assert part_at(editor.draft, RIOT).name == "Fracas"


def test_only_what_was_reviewed_is_published(editor, client, cast):
    editor.send(at(*RIOT), name="Uproar")
    reviewed = editor.form(PUBLISH) | {"reason": "A word"}
    editor.send(at(*HEAT), name="Swelter")
    assert "changed from another page" in client.post(PUBLISH, reviewed).text
    assert current_version(cast.league)[0] == 1


def test_a_stale_draft_takes_back_a_newer_version_only_when_told_to(editor, client, cast):
    editor.send(at(*RIOT), name="Uproar")
    reviewed = editor.form(PUBLISH) | {"reason": "A word", "take_back": "on"}
    publish_rules(cast.act(), heat_renamed("Swelter"), "Meanwhile")
    assert "Version 2 has been published meanwhile" in client.post(PUBLISH, reviewed).text
    assert "Tick this to continue" in editor.send(PUBLISH, reason="A word").text
    assert current_version(cast.league)[0] == 2
    editor.send(PUBLISH, reason="A word", take_back="on")
    assert current_version(cast.league) == (3, edited(RIOT, name="Uproar"))


def test_a_draft_starts_from_an_earlier_version_and_can_be_discarded(editor, cast):
    publish_rules(cast.act(), heat_renamed("Swelter"), "A word")
    editor.send(reverse("restart_rules", args=["mud", 1]))
    assert editor.draft == RULES
    editor.send(DISCARD)
    assert editor.draft == heat_renamed("Swelter")


def upload(rules):
    return SimpleUploadedFile("rules.json", write_file(rules, "Elsewhere", 7))


def test_a_file_becomes_the_draft_and_a_faulty_one_leaves_it_alone(editor, cast):
    theirs = heat_renamed("Swelter")
    editor.send(LOAD, file=upload(theirs))
    page = editor.send(LOAD, file=upload(edited(HEAT, rolls=(2,))))
    assert page.status_code == 422 and "Weather table: There is a gap" in page.text
    assert (editor.draft, current_version(cast.league)[0]) == (theirs, 1)


def test_a_demo_account_cannot_load_a_file(editor, client, cast):
    typed = editor.form(LOAD) | {"file": upload(heat_renamed("Swelter"))}
    cast.commissioner.demo_league = cast.league
    cast.commissioner.save()
    assert (client.post(LOAD, typed).status_code, editor.draft) == (403, RULES)


def test_only_a_commissioner_edits(editor, client, cast):
    editor.send(at(*RIOT), name="Uproar")
    restart = reverse("restart_rules", args=["mud", 1])
    forms = {page: editor.form(page) for page in (at(*RIOT), PUBLISH, LOAD, DISCARD, restart)}
    for user in (cast.coach, cast.outsider):
        client.force_login(user)
        assert client.get(reverse("edit_rules", args=["mud"])).status_code == 403
        for page, form in forms.items():
            assert client.post(page, form | {"name": "X", "reason": "X"}).status_code == 403
    assert (editor.draft, current_version(cast.league)[0]) == (edited(RIOT, name="Uproar"), 1)


def test_adding_a_row_keeps_the_dice_that_were_just_typed(editor):
    assert editor.send(at("weather"), add="yes").redirect_chain[0][0] == at(
        "weather", "rows", "new"
    )
    assert not Draft.objects.exists()
    assert "<h1>Add row" in editor.send(at("weather"), dice="d6", add="yes").text
    assert editor.draft.weather.dice == "d6"


def test_climates_follow_a_weather_that_is_renamed(editor):
    editor.send(at(*HEAT), name="Swelter")
    desert = editor.draft.climates[0]
    assert (desert.name, desert.rows[0].weather) == ("Desert", "Swelter")
