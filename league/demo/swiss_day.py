"""The demo's Swiss day: results from paper, which leave the teams as they came."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from django.db.transaction import atomic
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.teams.models import Team
from matches.actions.results.paper import send_report
from matches.actions.season.competitions import open_competition
from matches.actions.season.swiss import pair_next_round
from matches.models import Format, Season
from matches.queries.results.reports import Report
from matches.rules.log.marks import Awards, Ending, Mark
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, by_side

MOST_TEAMS = 8
A_ROUND = timedelta(hours=2, minutes=30)


@atomic
def hold_swiss_day(act: Act, season: Season, teams: Sequence[Team]) -> None:
    event = open_competition(
        act,
        season,
        _("The Eelpie Open"),
        Format.SWISS,
        teams[:MOST_TEAMS],
        seeding="random",
        lasts=False,
        roof="open",
    )
    for _round in range(event.rounds):
        matches = pair_next_round(act, event)
        act = replace(act, at=act.at + A_ROUND)
        for match in matches:
            tally = Counter({Mark("wear", name="cut"): act.random.randint(1, 3)})
            for side in SIDES:
                tally[Mark("score", side)] = act.random.choice((0, 1, 1, 2, 2, 3))
                tally[Mark("casualties", side)] = act.random.randint(0, 3)
            sheet = Scoresheet(tally, Ending(), by_side(lambda side: Awards()))
            day = act.at.astimezone(act.league.zone).date()
            send_report(act, match, Report(sheet, day, match.set_ground_id, False), SIDES)
