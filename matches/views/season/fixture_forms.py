from typing import Any

from django import forms

from league.core.forms import ReasonForm
from league.core.models import League, User
from league.teams.models import Team
from matches.models import Match, Season, Stage
from matches.queries.season.venues import grounds_for
from matches.views.season.fields import DaysField, DeadlineField, MomentField, RoundField


class _Occasion(forms.Form):
    round = RoundField(required=False, help_text="Matches can be played in any order.")
    double_up = forms.BooleanField(label="A team may play twice in that round", required=False)
    deadline = DeadlineField(required=False)
    counts = forms.BooleanField(
        label="If it is a friendly, it counts",
        required=False,
        help_text="Its wear, injuries, experience and gold then last. It stays out of the table.",
    )


class ArrangeForm(_Occasion):
    """A form for a new match; with `coach`, for one of that coach's teams."""

    when = MomentField(label="Day and time", required=False, help_text="It can be agreed later.")
    field_order = ["home", "away", "stage", "when", "counts"]

    def __init__(self, data: Any, league: League, season: Season, coach: User | None) -> None:
        super().__init__(data)
        self.coach = coach
        teams = Team.objects.filter(league=league, retired=False)
        for side in ("home", "away"):
            self.fields[side] = forms.ModelChoiceField(
                teams, label=f"{side.title()} team", empty_label="Choose a team"
            )
        if not coach and teams.exclude(entries__season=season).exists():
            label = f"If a team is not in {season} yet, enter it in the table"
            self.fields["enter"] = forms.BooleanField(label=label, required=False)
        stages = {Stage.LEAGUE.value: "League match", Stage.FRIENDLY.value: "Friendly"}
        if coach:
            del self.fields["round"], self.fields["double_up"]
            self.initial["home"] = teams.filter(coach=coach).first()
            if not season.open_play:
                del stages[Stage.LEAGUE]
        self.fields["stage"] = forms.ChoiceField(
            label="Kind", choices=stages, initial=next(iter(stages)), widget=forms.RadioSelect
        )
        self.order_fields(self.field_order)

    def clean(self) -> None:
        teams = [self.cleaned_data.get(side) for side in ("home", "away")]
        if self.coach and not any(not team or team.coach_id == self.coach.pk for team in teams):
            raise forms.ValidationError("One of the two teams must be yours.")


class MoveForm(_Occasion):
    def __init__(self, data: Any, match: Match) -> None:
        initial = {"round": match.round, "deadline": match.deadline, "counts": match.counts}
        super().__init__(data, initial=initial)
        self.fields["ground"] = forms.ModelChoiceField(
            grounds_for(match),
            label="Venue",
            required=False,
            initial=match.set_ground_id,
            empty_label="The home team's ground",
            help_text="If it is closed on the day, the match moves like any other.",
        )
        del self.fields["double_up" if match.stage == Stage.FRIENDLY else "counts"]
        if match.competition_id:
            del self.fields["double_up"]
            self.fields["round"].disabled = True
            self.fields["round"].widget = forms.HiddenInput()


class ForfeitForm(ReasonForm):
    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data)
        choices = {"home": match.home.name, "away": match.away.name, "both": "Both teams"}
        self.fields["side"] = forms.ChoiceField(
            label="Who forfeits", choices=choices, widget=forms.RadioSelect
        )
        self.order_fields(["side"])


class DeadlinesForm(forms.Form):
    round = RoundField()
    deadline = DeadlineField()
    days = DaysField(
        label="Days for each later round",
        required=False,
        help_text="Leave it empty to keep the later rounds as they are.",
    )
