"""The team builder. Its draft lives in the session, saved as it is typed."""

from collections.abc import Mapping
from random import SystemRandom

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from league.core.acting import Act
from league.core.keys import form_was_used, key_of
from league.core.models import Role
from league.core.rules.refusal import Refusal
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.submitting import is_repeat, submit
from league.pages.team_builder.forms import SQUAD_FIELDS, Asks, BuilderForm, squad_values
from league.rulebooks.queries import current_rules
from league.rulebooks.rules.base import TEMPERATE
from league.teams.models import Team
from league.teams.queries.market import wares_held
from league.teams.queries.purchases import needs_roster
from league.teams.rules.drafts import starting_draft
from league.teams.views.access import own_team
from pitches.actions.new_teams import equip_team, found_team
from pitches.models import Ground


@league_view(Role.COACH, FORM)
def new_team(request: LeagueRequest) -> HttpResponse:
    return Builder(request, None).respond()


@league_view(Role.COACH, FORM)
def build_roster(request: LeagueRequest, team_id: int) -> HttpResponse:
    """The first roster of a team that has none, such as one known only from imported results."""
    team = own_team(request, team_id)
    if not needs_roster(team):
        if request.POST.get("do") == "buy" and not is_repeat(request):
            messages.error(
                request, _("Nothing was bought: %(team)s already have a roster.") % {"team": team}
            )
        return redirect(request.league.page("market", team))
    return Builder(request, team).respond()


def _without_squad(typed: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in typed.items() if not name.startswith(SQUAD_FIELDS)}


class Builder:
    def __init__(self, request: LeagueRequest, team: Team | None) -> None:
        self.request, self.team = request, team
        self.rules = current_rules(request.league)
        self.draft_key = f"draft {request.path}"
        self.squads_key = f"squads {request.path}"
        self.asks = Asks(
            name=team is None,
            ground=team is None or not Ground.objects.filter(team=team).exists(),
            as_commissioner=request.role == Role.COMMISSIONER,
            held=wares_held(team) if team else {},
        )

    def form(self, typed: Mapping[str, str], *, bound: bool = False) -> BuilderForm:
        return BuilderForm(typed, self.request.league, self.rules, self.asks, bound=bound)

    def kept(self) -> Mapping[str, str]:
        blank, person = {"race": self.team.race if self.team else ""}, self.request.person
        own_teams = Team.objects.filter(league=self.request.league, coach=person, retired=False)
        if person and self.asks.as_commissioner and not own_teams.exists():
            blank["coach"] = str(person.pk)
        kept: Mapping[str, str] = self.request.session.get(self.draft_key, blank)
        return kept

    def keep(self, form: BuilderForm) -> None:
        self.request.session[self.draft_key] = form.kept()

    def respond(self) -> HttpResponse:
        request = self.request
        if request.method != "POST":
            return self.page(self.form(self.kept()))
        typed = {name: request.POST.get(name, "") for name in request.POST}
        if typed.get("squad_of", typed.get("race")) != typed.get("race"):
            typed = self.change_race(typed)
        return self.buy(typed) if typed.get("do") == "buy" else self.edit(typed)

    def change_race(self, typed: dict[str, str]) -> dict[str, str]:
        """Put the squad of the race that is left aside, and bring back that of the new one."""
        squads = self.request.session.get(self.squads_key, {})
        left = self.form(typed | {"race": typed["squad_of"]})
        if left.chosen_race:
            squad = {name: v for name, v in left.kept().items() if name.startswith(SQUAD_FIELDS)}
            self.request.session[self.squads_key] = squads | {left.chosen_race.name: squad}
        # Nobody buys a squad that they have not got in front of them.
        earlier = {} if typed.get("do") == "buy" else squads.get(typed.get("race"), {})
        return _without_squad(typed) | earlier

    def edit(self, typed: dict[str, str]) -> HttpResponse:
        request, do, trouble = self.request, typed.get("do"), ""
        form = self.form(typed)
        try:
            if do == "fill":
                filled = starting_draft(form.draft.race, self.rules, SystemRandom())
                filled.take_shirts_from(form.draft)
                filled.home_league, filled.patron = form.draft.home_league, form.draft.patron
                form.draft = filled
            if do in ("fill", "names"):
                form.draft.fill_names(SystemRandom())
        except Refusal as refusal:
            trouble = str(refusal)
        if do in ("fill", "names"):
            form = self.form(_without_squad(typed) | squad_values(form.draft, self.rules))
        # A save that was still on its way when the team was bought must not bring the draft back.
        if do in ("fill", "names") or not form_was_used(request.league, key_of(request)):
            self.keep(form)
        if not request.htmx:
            if trouble:
                messages.error(request, trouble)
            return redirect(request.path)
        # Only what has changed shape is sent again, so that nothing is replaced under a thumb.
        shown = {name for name in request.POST if name.startswith("name-")}
        new_squad = do == "fill" or typed.get("squad_of") != form.draft.race
        new_shirts = do == "names" or shown != {shirt.name.name for shirt in form.shirts}
        swaps = {"new_squad": new_squad, "new_shirts": new_shirts, "trouble": trouble}
        return render(request, "pages/team_builder/_changes.html", {"form": form, **swaps})

    def buy(self, typed: dict[str, str]) -> HttpResponse:
        request, form = self.request, self.form(typed, bound=True)
        if not submit(request, form, lambda act: self.enrol(act, form)):
            self.keep(form)
            return self.page(form)
        request.session.pop(self.draft_key, None)
        request.session.pop(self.squads_key, None)
        teams = Team.objects.filter(league=request.league)
        team = self.team or teams.filter(name=form.cleaned_data["name"]).first()
        if team is None:
            messages.info(
                request, _("That team was added before. It has since been renamed or removed.")
            )
            return redirect("teams", request.league.slug)
        messages.success(request, _("%(team)s are ready to play.") % {"team": team})
        return redirect(request.league.page("team_opening" if form.has_past else "team", team))

    def enrol(self, act: Act, form: BuilderForm) -> None:
        typed = form.cleaned_data
        home = {
            "ground": typed.get("ground", ""),
            "roof": typed.get("roof") or "open",
            "climate": typed.get("climate", TEMPERATE),
        }
        if self.team:
            equip_team(act, self.team, form.draft, opening=form.opening(), **home)
            return
        coach = typed.get("coach", self.request.person)
        found_team(
            act,
            typed["name"],
            form.draft,
            coach=coach,
            coach_name="" if coach else typed.get("coach_name", ""),
            opening=form.opening(),
            **home,
        )

    def page(self, form: BuilderForm) -> HttpResponse:
        context = {"form": form, "team": self.team, "budget": self.rules.options.starting_budget}
        status = 422 if form.errors else 200
        return render(self.request, "pages/team_builder/builder.html", context, status=status)
