"""A match's score sheet as a form: the score, the day and the ground, with the rest folded away."""

from typing import Any

from django import forms

from league.core.forms import DayField
from matches.queries.results.reports import Report, ReportableLog
from matches.rules.log.marks import Ending, Mark
from matches.rules.results.scoresheet import Scoresheet
from matches.rules.sides import SIDES, by_side
from matches.views.results.sections import ChaosSection, PitchSection, Section
from matches.views.results.team_section import TeamSection
from pitches.models import Ground


class EndingSection(Section):
    def __init__(self, data: Any, account: ReportableLog) -> None:
        super().__init__(data, account)
        was, forfeit = self.was.ending, account.source == "forfeit"
        teams = [(side, account.match.team(side).name) for side in SIDES]
        both = [("both", "Both")] if forfeit or len(was.conceded) == 2 else []
        conceded = "both" if len(was.conceded) == 2 else "".join(was.conceded)
        label = "Forfeited by" if forfeit else "Conceded by"
        self.pick("conceded", label, "Nobody", teams + both, conceded)
        if not forfeit:
            label = "They had too few players to set up, and so pay no penalty"
            self.box("excused", label, bool(was.conceded) and not was.penalised)
        if account.knockout or was.shoot_out_winner:
            self.pick(
                "shoot_out", "Shoot-out won by", "There was none", teams, was.shoot_out_winner
            )

    def clean(self) -> None:
        if self.account.source == "forfeit" and not self.cleaned_data.get("conceded"):
            self.add_error("conceded", "If it was played after all, void this and send its result.")


class ReportForm(Section):
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
    day = DayField(label="Played on")

    def __init__(self, data: Any, account: ReportableLog) -> None:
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
            grounds = Ground.objects.filter(league=match.league_id).values_list("pk", "name")
            self.pick("ground", "Ground", "None of the league’s", grounds, so_far.ground_id)
        if account.source in ("live", "paper") and match.counts and not account.aftermath:
            label = "Roll any Most Valuable Player, winnings or Fan Factor that is left out"
            self.box("roll", label, so_far.roll)
        self.teams = [TeamSection(data, account, side) for side in SIDES]
        self.pitch = PitchSection(data, account) if played else None
        self.chaos = ChaosSection(data, account) if played else None
        self.ending = EndingSection(data, account)
        self.parts = [
            p for p in (*self.teams, self.pitch, self.chaos, self.ending) if p is not None
        ]

    def clean(self) -> None:
        if [part for part in self.parts if not part.is_valid()]:
            self.add_error(None, "Nothing was saved. Mend what is marked below.")

    def catch_up(self) -> None:
        """Its sender has been told what changed meanwhile, so sent again it is taken."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["seen"] = self.account.match.last_event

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
        awards = by_side(lambda side: self.teams[SIDES.index(side)].awards())
        ground = typed.get("ground", self.account.so_far.ground_id)
        return Report(
            Scoresheet(tally, ending, awards),
            typed["day"],
            int(ground) if ground else None,
            typed.get("roll", False),
        )
