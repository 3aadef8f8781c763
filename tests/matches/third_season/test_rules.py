"""The Third Season's procedures as plain Python. Expected values are the edition's own figures."""

from random import Random

import pytest
from msgspec.structs import replace

from league.core.rules.cup import Cup, typed
from league.core.rules.fold import Balance
from league.core.rules.refusal import Refusal
from league.rulebooks.rules.base import TRACKS
from league.rulebooks.rules.book import default_rules
from matches.rules.log import steps, teams
from matches.rules.log.marks import Awards
from matches.rules.log.state import State
from matches.rules.log.team_sheets import RISEN, Person, Setting, TeamSheet, profile_of
from matches.rules.play import engine
from matches.rules.play.applies_now import applies_now, standing_rules
from matches.rules.play.start import start
from matches.rules.sides import BySide, by_side

RULES = default_rules("bb2025")


def sheet(name, race="Human", size=11, first=None, **figures):
    """Linemen, of whom `first` changes #1."""
    kind = RULES.race(race)
    lineman = kind.journeyman_positions[0]
    people = [
        Person(n, f"{name} {n}", n, lineman.name, **profile_of(lineman)) for n in range(1, size + 1)
    ]
    people[0] = replace(people[0], **first or {})
    figures = {"fan_factor": 1, "team_rules": tuple(kind.team_rules), **figures}
    return TeamSheet(name, race, people=tuple(people), **figures)


class Game:
    """Strict dice: a roll that is not scripted fails, and so does one left unused."""

    def __init__(self, home=None, away=None, gate=(2, 1), knockout=False, **pitch):
        sheets = BySide(sheet("Mudlarks", **home or {}), sheet("Ravens", **away or {}))
        setting = Setting(sheets, 1, pitch=pitch, knockout=knockout)
        self.state, self.effects = State(), []
        dice = {"gate_home": gate[0], "gate_away": gate[1], "weather": 7}
        self._run(lambda table: start(table, steps.Start("home"), setting), dice)

    def _run(self, rule, dice):
        table = engine.new_table(self.state, RULES, Cup(typed(dice), take_defaults=True))
        rule(table)
        assert table.cup.unused == ()
        self.state, self.said = table.state, " ".join(table.lines)
        self.effects += table.effects
        return self

    def step(self, step, **dice):
        return self._run(lambda table: engine.play(table, step), dice)

    def kickoff(self, event=11, **dice):
        return self.step(steps.KickOff(), event=event, **dice)

    def hurt(self, outcome="casualty", cause="block", by=None, victim=1, **dice):
        return self.step(steps.Injury("away", victim, outcome, cause, by), **dice)

    def score(self, side, turn, scorer=None):
        return self.step(steps.Touchdown(side, turn, scorer)).kickoff()

    def to_full_time(self):
        while self.state.phase != "full_time":
            self.kickoff() if self.state.phase == "setup" else self.step(steps.EndHalf())
        return self

    def finish(self):
        return self.to_full_time().step(steps.Whistle())

    def after(self, home=None, **dice):
        fans = by_side(lambda side: self.state[side].fan_factor)
        step = steps.Aftermath(fans, given=BySide(home or Awards(), Awards()))
        return self.step(step, **dice)

    def of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    @property
    def place(self):
        return self.state["away"].places.get(1, "fit")

    @property
    def paid(self):
        return {effect.side: effect.amount for effect in self.of(teams.Paid)}

    @property
    def fans(self):
        return self.state["home"].fan_factor, self.state["away"].fan_factor


MVPS = {"mvp_home": "1", "mvp_away": "1"}


def having(*skills, **changes):
    return {"first": {"skills": skills, **changes}}


@pytest.mark.parametrize(
    ("pitch", "roll", "breaks"),
    [({}, 8, False), ({}, 9, True), ({"dry": 10}, 8, True), ({"wet": 10}, 9, False)],
)
def test_armour_breaks_on_its_target_number(pitch, roll, breaks):
    game = Game(**pitch).kickoff(46, armour=roll, **({"injury": 8} if breaks else {}))
    assert game.place == ("ko" if breaks else "fit")


