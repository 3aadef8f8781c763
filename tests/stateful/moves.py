"""Everything that a commissioner or a coach can do, with its details left to chance."""

from collections import Counter
from dataclasses import replace as replace_fields
from datetime import timedelta

from msgspec.structs import replace

from league.core.models import Cause
from league.demo.coaching import manage
from league.rulebooks.actions import publish_rules
from league.teams.actions import adjusting, careers, looks, market
from league.teams.actions.coaches import change_coach
from league.teams.actions.taking_back import take_back
from league.teams.queries.purchases import revocable
from league.teams.rules.colours import Colours
from league.teams.rules.crest_pictures import crest_from
from matches.actions.play import amending
from matches.actions.play.steps import answer, take_step
from matches.actions.play.undo import undo
from matches.actions.results import corrections
from matches.actions.results.confirming import confirm_result, dispute_result
from matches.actions.results.forfeits import forfeit
from matches.actions.results.paper import send_report
from matches.actions.results.purchases import settle_purchase
from matches.actions.season import awards, entries, fixtures, playoffs, points, seasons
from matches.models import Docking
from matches.models.fixtures import UNDER_WAY
from matches.queries.log.events import MatchLog
from matches.queries.results.loose_ends import groundless_purchases
from matches.queries.results.reports import ReportableLog
from matches.rules.log import steps
from matches.rules.log.marks import Mark
from matches.rules.season.schedule import Plan
from matches.rules.season.terms import Terms
from matches.rules.sides import SIDES
from pitches.actions.first_wear import start_grounds_worn
from pitches.models import Ground
from tests.playing import next_step, rough_step
from tests.stateful.world import WHY, move, one_of
from tests.teams.helpers import picture

CONCEDERS = ((), (), (), ("home",), ("away",))


def _step(world, match, step):
    author, _ = world.at_the_table(match)
    return take_step(world.act(author), match, step, take_defaults=True)


@move(5)
def play(world):
    """Some of a match, or all the rest of it. A refusal takes none of the earlier steps back."""
    match = world.match(*UNDER_WAY) if world.chance(0.6) else world.match("scheduled")
    log = MatchLog(world.league, match)
    if log.state.suspended:
        log = _step(world, match, steps.Resume())
    for _ in range(world.pick((3, 40, 40))):
        if step := rough_step(log, world.random, hires=True):
            log = _step(world, match, step)


@move(2)
def roll_real_dice(world):
    """A step is left waiting for a die, while other moves go on around it."""
    match = world.match(world.pick(("live", "scheduled")))
    step = world.pick(filter(None, [next_step(MatchLog(world.league, match).state, world.random)]))
    take_step(world.act(world.at_the_table(match)[0]), match, step, typed=True)


@move(5)
def answer_a_question(world):
    match = world.pick(world.matches.filter(pending__isnull=False))
    question = MatchLog(world.league, match).pending.question
    value = question.options[0].value if question.kind == "choice" else None
    answer(world.act(world.at_the_table(match)[0]), match, question.key, value, roll_rest=True)


@move(3)
def stop_a_match(world):
    match, side = world.match(*UNDER_WAY), world.pick(SIDES)
    one_of(
        world,
        lambda: _step(world, match, steps.Concede(side)),
        lambda: _step(world, match, steps.Suspend("adjourned")),
        lambda: take_step(world.act(), match, steps.Suspend("abandoned")),
        lambda: take_step(world.act(), match, steps.Whistle(forced=True), take_defaults=True),
    )


@move(4)
def mend_the_sheet(world):
    match = world.match("played", "live")
    log, side = MatchLog(world.league, match), world.pick(SIDES)
    author, _ = world.at_the_table(match)
    entered = [e for e in log.standing if isinstance(e.record.step, amending.ON_THE_SHEET)]
    scored = [e for e in entered if isinstance(e.record.step, steps.Touchdown)]

    def disown(event):
        amending.amend(
            world.act(author), match, event.number, replace(event.record.step, scorer=None)
        )

    one_of(
        world,
        lambda: undo(world.act(author), match, by_coach=author != world.commissioner),
        lambda: amending.strike_off(world.act(author), match, world.pick(entered).number),
        lambda: disown(world.pick(scored)),
        lambda: _step(world, match, steps.Feat(side, "touchdowns", None)),
        lambda: _step(world, match, steps.Aftermath()),
    )


