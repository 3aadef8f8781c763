"""What the demo's people write to each other, and the dates that they agree."""

from collections.abc import Callable
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from league.core.acting import Act
from league.core.models import User
from league.core.rules.translation import Translated
from league.news.announcements import announce
from matches.actions.results.write_ups import write_up
from matches.actions.season.dates import accept_proposal, propose_date
from matches.models import Match, Status
from matches.queries.season.playable import playable
from matches.rules.sides import SIDES

NOTICE = gettext_noop(
    "We have the back room tonight and next week, from seven. Agree your dates under Matches, "
    "so that I know how many tables to put out."
)
LOST_PROPERTY = gettext_noop("Somebody left a mug of block dice behind the bar.")
# For a win, a draw and a loss.
WRITE_UPS = Translated(
    {
        1: gettext_noop(
            "The plan was to keep the ball and stay upright, and for once we did both. %(team)s "
            "made us work for it, and I will be talking about this until the return match."
        ),
        0: gettext_noop(
            "A draw with %(team)s, and both of us are sure that we should have won. One more "
            "turn would have been enough. It is always one more turn."
        ),
        -1: gettext_noop(
            "I do not blame the dice. I blame the pitch, the referee and %(team)s, in that order, "
            "and then the dice. Training starts at dawn."
        ),
    }
)
MOST_TONIGHT = 3


def talk_and_plan(act_of: Callable[[User | None], Act]) -> None:
    """`act_of` acts late on the evening of the latest round, as the commissioner for None."""
    act = act_of(None)
    announce(act, f"{_(NOTICE)}\n{_(LOST_PROPERTY)}", act.at.date() + timedelta(weeks=4))
    played = Match.objects.filter(league=act.league, status=Status.PLAYED).order_by("-played_at")
    for match in played[:2]:
        for side in SIDES if match == played[0] else SIDES[:1]:
            team, them = match.team(side), match.away if side == "home" else match.home
            outcome = 1 if match.winner == side else -1 if match.winner else 0
            write_up(act_of(team.coach), match, side, WRITE_UPS[outcome] % {"team": them})
    tonight = act.at.replace(hour=19, minute=0) + timedelta(days=1)
    coming = list(playable(act.league).order_by("round", "pk")[: MOST_TONIGHT + 2])
    for place, match in enumerate(coming):
        this_week = place < MOST_TONIGHT and match.round == coming[0].round
        when = tonight + timedelta(weeks=not this_week, minutes=30 * (place % 2))
        propose_date(act_of(match.home.coach), match, when)
        if place <= MOST_TONIGHT:
            accept_proposal(act_of(match.away.coach), match)
