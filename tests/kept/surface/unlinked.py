"""What the walk's pages do not offer, since their matches and seasons are not at that point."""

from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl

from django.core.management import call_command
from django.utils import timezone
from msgspec.structs import replace

from league.core.acting import Act
from league.core.models import User
from league.rulebooks.actions import open_league, publish_rules
from league.rulebooks.queries import current_rules
from league.teams.actions.adjusting import adjust_team, rename_team
from league.teams.actions.careers import roll_improvement, take_improvement
from league.teams.actions.founding import buy_roster
from league.teams.actions.signing import create_team
from league.teams.rules.drafts import Draft, Recruit
from matches.actions.entries import enter_late, withdraw
from matches.actions.forfeits import forfeit
from matches.actions.leaving import retire_team
from matches.actions.playoffs import draw_playoffs
from matches.actions.seasons import start_season
from pitches.actions.groundskeeping import rename_ground

# Enough for each tap to read all of its fields.
_TAPS = (
    "steps/kickoff/ steps/prepare/ steps/end_half/ steps/resume/ steps/aftermath/",
    "steps/overtime/?kicking=home steps/whistle/ steps/concede/?side=home",
    "steps/walkover/?side=home steps/suspend/?how=adjourned steps/draw_card/?side=home",
    "steps/touchdown/?side=home&turn=4 steps/spend_reroll/?side=home",
    "steps/feat/?deed=completions&player=home:1 steps/send_off/?player=home:1",
    "steps/injury/?victim=home:1&outcome=ko steps/injury/?victim=away:1&outcome=ko",
    "steps/set_markers/?home=2&away=2 steps/set_line_up/?side=home&players=1",
    "answer/ answer/?roll=3 undo/ strike-off/?event=3 draw-again/?event=2&player=home:1",
    "confirm/ dispute/?reason=Wrong orders/?home_petty_cash=0",
)
_SHEETS = (
    "touchdown feat injury line_up sheet redraw undo send_off markers more concede stop dispute"
)


def unlinked(world):
    """The method, address, fields and headers of each request."""
    home = "/leagues/mud/"
    match = f"{home}matches/{world.live.pk}/"
    posts = [
        *(match + tap for tap in " ".join(_TAPS).split()),
        f"{home}players/{world.player.pk}/choose/?choice=Block",
        f"{home}players/{world.player.pk}/hire/",
        f"{home}teams/{world.waiting.home_id}/opening/",
        f"{home}seasons/{world.season.pk}/strike/{world.team.pk}/",
    ]
    for path, _, given in (each.partition("?") for each in posts):
        yield "POST", path, parse_qsl(given), {}
    yield "POST", f"{match}steps/resume/", [], {"HX-Request": "true"}
    gets = [
        *(f"{match}forms/{name}/?side=home" for name in _SHEETS.split()),
        f"{match}poll/?revision=0",
        f"{home}grounds/{world.team.ground.pk}/buy/repair/?track=dry&levels=1",
        f"{home}teams/{world.team.pk}/calendar.ics",
        *(f"{home}tables/{name}" for name in ("fixtures.csv", "pitch-history.json")),
    ]
    for address in gets:
        yield "GET", address, [], {}
    User.objects.update(is_owner=False)
    yield "POST", f"/set-up/{world.set_up}/", [], {}


def rare_actions(world):
    """Write the kinds of cause that no form of the walk does."""

    def act():
        return Act(league, None, timezone.now())

    league = world.league
    rename_ground(act(), world.team.ground, "The Nest")
    take_improvement(act(), world.player, roll_improvement(act(), world.player, (1, 2))[0].name)
    league = open_league(None, timezone.now(), name="Rare", slug="rare")
    rules = current_rules(league)
    publish_rules(act(), replace(rules, options=replace(rules.options, season_recovery=1)), "Rest")
    teams = [create_team(act(), name, "Human") for name in ("Larks", "Rooks", "Wrens")]
    linemen = [Recruit("Lineman", number) for number in range(1, 12)]
    buy_roster(act(), teams[0], Draft("Human", linemen))
    adjust_team(act(), teams[0], {"fan_factor": 3}, "Famous")
    rename_team(act(), teams[0], "Skylarks")
    season = start_season(act(), "Spring", divisions=[teams[:2]])
    enter_late(act(), season, teams[2])
    withdraw(act(), season, teams[2], "Moved away")
    retire_team(act(), teams[2])
    draw_playoffs(act(), season, teams[:2], prizes=[10_000])
    forfeit(act(), season.matches.get(stage="playoff"), ("away",), "No show")
    start_season(act(), "Autumn")
    with TemporaryDirectory() as folder:
        file = Path(folder, "results.csv")
        file.write_text("Date,Home,Away,Home TD,Away TD\n2020-03-14,Owls,Jays,2,1\n")
        options = ("--league", "old", "--season", "Of old")
        call_command("import_results", str(file), *options, stdout=StringIO())
