from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from league.core.forms import ReasonForm
from league.core.models import League, User
from league.teams.models import Team
from matches.models import Match, Season, Stage
from matches.queries.season.venues import grounds_for
from matches.views.season.fields import DaysField, DeadlineField, MomentField, RoundField


class _Occasion(forms.Form):
    round = RoundField(
        label=pgettext_lazy("league", "Round"),
        required=False,
        help_text=gettext_lazy("Matches can be played in any order."),
    )
    double_up = forms.BooleanField(
        label=gettext_lazy("A team may play twice in that round"), required=False
    )
    deadline = DeadlineField(label=gettext_lazy("Deadline"), required=False)
    counts = forms.BooleanField(
        label=gettext_lazy("If it is a friendly, it counts"),
        required=False,
        help_text=gettext_lazy(
            "Its wear, injuries, experience and gold then last. It stays out of the table."
        ),
    )


class ArrangeForm(_Occasion):
    """A form for a new match; with `coach`, for one of that coach's teams."""

    when = MomentField(
        label=gettext_lazy("Day and time"),
        required=False,
        help_text=gettext_lazy("It can be agreed later."),
    )
    field_order = ["home", "away", "stage", "when", "counts"]

    def __init__(self, data: Any, league: League, season: Season, coach: User | None) -> None:
        super().__init__(data)
        self.coach = coach
        teams = Team.objects.filter(league=league, retired=False)
        for side, label in (("home", _("Home team")), ("away", _("Away team"))):
            self.fields[side] = forms.ModelChoiceField(
                teams, label=label, empty_label=_("Choose a team")
            )
        if not coach and teams.exclude(entries__season=season).exists():
            label = _("If a team is not in %(season)s yet, enter it in the table") % {
                "season": season
            }
            self.fields["enter"] = forms.BooleanField(label=label, required=False)
        stages = {Stage.LEAGUE.value: _("League match"), Stage.FRIENDLY.value: _("Friendly")}
        if coach:
            del self.fields["round"], self.fields["double_up"]
            self.initial["home"] = teams.filter(coach=coach).first()
            if not season.open_play:
                del stages[Stage.LEAGUE]
        self.fields["stage"] = forms.ChoiceField(
            label=_("Kind of match"),
            choices=stages,
            initial=next(iter(stages)),
            widget=forms.RadioSelect,
        )
        self.order_fields(self.field_order)

    def clean(self) -> None:
        teams = [self.cleaned_data.get(side) for side in ("home", "away")]
        if self.coach and not any(not team or team.coach_id == self.coach.pk for team in teams):
            raise forms.ValidationError(_("One of the two teams must be yours."))


class MoveForm(_Occasion):
    def __init__(self, data: Any, match: Match) -> None:
        initial = {"round": match.round, "deadline": match.deadline, "counts": match.counts}
        super().__init__(data, initial=initial)
        self.fields["ground"] = forms.ModelChoiceField(
            grounds_for(match),
            label=_("Venue"),
            required=False,
            initial=match.set_ground_id,
            empty_label=_("The home team's ground"),
            help_text=_("If it is closed on the day, the match moves like any other."),
        )
        del self.fields["double_up" if match.stage == Stage.FRIENDLY else "counts"]
        if match.competition_id:
            del self.fields["double_up"]
            self.fields["round"].disabled = True
            self.fields["round"].widget = forms.HiddenInput()


class ForfeitForm(ReasonForm):
    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data)
        choices = {"home": match.home.name, "away": match.away.name, "both": _("Both teams")}
        self.fields["side"] = forms.ChoiceField(
            label=_("Who forfeits"), choices=choices, widget=forms.RadioSelect
        )
        self.order_fields(["side"])


class DeadlinesForm(forms.Form):
    round = RoundField(label=pgettext_lazy("league", "Round"))
    deadline = DeadlineField(label=gettext_lazy("Deadline"))
    days = DaysField(
        label=gettext_lazy("Days for each later round"),
        required=False,
        help_text=gettext_lazy("Leave it empty to keep the later rounds as they are."),
    )
