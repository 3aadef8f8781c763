"""Who is seeded where, and what the play-offs are played for."""

from operator import attrgetter
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from league.core.forms import GoldField
from league.rulebooks.queries import current_rules
from league.teams.models import Team
from league.teams.rules.editions import team_procedures
from matches.models import Season
from matches.queries.season.standings import table_of
from matches.rules.season.bracket import PLACES
from matches.views.season.fields import DeadlineField, Grouped
from pitches.models import Ground

LEFT_OUT = 0
# A list of every seed for each team grows with the square of their number.
MOST_SEEDS_LISTED = 32


def _seed_field(team: str, seeds: int) -> forms.Field:
    if seeds > MOST_SEEDS_LISTED:
        hint = _("Seed, or %(zero)s to leave out") % {"zero": LEFT_OUT}
        box = forms.NumberInput({"placeholder": hint})
        return forms.IntegerField(label=team, min_value=LEFT_OUT, required=False, widget=box)
    choices = {"": _("By the table"), str(LEFT_OUT): _("Left out")}
    choices |= {str(seed): _("Seed %(seed)s") % {"seed": seed} for seed in range(1, seeds + 1)}
    return forms.TypedChoiceField(
        label=team, choices=choices, coerce=int, empty_value=None, required=False
    )


class PlayoffForm(Grouped):
    order = forms.ChoiceField(
        label=gettext_lazy("Seeds from the divisions"),
        choices={
            "rank": gettext_lazy("All the winners, then all the runners-up"),
            "division": gettext_lazy("Top division first"),
        },
        initial="rank",
    )
    third_place = forms.BooleanField(label=gettext_lazy("Play for third place"), required=False)
    first_deadline = DeadlineField(
        label=gettext_lazy("Deadline of the first round"), required=False
    )

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data)
        table = table_of(season)
        self.rows = [row for row in table.rows if not row.withdrawn]
        self.fields["size"] = forms.IntegerField(
            label=_("Number of teams"),
            min_value=2,
            max_value=max(len(self.rows), 2),
            help_text=_("Any number. The top seeds get the byes."),
        )
        self.order_fields(["size"])
        self.initial["size"] = max(min(len(self.rows), 4), 2)
        if len(table.divisions) < 2:
            del self.fields["order"]
        self.fields["final_ground"] = forms.ModelChoiceField(
            Ground.objects.filter(league=season.league_id, reserved=False),
            label=_("Venue of the final"),
            required=False,
            empty_label=_("The higher seed's ground"),
            help_text=_("A neutral ground is added under Grounds."),
        )
        usual = dict(enumerate(team_procedures(current_rules(season.league)).prizes, 1))
        self.initial["third_place"] = len(usual) > 2 and len(self.rows) > 2
        for place, title in enumerate(PLACES, 1):
            self.fields[f"prize_{place}"] = GoldField(
                label=_("%(place)s: prize in gold") % {"place": title},
                required=False,
                initial=usual.get(place) if place <= len(self.rows) else None,
            )
        for row in self.rows:
            self.fields[f"team_{row.team_id}"] = _seed_field(row.team, len(self.rows))

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.cleaned_data
        size, pinned, waiting = typed["size"], dict[int, int](), []
        for row in sorted(self.rows, key=attrgetter(typed.get("order", "rank"))):
            name = f"team_{row.team_id}"
            seed = typed[name]
            if seed is None:
                waiting.append(row.team_id)
            elif seed in pinned or seed > size:
                self.add_error(
                    name, _("That seed is taken.") if seed in pinned else _("No such seed.")
                )
            elif seed != LEFT_OUT:
                pinned[seed] = row.team_id
        if size > len(pinned) + len(waiting):
            count = len(pinned) + len(waiting)
            self.add_error(
                "size",
                ngettext(
                    "Only %(count)s team can take part.",
                    "Only %(count)s teams can take part.",
                    count,
                )
                % {"count": count},
            )
            return
        teams = Team.objects.in_bulk([row.team_id for row in self.rows])
        self.seeds = [teams[pinned.get(seed) or waiting.pop(0)] for seed in range(1, size + 1)]

    @property
    def prizes(self) -> list[int]:
        return [self.cleaned_data[f"prize_{place + 1}"] or 0 for place in range(len(PLACES))]

    @property
    def seeded_by_hand(self) -> bool:
        return any(field.value() for field in self.teams)
