"""All that a league of either edition stores beside its matches, in its latest season."""

from collections import Counter
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.shortcuts import resolve_url
from django.test import Client, override_settings
from msgspec.structs import replace

from league.accounts.actions.links import new_token
from league.accounts.actions.members import accept_invitation, change_contact, invite
from league.core.models import Cause, User
from league.core.rules.cause_kinds import CauseKind
from league.exports.models import Opens
from league.exports.tokens import renew_token
from league.imports.uploads import keep_upload
from league.news.announcements import announce
from league.news.chat.actions import connect_chat, post_a_test
from league.news.models import ChatTopic
from league.rulebooks.actions import publish_rules, restart_draft
from league.rulebooks.queries import work_in_hand
from league.rulebooks.rules.book import with_tables
from league.rulebooks.rules.outline import fingerprint
from league.teams.actions.adjusting import adjust_team
from league.teams.actions.coaches import change_coach
from league.teams.actions.looks import change_crest, change_look
from league.teams.rules.colours import Colours
from league.teams.rules.crest_pictures import crest_from
from league.teams.rules.drafts import starting_draft
from matches.actions.results.confirming import confirm_result
from matches.actions.results.corrections import void_match
from matches.actions.results.forfeits import forfeit
from matches.actions.results.paper import send_report
from matches.actions.results.purchases import settle_purchase
from matches.actions.results.write_ups import write_up
from matches.actions.season import dates
from matches.actions.season.awards import cite, give_award
from matches.actions.season.competitions import open_competition
from matches.actions.season.entrants import set_naf_details
from matches.actions.season.entries import enter_late
from matches.actions.season.fixtures import arrange_match
from matches.actions.season.points import dock_points
from matches.actions.season.seasons import edit_season, set_open_play
from matches.actions.season.swiss import pair_next_round
from matches.queries.results.reports import Report
from matches.queries.season.seasons import latest_season
from matches.rules.log import steps
from matches.rules.log.marks import Mark
from matches.rules.results.scoresheet import Scoresheet
from pitches.actions.groundskeeping import buy_dome, buy_repair
from pitches.actions.new_teams import found_team
from tests.exports.helpers import run
from tests.offline.cellar import Cellar
from tests.teams.helpers import picture

RESULTS = Path(__file__).parents[2] / "imports" / "samples" / "five-plain.csv"
# No name under .invalid is anybody's, and nothing is sent: no background loop runs here.
CHAT, SITE = "https://chat.invalid", "https://league.invalid"


def furnish(club):
    season = latest_season(club.league)
    edit_season(club.act(), season, season.name, True, [])
    set_open_play(club.act(), season, True, 8, 2)
    names = {"Ünïcödé 🏈": "Human", "=1+1": "Orc", "Moles": "Dwarf"}
    teams = [_join(club, season, name, race) for name, race in names.items()]
    _looks_and_notices(club, season, teams[0])
    _a_cup_and_a_repair_that_stands(club, season, *teams[:2])
    _a_swiss_event(club, season, teams)
    _history(club, season)
    _challenges(club, season, *teams)
    _rules_published_and_drafted(club)
    _files(club, teams[2])
    _ways_in(club)


def _join(club, season, name, race):
    coach = User(username=f"coach{User.objects.count()}", name=f"Coach of {name}")
    coach.set_unusable_password()
    link = invite(club.act(), new_token(), timedelta(days=1))
    accept_invitation(club.act(), link, coach)
    draft = starting_draft(race, club.rules, club.random)
    team = found_team(club.act(), name, draft, coach=coach)
    adjust_team(club.act(), team, {"treasury": 400_000}, "A sponsor")
    enter_late(club.act(), season, team, legs=0)
    return team


@override_settings(CHAT_HOSTS=[CHAT])
def _looks_and_notices(club, season, team):
    change_look(club.act(team.coach), team, Colours("#2f5d1e", "#f4eedd"), "Onwards")
    change_crest(club.act(team.coach), team, crest_from(picture()))
    change_contact(club.act(team.coach), team.coach, "Ask at the bar")
    give_award(club.act(), season, "Best painted", team)
    give_award(club.act(), season, "Best beard", team.players.first())
    dock_points(club.act(), season, team, 1, "Late")
    connect_chat(club.act(), f"{CHAT}/hook", ChatTopic.values, SITE)
    post_a_test(club.act())
    announce(club.act(), "The back room is ours.\nBring dice.", club.now.date() + timedelta(days=9))


