"""What a person has put in goes only after a page has named it."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from msgspec.structs import replace

from league.imports.importing import Choices, carry_out, read_file
from league.imports.models import ImportRecord
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_rules, work_in_hand
from league.teams.actions import looks
from league.teams.actions.mistakes import settle_mistakes
from league.teams.models import Team
from league.teams.rules.colours import Colours
from matches.actions.play.inducements import keep_orders
from matches.actions.results.write_ups import write_up
from matches.actions.season import awards, competitions, dates, points
from matches.models import Award, Match, Season
from matches.queries.log.events import MatchLog
from tests.builders import act_in, make_cast
from tests.live.pages import Page
from tests.matches.results.helpers import Desk, fresh, send
from tests.offline.cellar import Cellar
from tests.playing import Scripted

pytestmark = pytest.mark.django_db


class Reader:
    def __init__(self, person):
        self.client = Client()
        self.client.force_login(person)

    def open(self, address):
        return self.shown(self.client.get(address), address)

    def shown(self, reply, address):
        self.text, self.page = " ".join(reply.text.split()), Page(reply.text, address)
        return self

    def press(self, part_of_address="", **typed):
        """The last button that leads there."""
        presses = [f.press(b, **typed) for f in self.page.forms for b in f.buttons]
        address, fields = [each for each in presses if part_of_address in each[0]][-1]
        data = {name: [v for n, v in fields if n == name] for name, _ in fields}
        return self.shown(self.client.post(address, data, follow=True), address)


def test_taking_back_an_import_lists_what_was_added_since(cast):
    results = b"Home,Away,Home TD,Away TD\nMudlarks,Strangers,2,1\n"
    job = read_file(results, "results", Choices(season="Old", when="past"))
    carry_out(cast.act(), job, save=True)
    old, strangers = Season.objects.get(name="Old"), Team.objects.get(name="Strangers")
    awards.give_award(cast.act(), old, "Best painted", cast.home)
    points.dock_points(cast.act(), old, cast.home, 2, "Late")
    write_up(cast.act(), old.matches.get(), "home", "We were robbed.")
    address = cast.league.page("take_back_import", ImportRecord.objects.get())

    reader = Reader(cast.commissioner).open(address)
    for named in ("Best painted, to Mudlarks", "of Mudlarks: Late", "write-up of Mudlarks v Str"):
        assert named in reader.text
    assert "The team Strangers" in reader.text and "1 result" in reader.text
    assert Award.objects.exists()

    looks.change_look(cast.act(), strangers, Colours("#102030", "#f0e0d0"), "Never again")
    assert "The motto of Strangers" in reader.press(reason="A slip").text
    assert Award.objects.exists()
    assert "is taken back" in reader.press().text
    assert not Award.objects.exists()


def test_a_button_asks_first_only_if_an_agreed_date_would_go(cast):
    def cup():
        teams = [cast.home, cast.away]
        return competitions.open_competition(cast.act(), cast.season, "Pot", "cup", teams)

    reader = Reader(cast.commissioner)
    assert (
        "The competition is deleted"
        in reader.open(cast.league.page("competition", cup())).press("scrap").text
    )
    held = cup()
    act = act_in(cast.league, at=timezone.now())
    dates.propose_date(act, held.matches.get(), timezone.now() + timedelta(days=3))
    reader.open(cast.league.page("competition", held)).press("scrap")
    assert "The date agreed for" in reader.text and held.matches.exists()
    assert "The competition is deleted" in reader.press().text


def test_a_void_names_the_write_up_that_it_hides(cast):
    send(cast, 1, 0)
    write_up(cast.act(cast.coach), cast.match, "home", "A famous win.")
    preview = Desk(cast.commissioner, cast.match).preview("void_match")
    assert preview.losses == ["The write-up of Mudlarks v Ravens, by coach"]


@pytest.fixture
def whistled():
    cast = make_cast(edition="bb2025")
    Scripted(cast.match).start(weather=7, gate_home=2, gate_away=2).finish()
    return cast


def test_stalling_and_each_six_outlast_the_other_phone(whistled):
    cast, address = whistled, whistled.league.page("match", whistled.match)
    sheet = address + "forms/aftermath/"
    home, away = Reader(cast.coach).open(address), Reader(cast.opponent).open(sheet)
    home.press("stalling/?side=home").press("dice/").press("dice/")
    home.open(sheet).press("nominees/", nominees_home=[6, 7, 8, 9, 10, 11])
    away.press("steps/aftermath/", nominees_away=[1, 3, 5, 7, 9, 11])
    said = " ".join(MatchLog(cast.league, fresh(cast.match)).events[-1].record.lines)
    assert (
        "Mudlarks nominate #6 Mudlarks 6, #7" in said and "Ravens nominate #1 Ravens 1, #3" in said
    )
    assert said.index("nothing for stalling") < said.index("+1 for not stalling")
    assert fresh(cast.away).treasury - fresh(cast.home).treasury == 10_000


def test_five_for_the_mvp_are_not_saved(whistled):
    reader = Reader(whistled.coach).open(
        whistled.league.page("match", whistled.match) + "forms/aftermath/"
    )
    assert "You have named 5" in reader.press("nominees/", nominees_home=[1, 2, 3, 4, 5]).text
    assert fresh(whistled.match).ballots == {}


def test_a_correction_that_rolls_keeps_the_stalling_and_the_six(whistled):
    cast, address = whistled, whistled.league.page("match", whistled.match)
    home = Reader(cast.coach).open(address).press("stalling/?side=home")
    home.open(address + "forms/aftermath/").press("nominees/", nominees_home=[6, 7, 8, 9, 10, 11])
    Desk(cast.commissioner, cast.match).save("correct_match", roll=True)
    log = MatchLog(cast.league, fresh(cast.match))
    assert "Mudlarks nominate #6" in " ".join(line for e in log.standing for line in e.record.lines)
    assert fresh(cast.away).treasury - fresh(cast.home).treasury == 10_000


@pytest.mark.django_db(transaction=True)
def test_rolls_on_a_phone_that_missed_the_others_stalling_wait_for_a_choice(whistled):
    cellar = Cellar(whistled.match, whistled.coach)
    with cellar.no_signal():
        cellar.step("aftermath")
    Reader(whistled.opponent).open(cellar.kit["path"]).press("stalling/?side=away")
    assert cellar.send().json()["standing"] == "waiting"


def test_a_roll_for_mistakes_comes_back_with_its_voided_match():
    cast = make_cast({"treasury": 600_000}, edition="bb2025")
    send(cast, 1, 0, roll=True)
    settle_mistakes(act_in(cast.league, at=timezone.now()), cast.home, {"mistake": 1})
    left, desk = fresh(cast.home).treasury, Desk(cast.commissioner, cast.match)
    desk.save("void_match")
    desk.take_back()
    assert (fresh(cast.home).treasury, fresh(cast.home).mistakes_due) == (left, 0)
    assert left < 600_000


@pytest.mark.parametrize("switch", ["dice/", "stalling/?side=home"])
def test_a_late_tap_on_a_switch_leaves_a_newer_one(whistled, switch):
    address = whistled.league.page("match", whistled.match)
    late = Reader(whistled.coach).open(address)
    Reader(whistled.opponent).open(address).press(switch).press(switch)
    assert "switched again" in late.press(switch).text
    match = Match.objects.get()
    assert (match.real_dice, match.ballot("home").stalled) == (False, False)


def test_a_star_who_is_banned_stays_on_the_order_until_he_is_taken_off(cast):
    rules, name = current_rules(cast.league), "Griff Oberwald"
    keep_orders(cast.act(), cast.match, {f"home_hire:{name}": "1"})
    stars = tuple(star for star in rules.stars if star.name != name)
    publish_rules(cast.act(), replace(rules, stars=stars), "Too good")
    reader = Reader(cast.coach).open(cast.league.page("match", cast.match))
    assert name in reader.text and "No longer on offer" in reader.text
    reader.press("steps/start/", **{f"home_hire:{name}": ""})
    assert fresh(cast.match).status == "live"


def test_fill_keeps_a_shirt_and_another_race_keeps_the_squad(cast):
    reader = Reader(cast.rival).open(cast.league.page("new_team"))

    def send_form(**typed):
        fields = dict(reader.page.forms[0].untouched()) | typed
        reader.client.post(reader.page.path, fields)
        return dict(reader.open(reader.page.path).page.forms[0].untouched())

    send_form(race="Human")
    send_form(**{"count-3": "1"})
    filled = send_form(do="fill", **{"name-3-0": "Griff", "number-3-0": "77"})
    assert (filled["name-3-0"], filled["number-3-0"]) == ("Griff", "77")
    assert "name-3-0" not in send_form(race="Orc")
    back = send_form(race="Human")
    assert back | {"key": "", "csrfmiddlewaretoken": ""} == filled | {
        "key": "",
        "csrfmiddlewaretoken": "",
    }


def test_an_arrow_in_the_editor_saves_the_dice_typed_above_it(cast):
    reader = Reader(cast.commissioner).open("/leagues/mud/rules/edit/weather/")
    fields = dict(reader.page.forms[0].untouched())
    reader.client.post(reader.page.path, fields | {"level_dice": "d8", "move": "down:0"})
    weather = work_in_hand(cast.league).rules.weather
    assert (weather.level_dice, weather.row(2).name) == ("d8", "Fair")
