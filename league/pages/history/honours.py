"""The roll of honour and the hall of fame."""

from collections import Counter
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.core.caching import cached_fragment
from league.core.forms import ProseField
from league.core.models import League, Role
from league.core.rules.names import tidy
from league.core.stamps import stamp
from league.core.web.access import FORM, LeagueRequest, league_view
from league.core.web.loading import asked_id, load
from league.core.web.submitting import act_of, form_page, posted, submit
from league.teams.models import Player, Team
from matches.actions.season import awards
from matches.models import Citation
from matches.models.awards import LONGEST_CITATION
from matches.queries.history.results import History
from matches.queries.season.honours import podiums_of

MOST_WINNERS = 8


@league_view()
def roll_of_honour(request: LeagueRequest) -> HttpResponse:
    league, runs_it = request.league, request.role == Role.COMMISSIONER
    body = cached_fragment(
        league,
        "pages/history/_honours.html",
        lambda: _honours(league) | {"is_commissioner": runs_it},
        runs_it,
    )
    return render(request, "pages/history/honours.html", {"body": body})


def _honours(league: League) -> dict[str, object]:
    history = History(league)
    champions = {title.season: title.club for title in history.titles}
    podiums = podiums_of(history.seasons)
    won: Counter[int] = Counter()
    lines = []
    for season in reversed(history.seasons):
        if club := champions.get(season):
            won[club.team_id] += 1
        lines.append(
            {
                "season": season,
                "champions": club,
                "count": club and won[club.team_id],
                "others": [honour for honour in history.honours[season.pk] if not honour.champions],
                "podiums": podiums.get(season.pk),
            }
        )
    coaches = Counter(club.coach for club in champions.values() if club.coach)
    return {
        "lines": lines[::-1],
        "teams": [(history.teams[pk], count) for pk, count in won.most_common(MOST_WINNERS)],
        "coaches": coaches.most_common(MOST_WINNERS),
        "citations": Citation.objects.filter(league=league).select_related("team", "player"),
    }


class CitationForm(forms.Form):
    text = ProseField(
        label=gettext_lazy("Citation"),
        max_length=LONGEST_CITATION,
        required=False,
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["text"].help_text = _(
            "Plain text, of up to %(most)s characters. Empty it to remove the citation."
        ) % {"most": LONGEST_CITATION}


def _honoured(request: LeagueRequest) -> Team | Player | str:
    if pk := asked_id(request, "player"):
        return load(request, Player, pk)
    if pk := asked_id(request, "team"):
        return load(request, Team, pk)
    name = tidy(request.GET.get("coach", ""))
    # A citation can be changed even if its coach has no team any more.
    if name and Citation.objects.filter(league=request.league, coach_name=name).exists():
        return name
    if coach := History(request.league).coach(name):
        return coach.name
    raise Http404


@league_view(Role.COMMISSIONER, FORM)
def cite(request: LeagueRequest) -> HttpResponse:
    back = request.league.page("roll_of_honour")
    if not request.GET:
        return redirect(back)
    honoured, act = _honoured(request), act_of(request)
    form = CitationForm(posted(request), initial={"text": awards.citation_of(act, honoured).text})
    stamp(
        request,
        request.league,
        lambda league: {_("Citation"): awards.citation_of(act, honoured).text},
    )
    if submit(request, form, lambda act: awards.cite(act, honoured, form.cleaned_data["text"])):
        return redirect(f"{back}#fame")
    title = _("%(name)s in the hall of fame") % {"name": honoured}
    return form_page(request, form, title, _("Save"), back=back)
