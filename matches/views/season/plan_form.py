"""Who plays in a season, in which division, and to what schedule."""

from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.forms import LineField
from league.core.models import League
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from league.teams.queries.value import team_values
from matches.models import Season
from matches.queries.season.fixtures import round_deadlines
from matches.queries.season.standings import table_of
from matches.rules.season.schedule import Plan, next_divisions
from matches.views.season.fields import DaysField, DeadlineField, Grouped

MOST_DIVISIONS = 8
PLAYS, SITS_OUT, LEAVES = "in", "out", "leaves"
LEGS = {"double": 2, "single": 1, "challenges": 0, "open": 0, "by_hand": 0}
SCHEDULES = {
    "double": gettext_lazy("Double round robin"),
    "single": gettext_lazy("Single round robin"),
    "challenges": gettext_lazy("Open play, by challenge"),
    "open": gettext_lazy("Open play, with no need to accept"),
    "by_hand": gettext_lazy("Fixtures added by hand"),
}
FILLS = {
    "tables": gettext_lazy("By the tables, with new teams at the bottom"),
    "value": gettext_lazy("By team value, the highest at the top"),
    "random": gettext_lazy("At random"),
}


class PlanForm(Grouped):
    """It starts from `season`: the one before, or if `again` the one to be drawn again."""

    name = LineField(label=gettext_lazy("Name of the season"))
    schedule = forms.ChoiceField(
        label=gettext_lazy("Schedule"),
        choices=SCHEDULES,
        initial="double",
        help_text=gettext_lazy(
            "In open play, coaches arrange their own matches. The season's settings can "
            "limit how many."
        ),
    )
    first_deadline = DeadlineField(
        label=gettext_lazy("Deadline of round 1"),
        required=False,
        help_text=gettext_lazy("Leave it empty for no deadlines."),
    )
    round_days = DaysField(label=gettext_lazy("Days for each round"), initial=14)
    divisions = forms.IntegerField(
        label=gettext_lazy("Divisions"), min_value=1, max_value=MOST_DIVISIONS, initial=1
    )
    fill = forms.ChoiceField(
        label=gettext_lazy("Fill the divisions"),
        choices=FILLS,
        initial="tables",
        required=False,
        help_text=gettext_lazy(
            "If there are several. A team that is given a division below keeps it."
        ),
    )
    exchanged = forms.IntegerField(
        label=gettext_lazy("Teams promoted and relegated"),
        min_value=0,
        max_value=32,
        initial=1,
        help_text=gettext_lazy("Between each two divisions, by last season's tables."),
    )
    relay = forms.BooleanField(
        label=gettext_lazy("Lay a new pitch at every ground"),
        required=False,
        help_text=gettext_lazy("Every track of every ground goes to 0, at no cost to the teams."),
    )
    redraft = forms.BooleanField(
        label=gettext_lazy("Teams redraft"),
        required=False,
        help_text=gettext_lazy(
            "Each team that played buys its roster again, from a budget that it has earned."
        ),
    )
    draw = forms.IntegerField(min_value=0, max_value=10**9, widget=forms.HiddenInput)

    def __init__(
        self, data: Any, league: League, season: Season | None, *, again: bool, **initial: Any
    ) -> None:
        super().__init__(data, initial=initial)
        divisions = table_of(season).divisions if season else []
        self.tables = [[row.team_id for row in division.rows] for division in divisions]
        self.before = {row.team_id: each.number for each in divisions for row in each.rows}
        self.league = league
        if not divisions:
            self.initial["fill"] = "value"
            self.fields["fill"].widget.choices = list(FILLS.items())[1:]
        if season:
            self.initial.update(divisions=max(len(divisions), 1), round_days=season.round_days)
            if season.legs == 1 or (season.open_play and not season.legs):
                open_play = "challenges" if season.challenges else "open"
                self.initial["schedule"] = "single" if season.legs else open_play
        if again and season:
            self.initial["first_deadline"] = round_deadlines(season).get(1)
            del self.fields["name"], self.fields["relay"]
        if again or not (season and current_rules(league).words.has("redraft")):
            del self.fields["redraft"]
        if again or len(divisions) < 2:
            del self.fields["exchanged"]

        everyone = Team.objects.filter(league=league).order_by("retired", "name__alphabetical")
        self.candidates = {team.pk: team for team in everyone}
        gone = season.entries.filter(withdrawal__isnull=False) if season else ()
        withdrew = {entry.team_id for entry in gone}
        most = min(len(self.candidates) // 2, MOST_DIVISIONS)
        places = {
            str(n): _("Division %(number)s") % {"number": n} for n in range(1, most + 1) if most > 1
        }
        for pk, team in self.candidates.items():
            choices = {
                PLAYS: _("Plays"),
                SITS_OUT: _("Does not play"),
                LEAVES: _("Leaves the league"),
            }
            if team.retired:
                choices = {SITS_OUT: _("Has left the league"), PLAYS: _("Returns")}
            elif again:
                del choices[LEAVES]
            self.fields[f"team_{pk}"] = forms.ChoiceField(
                label=team.name,
                choices=choices | places,
                initial=SITS_OUT if team.retired or pk in withdrew else PLAYS,
                error_messages={"required": _("This team is new. Say whether it plays.")},
            )

    def clean(self) -> None:
        count = self.cleaned_data.get("divisions", MOST_DIVISIONS)
        for field in self.teams:
            place = self.cleaned_data.get(field.name, "")
            if place.isdigit() and int(place) > count:
                self.add_error(
                    field.name, _("The season has no division %(number)s.") % {"number": place}
                )

    @property
    def plan(self) -> Plan:
        typed = self.cleaned_data
        return Plan(
            LEGS[typed["schedule"]],
            typed["schedule"] in ("challenges", "open"),
            typed["first_deadline"],
            typed["round_days"],
            typed["draw"],
            typed["schedule"] == "challenges",
        )

    def chosen(self, choice: str) -> list[Team]:
        teams = self.candidates.values()
        return [team for team in teams if self.cleaned_data[f"team_{team.pk}"] == choice]

    @property
    def line_up(self) -> list[list[Team]]:
        """The divisions as they are to be filled, but for the teams that were given one."""
        typed = self.cleaned_data
        choices = {pk: typed[f"team_{pk}"] for pk in self.candidates}
        playing = [pk for pk, choice in choices.items() if choice not in (SITS_OUT, LEAVES)]
        tables, count = self.tables, typed["divisions"]
        if count > 1 and typed["fill"] in ("value", "random"):
            # Teams of the same value are parted by the draw too.
            tables, playing = [], Random(typed["draw"]).sample(playing, len(playing))
            if typed["fill"] == "value":
                values = team_values(list(self.candidates.values()), current_rules(self.league))
                playing.sort(key=lambda pk: -values[pk])
        placed = next_divisions(tables, playing, count, typed.get("exchanged", 0))
        return [
            [self.candidates[pk] for pk in division if choices[pk] == PLAYS] + self.chosen(str(n))
            for n, division in enumerate(placed, 1)
        ]
