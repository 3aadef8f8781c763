"""The classic game's pages are held to their words in the crawl of test_odd_input.py."""

from tests.walk.crawling import Crawl
from tests.walk.editions import hold_to_its_words
from tests.walk.world import make_world


def test_every_page_of_the_third_season_opens_and_shows_only_its_words(db):
    crawl = Crawl(make_world("bb2025"))
    assert [address for address, reply in crawl.replies.items() if reply.status_code >= 500] == []
    hold_to_its_words(crawl, "bb2025")