@pytest.mark.parametrize(
    ("skills", "places"),
    [
        ((), ["fit", "fit", "ko", "ko"]),
        (("Thick Skull",), ["fit", "fit", "fit", "ko"]),
        (("Stunty",), ["fit", "ko", "ko", "badly_hurt"]),
        (("Stunty", "Thick Skull"), ["fit", "fit", "ko", "badly_hurt"]),
    ],
)
def test_injury_rolls_of_6_to_9_which_no_niggle_worsens(skills, places):
    games = (Game(away=having(*skills, niggles=2)).kickoff() for _ in places)
    assert [game.hurt("injury", injury=n).place for n, game in enumerate(games, 6)] == places


@pytest.mark.parametrize(
    ("victim", "dice", "row"),
    [
        ({}, {"casualty": 8}, (False, False, None, False)),
        ({}, {"casualty": 9}, (True, False, None, False)),
        ({}, {"casualty": 11}, (True, True, None, False)),
        *(
            ({}, {"casualty": 13, "lasting": roll}, (True, False, stat, False))
            for roll, stat in enumerate(["av", "av", "ma", "pa", "ag", "st"], 1)
        ),
        (having(ag=6), {"casualty": 14, "lasting": 5}, (True, False, None, False)),
        (having(st=1), {"casualty": 14, "lasting": 6}, (True, False, None, False)),
        (having(pa=0), {"casualty": 14, "lasting": 4}, (True, False, None, False)),
        ({}, {"casualty": 15}, (False, False, None, True)),
        (having("Decay", niggles=2), {"casualty": 8}, (True, True, None, False)),
        (having("Decay", niggles=2), {"casualty": 16}, (False, False, None, True)),
    ],
)
def test_the_casualty_table(victim, dice, row):
    (injured,) = Game(away=victim).kickoff().hurt(**dice).of(teams.Injured)
    assert [(r.misses_next, r.niggle, r.loses, r.dead) for r in injured.rows] == [row]


def test_regeneration_comes_before_the_casualty_roll_and_the_points_are_kept():
    away = {**having("Regeneration"), "apothecary": True}
    game = Game(away=away).kickoff().hurt(by=2, regeneration=4)
    assert (game.place, game.state["home"].earned) == ("fit", {2: 2})
    assert game.hurt("regenerated", by=2).state["home"].earned == {2: 4}
    assert game.hurt(regeneration=3, casualty=15).place == "dead"
    with pytest.raises(Refusal, match="has no Regeneration"):
        game.hurt("regenerated", victim=2)


def test_a_result_from_the_table_is_taken_as_it_is():
    game = Game(away=having("Regeneration", niggles=2)).kickoff()
    game.step(steps.Injury("away", 1, roll=13, lasting=3))
    assert game.of(teams.Injured)[0].rows[0].name == "Smashed Knee"


def test_the_apothecary_rolls_a_second_d16_with_the_same_modifiers():
    def treated(second):
        game = Game(away={**having(niggles=1), "apothecary": True}).kickoff()
        return game.hurt(casualty=15, apothecary_away_1="yes", second=second).place

    assert [treated(7), treated(8)] == ["fit", "injured"]


def test_getting_even_is_with_a_keyword_that_is_no_role():
    def skills(**dice):
        game = Game(home={"race": "Shambling Undead"}).kickoff().hurt(by=1, **dice)
        return game.state["away"].find(1).skills

    assert skills(casualty=9, getting_even=4, hatred="Hatred (Undead)") == ("Hatred (Undead)",)
    assert skills(casualty=9, getting_even=3) == skills(casualty=8) == ()
    with pytest.raises(Refusal):
        skills(casualty=9, getting_even=4, hatred="Hatred (Lineman)")


