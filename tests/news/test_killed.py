"""A real server, killed between a whistle and its post."""

import time
from random import Random

import pytest

from tests.live.coach import Coach
from tests.live.phone import Phone
from tests.live.site import Site
from tests.news.stand_in import TOKEN, StandIn

pytestmark = pytest.mark.slow

CONNECT = """
from league.core.models import League
from league.news.chat.actions import connect_chat
from tests.builders import act_in
connect_chat(act_in(League.objects.get()), {address!r}, ["results"], "https://league.example.org")
"""


def wait_for(happened):
    deadline = time.monotonic() + 120
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_post_still_arrives(tmp_path):
    with StandIn() as service, Site(tmp_path, TURFWAR_CHAT_HOSTS=service.origin) as site:
        (table,) = site.seed(1, 1)
        site.manage("shell", "-c", CONNECT.format(address=service.as_discord))
        # Until the kill the service takes nothing, so that the post cannot be too quick for it.
        service.answer = (429, {"Retry-After": "1"})
        phone = Phone(site.start()).sign_in(table["coaches"][0])
        coach = Coach(phone, table["paths"][0], Random(1))
        while coach.status != "played":
            coach.send(coach.next_tap())
        site.kill()
        phone.close()
        service.answer = (200, {})
        site.start()
        wait_for(lambda: service.delivered)
        (post,) = service.delivered
        assert post.startswith("Home1 United ") and table["paths"][0] in post
        assert TOKEN not in site.log.read_text()
