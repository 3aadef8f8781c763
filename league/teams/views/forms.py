from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from league.core.forms import MOST_GOLD, GoldField, LineField, ReasonField
from league.core.models import League, User
from league.core.rules.names import alphabetical
from league.core.rules.refusal import Refusal
from league.core.rules.terms import term
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Race
from league.teams.models import Player, Team
from league.teams.rules.openings import Past, english_keyword, read_gains
from league.teams.rules.shop import HIGHEST_NUMBER

MOST_COUNT = 9999


class CountField(forms.IntegerField):
    def __init__(self, *, max_value: int = MOST_COUNT, **options: Any) -> None:
        super().__init__(min_value=0, max_value=max_value, **options)


class NumberField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            min_value=1, max_value=HIGHEST_NUMBER, label=gettext_lazy("Shirt number"), **options
        )


def coach_fields(league: League) -> dict[str, forms.Field]:
    members = User.objects.filter(memberships__league=league)
    return {
        "coach": forms.ModelChoiceField(
            members.order_by("name__alphabetical", "username__alphabetical"),
            required=False,
            label=_("Coach"),
            empty_label=_("Somebody with no account"),
            help_text=_("A commissioner runs the team of a coach who has no account."),
        ),
        "coach_name": LineField(required=False, label=_("Name of a coach with no account")),
    }


def pick_fields(race: Race, prefix: str = "") -> dict[str, forms.Field]:
    """Fields for a team's league and patron, where its race has a choice."""
    picks = (("home_league", _("League"), race.leagues), ("patron", _("Patron"), race.patrons))
    return {
        prefix + name: forms.ChoiceField(
            label=label,
            choices=[(each, term(each)) for each in offered],
            help_text=_(
                "This choice is permanent. It decides which star players the team can hire."
            ),
        )
        for name, label, offered in picks
        if offered[1:] or (offered and name == "patron")
    }


class ShirtForm(forms.Form):
    name = LineField(label=gettext_lazy("Name"))
    number = NumberField()


class RaiseForm(forms.Form):
    name = LineField(
        label=gettext_lazy("Name"),
        required=False,
        help_text=gettext_lazy("Leave it empty for a random name."),
    )
    number = NumberField(
        required=False, help_text=gettext_lazy("Leave it empty for the lowest free number.")
    )


class HireForm(RaiseForm):
    position = LineField(
        label=gettext_lazy("Position"),
        error_messages={"required": gettext_lazy("Choose a position.")},
    )


class TeamForm(forms.Form):
    name = LineField(label=gettext_lazy("Team name"))


