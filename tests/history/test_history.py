"""Ratings, tables and records, against sums that are worked out here."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from league.accounts.actions.accounts import rename
from league.exports.tables import TABLES, Scope
from league.imports.importing import Choices, carry_out, read_file
from league.imports.models import ImportRecord
from league.imports.records import take_back_import
from league.teams.actions.coaches import change_coach
from league.teams.models import Spell, Team
from matches.actions.results.corrections import void
from matches.actions.season.awards import cite
from matches.actions.season.fixtures import add_fixture
from matches.models import Citation, Match
from matches.queries.history.grounds import hosted_matches, pitch_changes
from matches.queries.history.players import player_records
from matches.queries.history.results import History
from matches.rules.history.grounds import ground_records, play_by_state
from matches.rules.history.records import team_records
from matches.rules.log import steps
from pitches.actions.groundskeeping import lay_new_pitch
from tests.builders import act_in, make_cast, make_league
from tests.matches.results.helpers import correct, fresh, send
from tests.pages.test_nothing_is_dropped import Reader
from tests.playing import Scripted

pytestmark = pytest.mark.django_db

HEAD = "Season,Date,Home,Away,Home TD,Away TD,Home race,Away race,Home coach,Away coach"
OLD = (
    "One,2020-01-05,Oaks,Elms,2,0,Orc,Human,Ann,Bob",
    "One,2020-01-12,Elms,Oaks,1,1,Human,Orc,Bob,Ann",
    "Two,2021-01-10,Oaks,Elms,0,4,Orc,Human,Ann,Bob",
    "Two,2021-01-17,Oaks,Elms,1,2,Orc,Human,Cat,Bob",
)


def bring_in(league, *rows):
    job = read_file("\n".join((HEAD, *rows)).encode(), "results", Choices(when="past"))
    carry_out(act_in(league, at=timezone.now()), job, save=True)
    assert not job.found.stops, job.found.problems
    return league


def table(league, name):
    return [tuple(row) for row in TABLES[name].rows(Scope(league))]


def ratings(league):
    history = History(league)
    return {coach.name: history.ratings.of(coach) for coach in history.coaches}


def gain(ours, theirs, score):
    return 32 * (score - 1 / (1 + 10 ** ((theirs - ours) / 400)))


def figures(records):
    return {best.title: (round(best.figure, 1), best.holder) for best in records}


def test_imported_results_give_ratings_tables_and_records():
    league = bring_in(make_league(), *OLD)
    ann = 1516 + gain(1516, 1484, 0.5)
    behind = 2 * (ann - 1500)
    ann += gain(ann, 3000 - ann, 0)
    cat = 1500 + gain(1500, 3000 - ann, 0)
    bob = 4500 - ann - cat
    assert ratings(league) == pytest.approx({"Ann": ann, "Bob": bob, "Cat": cat})
    assert [row[:6] for row in table(league, "coaches")] == [
        ("Bob", round(bob), 4, 2, 1, 1),
        ("Ann", round(ann), 3, 1, 1, 1),
        ("Cat", round(cat), 1, 0, 0, 1),
    ]
    assert {row[0]: row[6] for row in table(league, "coaches")}["Ann"] == 1
    assert table(league, "matchups") == [("Human", "Orc", 4, 2, 1, 1), ("Orc", "Human", 4, 1, 1, 2)]
    assert figures(team_records(History(league).results)) == {
        "Widest win": (4, "Elms"),
        "Most touchdowns by a team": (4, "Elms"),
        "Greatest upset": (round(behind), "Elms"),
        "Longest winning run": (2, "Elms"),
        "Longest unbeaten run": (3, "Elms"),
        "Longest losing run": (2, "Oaks"),
    }


def test_a_back_dated_result_counts_where_it_was_played():
    in_order = ratings(bring_in(make_league("a"), *OLD))
    late = bring_in(make_league("b"), *OLD[1:])
    assert ratings(late) != pytest.approx(in_order)
    assert ratings(bring_in(late, OLD[0])) == pytest.approx(in_order)


def test_a_correction_and_a_void_move_ratings_and_records(cast):
    def now():
        widest = figures(team_records(History(cast.league).results)).get("Widest win")
        return ratings(cast.league)["coach"], widest

    send(cast, 3, 0)
    assert now() == (1516, (3, "Mudlarks"))
    correct(cast, 0, 1)
    assert now() == (1484, (1, "Ravens"))
    void(cast.act(), cast.match, "Wrong teams")
    assert now() == (1500, None)


@pytest.mark.parametrize("change", [{"stage": "friendly"}, {"source": "forfeit"}, "one coach"])
def test_what_is_not_rated(cast, change):
    if change == "one coach":
        Team.objects.update(coach=cast.coach, coach_name="coach")
    send(cast, 3, 0)
    if change != "one coach":
        Match.objects.update(**change)
    assert set(ratings(cast.league).values()) == {1500}


def test_a_shoot_out_is_a_draw_for_the_rating_and_a_win_in_the_table(cast):
    send(cast, 1, 1)
    Match.objects.update(winner="home")
    assert ("coach", 1500, 1, 1, 0, 0, 0) in table(cast.league, "coaches")


@pytest.fixture
def handed_on(cast):
    send(cast, 2, 0)
    change_coach(act_in(cast.league, at=timezone.now()), cast.home, cast.rival)
    return cast


def test_a_team_that_is_handed_on_leaves_its_results(handed_on):
    cast = handed_on
    assert ratings(cast.league) == {"coach": 1516, "opponent": 1484, "rival": 1500}
    reader = Reader(cast.commissioner)
    assert "Human · coach" in reader.open(cast.league.page("match", cast.match)).text
    assert "Has another coach" in reader.open(cast.league.page("coach", cast.coach)).text

    day = timezone.localdate(fresh(cast.match).played_at)
    reader.open(cast.league.page("spells", cast.home))
    reader.press("coaches", first=str(day), last=str(day), coach_name="Dee")
    assert ratings(cast.league)["Dee"] == 1516
    reader.open(cast.league.page("join_coach")).press("join", name="Dee", member=cast.rival.pk)
    assert ratings(cast.league) == {"coach": 1500, "opponent": 1484, "rival": 1516}


def test_the_upgrade_reads_past_coaches_from_the_logs(handed_on):
    Spell.objects.all().delete()
    import_module("matches.migrations.0012_past_coaches").remember_coaches(apps, None)
    assert ratings(handed_on.league) == {"coach": 1516, "opponent": 1484, "rival": 1500}


def test_an_import_that_is_taken_back_takes_its_coaches_with_it(cast):
    bring_in(cast.league, "Old,2020-01-05,Mudlarks,Ravens,2,0,,,Ann,opponent")
    assert ratings(cast.league)["Ann"] == 1516
    take_back_import(cast.act(), ImportRecord.objects.get(), "A slip")
    assert "Ann" not in ratings(cast.league)


def test_a_fixture_says_what_is_at_stake(cast):
    send(cast, 2, 0)
    match = add_fixture(cast.act(), cast.season, cast.home, cast.away, round=2)
    text = Reader(cast.coach).open(cast.league.page("match", match)).text
    assert f"+{round(gain(1516, 1484, 1))}" in text and "has won 1, drawn 0 and lost 0" in text


def test_records_of_grounds_and_players():
    cast = make_cast({"ground": {"cut": 2}})
    for number in range(6):
        match = (
            cast.match if not number else add_fixture(cast.act(), cast.season, cast.home, cast.away)
        )
        game = Scripted(match).start()
        if number == 0:
            game.kickoff(54, turns=1, cut=2).step(steps.Injury("away", 1, roll=61, by=2))
            game.touchdown("home", 3, 4).kickoff().touchdown("home", 5, 4)
        elif number == 1:
            game.kickoff().touchdown("home", 2, 4)
        game.finish()
        if number == 3:
            lay_new_pitch(cast.act(), cast.home.ground)
    matches, changes = hosted_matches(cast.league), pitch_changes(cast.league)
    assert figures(ground_records(matches, changes)) == {
        "Deadliest ground": (1, "Mudlarks Park"),
        "Longest-lived pitch": (4, "Mudlarks Park"),
        "Worst single day": (2, "Mudlarks Park"),
        "Strongest home": (33.3, "Mudlarks Park"),
        "Most riotous fans": (0.3, "Mudlarks"),
    }
    assert play_by_state(matches, changes) == [
        ("Fresh (0 to 3)", 3, 2 / 3, 1 / 3),
        ("Worn (4 to 9)", 3, 1 / 3, 0),
    ]
    best = figures(player_records(cast.league))
    assert best["Most touchdowns in a match"] == (2, "Mudlarks 4 of Mudlarks")
    assert best["Most star player points in a season"] == (9, "Mudlarks 4 of Mudlarks")
    assert best["Most casualties in a career"] == (1, "Mudlarks 2 of Mudlarks")


def test_a_record_that_falls_is_in_the_weeks_story(client):
    today = timezone.localdate()
    rows = [
        f"One,{today - timedelta(weeks=n)},Oaks,Elms,{n % 2},{1 - n % 2},,,," for n in range(2, 12)
    ]
    league = bring_in(make_league(), *rows, f"One,{today},Oaks,Elms,5,0,,,,")
    text = client.get(league.page("league")).text
    assert "Oaks: 5 touchdowns ahead, in Oaks 5–0 Elms. The record was 1" in text


@pytest.mark.parametrize("route", ["roll_of_honour", "all_time", "matchups", "records"])
def test_imports_fill_each_page_and_a_new_league_says_what_will_come(client, route):
    assert 'class="empty"' in client.get(make_league("new").page(route)).text
    text = client.get(bring_in(make_league(), *OLD).page(route)).text
    assert 'class="empty"' not in text and ("Bob" in text or "Orc" in text or "Elms" in text)


def test_a_table_is_sorted_and_narrowed_to_a_season(client):
    league = bring_in(make_league(), *OLD)
    first = Match.objects.earliest("played_at").season_id

    def order(**query):
        text = client.get(league.page("all_time"), query).text
        return sorted((n for n in ("Ann", "Bob", "Cat") if f">{n}<" in text), key=text.index)

    assert order() == ["Bob", "Ann", "Cat"]
    assert order(sort="lost") == ["Ann", "Bob", "Cat"]
    assert order(season=first) == ["Ann", "Bob"]


def test_citations_and_epitaphs_stay_text_and_have_limits(cast):
    Scripted(cast.match).start().kickoff().step(steps.Injury("home", 1, roll=61)).finish()
    player, words = cast.home.players.get(serial=1), "<b>Gone</b> & missed"
    coach = Reader(cast.coach).open(cast.league.page("epitaph", player))
    assert "at most 160" in coach.press("epitaph", epitaph="x" * 161).text
    coach.press("epitaph", epitaph=words)
    chair, address = Reader(cast.commissioner), cast.league.page("cite")
    for whom in (f"player={player.pk}", f"team={cast.away.pk}", "coach=opponent"):
        assert "at most 600" in chair.open(f"{address}?{whom}").press("cite", text="x" * 601).text
        chair.press("cite", text=words)
    escaped = "&lt;b&gt;Gone&lt;/b&gt; &amp; missed"
    assert chair.text.count(escaped) == 3
    assert escaped in coach.open(cast.league.page("graveyard")).text
    chair.open(f"{address}?coach=opponent").press("cite", text="")
    assert Citation.objects.count() == 2


def test_retired_teams_are_folded_away(client, cast):
    Team.objects.filter(pk=cast.home.pk).update(retired=True)
    playing, retired = client.get(cast.league.page("teams")).text.split("1 retired team")
    assert ("Ravens" in playing, "Mudlarks" in playing, "Mudlarks" in retired) == (
        True,
        False,
        True,
    )


def test_a_file_with_its_newest_row_first_names_the_latest_coach():
    assert (
        bring_in(make_league(), *reversed(OLD))
        and Team.objects.get(name="Oaks").coach_name == "Cat"
    )


def test_a_coach_whose_import_is_taken_back_keeps_no_earlier_result():
    league = bring_in(make_league(), "One,2020-01-05,Oaks,Elms,2,0,,,,Bob")
    bring_in(league, "Two,2021-01-05,Oaks,Elms,2,0,,,Wrong,Bob")
    take_back_import(act_in(league, at=timezone.now()), ImportRecord.objects.latest("pk"), "A slip")
    assert "Wrong" not in ratings(league)


def test_a_result_entered_after_the_handover_stays_with_who_played_it(cast):
    change_coach(act_in(cast.league, at=timezone.now() + timedelta(days=1)), cast.home, cast.rival)
    send(cast, 2, 0)
    assert ratings(cast.league)["coach"] == 1516


def test_the_upgrade_keeps_a_renamed_members_record_whole(cast):
    Scripted(cast.match, cast.opponent).start().finish()
    rename(cast.opponent, "Olga")
    change_coach(act_in(cast.league, at=timezone.now()), cast.home, cast.rival)
    Spell.objects.all().delete()
    import_module("matches.migrations.0012_past_coaches").remember_coaches(apps, None)
    assert [spell.coach_name for spell in Spell.objects.all()] == ["coach"]


def test_a_citation_follows_its_coach_to_a_new_name(cast):
    cite(cast.act(), "coach", "Never late.")
    rename(cast.coach, "Cleo")
    assert Citation.objects.get().name == "Cleo"
