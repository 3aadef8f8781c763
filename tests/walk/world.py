"""Two leagues with one of everything that an address or a form can name.

In ours, every name is markup. In the other, every name is a secret, and the first row of every
table has the id FOREIGN, so that this one number is another league's team, match, member and so on.
"""

import json
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.db.models import Q
from django.utils import timezone
from msgspec.structs import replace

from league.accounts.actions.accounts import offer_ownership, offer_reset
from league.accounts.actions.links import new_token
from league.accounts.actions.members import change_contact, invite
from league.core.ledger import post, set_standing
from league.core.models import Cause, Membership, Role, User
from league.exports.models import FeedToken, Opens
from league.exports.tokens import renew_token, token_of
from league.imports.models import ImportRecord
from league.imports.records import recorded
from league.imports.uploads import keep_upload
from league.news.announcements import announce
from league.news.chat.actions import connect_chat
from league.offline.models import PhoneLog
from league.rulebooks.actions import open_league, restart_draft
from league.rulebooks.queries import work_in_hand
from league.rulebooks.rules.outline import fingerprint
from league.teams.actions.looks import change_crest, change_look
from league.teams.actions.market import buy
from league.teams.rules.crest_pictures import crest_from
from matches.actions.play.steps import take_step
from matches.actions.results.corrections import void_match
from matches.actions.results.write_ups import write_up
from matches.actions.season.awards import give_award
from matches.actions.season.competitions import open_competition
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.points import dock_points
from matches.actions.season.seasons import create_season
from matches.actions.season.swiss import pair_next_round
from matches.models.log import Clash
from matches.rules.log import steps
from pitches.actions.groundskeeping import buy_repair
from tests.builders import FOUNDED, PASSWORD, act_in, make_team
from tests.playing import Scripted
from tests.teams.helpers import picture

MARKUP = "\"'><zq>&;,"
SECRET = "Zzyzx"
FOREIGN = 900_001
_AFTER_FOREIGN = 950_001
_PHONE_LOG = {"format": "turfwar-phone-log-1", "id": "0" * 16, "kit": ""}
_PHONE_STEP = {"path": "", "fields": [], "at": 0}
RESULTS = (Path(__file__).parents[1] / "imports/samples/five-plain.csv").read_bytes()


def _tables():
    return [model for model in apps.get_models() if model._meta.auto_field]


def _next_ids_are(number):
    """Until the test's transaction is rolled back."""
    with connection.cursor() as cursor:
        for table in (model._meta.db_table for model in _tables()):
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM main.sqlite_sequence WHERE name = %s", [table])
                cursor.execute(
                    "INSERT INTO main.sqlite_sequence VALUES (%s, %s)", [table, number - 1]
                )
            else:
                cursor.execute(f"ALTER SEQUENCE {table}_id_seq RESTART WITH {number}")


def foreign_rows():
    """The other league's rows, and any that point to one of them."""
    found = {}
    for model in _tables():
        ids = [field.attname for field in model._meta.fields if field.is_relation]
        among = [
            Q(**{f"{name}__gte": FOREIGN, f"{name}__lt": _AFTER_FOREIGN}) for name in ("id", *ids)
        ]
        rows = model.objects.filter(Q(*among, _connector=Q.OR)).order_by("id")
        found[model] = list(rows.values_list())
    return found