def _a_cup_and_a_repair_that_stands(club, season, home, away):
    cup = open_competition(club.act(), season, "The Cup", "cup", [home, away])
    club.match = cup.matches.get()
    club.step(steps.Start("home"), weather=7)
    club.kick_off(54, turns=1, cut=3)
    club.step(steps.Concede("away"))
    buy_repair(club.act(home.coach), home.ground, "cut", 3)
    repair = Cause.objects.filter(kind=CauseKind.REPAIR).latest("pk")
    void_match(club.act(), club.match, "A ringer played")
    settle_purchase(club.act(), repair, "The turf is laid", stands=True)
    forfeit(club.act(), club.match, ("away",), "They would not play again")
    buy_dome(club.act(away.coach), away.ground)


def _a_swiss_event(club, season, teams):
    event = open_competition(
        club.act(), season, "The Open", "swiss", teams, lasts=False, roof="open"
    )
    set_naf_details(club.act(), event, {teams[0].pk: ("first", 1)})
    pair_next_round(club.act(), event)
    club.match = event.matches.get()
    club.step(steps.Start("home"), weather=7)
    club.step(steps.Concede("away"))
    confirm_result(club.act(), club.match)
    write_up(club.act(club.match.home.coach), club.match, "home", "They fled.\nWe stayed.")
    pair_next_round(club.act(), event)


def _history(club, season):
    """Gate money, the book's tables, a late result that clashes, a former coach and a citation."""
    usual, home, away = club.rules, club.team("Stoats"), club.team("Voles")
    for team in (home, away):
        enter_late(club.act(), season, team, legs=0)
    played_by = with_tables(usual, "book") if usual.words.has("book_tables") else usual
    paying = replace(played_by, options=replace(usual.options, gate_money=True))
    publish_rules(club.act(), paying, "For one month")
    early, day = club.meet(season, away, home, None), club.now.date()
    club.meet(season, home, away, None)
    club.step(steps.Start("home"), weather=7)
    if played_by.tables == "book":
        # Dodgy Snack.
        club.kick_off(11, home=1, away=6, snack_home=6)
    else:
        club.kick_off()
    club.step(steps.Touchdown("home", 1, 1))
    club.step(steps.Concede("away"))
    club.step(steps.Aftermath())
    marks = Counter([Mark("injury", "away", 1, "Dead"), Mark("killer", "home", 2)])
    send_report(club.act(), early, Report(Scoresheet(marks), day, away.ground.pk))
    publish_rules(club.act(), usual, "The month is over")
    for name in ("Ada", "Bram"):
        change_coach(club.act(), home, None, name)
    cite(club.act(), home, "They kept the ground open.")


def _challenges(club, season, first, second, third):
    """One waits for an answer, one has its date, and one is being played on a phone."""

    def challenge(home, away):
        act = club.act(home.coach)
        when = act.at + timedelta(days=7)
        return arrange_match(act, season, home, away, stage="league", by_coach=True, when=when)

    challenge(first, second)
    dates.accept_proposal(club.act(third.coach), challenge(second, third))
    dates.accept_proposal(club.act(first.coach), match := challenge(third, first))
    with (cellar := Cellar(match, third.coach)).no_signal():
        cellar.step("start", kicking="home").step("kickoff")
    cellar.send()


def _rules_published_and_drafted(club):
    def with_repairs_at(price):
        return replace(club.rules, prices=replace(club.rules.prices, repair=price))

    publish_rules(club.act(), with_repairs_at(15_000), "Dearer turf")
    restart_draft(club.act(), fingerprint(work_in_hand(club.league).rules), with_repairs_at(20_000))


def _files(club, team):
    options = ("--season", "Of old", "--when", "past", "--team", f"Mudlarks={team.name}")
    run("import_results", RESULTS, "--league", club.league.slug, *options)
    keep_upload(club.league, club.founder, club.now, RESULTS.name, RESULTS.read_bytes())


def _ways_in(club):
    for opens in Opens:
        renew_token(club.act(), opens)
    Client().post(resolve_url(settings.LOGIN_URL), {"username": "nobody", "password": "wrong"})
