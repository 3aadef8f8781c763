from copy import copy
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from django.utils.translation import gettext

from league.core.languages import speaking
from league.core.ledger import audit_ledgers
from league.core.models import Cause, League, Role, User
from league.demo import background
from league.demo import cast as demo_cast
from league.demo.hiring import NO_ORDERS, star_for_free
from league.demo.playing import play_match
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import EDITIONS
from matches.actions.play.steps import take_step
from matches.models import Competition, Match, Season, Status
from matches.queries.log.events import MatchLog, audit_matches
from matches.queries.season.competitions import contest_of
from matches.queries.season.star_deeds import star_records
from matches.queries.season.venues import Grounds
from matches.rules.log import steps
from tests.builders import act_in, make_cast, make_league
from tests.exports.helpers import all_tables


def demo(*arguments):
    said = StringIO()
    call_command("demo", "--teams", "2", "--seasons", "1", *arguments, stdout=said)
    return said.getvalue()


def story(slug):
    causes = Cause.objects.filter(league__slug=slug).order_by("pk")
    return list(causes.values_list("words", flat=True))


@pytest.mark.parametrize(
    ("teams", "seasons", "edition"), [(2, 2, "crp"), (5, 1, "crp"), (3, 1, "bb2025")]
)
def test_any_demo_has_a_worn_ground_a_closed_one_and_a_match_to_start(db, teams, seasons, edition):
    demo(f"--teams={teams}", f"--seasons={seasons}", f"--seed={teams}", f"--edition={edition}")
    league = League.objects.get()
    assert current_rules(league).edition == edition
    assert (league.slug, league.public, league.is_demo) == ("demo", True, True)
    assert contest_of(Competition.objects.get(format="swiss")).finished
    assert Match.objects.filter(stage="league").count() == seasons * teams * (teams - 1)
    assert Match.objects.filter(stage="league", source="paper").count() == (teams > 2)
    assert Cause.objects.filter(kind="correction").count() == 1
    grounds = Grounds(league)
    assert any(not g.closed and max(g.levels.values()) >= 10 for g in grounds.by_id.values())
    moved = [m for m in Match.objects.filter(status=Status.SCHEDULED) if grounds.venue(m).moved]
    assert grounds.due_at(moved[0]).closed
    assert not Cause.objects.filter(effective_at__gt=timezone.now()).exists()
    assert [*audit_ledgers(league), *audit_matches(league)] == []
    assert not any(u.has_usable_password() or u.demo_league != league for u in User.objects.all())
    roles = sorted(league.memberships.values_list("role", flat=True))
    assert roles == [Role.COACH] * teams + [Role.COMMISSIONER]
    take_step(act_in(league), moved[0], steps.Start(), take_defaults=True)
    assert moved[0].status == Status.LIVE


def test_the_seed_decides_the_league_and_only_replace_touches_an_old_demo(db):
    assert demo().endswith(f"is ready at {League.objects.get().get_absolute_url()}\n")
    first = story("demo")
    assert "left as it is" in demo("--seed", "2")
    assert story("demo") == first
    demo("--seed", "2", "--replace")
    assert story("demo") != first
    demo("--league", "again")
    assert story("again") == first
    assert (League.objects.count(), User.objects.count()) == (2, 6)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--league", "mud", "--replace"], "is a real league"),
        (["--league", "no/such"], "letters, digits"),
        (["--teams", "1"], "2 to 40 teams"),
        (["--seasons", "0"], "1 to 100 seasons"),
    ],
)
def test_a_refused_demo_changes_nothing(db, arguments, complaint):
    make_league()
    with pytest.raises(CommandError, match=complaint):
        demo(*arguments)
    assert list(League.objects.values_list("slug", "is_demo")) == [("mud", False)]


def test_a_site_is_given_the_demo_of_each_edition_that_it_lacks(db, monkeypatch):
    monkeypatch.setitem(background.USUAL_SIZE, "teams", 2)
    monkeypatch.setitem(background.USUAL_SIZE, "seasons", 1)
    demo()
    background.play_other_demos()
    first = story("demo-bb2025")
    background.play_other_demos()
    offered = {
        each.slug: current_rules(each).edition for each in League.objects.filter(public=True)
    }
    assert offered == {"demo": "crp", "demo-bb2025": "bb2025"}
    assert story("demo-bb2025") == first


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_club_has_a_real_race_and_names_of_its_own(edition):
    clubs = list(demo_cast.clubs(default_rules(edition)))
    assert {club.race for club in clubs} == {race.name for race in default_rules(edition).races}
    for field in ("name", "coach", "ground"):
        assert len({getattr(club, field) for club in clubs}) == demo_cast.MOST_TEAMS


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_underdog_fields_a_star_if_the_gap_in_value_pays_for_him(db, edition):
    cast, rules = make_cast({"players": 15}, None, edition), default_rules(edition)
    play_match(cast.act(), cast.match, orders=star_for_free(cast.match, rules))
    assert [dict(star.teams) for star in star_records(cast.league)] == [{cast.away.name: 1}]
    assert -1 in MatchLog(cast.league, cast.match).state["away"].fielded
    # As it was loaded with the season's fixtures, before it gave up its re-rolls.
    stale = copy(cast.away)
    stale.rerolls = 8
    level = Match(league=cast.league, home=stale, away=cast.away)
    assert star_for_free(level, rules) == NO_ORDERS


@pytest.mark.parametrize(("language", "edition"), [("es", "crp"), ("fr", "bb2025"), ("de", "crp")])
def test_it_is_the_same_league_in_any_language_but_for_its_words(db, language, edition):
    def facts(slug):
        # The Swiss day's pitches are named after it.
        words = {"season", "competition", "ground", "cause", "note"}
        return sorted(
            str([value for column, value in row.items() if column not in words])
            for rows in all_tables(slug).values()
            for row in rows
        )

    demo("--edition", edition)
    said = demo("--edition", edition, "--league", "other", "--language", language)
    assert said.startswith("Season 1: 1 of 2 matches played.")
    other = League.objects.get(slug="other", language=language)
    assert facts("other") == facts("demo")
    with speaking(language):
        name = gettext("Season %(number)s") % {"number": 1}
    assert Season.objects.get(league=other).name == name
