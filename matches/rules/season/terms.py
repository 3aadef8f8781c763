"""What a season gives for a result, and how it parts teams that are level."""

from msgspec import Struct

from league.core.rules.translation import Translated, gettext_noop
from league.core.rules.translation import gettext as _
from league.core.rules.words import signed
from league.rulebooks.rules.book import Rules
from matches.rules.editions import match_procedures
from matches.rules.play.procedures import ForfeitPrize

TIE_BREAKS = Translated(
    {
        "td_difference": gettext_noop("touchdown difference"),
        "cas_difference": gettext_noop("casualty difference"),
        "td_for": gettext_noop("touchdowns scored"),
        "cas_for": gettext_noop("casualties caused"),
        "td_against": gettext_noop("fewest touchdowns let in"),
        "cas_against": gettext_noop("fewest casualties suffered"),
        "won": gettext_noop("most wins"),
        "opponents_points": gettext_noop("opponents' points"),
        "head_to_head": gettext_noop("head-to-head"),
    }
)


class Bonus(Struct, frozen=True):
    points: int = 0
    needs: int = 3
    # For every `needs` in a match, and not just the first.
    repeats: bool = False

    def earned(self, count: int) -> int:
        times = count // self.needs
        return self.points * (times if self.repeats else min(times, 1))


def _for_touchdowns(bonus: Bonus) -> str:
    if not bonus.repeats:
        words = _("%(points)s for %(number)s or more touchdowns in a match")
    elif bonus.needs == 1:
        words = _("%(points)s for each touchdown")
    else:
        words = _("%(points)s for every %(number)s touchdowns")
    return words % {"points": signed(bonus.points), "number": bonus.needs}


def _for_casualties(bonus: Bonus) -> str:
    if not bonus.repeats:
        words = _("%(points)s for %(number)s or more casualties in a match")
    elif bonus.needs == 1:
        words = _("%(points)s for each casualty")
    else:
        words = _("%(points)s for every %(number)s casualties")
    return words % {"points": signed(bonus.points), "number": bonus.needs}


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
        parts = [
            _("win %(win)s, draw %(draw)s, loss %(loss)s")
            % {"win": self.win, "draw": self.draw, "loss": self.loss}
        ]
        if self.narrow_loss is not None:
            if self.narrow_margin > 1:
                words = _("loss by up to %(margin)s touchdowns %(points)s")
            else:
                words = _("loss by one touchdown %(points)s")
            parts.append(words % {"margin": self.narrow_margin, "points": self.narrow_loss})
        if self.concession != self.loss or self.narrow_loss is not None:
            parts.append(_("concession %(points)s") % {"points": self.concession})
        if self.touchdowns.points:
            parts.append(_for_touchdowns(self.touchdowns))
        if self.casualties.points:
            parts.append(_for_casualties(self.casualties))
        if self.shutout:
            parts.append(
                _("%(points)s for letting in no touchdown") % {"points": signed(self.shutout)}
            )
        points = _("Points: %(points)s.") % {"points": ", ".join(parts)}
        if order := ", ".join(TIE_BREAKS[key] for key in self.tie_breaks):
            tie_breaks = _("Tie-breaks, in order: %(tie_breaks)s.") % {"tie_breaks": order}
        else:
            tie_breaks = _("There are no tie-breaks.")
        return f"{points} {tie_breaks}"

    def forfeit_prize(self, rules: Rules) -> ForfeitPrize:
        own = ForfeitPrize(self.forfeit_touchdowns, self.forfeit_mvps, self.forfeit_winnings)
        return match_procedures(rules).forfeit or own
