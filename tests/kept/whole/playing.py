"""Two seasons. Winter has everything once; Spring has a disputed result and a step that waits.

Without the Nurgle team, this is also the story of the league in 1.0.0-whole.
"""

from msgspec.structs import replace

from league.core.ledger import post
from league.core.rules.cup import typed
from league.rulebooks.actions import restart_draft
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.outline import fingerprint
from matches.actions.play.amending import amend, strike_off
from matches.actions.play.steps import take_step
from matches.actions.play.undo import undo
from matches.actions.results.confirming import confirm_result, dispute_result
from matches.actions.results.corrections import correct_match, void_match, withdraw_correction
from matches.actions.results.forfeits import forfeit
from matches.actions.results.paper import send_report
from matches.actions.season.playoffs import draw_playoffs
from matches.actions.season.seasons import create_season, start_season
from matches.rules.log import steps
from matches.rules.log.marks import Mark
from matches.rules.sides import BySide
from pitches.actions.groundskeeping import buy_new_pitch, buy_repair


def play(club):
    larks = club.team("Larks", cut=5, apothecary=1, rerolls=2, treasury=400_000)
    crypts, rooks = club.team("Crypts", "Undead"), club.team("Rooks", "Orc")
    winter = create_season(club.act(), "Winter")
    club.meet(winter, larks, crypts, 1)
    _wild_kick_offs(club)
    _entries_and_second_thoughts(club)
    buy_repair(club.act(), larks.ground, "cut", 2)
    with (act := club.act()).locked():
        post(act.cause("opening", "A star"), rooks.players.get(number=1), "spp", 60)
    club.meet(winter, larks, rooks, 2)
    _a_concession_corrected(club)
    on_paper = club.meet(winter, rooks, crypts, 3)
    marks = (Mark("score"), Mark("deed", "home", 2, "touchdowns"), Mark("wear", name="cut"))
    send_report(club.act(), on_paper, club.report(*marks), ("home", "away"))
    club.meet(winter, crypts, rooks, 4)
    forfeit(club.act(), club.match, ("away",), "Nobody came")
    void = void_match(club.act(), club.match, "They did come")
    withdraw_correction(club.act(), club.match, void.number, "To the wrong hall")
    club.meet(winter, crypts, larks, 5)
    club.meet(winter, club.team("Boils", "Nurgle"), rooks, 6)
    _a_death_by_rot(club)
    draw_playoffs(club.act(), winter, [larks, crypts], prizes=[50_000])
    club.match = winter.matches.get(stage="playoff")
    _a_shoot_out(club)
    buy_new_pitch(club.act(), larks.ground)

    owls, jays = club.team("Owls"), club.team("Jays")
    wrens, terns = club.team("Wrens", cut=1), club.team("Terns")
    spring = start_season(club.act(), "Spring", divisions=[[owls, jays]])
    void_match(club.act(), on_paper, "A ringer played")
    club.match = spring.matches.get(home=owls)
    _a_disputed_result(club)
    club.meet(spring, wrens, terns, 1)
    _a_step_that_waits(club)
    rules = current_rules(club.league)
    cheaper = replace(rules, prices=replace(rules.prices, dome=120_000))
    restart_draft(club.act(), fingerprint(rules), cheaper)


def _wild_kick_offs(club):
    orders = BySide(steps.Order(200_000, {"Bribe": 1}), steps.Order())
    club.step(steps.Start("away", orders), weather=9, level=2)
    calm = {f"injury_{side}_1": 3 for side in ("home", "away")}
    for dice in (
        *({"event": 66, "chaos": roll} for roll in (6, 7, 8, 11, 12)),
        {"event": 66, "chaos": 4, "field": 6, "condition": 3},
        {"event": 51, **calm},
        {"event": 52, "home": 12, "away": 2},
        {"event": 54, "turns": 1, "cut": 3},
        {"event": 61},
        {"event": 45},
    ):
        club.kick_off(**dice)
        if dice.get("chaos") == 8:
            club.step(steps.DrawCard("home"))
        club.step(steps.Touchdown("home" if dice["event"] == 66 else "away", 4))
        club.step(steps.SetMarkers(BySide(0, 0)))


def _entries_and_second_thoughts(club):
    club.step(steps.Walkover("home"))
    club.step(steps.SetLineUp("home", tuple(range(1, 11))))
    club.kick_off(62)
    completion = club.step(steps.Feat("home", "completions", 1))
    amend(club.act(), club.match, completion, steps.Feat("home", "completions", 2))
    strike_off(club.act(), club.match, club.step(steps.Feat("away", "interceptions", 1)))
    club.step(steps.SpendReroll("home"))
    club.step(steps.SpendReroll("home"))
    undo(club.act(), club.match)
    take_step(club.act(), club.match, steps.Injury("away", 2, "injury"), typed=True)
    undo(club.act(), club.match)
    club.step(steps.Injury("home", 3, by=3, roll=58), apothecary_home_1="yes", second=41)
    club.step(steps.Injury("home", 4, by=3, roll=61))
    club.step(steps.Injury("away", 5, "ko"))
    club.step(steps.SendOff("away", 6))
    club.step(steps.Suspend("adjourned"))
    club.step(steps.Resume())
    club.to_full_time()
    club.step(steps.Whistle())
    club.step(steps.Aftermath())
    confirm_result(club.act(), club.match)


def _a_concession_corrected(club):
    club.step(steps.Start("home"), weather=7)
    club.kick_off(53)
    club.step(steps.Concede("away"))
    club.step(steps.Aftermath(), leaves_away_1=1)
    report = club.report(Mark("score"), Mark("wear", name="cut"))
    correct_match(club.act(), club.match, report, "A touchdown was missed")


def _a_death_by_rot(club):
    club.step(steps.Start("home"), weather=7)
    club.kick_off()
    club.step(steps.Injury("away", 11, by=1, roll=61))
    club.step(steps.Concede("away"))


def _a_shoot_out(club):
    club.step(steps.Start(), weather=11, level=1)
    club.to_full_time()
    club.step(steps.Overtime("home"))
    club.to_full_time()
    club.step(steps.Whistle(), home=6, away=1)
    club.step(steps.Aftermath())
    confirm_result(club.act(), club.match)


def _a_disputed_result(club):
    """Owls 2-1 Jays. Since it is disputed, it never confirms itself."""
    club.step(steps.Start("away", gate=False), weather=9, level=2)
    club.kick_off(54, turns=1, cut=3)
    for side, turn, scorer in (("home", 3, 1), ("away", 5, 1), ("home", 7, 2)):
        club.step(steps.Touchdown(side, turn, scorer))
        club.kick_off()
    club.to_full_time()
    club.step(steps.Whistle())
    dice = {"winnings_home": 4, "winnings_away": 2, "fans_home_3d6": 12, "fans_away_2d6": 3}
    club.step(steps.Aftermath(), mvp_home=("5",), mvp_away=("6",), **dice)
    dispute_result(club.act(), club.match, "The last touchdown was out of bounds")


def _a_step_that_waits(club):
    """Wrens 1-0 Terns in Heat 1, and a Riot that waits for its d3."""
    club.step(steps.Start("away", gate=False), weather=3, level=1)
    club.kick_off()
    club.step(steps.Touchdown("home", 2, 1))
    dice = typed({"event": 54, "turns": 2})
    take_step(club.act(), club.match, steps.KickOff(), typed=True, given=dice)
