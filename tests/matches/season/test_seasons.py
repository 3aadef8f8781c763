import pytest

from league.core.models import Cause
from matches.actions.season.seasons import start_season
from matches.models import Season
from matches.queries.season.seasons import latest_season
from pitches.actions.groundskeeping import adjust_ground
from pitches.models import Ground
from tests.builders import act_in, make_league
from tests.matches.season.helpers import Site, audit, beat, make_teams, points, refused, words
from tests.playing import Scripted


def test_a_season_starts_as_a_double_round_robin_of_all_active_teams(db):
    league = make_league()
    make_teams(league, "ABC")
    season = start_season(act_in(league))
    assert (season.name, season.matches.count()) == ("Season 1", 6)
    assert latest_season(league) == season
    beat(season, "C", "A", (2, 0))
    beat(season, "B", "A", (1, 1))
    assert points(season) == [("C", 3), ("B", 1), ("A", 1)]


def field(team):
    return f"team_{team.pk}"


def divisions(season):
    return {entry.team.name: entry.division for entry in season.entries.all()}


def test_with_no_season_the_pages_say_what_to_do_first(boss):
    for page in ("standings", "fixtures"):
        assert "Start the first season" in boss.text(page)
        assert "has not started a season" in Site(boss.league).text(page)


def test_a_preview_saves_nothing_and_its_button_saves_what_it_showed_once(boss):
    causes = Cause.objects.count()
    text, data = boss.preview("new_season", first_deadline="2030-01-01", round_days=7)
    assert (Season.objects.count(), Cause.objects.count()) == (0, causes)
    assert "Rounds 6 Matches 12 Last deadline 5 Feb 2030" in text
    assert "A 3 3 0" in text and "likely to lose" in text

    for _ in range(2):
        assert boss.post("new_season", **data, key="one click").status_code == 302
    (season,) = Season.objects.all()
    first = " ".join(str(match) for match in season.matches.filter(round=1).order_by("pk"))
    assert f"Round 1 by 1 Jan 2030 {first} Round 2" in text
    assert refused(boss.post("new_season", **data), "already has a season called Season 1")


def test_a_form_changed_after_its_preview_is_previewed_again(boss):
    _, data = boss.preview("new_season")
    text = words(boss.post("new_season", **data | {"schedule": "single"}))
    assert "changed after its last preview" in text and "Rounds 3 Matches 6" in text
    assert not Season.objects.exists()


def test_shuffling_gives_another_draw(boss):
    data = boss.filled("new_season", draw=0)
    assert boss.post("new_season", **data, shuffle="").context["form"].cleaned_data["draw"] > 0


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"divisions": 3}, "Division 2 takes 2 to 64 teams, and has 1."),
        ({"first_deadline": "9999-12-31"}, "less than or equal to 2200-01-01"),
        ({"name": " "}, "required"),
        ({"draw": "x"}, "The form is damaged"),
    ],
)
def test_a_plan_that_cannot_be_is_refused(boss, typed, why):
    assert refused(boss.send("new_season", **typed), why)


def test_the_next_season_promotes_relegates_and_leaves_the_last_as_it_ended(boss):
    places = {field(team): place for team, place in zip(boss.teams.values(), "1122", strict=True)}
    boss.save("new_season", divisions=2, **places)
    first = latest_season(boss.league)
    assert divisions(first) == {"A": 1, "B": 1, "C": 2, "D": 2}
    beat(first, "B", "A")
    beat(first, "D", "C")
    make_teams(boss.league, "E")

    text = boss.save("new_season")
    assert all(each in text for each in ("D Promoted", "A Relegated", "E New"))
    assert "Season 1 ends with 2 fixtures unplayed" in text
    assert divisions(latest_season(boss.league)) == {"B": 1, "D": 1, "A": 2, "C": 2, "E": 2}
    assert points(first) == [("B", 3), ("A", 0), ("D", 3), ("C", 0)]
    honours = boss.text("roll_of_honour")
    assert "Season 2 Still to be won" in honours
    assert "Other honours Top of Division 1 B Top of Division 2 D" in honours
    assert audit(boss.league) == []


def test_a_team_sits_out_or_leaves_and_can_return(boss, season):
    c, d = boss.teams["C"], boss.teams["D"]
    boss.save("new_season", **{field(c): "out", field(d): "leaves"})
    assert set(divisions(latest_season(boss.league))) == {"A", "B"}
    assert Ground.objects.get(name="D Park").team is None
    boss.save("new_season", **{field(d): "in"})
    assert set(divisions(latest_season(boss.league))) == set("ABCD")
    assert Ground.objects.get(name="D Park").team == d


@pytest.mark.parametrize(("relay", "cut"), [(False, 20), (True, 0)])
def test_pitches_carry_over_unless_they_are_relaid(boss, season, relay, cut):
    adjust_ground(act_in(boss.league), boss.teams["A"].ground, "Moles", cut=20)
    text = boss.save("new_season", relay=relay)
    assert ("Closed from the start: A Park" in text) != relay
    assert Ground.objects.get(name="A Park").cut == cut


def test_a_season_cannot_end_during_a_match(cast):
    Scripted(cast.match).start()
    response = Site(cast.league, cast.commissioner).send("new_season")
    assert refused(response, "Mudlarks v Ravens is not finished")


def test_a_schedule_is_drawn_again_only_until_a_match_is_played(boss, season):
    boss.save("redraw_season", season, schedule="single", **{field(boss.teams["D"]): "out"})
    assert (season.matches.count(), set(divisions(season))) == (3, set("ABC"))
    assert "Bye: " in boss.text("fixtures")
    beat(season, "A", "B")
    assert refused(boss.send("redraw_season", season), "is under way")
