"""The Third Season, of 2025."""

from league.core.rules.translation import gettext_noop
from matches.rules.editions.bb2025 import aftermath, before, endings, injuries
from matches.rules.play.procedures import ForfeitPrize, Guide, MatchProcedures
from matches.rules.play.table import Table

PROCEDURES = MatchProcedures[Table](
    english_guide=Guide(
        crowd=gettext_noop("the day's Fan Factor is d3 + Dedicated Fans"),
        injury=gettext_noop("2-7 Stunned, 8-9 Knocked Out, 10+ casualty"),
        casualty=gettext_noop("after Regeneration, +1 a niggle and for Decay"),
        mvp=gettext_noop("a d6 among six whom the coach names"),
        winnings=gettext_noop("(both Fan Factors ÷ 2 + touchdowns, +1 if nobody stalled) × 10,000"),
        fans=gettext_noop(
            "d6. A winner gains 1 on their number or more, to 7. A loser loses 1 on less"
        ),
        concession=gettext_noop(
            "The winners get at least 2–0, the whole crowd's gold and two Most Valuable "
            "Players. The team that concedes gets no winnings and no award, loses this match's "
            "star player points and d3 Dedicated Fans, and may lose its best players."
        ),
        too_few=gettext_noop(
            "They can field two players or fewer: the same score, and no other penalty"
        ),
    ),
    deeds=("completions", "touchdowns", "interceptions", "casualties", "throws", "landings"),
    start_order=("crowd", "weather", "teams"),
    count_crowd=before.count_fans,
    purse=before.purse,
    armour_margin=0,
    read_injury=injuries.read_injury,
    suffer_casualty=injuries.suffer_casualty,
    second_opinion=injuries.second_opinion,
    take_off=injuries.take_off,
    grudges=injuries.grudges,
    shoot_out=endings.shoot_out,
    conceded_score=endings.conceded_score,
    settle_concession=endings.settle_concession,
    forfeit=ForfeitPrize(touchdowns=2, mvps=2, gold=10_000, dice="d6"),
    after_forfeit=aftermath.after_forfeit,
    after_whistle=endings.after_whistle,
    nominees=aftermath.nominees,
    fan_changes=range(-3, 2),
    aftermath=aftermath.aftermath,
)
