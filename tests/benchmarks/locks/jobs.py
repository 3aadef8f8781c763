"""What a commissioner does in a large league. Each job yields its name and its last reply."""

from datetime import date

from tests.benchmarks.importing import results


def press(phone, page, name, **entered):
    """The button of this name. With none, the form is sent as by Enter."""
    (form,) = (form for form in page.page.forms if form.method == "POST")
    button = next(each for each in form.buttons if each.get("name") == name) if name else {}
    return phone.post(*form.press(button, **entered))


def saved(reply):
    assert reply.status == 302, reply.text
    return reply


def showing(words, reply):
    assert (reply.status, words in reply.text) == (200, True), reply.text[:5000]
    return reply


def importing(phone):
    count = 5_000
    sending = phone.get("/leagues/history/import/")
    text = "\n".join(f"{line},{'All' if n else 'season'}" for n, line in _lines(count))
    path = saved(phone.upload(sending, "results.csv", text.encode())).headers["Location"]
    said = f"{count:,} new results"
    yield f"review an import of {count:,} results", (page := showing(said, phone.get(path)))
    yield "save the import", saved(press(phone, page, "save"))
    showing("The file is saved", phone.get(path))
    _csv(phone, "history", count)
    (link,) = (x for x in phone.get(sending.path).page.links if x.endswith("/take-back/"))
    yield "take the import back", saved(press(phone, phone.get(link), "", reason="A trial"))
    _csv(phone, "history", 0)


def _lines(count):
    return enumerate(results(count).splitlines())


def _csv(phone, slug, rows):
    reply = phone.get(f"/leagues/{slug}/tables/fixtures.csv")
    assert len(reply.text.splitlines()) == rows + 1
    return reply


def _previewed(phone, path, what, **entered):
    page = showing("<form", phone.get(path))
    yield f"{what}: preview", (page := showing('name="save"', press(phone, page, "", **entered)))
    yield f"{what}: save", saved(press(phone, page, "save"))


def sixty(phone):
    path = "/leagues/sixty/seasons/new/"
    # Every fixture is overdue, which is the most that the dashboard can have to say.
    yield from _previewed(phone, path, "60 teams, a season", first_deadline=date(2001, 1, 1))
    yield "its dashboard", showing("Overdue fixtures", phone.get("/leagues/sixty/dashboard/"))
    _csv(phone, "sixty", 60 * 59)
    yield from _previewed(phone, path, "the season after it")
    yield from _previewed(phone, _draw(phone, "sixty"), "its play-offs", size=60)


def forecasts(phone):
    yield "forecast, 40 rows calling 40", showing(" left", phone.get("/leagues/odd/grounds/"))
    yield (
        "the same, each wearing every track by 10d100",
        showing("No forecast", phone.get("/leagues/odder/grounds/")),
    )


def _draw(phone, slug):
    links = phone.get(f"/leagues/{slug}/dashboard/").page.links
    season = next(x for x in links if "/seasons/" in x and x.split("/")[4].isdigit())
    return "/".join(season.split("/")[:5]) + "/playoffs/draw/"


JOBS = {job.__name__: job for job in (sixty, forecasts, importing)}
