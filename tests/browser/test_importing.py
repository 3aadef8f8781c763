from playwright.sync_api import expect

from tests.builders import make_cast
from tests.imports.helpers import FIVE, SAMPLES, totals


def test_a_commissioner_imports_results_from_a_phone(open_page):
    cast = make_cast()
    page = open_page(cast.commissioner)
    page.goto("/leagues/mud/import/")
    page.get_by_label("The file").set_input_files(SAMPLES / "five-excel-de.csv")
    page.get_by_role("button", name="Read the file").click()
    page.get_by_label("Into a season of the league").select_option("Spring")
    page.get_by_label("Höllenhunde", exact=True).fill("Ravens")
    page.get_by_role("button", name="Continue").click()
    expect(
        page.get_by_text("3 new results, 1 new fixture and 1 fixture given a result")
    ).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("button", name="Save to the league").click()
    expect(page.get_by_text("The file is saved.")).to_be_visible()
    assert totals(cast.league)["Ravens"] == FIVE["Höllenhunde"]
    page.get_by_role("link", name="See the standings").click()
    expect(page.get_by_role("row").nth(2)).to_contain_text("Ravens")