def _scribbled(world, match):
    """The match's report as it stands, with some of it changed."""
    account = ReportableLog(MatchLog(world.league, match), world.now)
    report, side = account.so_far, world.pick(SIDES)
    tally, ending = Counter(report.sheet.tally), report.sheet.ending
    if world.chance(0.7):
        for each in SIDES:
            tally[Mark("score", each)] = world.random.randint(0, 3)
    if world.chance(0.4):
        conceded = world.pick((*CONCEDERS, *[SIDES] * (account.source == "forfeit")))
        penalised = len(conceded) == 1 and account.source != "forfeit" and world.chance()
        ending = replace(ending, conceded=conceded, penalised=penalised)
    if account.knockout:
        level = tally[Mark("score", "home")] == tally[Mark("score", "away")] and not ending.conceded
        ending = replace(ending, shoot_out_winner=side if level else None)
    if account.source != "forfeit" and world.chance():
        tally = Counter({mark: n for mark, n in tally.items() if mark.what != "injury"})
        hurt, star = (world.pick(account.people(side, report.day)).serial for _ in range(2))
        tally[Mark("injury", side, hurt, world.rules.casualties[-1].name)] = 1
        tally[Mark("deed", side, star, "completions")] += world.random.randint(0, 7)
        tally[Mark("wear", name="cut")] += world.random.randint(0, 8)
    sheet = replace_fields(report.sheet, tally=tally, ending=ending)
    day = report.day - timedelta(days=world.pick((0, 0, 0, 2)))
    return replace_fields(report, sheet=sheet, day=day, roll=world.chance(0.8))


@move(10)
def report_from_paper(world):
    match = world.match(world.pick(("scheduled",) * 4 + ("played",) * 3 + ("live", "cancelled")))
    author, sides = world.at_the_table(match)
    send_report(world.act(author), match, _scribbled(world, match), sides)


@move(2)
def agree_or_not(world):
    match = world.match("played")
    author, sides = world.at_the_table(match)
    one_of(
        world,
        lambda: confirm_result(world.act(author), match, sides),
        lambda: dispute_result(world.act(author), match, WHY),
    )


@move(4)
def record_a_forfeit(world):
    forfeit(world.act(), world.match("scheduled"), world.pick((*CONCEDERS[3:] * 2, SIDES)), WHY)


@move(6)
def correct(world):
    match = world.match("played")
    corrections.correct_match(world.act(), match, _scribbled(world, match), WHY)


@move(4)
def void(world):
    corrections.void(world.act(), world.match("played", *UNDER_WAY), WHY)


@move(3)
def take_a_correction_back(world):
    match = world.pick(world.matches.filter(events__cause__kind="correction"))
    event = world.pick(filter(None, [MatchLog(world.league, match).correction_to_take_back]))
    corrections.withdraw_correction(world.act(), match, event.number, WHY)


@move(2)
def arrange(world):
    home, away = world.pick(world.teams), world.pick(world.teams)
    author = world.pick((home.coach, None))
    stage, counts = world.pick(("league", "friendly")), world.chance()
    act, season = world.act(author), world.season()
    fixtures.arrange_match(
        act, season, home, away, stage=stage, by_coach=bool(author), counts=counts
    )


@move(2)
def change_a_fixture(world):
    match, act, day = world.match("scheduled"), world.act(), world.now.date() + timedelta(days=9)
    ground = world.pick(Ground.objects.filter(league=world.league))
    one_of(
        world,
        lambda: fixtures.swap_sides(act, match, with_return=world.chance()),
        lambda: fixtures.call_off_fixture(act, match, WHY),
        lambda: fixtures.move_fixture(act, match, round=None, deadline=day, ground=ground),
        lambda: fixtures.set_deadlines(act, match.season, match.round or 1, day, 7),
    )


@move(2)
def put_back(world):
    fixtures.put_back_fixture(world.act(), world.match("cancelled"))


@move(2)
def withdraw(world):
    how = world.pick(({}, {"struck": True}, {"forfeits": True}, None))
    how = {"substitute": world.pick(world.teams)} if how is None else how
    team, retires = world.pick(world.teams), world.chance(0.3)
    entries.withdraw(world.act(), world.season(), team, WHY, retires=retires, **how)


@move(2)
def reinstate(world):
    season = world.season()
    team = world.pick(season.entries.exclude(withdrawal=None).order_by("pk")).team
    if world.chance(0.8):
        entries.reinstate(world.act(), season, team)
    else:
        entries.strike_results(world.act(), season, team, struck=world.chance())


@move(1)
def bring_a_team_in(world):
    if world.teams.count() < 6 and world.chance():
        world.found()
    else:
        entries.enter_late(world.act(), world.season(), world.pick(world.teams))


def _plan(world):
    legs = world.pick((0, 1, 1, 2))
    return Plan(legs, not legs, world.now.date(), 7, world.random.randint(0, 9))


@move(1.5)
def next_season(world):
    teams = world.random.sample(list(world.teams), world.teams.count())
    leaving = [teams.pop()] if world.chance(0.3) else []
    divisions = [teams[:2], teams[2:]] if len(teams) > 3 and world.chance(0.2) else [teams]
    how = {"leaving": leaving, "relay": world.chance(0.2)}
    how["redraft"] = world.rules.edition == "bb2025" and world.chance(0.4)
    seasons.start_season(world.act(), "", _plan(world), divisions, **how)


