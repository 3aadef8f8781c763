"""A result for a match that was not played."""

from league.core.acting import Act, action
from league.core.rules.cup import Cup, Option
from league.core.rules.words import gold
from league.rulebooks.queries import current_rules
from matches.actions.results.recording import Result, record_result
from matches.models import Match
from matches.rules.log.effects import Effect
from matches.rules.log.teams import Deed, Paid
from matches.rules.sides import Side, by_side, other


@action
def forfeit(act: Act, match: Match, sides: tuple[Side, ...], reason: str) -> None:
    """`sides` give the match up. If only one does, the other gets the prize for a forfeit."""
    rules, cup = current_rules(act.league), Cup(random=act.random)
    prize = match.terms.forfeit_prize(rules)
    winner = other(sides[0]) if len(sides) == 1 else None
    lines = [reason]
    effects: list[Effect] = []
    if winner and match.counts:
        team = match.team(winner)
        if winnings := prize.winnings(cup):
            effects.append(Paid(winner, winnings, "Winnings for a forfeit"))
            lines.append(f"Winnings for {team}: {gold(winnings)} gold.")
        players = team.players.signed().filter(missing=False, resting=False).order_by("serial")
        fit = {str(player.serial): str(player) for player in players}
        options = [Option(*each) for each in fit.items()]
        for serial in cup.draw("mvp", "Most Valuable Player", options, prize.mvps):
            effects.append(Deed(winner, int(serial), "mvps", rules.career.mvps))
            lines.append(f"Most Valuable Player of {team}: {fit[serial]}.")
    score = by_side(lambda side: prize.touchdowns if side == winner else 0)
    result = Result(score, act.at, conceded=sides)
    record_result(act, match, result, "forfeit", lines=lines, effects=effects)