class AdjustForm(forms.Form):
    """Only what the commissioner changed is applied, not what a match has changed meanwhile."""

    reason = ReasonField()

    def __init__(self, data: Any, owner: Team | Player, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        for name in [name for name in self.fields if not owner.words.uses(name)]:
            del self.fields[name]
        for name, field in self.fields.items():
            field.show_hidden_initial = isinstance(field, forms.IntegerField | forms.BooleanField)
            # Without the value that the page showed, compare with today's.
            if self.is_bound and self.add_initial_prefix(name) not in self.data:
                field.show_hidden_initial = False

    def numbers(self) -> list[forms.BoundField]:
        return [each for each in self if isinstance(each.field, forms.IntegerField)]

    def ticks(self) -> list[forms.BoundField]:
        return [each for each in self if isinstance(each.field, forms.BooleanField)]

    def changed_values(self) -> dict[str, int]:
        names = {each.name for each in (*self.numbers(), *self.ticks())}
        return {
            name: int(self.cleaned_data[name] or 0) for name in self.changed_data if name in names
        }


class AdjustTeamForm(AdjustForm):
    treasury = GoldField(min_value=-MOST_GOLD, label=gettext_lazy("Treasury (below 0: owed)"))
    fan_factor = CountField()
    rerolls = CountField(label=gettext_lazy("Re-rolls"))
    cheerleaders = CountField(label=gettext_lazy("Cheerleaders"))
    assistant_coaches = CountField(label=gettext_lazy("Assistant coaches"))
    ex_pro_coaches = CountField(label=gettext_lazy("Ex-pro coaches"))
    free_recruits = CountField(label=gettext_lazy("Dead to raise"))
    prize_rerolls = CountField(label=gettext_lazy("Champions' re-roll"))
    apothecary = forms.BooleanField(required=False, label=gettext_lazy("Apothecary"))
    redrafting = forms.BooleanField(
        required=False, label=gettext_lazy("Has to redraft before its next match")
    )

    def __init__(self, data: Any, team: Team, initial: dict[str, Any]) -> None:
        super().__init__(data, team, initial)
        self.fields["fan_factor"].label = team.words.fans


class AdjustPlayerForm(AdjustForm):
    ma, st, ag, pa, av = (forms.IntegerField() for _stat in range(5))
    completions = CountField(label=gettext_lazy("Completions"))
    touchdowns = CountField(label=gettext_lazy("Touchdowns"))
    interceptions = CountField(label=gettext_lazy("Interceptions"))
    casualties = CountField(label=gettext_lazy("Casualties caused"))
    mvps = CountField(label=gettext_lazy("Most Valuable Player"))
    throws = CountField(label=gettext_lazy("Team-mates thrown"))
    landings = CountField(label=gettext_lazy("Safe landings"))
    spp = CountField(label=gettext_lazy("Star player points"))
    spp_spent = CountField(label=gettext_lazy("Star player points spent"))
    improvements = CountField()
    value = GoldField(label=pgettext_lazy("in gold", "Value"))
    niggles = CountField(label=gettext_lazy("Niggling injuries"))
    seasons = CountField(label=gettext_lazy("Seasons played"))
    missing = forms.BooleanField(required=False, label=gettext_lazy("Misses the next match"))
    resting = forms.BooleanField(required=False, label=gettext_lazy("Retired for the season"))
    captain = forms.BooleanField(required=False, label=gettext_lazy("Team Captain"))
    dead = forms.BooleanField(required=False, label=gettext_lazy("Dead"))
    gone = forms.BooleanField(required=False, label=gettext_lazy("Has left the roster"))
    lose = forms.MultipleChoiceField(
        required=False, widget=forms.CheckboxSelectMultiple, label=gettext_lazy("Take away skills")
    )
    gain = LineField(
        required=False,
        max_length=300,
        label=gettext_lazy("Give skills"),
        help_text=gettext_lazy(
            "Separate them with commas. A name that is not in the rulebook is kept as you write it."
        ),
    )

    def __init__(self, data: Any, player: Player, rules: Rules) -> None:
        initial = {name: getattr(player, name, None) for name in self.base_fields}
        super().__init__(data, player, initial)
        self.fields["improvements"].label = _(player.procedures.wording.taken)
        for stat, rule in rules.words.stats.items():
            self.fields[stat] = forms.IntegerField(
                min_value=rule.lowest,
                max_value=rule.highest,
                label=f"{rule.name} ({rule.suffix})" if rule.suffix else rule.name,
                required=stat in player.base_stats,
                show_hidden_initial=self.fields[stat].show_hidden_initial,
            )
        self.rules = rules
        self.known = {term(skill.name).casefold(): skill.name for skill in rules.skills}
        self.known |= {skill.name.casefold(): skill.name for skill in rules.skills}
        held = sorted(player.skills, key=lambda skill: alphabetical(term(skill)))
        self.fields["lose"].choices = [(skill, term(skill)) for skill in held]  # type: ignore[attr-defined]

    def skills_after(self, player: Player) -> set[str]:
        named = filter(None, map(str.strip, self.cleaned_data["gain"].split(",")))
        gained = set(map(self._in_english, named))
        return set(player.skills) - set(self.cleaned_data["lose"]) | gained

    def _in_english(self, typed: str) -> str:
        name, _bracket, parameter = typed.removesuffix(")").partition("(")
        if parameter and (skill := self.known.get(name.strip().casefold())):
            return f"{skill} ({english_keyword(parameter, self.rules)})"
        return self.known.get(typed.casefold(), typed)


class PastForm(forms.Form):
    spp = CountField(required=False, label=gettext_lazy("Star player points"))
    spp_spent = CountField(required=False, label=gettext_lazy("Star player points spent"))
    seasons = CountField(required=False, max_value=99, label=gettext_lazy("Whole seasons played"))
    niggles = CountField(required=False, max_value=99, label=gettext_lazy("Niggling injuries"))
    gains = LineField(
        required=False, max_length=300, label=gettext_lazy("Skills gained and stat changes")
    )
    missing = forms.BooleanField(required=False, label=gettext_lazy("Misses the next match"))

    def __init__(self, data: Any, player: Player, rules: Rules) -> None:
        super().__init__(data, prefix=f"p{player.serial}")
        self.player, self.rules = player, rules
        for name in [name for name in self.fields if not player.words.uses(name)]:
            del self.fields[name]

    def numbers(self) -> list[forms.BoundField]:
        return [each for each in self if isinstance(each.field, forms.IntegerField)]

    def clean_gains(self) -> Past:
        try:
            return read_gains(self.cleaned_data["gains"], self.rules)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def past(self) -> Past:
        typed = self.cleaned_data
        gains: Past = typed["gains"]
        return gains._replace(
            spp=typed["spp"] or 0,
            spp_spent=typed.get("spp_spent"),
            seasons=typed.get("seasons") or 0,
            niggles=typed["niggles"] or 0,
            missing=typed["missing"],
        )
