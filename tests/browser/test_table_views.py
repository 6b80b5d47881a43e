"""A table as the reader has narrowed it: filters, "Book only", the download and paper."""

import csv
import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.projects import Host, Project
from support.samples import CANDLE

FILES = CANDLE | {
    "tables/arms.yml": """
        title: Arms
        columns: {name: text, cost: int, note: markdown}
        rows:
          - {name: Bow, cost: 9, _aliases: [longbow]}
          - {name: Maul, cost: 3, note: "Adds fatigue, and \\"dents\\".\\n\\nTwo hands."}
          - {name: =Sling, cost: 5, note: Light fatigue.}
    """,
    "tables/states.yml": """
        title: States
        terms: true
        origin: house
        columns: {name: text, effect: markdown, book: {type: markdown, origin: book}}
        rows:
          - {name: Flat, effect: Invented penalty., book: You lie down.}
          - {name: Giddy, effect: Invented whirl.}
    """,
    "tables/many.yml": "title: Many\ncolumns: {name: text, worth: int}\nrows:\n"
    + "".join(f"  - {{name: Coin {number}, worth: {number}}}\n" for number in range(120)),
    "pages/shop.md": "# Shop\n\nYou may be Flat or Giddy.\n\n![[table:arms]]",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    served = Host(Project(tmp_path_factory.mktemp("candle")).write(FILES).build())
    yield served.url + "demo/"
    served.stop()


def downloaded(page):
    page.locator(".rs-table-more > summary").click()
    with page.expect_download() as pending:
        page.get_by_role("link", name="Download as CSV").click()
    return list(csv.reader(io.StringIO(pending.value.path().read_bytes().decode("utf-8-sig"), newline="")))


def printed(page):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]


@pytest.mark.parametrize(("typed", "rows"), [("longbow", ["Bow"]), ("fatuige", ["Maul", "=Sling"]), ("zzz", [])])
def test_a_filter_knows_aliases_and_slips(page, game, typed, rows):
    page.goto(game + "tables/arms/")
    page.get_by_label("Filter").fill(typed)
    expect(page.get_by_text(f"{len(rows)} of 3 rows")).to_be_visible()
    expect(page.locator("tbody tr:visible [data-name]")).to_have_text(rows)


def test_the_download_is_the_view_on_a_tables_page_and_in_an_embed(page, game):
    page.goto(game + "tables/arms/?q=fatigue&sort=-cost")
    expect(page.get_by_text("2 of 3 rows")).to_be_visible()
    head, *rows = downloaded(page)
    assert (head[0], [row[:2] for row in rows]) == ("Name", [["'=Sling", "5"], ["Maul", "3"]])
    assert rows[1][2].startswith('Adds fatigue, and "dents".')
    page.goto(game + "shop/")
    page.get_by_role("button", name="Cost").click()
    assert [row[0] for row in downloaded(page)[1:]] == ["Maul", "'=Sling", "Bow"]


def test_book_only_keeps_the_books_cells_and_hides_the_same_things_everywhere(phone, game):
    phone.goto(game + "tables/states/")
    phone.get_by_label("Book only").check()
    expect(phone.get_by_text("You lie down.")).to_be_visible()
    expect(phone.locator("text=Invented >> visible=true")).to_have_count(0)
    assert downloaded(phone)[1:] == [["Flat", "", "You lie down.", "house"]]
    phone.goto(game + "shop/")
    for name, shown in (("Flat", "You lie down."), ("Giddy", "“Book only” is on")):
        phone.get_by_role("link", name=name).tap()
        expect(phone.get_by_role("dialog").get_by_text(shown)).to_be_visible()
        expect(phone.locator("text=Invented >> visible=true")).to_have_count(0)
        phone.keyboard.press("Escape")
    phone.get_by_role("button", name="Search").tap()
    phone.get_by_role("combobox", name="Search").fill("flat")
    expect(phone.locator("[role=option]").first).to_have_text("Flat house States Book: You lie down.")
    phone.goto(game + "glossary/?q=giddy")
    expect(phone.get_by_text("0 of 8 terms; “Book only” hides 1 more")).to_be_visible()
    expect(phone.get_by_text("“Book only” hides 3 things on this page.")).to_be_visible()


def test_the_tables_sort_by_origin(page, game):
    page.goto(game + "tables/?sort=-origin")
    expect(page.locator("tbody tr a").first).to_have_text("States")
    expect(page.locator("tbody tr a").nth(1)).to_have_text("Conditions")


def test_headings_repeat_on_each_printed_page(page, game):
    page.goto(game + "tables/many/")
    page.get_by_role("button", name="Worth").wait_for()
    sheets = [text for text in printed(page) if "Coin" in text]
    assert len(sheets) > 1
    assert all("Worth" in text for text in sheets)


def test_the_screen_prints_while_it_is_being_arranged(page, game):
    page.goto(game + "screen/")
    page.get_by_role("button", name="Arrange").click()
    assert "All is calm" in printed(page)[0]
