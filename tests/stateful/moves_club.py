"""Dates, challenges, caps, and what people write."""

from datetime import timedelta

from django.test import override_settings

from league.accounts.actions.members import change_contact
from league.news.announcements import announce, announcements_of, remove_announcement
from league.news.chat.actions import connect_chat, disconnect_chat
from league.news.models import ChatTopic
from matches.actions.results.write_ups import remove_write_up, write_up
from matches.actions.season import dates, fixtures, seasons
from tests.stateful.world import WHY, move, one_of

# Nothing is sent: no loop runs, and the host is allowed only while the chat is connected.
CHAT = "https://chat.invalid"


@move(2)
def agree_a_date(world):
    waiting = world.matches.filter(status="scheduled").exclude(proposer=None)
    match = world.pick(waiting) if waiting and world.chance(0.7) else world.match("scheduled")
    act = world.act(world.at_the_table(match)[0])
    one_of(
        world,
        lambda: dates.propose_date(act, match, world.now + timedelta(days=world.pick((-2, 1, 9)))),
        lambda: dates.accept_proposal(act, match),
        lambda: dates.decline_proposal(act, match),
        lambda: dates.drop_date(act, match),
    )


@move(2)
def challenge(world):
    season = world.season()
    if not season.challenges:
        seasons.edit_season(world.act(), season, season.name, True, [])
        seasons.set_open_play(world.act(), season, True, world.pick((None, 8)), 3)
    home, away = world.pick(world.teams), world.pick(world.teams)
    fixtures.arrange_match(world.act(home.coach), season, home, away, stage="league", by_coach=True)


@move(1)
def write(world):
    match = world.match("played")
    author, sides = world.at_the_table(match)
    one_of(
        world,
        lambda: write_up(world.act(author), match, sides[0], WHY),
        lambda: remove_write_up(world.act(author), match, sides[0]),
        lambda: announce(world.act(), WHY, world.now.date()),
        lambda: remove_announcement(world.act(), world.pick(announcements_of(world.league)).pk),
    )


@move(1)
@override_settings(CHAT_HOSTS=[CHAT])
def keep_in_touch(world):
    coach = world.pick(world.teams).coach or world.commissioner
    one_of(
        world,
        lambda: change_contact(world.act(coach), coach, WHY),
        lambda: connect_chat(
            world.act(), f"{CHAT}/hook", ChatTopic.values, "https://league.example.org"
        ),
        lambda: disconnect_chat(world.act()),
    )