@move(2)
def change_the_season(world):
    act, season, team = world.act(), world.season(), world.pick(world.teams)
    gifts = Terms(forfeit_winnings=world.pick((0, 40_000)), forfeit_mvps=world.pick((1, 2)))
    dockings = Docking.objects.filter(league=world.league).order_by("pk")
    one_of(
        world,
        lambda: points.set_terms(act, season, gifts),
        lambda: points.dock_points(act, season, team, world.pick((-1, 3)), WHY),
        lambda: points.lift_docking(act, world.pick(dockings)),
        lambda: seasons.edit_season(act, season, season.name, world.chance(), []),
        lambda: seasons.redraw(act, season, _plan(world), [list(world.teams)[1:]]),
    )


@move(2)
def draw_playoffs(world):
    season = world.season()
    seeds = [entry.team for entry in season.entries.filter(withdrawal=None).order_by("pk")]
    seeds, prizes = seeds[: world.pick((2, 3, 4))], (60_000, 30_000)
    playoffs.draw_playoffs(world.act(), season, seeds, third_place=world.chance(0.3), prizes=prizes)


@move(1)
def settle(world):
    act, season, stands = world.act(), world.season(), world.chance()
    player = world.pick(world.pick(world.teams).players.order_by("-improvements", "pk")[:1])
    groundless = Cause.objects.filter(pk__in=dict(groundless_purchases(world.league, world.rules)))
    one_of(
        world,
        lambda: playoffs.scrap_playoffs(act, season),
        lambda: playoffs.let_stand(act, season, WHY),
        lambda: careers.settle_improvement(act, player, WHY, stands=stands),
        lambda: settle_purchase(act, world.pick(groundless.order_by("pk")), WHY, stands=stands),
    )


def _scarce_position(world, team):
    """One that the team fields and can have few of."""
    race = world.rules.race(team.race)
    positions = race.positions if race else ()
    held = {player.position.rstrip("!") for player in team.players.signed()}
    return world.pick(p for p in positions if p.most <= 4 and p.name.rstrip("!") in held)


@move(2)
def change_the_rulebook(world):
    """A position is renamed by a mark at its end, so that the invariants can follow it."""
    rules, team = world.rules, world.pick(world.teams)
    race, old = rules.race(team.race), _scarce_position(world, team)
    new = replace(old, name=f"{old.name}!") if world.chance(0.7) else replace(old, most=1)
    edited = replace(race, positions=tuple(new if each == old else each for each in race.positions))
    races = tuple(edited if each == race else each for each in rules.races)
    publish_rules(world.act(), replace(rules, races=races), WHY)


@move(3)
def go_on_a_spree(world):
    team = world.pick(world.teams)
    position = _scarce_position(world, team)
    adjusting.adjust_team(world.act(), team, {"treasury": team.treasury + 400_000}, WHY)
    for _ in range(2):
        market.hire_player(world.act(team.coach), team, position.name)


@move(3)
def manage_sensibly(world):
    team = world.pick(world.teams.filter(retired=False, playing=None))
    manage(world.act(team.coach), team, world.rules, keeps_ground=False)


@move(4)
def meddle_with_a_team(world):
    team = world.pick(world.teams)
    act, player = world.act(team.coach), world.pick(team.players.on_roster())
    ware = world.pick(("rerolls", "apothecary", "cheerleaders"))
    one_of(
        world,
        lambda: market.buy(act, team, ware),
        lambda: market.dismiss(act, team, ware),
        lambda: market.release_player(act, player),
        lambda: market.hire_journeyman(act, player),
        lambda: market.retire_to_staff(act, player),
        lambda: market.rename_player(act, player, "Griff", world.random.randint(1, 20)),
        lambda: take_back(act, team, world.pick(revocable(team))),
    )


@move(1)
def overrule(world):
    act, team = world.act(), world.pick(world.teams)
    player = world.pick(team.players.filter(hired=True))
    one_of(
        world,
        lambda: adjusting.adjust_player(act, player, {"spp": world.pick((0, 20, 60))}, WHY),
        lambda: adjusting.adjust_player(act, player, {"dead": 0, "gone": 0}, WHY),
        lambda: adjusting.rename_team(act, team, f"{team}s"),
        lambda: change_coach(act, team, world.pick(world.teams).coach),
    )


@move(1)
def dress_up(world):
    team, season = world.pick(world.teams), world.season()
    one_of(
        world,
        lambda: looks.change_look(world.act(), team, Colours("#102030", "#f0e0d0"), WHY),
        lambda: looks.change_crest(world.act(), team, world.pick((None, crest_from(picture())))),
        lambda: awards.give_award(
            world.act(), season, WHY, world.pick((team, *team.players.all()))
        ),
        lambda: awards.remove_award(world.act(), season, world.pick(season.awards.all()).pk),
        lambda: start_grounds_worn(world.act()),
    )
