"""The Competition Rules Pack."""

from league.core.rules.translation import gettext_noop
from matches.rules.editions.crp import aftermath, before, endings, injuries
from matches.rules.play.procedures import Guide, MatchProcedures
from matches.rules.play.table import Table

PROCEDURES = MatchProcedures[Table](
    english_guide=Guide(
        crowd=gettext_noop("2d6 + Fan Factor. More: FAME +1; double: +2"),
        injury=gettext_noop("+1 a niggle: 2-7 Stunned, 8-9 Knocked Out, 10+ casualty"),
        casualty="",
        mvp=gettext_noop("one a team, at random"),
        winnings=gettext_noop("(d6 + FAME, +1 unless beaten) × 10,000. A winner may re-roll"),
        fans=gettext_noop(
            "2d6, a winner 3d6. Over the team's: +1, except a loser. Under: -1, except a winner"
        ),
        concession=gettext_noop(
            "The team that concedes loses, gives its winnings and its Most Valuable Player "
            "award to the winners, loses 1 Fan Factor, and may lose its stars."
        ),
        too_few=gettext_noop("They can field two players or fewer: an ordinary loss"),
    ),
    deeds=("completions", "touchdowns", "interceptions", "casualties"),
    start_order=("teams", "weather", "crowd"),
    count_crowd=before.count_gate,
    purse=before.purse,
    armour_margin=1,
    read_injury=injuries.read_injury,
    suffer_casualty=injuries.suffer_casualty,
    second_opinion=injuries.second_opinion,
    take_off=injuries.take_off,
    grudges=lambda rules, victim, culprit: [],
    shoot_out=endings.shoot_out,
    conceded_score=endings.conceded_score,
    settle_concession=endings.settle_concession,
    forfeit=None,
    after_forfeit=None,
    after_whistle=endings.claim_dead,
    nominees=lambda bench: [],
    fan_changes=range(-1, 2),
    aftermath=aftermath.aftermath,
)
