"""The words that give each edition away on a page of the other."""

import re
from html import unescape

from django.urls import resolve

FOREIGN_WORDS = {
    "crp": r"Third Season|Dedicated Fan|[Cc]urrent team value|\b(CTV|DF|PA|[Dd]16)\b|A[GV] \d+\+"
    r"|[Aa]dvancement|([Pp]rimary|[Ss]econdary) skill|Prayer|[Ee]xtra time|(?<!man )\b[Rr]ush\b"
    r"|Sidestep|[Ee]xpensive mistake|[Rr]edraft|[Kk]eyword|Devious|Getting Even|[Ss]talling"
    r"|Team Captain",
    "bb2025": r"Competition Rules|Fan Factor|\b(FF|TV|FAME|[Dd]68)\b|AG \d(?![\d+])|[Ii]mprovement"
    r"|([Nn]ormal|[Dd]ouble) skill|[Ss]piralling|[Oo]vertime|[Ee]xert|Side Step|Extraordinary",
}
UNFILLED = r"\$[a-z]"
# These ask which edition is wanted.
CHOOSING = ("found_league", "choose_edition", "choose_tables")
# The Third Season has a Fan Factor too, but only for the day of a match.
OF_THE_DAY = re.compile(
    r"(\+|day's|match's|lower|equal|both) Fan Factor"
    r"|Fan Factor ((of .{1,70}?|\d+) today|on the day)"
)


def shown(html):
    """The text, with what a screen reader or a tooltip adds."""
    html = re.sub(r"(?s)<(script|style)\b.*?</\1>", " ", html)
    labels = re.findall(r'\b(?:title|aria-label|placeholder|data-label|alt)="([^"]*)"', html)
    return " ".join(unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *labels])).split())


def hold_to_its_words(crawl, edition):
    pages = {
        address: OF_THE_DAY.sub("…", shown(reply.words))
        for address, reply in crawl.replies.items()
        if "html" in reply.get("Content-Type", "")
        and resolve(address.partition("?")[0]).view_name not in CHOOSING
    }
    wrong = {
        text[max(word.start() - 40, 0) : word.end() + 30]: address
        for address, text in pages.items()
        for word in re.finditer(f"{FOREIGN_WORDS[edition]}|{UNFILLED}", text)
    }
    assert not wrong, "\n".join(f"{address}: {text}" for text, address in wrong.items())
    (own,) = (words for name, words in FOREIGN_WORDS.items() if name != edition)
    assert sum(bool(re.search(own, text)) for text in pages.values()) > 20