def _furnish(slug, mark, *, public, with_matches, edition="crp", language="en"):
    def person(part, role=Role.COACH):
        user = User.objects.create_user(f"{slug}-{part}", password=PASSWORD, name=part + mark)
        Membership.objects.create(league=league, user=user, role=role)
        return user

    def team(name, coach=None, players=11):
        return make_team(league, name + mark, coach=coach, players=players, treasury=2_000_000)

    def fixture(home, away):
        return add_fixture(act(), season, home, away, round=1)

    def start(match):
        gate = {"gate_home": 1, "gate_away": 1} if edition == "bb2025" else {}
        return Scripted(match).start(weather=7, **gate)

    def act(author=None):
        return act_in(league, author or commissioner)

    league = open_league(
        None,
        FOUNDED,
        edition,
        name=f"{slug.title()}{mark}",
        slug=slug,
        public=public,
        language=language,
    )
    coach, rival = person("coach"), person("rival")
    commissioner = person("commissioner", Role.COMMISSIONER)
    home, away = team("Home", coach), team("Away")
    season = create_season(act(), "Spring" + mark, FOUNDED)
    world = SimpleNamespace(league=league, coach=coach, rival=rival, commissioner=commissioner)
    world.team, world.season, world.match = home, season, fixture(home, away)
    world.phone_log = PhoneLog.objects.create(
        league=league,
        token=slug,
        body=json.dumps(_PHONE_LOG | {"steps": [_PHONE_STEP | {"told": [mark]}]}),
        title=mark,
        received_at=FOUNDED,
        match=world.match,
        home=home,
        standing="waiting",
    )
    world.player = home.players.get(number=1)
    world.docking = dock_points(act(), season, home, 1, mark)
    world.event = open_competition(
        act(), season, "Day" + mark, "swiss", [home, away], roof="open", rounds=2
    )
    pair_next_round(act(), world.event)
    world.cup = open_competition(act(), season, "Cup" + mark, "cup", [home, away])
    change_look(act(), home, home.colours, mark)
    change_crest(act(), home, crest_from(picture()))
    change_contact(act(), coach, mark)
    give_award(act(), season, mark, world.player)
    world.invitation, world.reset = new_token(), new_token()
    world.link = invite(act(), world.invitation, timedelta(days=1), for_many=True)
    world.upload = keep_upload(league, commissioner, timezone.now(), mark + ".csv", RESULTS)
    with act().locked(), recorded(act(), mark + ".csv", [mark]):
        act().cause("import", mark)
    world.record = ImportRecord.objects.latest("pk")
    world.announcement = announce(act(), mark, timezone.localdate() + timedelta(days=2))
    # No background loop runs in these tests, so nothing is sent there.
    connect_chat(act(), "https://hooks.slack.com/services/T/B/x", ["results"], "http://testserver")
    for opens in Opens:
        renew_token(act(coach), opens)
    world.tokens = {opens: token_of(league, coach, opens) for opens in Opens}
    world.token = FeedToken.objects.filter(membership__user=coach).first()
    offer_reset(commissioner, rival, world.reset, timezone.now(), league)
    if with_matches:
        world.voided, world.played = fixture(home, away), fixture(home, away)
        start(world.voided)
        world.void = void_match(act(), world.voided, mark)
        start(world.played).kickoff().touchdown("home", 2, 1)
        take_step(act(), world.played, steps.Concede("away"), take_defaults=True)
        write_up(act(coach), world.played, "home", mark)
        world.live = fixture(team("Rival", rival), team("Fourth"))
        start(world.live).kickoff().touchdown("home", 2, 1).kickoff()
        world.waiting = fixture(team("Fifth", players=3), team("Sixth", players=3))
        take_step(act(), world.waiting, steps.Start(), typed=True)
        world.bare = team("Bare", coach, players=0)
    with act().locked():
        cause = act().cause("opening", mark)
        world.player.refresh_from_db()
        post(cause, world.player, "spp", 60)
        wear = act().cause("wear", mark)
        post(cause, home.ground, "dry", 5)
        post(wear, home.ground, "cut", 5)
    # A repair of wear that is then taken back is a purchase to settle.
    world.repair = buy_repair(act(coach), home.ground, "cut", 5)
    with act().locked():
        set_standing([wear], stands=False)
    buy(act(coach), home, "cheerleaders")
    world.purchase = Cause.objects.latest("pk")
    world.clash = Clash.objects.create(league=league, match=world.match, key="closed", words=mark)
    return world


def make_world(edition="crp", language="en"):
    _next_ids_are(1)
    world = _furnish(
        "mud", MARKUP, public=True, with_matches=True, edition=edition, language=language
    )
    work = work_in_hand(world.league)
    redrafted = replace(work.rules, prices=replace(work.rules.prices, dome=1))
    restart_draft(
        act_in(world.league, world.commissioner, key="k"), fingerprint(work.rules), redrafted
    )
    world.set_up = offer_ownership(timezone.now())
    world.owner = User.objects.create_user("owner", password=PASSWORD, is_owner=True)
    _next_ids_are(FOREIGN)
    world.other = _furnish("far", SECRET, public=False, with_matches=False)
    _next_ids_are(_AFTER_FOREIGN)
    return world
