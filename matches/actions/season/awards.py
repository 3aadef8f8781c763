"""Named awards and the hall of fame. They join the honours, and change nothing else."""

from django.utils.translation import gettext as _

from league.core.acting import Act, action
from league.core.ledger import set_standing
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name, checked_prose
from league.core.rules.refusal import Refusal
from league.teams.models import Player, Team
from matches.models import Award, Citation, Season
from matches.models.awards import LONGEST_CITATION

MOST_AWARDS = 40
MOST_CITATIONS = 200


@action
def give_award(act: Act, season: Season, title: str, winner: Team | Player) -> Award:
    team, player = (winner.team, winner) if isinstance(winner, Player) else (winner, None)
    award = Award(
        league=act.league, season=season, title=checked_name(title), team=team, player=player
    )
    given = [(a.title.casefold(), a.team_id, a.player_id) for a in season.awards.all()]
    if (award.title.casefold(), award.team_id, award.player_id) in given:
        raise Refusal(
            "%(award)s has already gone to %(winner)s.", award=award.title, winner=award.winner
        )
    if len(given) >= MOST_AWARDS:
        raise Refusal("A season can have at most %(most)s awards.", most=MOST_AWARDS)
    words = _("%(award)s of %(season)s goes to %(winner)s") % {
        "award": award.title,
        "season": season,
        "winner": award.winner,
    }
    award.cause = act.cause(CauseKind.SEASON, words)
    award.save()
    return award


@action
def remove_award(act: Act, season: Season, award_id: int) -> None:
    """One that has gone already is no error."""
    if award := season.awards.filter(pk=award_id).first():
        words = _("%(award)s of %(season)s is taken from %(winner)s") % {
            "award": award.title,
            "season": season,
            "winner": award.winner,
        }
        act.cause(CauseKind.SEASON, words)
        set_standing([award.cause] if award.cause else [], stands=False)
        award.delete()


def citation_of(act: Act, honoured: Team | Player | str) -> Citation:
    """The one that this player, team or coach has, or else a new one that is not yet saved."""
    whose: dict[str, object] = {"team": None, "player": None, "coach_name": ""}
    if isinstance(honoured, Player):
        whose |= {"player": honoured, "team": honoured.team}
    else:
        whose |= {"team" if isinstance(honoured, Team) else "coach_name": honoured}
    held = Citation.objects.filter(league=act.league, **whose).first()
    return held or Citation(league=act.league, **whose)


@action
def cite(act: Act, honoured: Team | Player | str, text: str) -> None:
    """It takes the place of an earlier citation. With no text, that one is removed."""
    citation = citation_of(act, honoured)
    if citation.pk:
        set_standing([citation.cause], stands=False)
    elif Citation.objects.filter(league=act.league).count() >= MOST_CITATIONS:
        raise Refusal("The hall of fame has up to %(most)s places.", most=MOST_CITATIONS)
    if citation.pk and not text:
        act.cause(CauseKind.NOTICE, _("The citation for %(name)s is removed") % {"name": honoured})
        citation.delete()
    else:
        citation.text = checked_prose(text, LONGEST_CITATION)
        citation.cause = act.cause(
            CauseKind.NOTICE, _("A citation is written for %(name)s") % {"name": honoured}
        )
        citation.save()


@action
def follow_coach(act: Act, old_name: str, new_name: str) -> None:
    """A coach's citation goes with them to a new name, unless that has one already."""
    citations = Citation.objects.filter(league=act.league)
    if old_name and not citations.filter(coach_name=new_name).exists():
        citations.filter(coach_name=old_name).update(coach_name=new_name)
