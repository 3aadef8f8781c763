"""What only a Third Season team does between matches."""

from contextlib import suppress

from league.core.rules.refusal import Refusal
from league.teams.actions import market
from league.teams.actions.mistakes import settle_mistakes
from league.teams.actions.seasons import redraft, roll_recovery
from league.teams.rules.drafts import RosterDraft
from tests.stateful.world import move, one_of


@move(2, edition="bb2025")
def see_to_a_team(world):
    team = world.pick(world.teams)
    act, player = world.act(team.coach), world.pick(team.players.on_roster())
    one_of(
        world,
        lambda: settle_mistakes(act, team),
        lambda: market.name_captain(act, player),
        lambda: market.retire_temporarily(act, player),
    )


@move(8, edition="bb2025")
def make_the_redraft(world):
    """A team cannot play until it has, so this is tried often."""
    team = world.pick(world.teams.filter(redrafting=True))
    for roll in (settle_mistakes, roll_recovery):
        with suppress(Refusal):
            roll(world.act(team.coach), team)
    roster = list(team.players.on_roster())
    keep = [player.serial for player in roster if world.chance(0.7)]
    draft = RosterDraft(team.race)
    lineman = max(world.rules.race(team.race).positions, key=lambda position: position.most)
    for _ in range(11 - len(keep)):
        draft.add(lineman.name)
    draft.fill_names(world.random)
    redraft(world.act(team.coach), team, keep, draft)
