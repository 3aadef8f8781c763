"""The forms of a cup or a Swiss event."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from league.core.forms import LineField, ReasonForm
from league.core.models import League
from league.rulebooks.rules.base import ROOFS
from league.teams.models import Team
from matches.actions.season.competitions import seedings
from matches.models import Competition
from matches.rules.season.swiss import MOST_ROUNDS
from matches.views.season.fields import DeadlineField
from pitches.models import Ground

MOST_NAF_NUMBER = 9_999_999


def _grounds() -> list[tuple[str, str]]:
    own = _("On its own ground: %(roof)s")
    return [
        ("", _("At the home teams' grounds")),
        *((roof, own % {"roof": name}) for roof, name in ROOFS.items()),
    ]


class _NewCompetition(forms.Form):
    name = LineField(label=gettext_lazy("Name"))
    teams = forms.ModelMultipleChoiceField(Team.objects.none())
    seeding = forms.ChoiceField()
    lasts = forms.TypedChoiceField(
        label=gettext_lazy("What lasts after its matches"),
        choices={
            "yes": gettext_lazy("Everything: injuries, experience, gold and wear"),
            "no": gettext_lazy("Nothing: every team starts each round unchanged"),
        },
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
    )
    roof = forms.ChoiceField(
        label=gettext_lazy("Where it is played"), choices=_grounds, required=False
    )
    first_deadline = DeadlineField(
        label=gettext_lazy("Deadline of the first round"), required=False
    )
    round_days = forms.IntegerField(
        label=gettext_lazy("Days between rounds"),
        min_value=0,
        max_value=180,
        help_text=gettext_lazy("0: all on one day."),
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        teams = Team.objects.filter(league=league, retired=False)
        self.fields["teams"] = forms.ModelMultipleChoiceField(
            teams, label=_("Teams"), widget=forms.CheckboxSelectMultiple(attrs={"class": "ticks"})
        )
        self.fields["seeding"] = forms.ChoiceField(
            label=_("Seeding"), choices=seedings(league), initial="random"
        )
        self.initial["teams"] = teams


class CupForm(_NewCompetition):
    title, button = gettext_lazy("Draw a cup"), gettext_lazy("Make the draw")
    lead = gettext_lazy(
        "Winners go through, and a level match continues until it has a winner. The "
        "top seeds get the byes."
    )

    third_place = forms.BooleanField(label=gettext_lazy("Play for third place"), required=False)

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data, league)
        self.initial.update(lasts="yes", round_days=14)
        self.fields["roof"].help_text = _(
            "Its own ground starts new, and wears from match to match."
        )
        self.fields["final_ground"] = forms.ModelChoiceField(
            Ground.objects.filter(league=league, reserved=False),
            label=_("Venue of the final"),
            required=False,
            empty_label=_("As for any other match"),
        )


class SwissForm(_NewCompetition):
    title, button = gettext_lazy("Open a Swiss event"), gettext_lazy("Open the event")
    lead = gettext_lazy(
        "Every team plays in every round, against a team with similar results that it has not met."
    )
    field_order = ["name", "teams", "rounds"]

    rounds = forms.IntegerField(
        label=pgettext_lazy("cup", "Rounds"),
        min_value=1,
        max_value=MOST_ROUNDS,
        required=False,
        help_text=gettext_lazy("Empty: as many as it takes to leave one team unbeaten."),
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data, league)
        self.initial.update(lasts="no", round_days=0)
        self.fields["seeding"].label = _("Pairings of the first round")
        wear = _("On its own ground each table has a new pitch, which wears from round to round.")
        self.fields["roof"].help_text = wear


class CompetitionSettingsForm(forms.Form):
    name = LineField(label=gettext_lazy("Name"))
    rounds = forms.IntegerField(
        label=pgettext_lazy("cup", "Rounds"),
        min_value=1,
        max_value=MOST_ROUNDS,
        help_text=gettext_lazy("To end it early, give the number that have been played."),
    )

    def __init__(self, data: Any, competition: Competition) -> None:
        super().__init__(data, initial={"name": competition.name, "rounds": competition.rounds})
        if not competition.is_swiss:
            del self.fields["rounds"]


def _team_field(competition: Competition, label: str, *, still_in: bool) -> forms.Field:
    staying = competition.entrants.filter(withdrawal=None).values("team")
    teams = Team.objects.filter(league=competition.league_id)
    if still_in:
        teams = teams.filter(pk__in=staying)
    else:
        teams = teams.filter(retired=False).exclude(pk__in=staying)
        teams = teams if competition.is_swiss else teams.filter(entrants__competition=competition)
    return forms.ModelChoiceField(teams, label=label, empty_label=_("Choose a team"))


class AddForm(forms.Form):
    def __init__(self, data: Any, competition: Competition) -> None:
        super().__init__(data)
        self.fields["team"] = _team_field(competition, _("Team"), still_in=False)


class DropForm(ReasonForm):
    def __init__(self, data: Any, competition: Competition) -> None:
        super().__init__(data)
        self.fields["team"] = _team_field(competition, _("Team"), still_in=True)
        self.order_fields(["team"])


class SwapForm(forms.Form):
    anyway = forms.BooleanField(
        label=gettext_lazy("Allow a rematch or a second bye"), required=False
    )

    def __init__(self, data: Any, competition: Competition) -> None:
        super().__init__(data)
        self.fields["one"] = _team_field(competition, _("This team"), still_in=True)
        self.fields["other"] = _team_field(competition, _("Changes places with"), still_in=True)
        self.order_fields(["one", "other"])


class NafForm(forms.Form):
    def __init__(self, data: Any, competition: Competition) -> None:
        super().__init__(data)
        entrants = competition.entrants.select_related("team")
        self.entrants = list(entrants.order_by("team__name__alphabetical"))
        for each in self.entrants:
            self.fields[f"name_{each.team_id}"] = LineField(
                label=_("%(team)s: NAF name") % {"team": each.team},
                required=False,
                initial=each.naf_name,
                widget=forms.TextInput({"placeholder": each.team.coach_name}),
            )
            self.fields[f"number_{each.team_id}"] = forms.IntegerField(
                label=_("NAF number"),
                min_value=1,
                max_value=MOST_NAF_NUMBER,
                required=False,
                initial=each.naf_number,
            )

    @property
    def details(self) -> dict[int, tuple[str, int | None]]:
        typed, teams = self.cleaned_data, (each.team_id for each in self.entrants)
        return {team: (typed[f"name_{team}"], typed[f"number_{team}"]) for team in teams}
