"""Giving a season's named awards."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.acting import Act
from league.core.forms import LineField
from league.core.models import Role
from league.core.web.access import FORM, POST, LeagueRequest, league_view
from league.core.web.loading import load, whole_number
from league.core.web.submitting import attempt, form_page, posted, submit
from league.teams.models import Player, Team
from matches.actions.season.awards import give_award, remove_award
from matches.models import Season


class AwardForm(forms.Form):
    title = LineField(
        label=gettext_lazy("Award"),
        help_text=gettext_lazy("Such as Best Painted, or Most Sporting Coach."),
    )

    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data)
        entered = Q(pk__in=season.entries.values("team"))
        played = Q(pk__in=season.matches.values("home")) | Q(pk__in=season.matches.values("away"))
        teams = Team.objects.filter(entered | played)
        squads: dict[int, list[tuple[str, str]]] = {
            team.pk: [(f"team-{team.pk}", team.name)] for team in teams
        }
        self.winners: dict[str, Team | Player] = {f"team-{team.pk}": team for team in teams}
        # The dead and the departed can be honoured, but not every journeyman who passed through.
        players = Player.objects.filter(team__in=list(squads), hired=True)
        for player in players.exclude(journeyman=True, spp=0):
            self.winners[f"player-{player.pk}"] = player
            squads[player.team_id].append((f"player-{player.pk}", f"{player.number}. {player}"))
        groups = [(team.name, squads[team.pk]) for team in teams]
        self.fields["winner"] = forms.ChoiceField(
            label=_("Winner"), choices=[("", _("A team or a player")), *groups]
        )


@league_view(Role.COMMISSIONER, FORM)
def awards(request: LeagueRequest, season_id: int) -> HttpResponse:
    season = load(request, Season, season_id)
    form = AwardForm(posted(request), season)

    def give(act: Act) -> None:
        typed = form.cleaned_data
        title, winner = typed["title"], form.winners[typed["winner"]]
        give_award(act, season, title, winner)
        messages.success(
            request, _("%(award)s goes to %(winner)s.") % {"award": title, "winner": winner}
        )

    if submit(request, form, give):
        return redirect(request.path)
    return form_page(
        request,
        form,
        _("Awards of %(season)s") % {"season": season},
        _("Give the award"),
        "matches/season/awards.html",
        lead=_("They are shown with the season’s honours."),
        season=season,
        awards=season.awards.select_related("team", "player"),
    )


@league_view(Role.COMMISSIONER, POST)
def remove(request: LeagueRequest, season_id: int) -> HttpResponse:
    season, award = load(request, Season, season_id), whole_number(request.POST.get("award")) or 0
    attempt(request, lambda act: remove_award(act, season, award), _("The award is removed."))
    return redirect(request.league.page("awards", season))
