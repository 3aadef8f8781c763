"""Opening a cup or a Swiss event, changing its terms, and deleting it."""

from collections.abc import Sequence
from datetime import date

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from league.core.acting import Act, action
from league.core.models import League
from league.core.rules.cause_kinds import CauseKind
from league.core.rules.names import checked_name
from league.core.rules.refusal import CountedRefusal, Refusal
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from matches.actions.season.cups import advance_cup
from matches.actions.season.entrants import admit
from matches.actions.season.removing import remove_competitions
from matches.models import Competition, Format, Season
from matches.queries.season.competitions import contest_of
from matches.queries.season.seasons import refuse_if_over
from matches.queries.season.standings import standings
from matches.rules.season.swiss import MOST_ROUNDS, usual_rounds
from matches.rules.season.terms import Terms
from pitches.models import Ground

SWISS_TIE_BREAKS = ("opponents_points", "td_difference", "cas_difference")
_BY_SWISS_TABLE = "swiss:"


def seedings(league: League) -> dict[str, str]:
    """The ways to seed a competition, with the latest Swiss events first among the tables."""
    events = Competition.objects.filter(league=league, format=Format.SWISS, paired__gt=0)
    return {"random": _("At random"), "table": _("By the league table")} | {
        f"{_BY_SWISS_TABLE}{event.pk}": _("By the table of %(competition)s")
        % {"competition": event}
        for event in events.order_by("-pk")[:10]
    }


@action
def open_competition(
    act: Act,
    season: Season,
    name: str,
    format: str,
    teams: Sequence[Team],
    *,
    seeding: str = "",
    lasts: bool = True,
    roof: str = "",
    rounds: int | None = None,
    third_place: bool = False,
    final_ground: Ground | None = None,
    first_deadline: date | None = None,
    round_days: int = 0,
) -> Competition:
    """A cup is drawn at once. `seeding` is one of `seedings`, or empty for the order given."""
    refuse_if_over(act.league, season)
    name = checked_name(name)
    act.refuse_taken_name(Competition, name)
    if len(set(teams)) < max(len(teams), 2):
        raise Refusal("A competition needs two teams or more, each of them once.")
    if third_place and len(teams) < 3:
        raise Refusal("With two teams there is no third place.")
    competition = Competition(
        league=act.league,
        season=season,
        name=name,
        format=Format(format),
        stored_terms=season.stored_terms,
        lasts=lasts,
        roof=roof,
        third_place=third_place,
        final_ground=final_ground,
        first_deadline=first_deadline,
        round_days=round_days,
    )
    if competition.is_swiss:
        competition.rounds = _checked_rounds(competition, rounds or usual_rounds(len(teams)))
        terms = replace(season.terms, tie_breaks=SWISS_TIE_BREAKS)
        competition.stored_terms = msgspec.to_builtins(terms)
    competition.save()
    words = ngettext(
        "%(competition)s opens, with %(count)s team",
        "%(competition)s opens, with %(count)s teams",
        len(teams),
    ) % {"competition": name, "count": len(teams)}
    act.cause(CauseKind.COMPETITION, words)
    admit(act, competition, _seeded(act, season, teams, seeding))
    advance_cup(act, competition)
    return competition


def _seeded(act: Act, season: Season, teams: Sequence[Team], seeding: str) -> Sequence[Team]:
    drawn = act.random.sample(teams, len(teams)) if seeding else teams
    if seeding == "table":
        rows = standings(season)
    elif seeding.startswith(_BY_SWISS_TABLE):
        if seeding not in seedings(act.league):
            raise Refusal("That Swiss event no longer has a table to seed from.")
        rows = contest_of(Competition.objects.get(pk=seeding.removeprefix(_BY_SWISS_TABLE))).rows
    else:
        return drawn
    places = {row.team_id: place for place, row in enumerate(rows)}
    return sorted(drawn, key=lambda team: places.get(team.pk, len(places)))


def _checked_rounds(event: Competition, rounds: int) -> int:
    if rounds < event.paired:
        raise CountedRefusal(
            "%(competition)s has had %(count)s round paired already.",
            "%(competition)s has had %(count)s rounds paired already.",
            event.paired,
            competition=event,
        )
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal("A Swiss event has 1 to %(most)s rounds.", most=MOST_ROUNDS)
    return rounds


@action
def edit_competition(
    act: Act, competition: Competition, name: str, rounds: int | None = None
) -> None:
    """Rename a competition, or set its rounds. A Swiss event can end early that way."""
    name = checked_name(name)
    act.refuse_taken_name(Competition, name, competition)
    changes = []
    if name != competition.name:
        changes.append(_("%(old)s is now called %(new)s") % {"old": competition, "new": name})
    if competition.is_swiss and rounds is not None and rounds != competition.rounds:
        refuse_if_over(act.league, competition.season)
        competition.rounds = _checked_rounds(competition, rounds)
        changes.append(
            ngettext(
                "%(competition)s now has %(count)s round",
                "%(competition)s now has %(count)s rounds",
                rounds,
            )
            % {"competition": name, "count": rounds}
        )
    if changes:
        act.cause(CauseKind.COMPETITION, ". ".join(changes))
        competition.name = name
        competition.save(update_fields=["name", "rounds"])


@action
def set_competition_terms(act: Act, competition: Competition, terms: Terms) -> None:
    prize = terms.forfeit_prize(current_rules(act.league))
    changed = _("%(name)s has new scoring rules.") % {"name": competition}
    act.cause(CauseKind.COMPETITION, f"{changed} {terms.words} {prize.words}")
    competition.stored_terms = msgspec.to_builtins(terms)
    competition.save(update_fields=["stored_terms"])


@action
def scrap_competition(act: Act, competition: Competition) -> None:
    if contest_of(competition).begun:
        raise Refusal(
            "A match of %(competition)s has been started. Void it first.", competition=competition
        )
    act.cause(CauseKind.COMPETITION, _("%(competition)s is deleted") % {"competition": competition})
    remove_competitions(Competition.objects.filter(pk=competition.pk))
