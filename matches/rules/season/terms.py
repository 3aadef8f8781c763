"""What a season gives for a result, and how it parts teams that are level."""

from msgspec import Struct

from league.rulebooks.rules.book import Rules
from matches.rules.editions import match_procedures
from matches.rules.play.procedures import ForfeitPrize

TIE_BREAKS = {
    "td_difference": "touchdown difference",
    "cas_difference": "casualty difference",
    "td_for": "touchdowns scored",
    "cas_for": "casualties caused",
    "td_against": "fewest touchdowns let in",
    "cas_against": "fewest casualties suffered",
    "won": "wins",
    "opponents_points": "opponents' points",
    "head_to_head": "head-to-head",
}


class Bonus(Struct, frozen=True):
    points: int = 0
    needs: int = 3
    # For every `needs` in a match, and not just the first.
    repeats: bool = False

    def earned(self, count: int) -> int:
        times = count // self.needs
        return self.points * (times if self.repeats else min(times, 1))


class Terms(Struct, frozen=True):
    win: int = 3
    draw: int = 1
    loss: int = 0
    # In place of `loss`, for one by at most `narrow_margin` touchdowns. None: a loss like any.
    narrow_loss: int | None = None
    narrow_margin: int = 1
    # In place of all else, for a team that concedes or forfeits.
    concession: int = 0
    touchdowns: Bonus = Bonus()
    casualties: Bonus = Bonus()
    tie_breaks: tuple[str, ...] = ("td_difference", "cas_difference")
    # What the team that is left without an opponent gets.
    forfeit_touchdowns: int = 2
    forfeit_winnings: int = 0
    forfeit_mvps: int = 0
    # A bonus for letting in no touchdown.
    shutout: int = 0

    def for_loss(self, margin: int) -> int:
        if self.narrow_loss is not None and margin <= self.narrow_margin:
            return self.narrow_loss
        return self.loss

    @property
    def words(self) -> str:
        parts = [f"win {self.win}", f"draw {self.draw}", f"loss {self.loss}"]
        if self.narrow_loss is not None:
            margin = f"up to {self.narrow_margin}" if self.narrow_margin > 1 else "one touchdown"
            parts.append(f"loss by {margin} {self.narrow_loss}")
        if self.concession != self.loss or self.narrow_loss is not None:
            parts.append(f"concession {self.concession}")
        for bonus, one, many in (
            (self.touchdowns, "touchdown", "touchdowns"),
            (self.casualties, "casualty", "casualties"),
        ):
            if bonus.points:
                every = f"each {one}" if bonus.needs == 1 else f"every {bonus.needs} {many}"
                earned = every if bonus.repeats else f"{bonus.needs} or more {many} in a match"
                parts.append(f"{bonus.points:+} for {earned}")
        if self.shutout:
            parts.append(f"{self.shutout:+} for letting in no touchdown")
        order = ", then ".join(TIE_BREAKS[key] for key in self.tie_breaks) or "none"
        return f"Points: {', '.join(parts)}. Tie-breaks: {order}."

    def forfeit_prize(self, rules: Rules) -> ForfeitPrize:
        own = ForfeitPrize(self.forfeit_touchdowns, self.forfeit_mvps, self.forfeit_winnings)
        return match_procedures(rules).forfeit or own