@pytest.mark.parametrize(
    ("race", "cause", "victim", "rises"),
    [
        ("Vampire", "foul", having("Decay", st=4), True),
        ("Vampire", "block", having(st=5), False),
        ("Vampire", "block", having("Stunty"), False),
        ("Nurgle", "block", having(st=5), True),
        ("Nurgle", "foul", {}, False),
        ("Nurgle", "block", having("Decay"), False),
        ("Nurgle", "block", having(keywords=("Big Guy",)), False),
        ("Human", "block", {}, False),
    ],
)
def test_who_rises_from_the_dead(race, cause, victim, rises):
    game = Game({"race": race}, victim).kickoff().hurt(cause=cause, by=1, casualty=15)
    assert len(game.state["home"].placed("fit")) == 11 + rises


@pytest.mark.parametrize(
    ("race", "size", "kept"), [("Vampire", 15, 1), ("Vampire", 16, 0), ("Nurgle", 11, 0)]
)
def test_one_rises_in_a_match_and_masters_of_undeath_keep_him_if_there_is_room(race, size, kept):
    game = Game({"race": race, "size": size}).kickoff()
    game.hurt(by=1, casualty=15).hurt(by=1, victim=2, casualty=15).finish()
    assert (len(game.of(teams.Raised)), len(game.of(teams.Kept))) == (1, kept)
    assert game.state["home"].find(RISEN).name == "Ravens 1"


@pytest.mark.parametrize(("race", "casualty", "touchdown"), [("Human", 2, 3), ("Orc", 3, 2)])
def test_what_deeds_earn(race, casualty, touchdown):
    game = Game({"race": race, **having("Arm Bar")}).kickoff().score("home", 2, 3)
    game.hurt(cause="fall", by=1, casualty=1).hurt(cause="fall", by=2, victim=2, casualty=1)
    game.step(steps.Feat("home", "throws", 4)).step(steps.Feat("home", "landings", 5))
    assert game.state["home"].earned == {1: casualty, 3: touchdown, 4: 1, 5: 1}


def test_chaos_12_turns_the_human_linemen_of_any_race():
    game = Game(away={"race": "Old World Alliance"}).kickoff(66, chaos=12)
    for bench in (game.state["home"], game.state["away"]):
        assert {(p.ma, p.st, p.ag, p.pa, p.av) for p in bench.people} == {(5, 4, 3, 5, 10)}


def test_every_kickoff_and_chaos_result_is_played_in_this_editions_words():
    staffed = {"apothecary": True, "assistant_coaches": 2, "ex_pro_coaches": 1}
    before = Game({"race": "Shambling Undead"}, staffed).state
    rolls = [{"event": 10 * tens + ones} for tens in range(1, 7) for ones in range(1, 7)]
    rolls += [{"event": 66, "chaos": chaos} for chaos in range(1, 13)]
    for seed, dice in enumerate(rolls):
        table = engine.new_table(before, RULES, Cup(typed(dice), Random(seed), take_defaults=True))
        engine.play(table, steps.KickOff())
        said = " ".join(table.lines).lower()
        assert (table.state.kickoffs, table.cup.unused) == (1, ())
        assert not any(word in said for word in ("exert", "fame", "random event", "d68")), said
        assert all(1 <= table.state[side].fan_factor <= 2 for side in ("home", "away"))


def test_one_who_is_stunned_by_the_crowd_goes_to_the_reserves():
    game = Game().kickoff().hurt("injury", "crowd", injury=7)
    assert (game.place, game.state["away"].on_pitch) == ("fit", tuple(range(2, 12)))


def test_dedicated_fans_stop_at_seven():
    seven = {"fan_factor": 7}
    assert Game(seven, seven).kickoff(66, chaos=5).fans == (7, 7)


