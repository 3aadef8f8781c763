"""Named awards. They join a season's honours, and change nothing else."""

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import Refusal
from league.teams.models import Player, Team
from matches.models import Award, Season

MOST_AWARDS = 40


@action
def give_award(act: Act, season: Season, title: str, winner: Team | Player) -> Award:
    team, player = (winner.team, winner) if isinstance(winner, Player) else (winner, None)
    award = Award(
        league=act.league, season=season, title=checked_name(title), team=team, player=player
    )
    given = [(a.title.casefold(), a.team_id, a.player_id) for a in season.awards.all()]
    if (award.title.casefold(), award.team_id, award.player_id) in given:
        raise Refusal(f"{award.title} has already gone to {award.winner}.")
    if len(given) >= MOST_AWARDS:
        raise Refusal(f"A season has up to {MOST_AWARDS} awards.")
    award.cause = act.cause(CauseKind.SEASON, f"{award.title} of {season} goes to {award.winner}")
    award.save()
    return award


@action
def remove_award(act: Act, season: Season, award_id: int) -> None:
    """One that has gone already is no error."""
    if award := season.awards.filter(pk=award_id).first():
        act.cause(CauseKind.SEASON, f"{award.title} of {season} is taken from {award.winner}")
        set_standing([award.cause] if award.cause else [], stands=False)
        award.delete()
