"""What applies now, from the kick-offs; the pitch's part is in `test_pitch_in_play`."""

from matches.rules.log import steps
from tests.matches.play.looking import panel


def test_the_referee_is_missing_then_biased_then_forgotten(game):
    match = game().start().kickoff(61, home=12, away=2, referee=5)
    assert panel(match) == [
        "Nobody is sent off (no referee until the next kick-off; he will favour Mudlarks)"
    ]
    assert panel(match.touchdown("away", 2).kickoff()) == [
        "No penalty is called against Mudlarks (the new referee, for this half)"
    ]
    assert panel(match.step(steps.EndHalf())) == []


def test_the_gift_and_the_warriors_stay_until_the_whistle(game):
    match = game(away={"race": "Orc"}).start().kickoff(66, chaos=7, gift=8)
    match.touchdown("away", 2).kickoff(66, chaos=12).step(steps.EndHalf())
    assert panel(match) == [
        "The loser may take 80,000 gold at the end of the match (Chaos Gods)",
        "Every Lineman of Mudlarks is a Chaos Warrior "
        "(Movement 5, Strength 4, Agility 3, Armour 9)",
    ]
