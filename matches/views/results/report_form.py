"""A match's score sheet as a form: the score, the day and the ground, with the rest folded away."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.forms import DayField
from league.core.rules.times import A_MOMENT
from league.core.stamps import stamp
from league.core.web.access import LeagueRequest
from league.core.web.loading import whole_number
from league.core.web.submitting import posted
from matches.actions.results.rewrite import EARLIEST_DAY
from matches.queries.as_of import grounds_then
from matches.queries.results.reports import Report, ReportableLog
from matches.queries.season.venues import grounds_for
from matches.rules.log.marks import Ending, Mark
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, BySide, by_side
from matches.views.play.stamps import report_facts, with_their_teams
from matches.views.results.sections import ChaosSection, FormSection, PitchSection
from matches.views.results.team_section import TeamSection
from pitches.models import Ground

_DUE = "due"


class EndingSection(FormSection):
    def __init__(self, data: Any, account: ReportableLog) -> None:
        super().__init__(data, account)
        was, forfeit = self.was.ending, account.source == "forfeit"
        teams = [(side, account.match.team(side).name) for side in SIDES]
        both = [("both", _("Both"))] if forfeit or len(was.conceded) == 2 else []
        conceded = "both" if len(was.conceded) == 2 else "".join(was.conceded)
        label = _("Forfeited by") if forfeit else _("Conceded by")
        self.pick("conceded", label, _("Nobody"), teams + both, conceded)
        if not forfeit:
            label = _("They had too few players to set up, and so pay no penalty")
            self.box("excused", label, bool(was.conceded) and not was.penalised)
        if account.knockout or was.shoot_out_winner:
            self.pick(
                "shoot_out", _("Shoot-out won by"), _("No shoot-out"), teams, was.shoot_out_winner
            )

    def clean(self) -> None:
        if self.account.source == "forfeit" and not self.cleaned_data.get("conceded"):
            self.add_error(
                "conceded", _("If it was played after all, void this and send its result.")
            )


class ReportForm(FormSection):
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
    day = DayField(label=gettext_lazy("Played on"))

    @classmethod
    def of(cls, request: LeagueRequest, account: ReportableLog) -> "ReportForm":
        """The form, with its stamp.

        On a GET, the query can give the day and the ground to start from.
        """
        shown = stamp(request, account.match, report_facts)
        form = cls(with_their_teams(posted(request), shown), account)
        if "ground" in form.fields:
            form.follow_the_day(request.GET)
        return form

    def __init__(self, data: Any, account: ReportableLog) -> None:
        # The last event that its page had seen. If it comes back, it has been told of the rest.
        self.seen_before = whole_number(data.get("seen")) if data else None
        self.venue_warning = ""
        self.due: Ground | None = None
        if data is not None:
            data = data.copy()
            data["seen"] = account.match.last_event
        super().__init__(data, account)
        so_far, match = account.so_far, account.match
        self.initial.update(seen=match.last_event, day=so_far.day)
        self.fields["day"].widget.attrs["max"] = account.day_of(account.now).isoformat()
        for side in SIDES:
            mark = Mark("score", side)
            score = self.was.tally[mark] if account.start else None
            self.count(side, mark, match.team(side).name, required=True, initial=score)
        played = account.source != "forfeit"
        if played and not account.begun_here:
            grounds = grounds_for(match).values_list("pk", "name")
            self.pick("ground", _("Ground"), _("None of the league’s"), grounds, so_far.ground_id)
        if account.source in ("live", "paper") and match.counts and not account.aftermath:
            label = _(
                "Roll any Most Valuable Player, winnings or %(fans)s that the sheet leaves out"
            )
            self.box("roll", label % {"fans": self.rules.words.fans}, so_far.roll)
        self.teams = [TeamSection(data, account, side) for side in SIDES]
        self.pitch = PitchSection(data, account) if played else None
        self.chaos = ChaosSection(data, account) if played and self.rules.has_chaos else None
        self.ending = EndingSection(data, account)
        self.parts = [
            p for p in (*self.teams, self.pitch, self.chaos, self.ending) if p is not None
        ]

    def clean(self) -> None:
        if [part for part in self.parts if not part.is_valid()]:
            self.add_error(None, _("Nothing was saved. Correct what is marked below."))

    def follow_the_day(self, asked: QueryDict) -> None:
        """Offer the venue of the day of play, and ask about a ground that was closed then."""
        account, so_far = self.account, self.account.so_far
        self.initial.update({name: asked[name] for name in ("day", "ground") if name in asked})
        try:
            day = self.fields["day"].clean(self["day"].value())
        except forms.ValidationError:
            day = so_far.day
        day = min(max(day, EARLIEST_DAY), account.day_of(account.now))
        # Just before, so that a match which is already reported has not yet worn the pitch.
        grounds = grounds_then(account.log.league, account.time_of(day) - A_MOMENT)
        self.due = next((each for each in grounds.in_order(account.match) if not each.closed), None)
        due = _("No ground was open that day")
        if self.due:
            due = _("%(ground)s (due that day)") % {"ground": self.due}
        field: Any = self.fields["ground"]
        field.choices = [(_DUE, due), *field.choices]
        if account.start is None:
            self.initial.setdefault("ground", _DUE)
        ground = grounds.by_id.get(whole_number(str(self["ground"].value())) or 0)
        stands = account.start and (so_far.day, so_far.ground_id)
        if ground and ground.closed and (day, ground.pk) != stands:
            self.venue_warning = _("%(ground)s was closed on %(date)s.") % {
                "ground": ground,
                "date": date_format(day),
            }
            self.fields["played_there"] = forms.BooleanField(
                label=_("It was played there anyway"),
                error_messages={"required": _("Choose another ground or day, or tick this.")},
            )

    def report(self) -> Report:
        typed, how, tally = self.cleaned_data, self.ending.cleaned_data, self.tally()
        for part in self.parts:
            tally += part.tally()
        conceded = tuple(side for side in SIDES if how["conceded"] in (side, "both"))
        ending = Ending(
            self.pitch.weather() if self.pitch else self.was.ending.weather,
            conceded,
            penalised=len(conceded) == 1 and not how.get("excused", True),
            shoot_out_winner=how.get("shoot_out") or None,
            declines_gift=bool(self.chaos and self.chaos.cleaned_data["declines_gift"]),
        )
        teams = BySide(*self.teams)
        awards = by_side(lambda side: teams[side].awards())
        induced = by_side(lambda side: teams[side].induced())
        ground = typed.get("ground", self.account.so_far.ground_id)
        if ground == _DUE:
            ground = self.due and self.due.pk
        return Report(
            Scoresheet(tally, ending, awards, induced),
            typed["day"],
            int(ground) if ground else None,
            typed.get("roll", False),
        )
