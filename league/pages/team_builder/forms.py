"""The team builder's form, whose fields follow from the race and the counts typed so far."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from league.core.forms import GoldField, LineField
from league.core.models import League
from league.core.rules.names import alphabetical, tidy
from league.core.rules.terms import race_name, term
from league.pages.climates import ClimateField
from league.rulebooks.rules.base import ROOFS, TRACK_NAMES, TRACKS, UNUSABLE
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Position, Race, TeamRule
from league.teams.rules.drafts import Recruit, RosterDraft, draft_cost, draft_faults
from league.teams.rules.editions import team_procedures
from league.teams.rules.shop import Ware, allowed_races, may_captain
from league.teams.rules.value import MOST_PLAYERS, captains_skill
from league.teams.views.forms import MOST_COUNT, CountField, NumberField, coach_fields, pick_fields

LONGEST_KEPT = 200
SQUAD_FIELDS = ("count-", "extra-", "name-", "number-", "pick-")


class Asks(NamedTuple):
    """Which parts of the form there are."""

    name: bool
    ground: bool
    # The coach, and the values of a team with a past.
    as_commissioner: bool
    # What the team has already, by account.
    held: Mapping[str, int]


class Shirt(NamedTuple):
    position: Position
    number: forms.BoundField
    name: forms.BoundField
    slot: str


def squad_values(draft: RosterDraft, rules: Rules) -> dict[str, str]:
    """What a coach would have typed to make this draft."""
    values = {f"extra-{account}": str(count) for account, count in draft.extras.items()}
    values |= {"pick-home_league": draft.home_league, "pick-patron": draft.patron}
    race = rules.race(draft.race)
    for row, position in enumerate(race.positions if race else ()):
        recruits = [each for each in draft.players if each.position == position.name]
        values[f"count-{row}"] = str(len(recruits))
        for place, recruit in enumerate(recruits):
            values[f"number-{row}-{place}"] = str(recruit.number)
            values[f"name-{row}-{place}"] = recruit.name
            if recruit.number == draft.captain:
                values["pick-captain"] = f"{row}-{place}"
    return values


class BuilderForm(forms.Form):
    """Unbound, it shows a draft however unfinished. Bound, it checks one that is to be bought."""

    def __init__(
        self, typed: Mapping[str, str], league: League, rules: Rules, asks: Asks, *, bound: bool
    ) -> None:
        self.typed, self.rules = dict(typed), rules
        super().__init__(self.typed if bound else None, use_required_attribute=False)
        self.initial = self.typed
        races = self._races(asks)
        self.chosen_race = next((race for race in races if race.name == typed.get("race")), None)
        named = [(race.name, race_name(race.name)) for race in races]
        named.sort(key=lambda choice: alphabetical(choice[1]))
        self.fields["race"] = forms.ChoiceField(
            label=_("Race"), choices=[("", _("Choose a race")), *named]
        )
        if asks.name:
            self.fields["name"] = LineField(label=_("Team name"))
        if asks.ground:
            self.fields["ground"] = LineField(
                required=False,
                label=_("Home ground"),
                help_text=_("If you leave this empty, the ground is named after the team."),
            )
            self.fields["roof"] = forms.ChoiceField(
                required=False,
                label=_("Roof"),
                choices=ROOFS,
                help_text=_(
                    "A roof keeps the weather off. Under a dome, riots do more damage to the pitch."
                ),
            )
            if rules.climates:
                self.fields["climate"] = ClimateField(league, rules)
        if asks.as_commissioner:
            self.fields.update(coach_fields(league) if asks.name else {})
            self._add_opening_fields(with_pitch=asks.ground)
        self.has_past = asks.as_commissioner and bool(typed.get("past"))
        self.draft = self._bare_draft(asks)
        self.positions: list[tuple[Position, forms.BoundField]] = []
        self.wares: list[tuple[Ware, forms.BoundField]] = []
        self.shirts: list[Shirt] = []
        # The slots of those who could be the Team Captain, and the one that is.
        self.captains: list[str] = []
        self.captain = ""
        if self.chosen_race:
            self._add_squad_fields(self.chosen_race)
            self._add_picks(self.chosen_race)

    def _races(self, asks: Asks) -> Sequence[Race]:
        # A team with a past may be of a race that new teams cannot choose.
        return self.rules.races if asks.as_commissioner else allowed_races(self.rules)

    def _bare_draft(self, asks: Asks) -> RosterDraft:
        return RosterDraft(self.chosen_race.name if self.chosen_race else "", held=dict(asks.held))

    def _add_picks(self, race: Race) -> None:
        picks = pick_fields(race, "pick-")
        self.fields.update(picks)
        for name, offered in (("home_league", race.leagues), ("patron", race.patrons)):
            if not self.typed.get(f"pick-{name}"):
                self.typed[f"pick-{name}"] = "".join(offered[:1])
            setattr(self.draft, name, self.typed[f"pick-{name}"])
        able = {s.slot: s for s in self.shirts if may_captain(s.position.keywords)}
        if able and captains_skill(self.draft, self.rules):
            self.fields["pick-captain"] = forms.CharField(required=False)
            self.captains, picked = list(able), self.typed.get("pick-captain", "")
            self.captain = picked if picked in able else self.captains[0]
            self.draft.captain = self._whole_number(able[self.captain].number.name)

    def picks(self) -> list[forms.BoundField]:
        return [self[name] for name in ("pick-home_league", "pick-patron") if name in self.fields]

    def team_rules(self) -> list[TeamRule]:
        """The race's team rules that do not depend on a pick."""
        return self.rules.team_rules_of(self.chosen_race.team_rules if self.chosen_race else ())

    def _add_opening_fields(self, *, with_pitch: bool) -> None:
        self.fields["past"] = forms.BooleanField(
            required=False, label=_("This team has played before: no budget, nothing charged")
        )
        self.fields["opening-treasury"] = GoldField(required=False, label=_("Treasury"))
        self.fields["opening-fan_factor"] = CountField(
            required=False,
            max_value=team_procedures(self.rules).fans.highest or MOST_COUNT,
            label=self.rules.words.fans,
        )
        self.fields["opening-ex_pro_coaches"] = CountField(
            required=False, label=_("Ex-pro coaches")
        )
        for track in TRACKS if with_pitch else ():
            self.fields[f"opening-{track}"] = CountField(
                required=False,
                max_value=UNUSABLE,
                label=_("Pitch: %(track)s") % {"track": TRACK_NAMES[track]},
            )

    def _add_squad_fields(self, race: Race) -> None:
        for row, position in enumerate(race.positions):
            name = f"count-{row}"
            picked = self._add_count(name, term(position.name), position.most, position.cost)
            self.positions.append((position, self[name]))
            for place in range(min(picked, MOST_PLAYERS)):
                self._add_shirt(f"{row}-{place}", position)
        for ware in self.draft.on_sale(self.rules).values():
            name, held = f"extra-{ware.account}", self.draft.free(ware.account, self.rules)
            # Only the commissioner's word for a team with a past takes any of those away.
            least = 0 if self.has_past else held
            if name not in self.typed or 0 <= self._whole_number(name) < least:
                self.typed[name] = str(held)
            picked = self._add_count(name, ware.label, max(ware.most, held), ware.price)
            self.fields[name].widget.attrs["min"] = least
            self.draft.extras[ware.account] = picked
            self.wares.append((ware, self[name]))
        taken = {recruit.number for recruit in self.draft.everyone}
        free = (number for number in count(1) if number not in taken)
        for recruit, shirt in zip(self.draft.players, self.shirts, strict=True):
            if not recruit.number:
                recruit.number = next(free)
                if not self.typed.get(shirt.number.name):
                    self.typed[shirt.number.name] = str(recruit.number)
        self.shirts.sort(key=lambda shirt: self._whole_number(shirt.number.name))

    def _add_count(self, name: str, label: str, most: int, price: int) -> int:
        self.fields[name] = field = CountField(required=False, max_value=most, label=label)
        field.widget.attrs |= {"data-price": price, "inputmode": "numeric"}
        self.typed.setdefault(name, "0")
        return min(max(self._whole_number(name), 0), 999)

    def _add_shirt(self, slot: str, position: Position) -> None:
        number, name = f"number-{slot}", f"name-{slot}"
        self.fields[number] = NumberField(required=False)
        self.fields[name] = LineField(required=False)
        self.shirts.append(Shirt(position, self[number], self[name], slot))
        typed_name = tidy(self.typed.get(name, ""))
        self.draft.players.append(Recruit(position.name, self._whole_number(number), typed_name))

    def _whole_number(self, name: str) -> int:
        with suppress(forms.ValidationError):
            return forms.IntegerField().to_python(self.typed.get(name)) or 0
        return 0

    def kept(self) -> dict[str, str]:
        """What is worth keeping as the draft."""
        return {name: self.typed[name][:LONGEST_KEPT] for name in self.fields if name in self.typed}

    def opening_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("opening-")]

    def opening(self) -> dict[str, int] | None:
        return self._opening_values() if self.has_past else None

    def _opening_values(self) -> dict[str, int]:
        typed = {field.name: self.cleaned_data.get(field.name) for field in self.opening_fields()}
        return {name.removeprefix("opening-"): n for name, n in typed.items() if n is not None}

    def clean(self) -> None:
        if self.cleaned_data.get("coach") and self.cleaned_data.get("coach_name"):
            self.add_error(
                "coach_name", _("Choose “Somebody with no account”, or empty this name.")
            )
        if not self.has_past and any(self._opening_values().values()):
            self.add_error("past", _("Tick this to use the opening values, or empty them."))

    def summary(self) -> dict[str, Any]:
        cost = draft_cost(self.draft, self.rules) if self.chosen_race else 0
        faults = (
            draft_faults(self.draft, self.rules, new=not self.has_past) if self.chosen_race else ()
        )
        return {
            "cost": cost,
            "left": self.draft.gold(self.rules) - cost,
            "size": len(self.draft.everyone),
            "room": MOST_PLAYERS - len(self.draft.everyone),
            "faults": list(faults),
        }
