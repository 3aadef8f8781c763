"""The redraft: the builder, with last season's players on offer and its draft kept on the team."""

from collections.abc import Mapping, Sequence

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.models import Role
from league.core.rules.words import gold
from league.core.stamps import stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import is_repeat, submit
from league.pages.team_builder.forms import Asks, BuilderForm
from league.pages.team_builder.views import Builder
from league.rulebooks.rules.book import Rules
from league.rulebooks.rules.rosters import Race
from league.teams.actions import seasons
from league.teams.models import Team
from league.teams.queries.market import wares_held
from league.teams.queries.mistakes import at_stake
from league.teams.queries.redrafts import redraft_budget, veterans
from league.teams.queries.value import rosters
from league.teams.rules.drafts import RosterDraft
from league.teams.views.access import own_team

_ASKS = Asks(name=False, ground=False, as_commissioner=False, held={})


@league_view(Role.COACH, FORM)
def redraft(request: LeagueRequest, team_id: int) -> HttpResponse:
    team = own_team(request, team_id)
    if not team.redrafting:
        if request.POST.get("do") == "buy" and not is_repeat(request):
            messages.error(
                request,
                _("Nothing was changed: %(team)s have no redraft to make.") % {"team": team},
            )
        # A save that comes late has nothing to draw.
        return (
            HttpResponse(status=204)
            if request.htmx
            else redirect(request.league.page("team", team))
        )
    return Redrafter(request, team).respond()


class RedraftForm(BuilderForm):
    def __init__(self, typed: Mapping[str, str], team: Team, rules: Rules, *, bound: bool) -> None:
        self.roster, self.budget = rosters([team])[team.pk], redraft_budget(team, rules)
        self.on_offer = veterans(team, self.roster, rules)
        super().__init__({**typed, "race": team.race}, team.league, rules, _ASKS, bound=bound)

    def _races(self, asks: Asks) -> Sequence[Race]:
        return self.rules.races

    def _bare_draft(self, asks: Asks) -> RosterDraft:
        for player in self.roster:
            self.fields[f"stays-{player.serial}"] = forms.BooleanField(required=False)
        draft = super()._bare_draft(asks)
        draft.kept = [each for each in self.on_offer if self.typed.get(f"stays-{each.serial}")]
        draft.budget = self.budget.gold
        return draft

    def _add_picks(self, race: Race) -> None:
        """The team keeps those that it made."""

    def veterans(self) -> list[dict[str, object]]:
        return [
            {
                "player": player,
                "price": veteran.price,
                "fee": veteran.price - player.value,
                "field": self[f"stays-{player.serial}"],
            }
            for player, veteran in zip(self.roster, self.on_offer, strict=True)
        ]

    def summary(self) -> dict[str, object]:
        return super().summary() | {"leaving": len(self.roster) - len(self.draft.kept)}


class Redrafter(Builder):
    team: Team

    def form(self, typed: Mapping[str, str], *, bound: bool = False) -> RedraftForm:
        return RedraftForm(typed, self.team, self.rules, bound=bound)

    def kept(self) -> Mapping[str, str]:
        """The players who are kept. At first, that is the team as it is."""
        staff = {f"extra-{account}": str(n) for account, n in wares_held(self.team).items()}
        players = {f"stays-{each.serial}": "on" for each in self.team.players.signed()}
        return self.team.redraft_plan or staff | players

    def keep(self, form: BuilderForm) -> None:
        act = Act(self.request.league, self.request.person, timezone.now())
        seasons.keep_redraft_plan(act, self.team, form.kept())

    def prices(self, team: Team) -> dict[str, object]:
        roster = rosters([team])[team.pk]
        offers = zip(roster, veterans(team, roster, self.rules), strict=True)
        each = {
            _("No. %(number)s %(player)s")
            % {"number": player.number, "player": player}: veteran.price
            for player, veteran in offers
        }
        return {_("Budget"): redraft_budget(team, self.rules).gold, **each}

    def buy(self, typed: dict[str, str]) -> HttpResponse:
        request, team, form = self.request, self.team, self.form(typed, bound=True)
        stamp(request, team, self.prices)
        keep = [veteran.serial for veteran in form.draft.kept]
        self.keep(form)
        if not submit(request, form, lambda act: seasons.redraft(act, team, keep, form.draft)):
            return self.page(form)
        done = _("%(team)s are redrafted, with %(gold)s gold left.") % {
            "team": team,
            "gold": gold(team.treasury),
        }
        messages.success(request, done)
        return redirect(request.league.page("team", team))

    def page(self, form: BuilderForm) -> HttpResponse:
        stamp(self.request, self.team, self.prices)
        context = {"form": form, "team": self.team, "at_stake": at_stake(self.team, self.rules)}
        status = 422 if form.errors else 200
        return render(self.request, "pages/team_builder/redraft.html", context, status=status)
