"""A small league with a row in every table that an archive carries."""

from datetime import timedelta
from io import BytesIO
from pathlib import Path
from random import Random

import msgspec
from django.utils import timezone
from PIL import Image

from league.core.ledger import post
from league.news.announcements import announce
from league.rulebooks.actions import publish_rules
from league.rulebooks.queries import current_rules
from league.teams.actions.coaches import change_coach
from league.teams.actions.looks import change_crest
from league.teams.models import MistakeRoll
from league.teams.rules.crest_pictures import crest_from
from matches.actions.play.steps import take_step
from matches.actions.play.undo import undo
from matches.actions.results.confirming import confirm_result
from matches.actions.results.corrections import void_match
from matches.actions.results.write_ups import write_up
from matches.actions.season.awards import cite, give_award
from matches.actions.season.competitions import open_competition
from matches.actions.season.fixtures import add_fixture
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.points import dock_points
from matches.actions.season.seasons import start_season
from matches.actions.season.swiss import pair_next_round
from matches.models import Allowance, Stage
from matches.models.log import Clash
from matches.queries.log.events import MatchLog
from matches.rules.sides import SIDES
from pitches.actions.groundskeeping import rename_ground
from tests.builders import act_in, make_league, make_team, make_user
from tests.exports.helpers import run
from tests.playing import next_step, play_at_random

NAMES = ["=1+1", "Ünïcödé 🏈", "tab\tand \\N \\u0000", "'; --", '"keys"', "élan", "Zed", "_a"]
OLD_RESULTS = Path(__file__).parents[1] / "imports" / "samples" / "five-plain.csv"


def play_a_league(seed):
    """An imported season, then a played one with its final, and a match left after an undo."""
    random = Random(seed)
    league = make_league(founder=make_user("founder"), time_zone="Asia/Kathmandu")
    names = ["Larks", *random.sample(NAMES, 2)]
    teams = [
        make_team(league, name, race=race, ground={"roof": random.choice(["open", "dome"])})
        for name, race in zip(names, ("Human", "Orc", "Undead"), strict=True)
    ]
    options = ("--season", "Of old", "--when", "past", "--team", "Mudlarks=Larks")
    run("import_results", OLD_RESULTS, "--league", "mud", *options)
    season = start_season(act_in(league), random.choice(NAMES))
    first, second, *_ = season.matches.order_by("round", "pk")
    play_at_random(first, random)
    _change_the_rules(league)
    play_at_random(second, random)
    void_match(act_in(league), second, "A ringer played")
    dock_points(act_in(league), season, second.home, 1, "A ringer")
    purchase, verdict = (act_in(league).cause("test", words) for words in ("Bought", "Allowed"))
    Allowance.objects.create(league=league, purchase=purchase, cause=verdict)
    Clash.objects.create(
        league=league, match=first, key="gold", words="Overspent", accepted=verdict
    )
    MistakeRoll.objects.create(league=league, cause=verdict, stake=120_000)
    post(act_in(league).cause("test", "Moles"), teams[0].ground, "cut", random.randint(1, 9))
    rename_ground(act_in(league), teams[0].ground, "The Nest")
    draw_playoffs(act_in(league), season, random.sample(teams, 2), prizes=[50_000])
    final = season.matches.get(stage=Stage.PLAYOFF)
    play_at_random(final, random)
    confirm_result(act_in(league), final, SIDES)
    write_up(act_in(league), final, "home", "\n".join(NAMES[:2]))
    announce(act_in(league), random.choice(NAMES), timezone.localdate() + timedelta(days=9))
    give_award(act_in(league), season, "Best painted", teams[0].players.first())
    cite(act_in(league), teams[0].players.first(), random.choice(NAMES))
    for name in ("Ann", "Bob"):
        change_coach(act_in(league), teams[0], None, name)
    picture = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(picture, "PNG")
    change_crest(act_in(league), teams[1], crest_from(BytesIO(picture.getvalue())))
    event = open_competition(act_in(league), season, "Open", "swiss", teams, roof="dome")
    pair_next_round(act_in(league), event)
    live = add_fixture(act_in(league), season, *random.sample(teams, 2), stage=Stage.FRIENDLY)
    for _ in range(random.randint(3, 5)):
        step = next_step(MatchLog(league, live).state, random)
        take_step(act_in(league, seed=random.random()), live, step, take_defaults=True)
    undo(act_in(league), live)
    return league


def _change_the_rules(league):
    rules = current_rules(league)
    prices = msgspec.structs.replace(rules.prices, dome=120_000)
    publish_rules(act_in(league), msgspec.structs.replace(rules, prices=prices), "Cheaper domes")