def test_extra_time_runs_its_length_and_the_shoot_out_is_the_best_of_five():
    game = Game({"rerolls": 5}, knockout=True).to_full_time().step(steps.Overtime("home"))
    assert game.kickoff().score("away", 2).score("home", 4).state.phase == "drive"
    rolls = [(6, 1), (2, 2), (1, 2), (5, 4), (3, 4), (1, 6)]
    ends = ["", *(f"_{n}" for n in range(2, 7))]
    dice = {f"home{end}": home for end, (home, _) in zip(ends, rolls, strict=True)}
    dice |= {f"away{end}": away for end, (_, away) in zip(ends, rolls, strict=True)}
    assert game.to_full_time().step(steps.Whistle(), **dice).state.winner == "away"


@pytest.mark.parametrize(("stalled", "gold"), [(False, 65_000), (True, 55_000)])
def test_winnings_keep_their_halves(stalled, gold):
    game = Game({"fan_factor": 2}, {"fan_factor": 2}).kickoff().score("home", 2).score("home", 4)
    game.finish().after(Awards(stalled=stalled), **MVPS, fans_home=1, fans_away=6)
    assert game.paid == {"home": gold, "away": 45_000}


@pytest.mark.parametrize(
    ("fans", "roll", "after"), [(3, 3, (4, 3)), (3, 2, (3, 2)), (1, 1, (2, 1)), (7, 6, (7, 6))]
)
def test_the_fans_roll_of_a_winner_and_a_loser(fans, roll, after):
    game = Game({"fan_factor": fans}, {"fan_factor": fans}).kickoff().score("home", 2).finish()
    assert game.after(**MVPS, fans_home=roll, fans_away=roll).fans == after


def test_the_mvp_is_one_of_six_who_by_default_took_part_and_did_most():
    def ended():
        game = Game({"size": 13, "first": {"role": "star", "serial": -1}}).kickoff()
        return game.score("home", 2, 13).score("away", 4).finish()

    game = ended().after(mvp_home="13", mvp_away="1")
    assert "nominate #13 Mudlarks 13, #2 Mudlarks 2, #3 " in game.said
    assert game.state["home"].earned == {13: 7}
    assert (
        "#12 Mudlarks 12."
        in ended().after(Awards(nominees=(2, 3, 4, 5, 6, 12)), **MVPS | {"mvp_home": "2"}).said
    )
    for named, complaint in [((2, 3), "Name 6 players"), ((-1, 2, 3, 4, 5, 6), "A star player")]:
        with pytest.raises(Refusal, match=complaint):
            ended().after(Awards(nominees=named))


def test_a_concession():
    game = Game(away={"fan_factor": 4, **having(advancements=3)}).kickoff().score("away", 2, 2)
    game.step(steps.Concede("away"), awarded_1="5", awarded_2="5")
    assert game.state.score == BySide(2, 0)
    game.after(mvp_home=("1", "2"), fans_home=1, fans_away_d3=2, leaves_away_1=3)
    # The crowd is 1 + 2 and 4 + 1.
    assert (game.paid, game.fans) == ({"home": 100_000}, (2, 2))
    assert (game.state["home"].earned, game.state["away"].earned) == ({5: 6, 1: 4, 2: 4}, {2: 0})
    assert [effect.serial for effect in game.of(teams.Left)] == [1]


def test_too_few_players_cost_the_score_and_no_more():
    game = Game().step(steps.Concede("away", too_few=True))
    game.after(**MVPS, fans_home=1, fans_away=1)
    assert (game.state.score, game.paid) == (BySide(2, 0), {"home": 55_000, "away": 35_000})


@pytest.mark.parametrize("track", TRACKS)
def test_what_applies_now_is_in_this_editions_words(track):
    game = Game({"race": "Snotling"}, having("Pro", captain=True))
    told = str(standing_rules(game.state, RULES))
    for level in range(21):
        state = replace(game.state, pitch={**game.state.pitch, track: Balance(level)})
        told += str(applies_now(state, RULES))
    assert "Swarming" in told
    assert "#1 Ravens 1" in told
    assert not any(word in told.lower() for word in ("exert", "side step", "go for it"))
