"""Cards, dense rows, very long tables, and the book."""

import csv
import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.browser import PHONE, watched_page
from support.dice import script_dice
from support.projects import Host, Project

FILES = {
    "game.yml": "title: 'Demo \"</style>'\nnav: [{Dangers: [lair]}]",
    "tables/foes.yml": """
        title: Foes
        columns: {name: text, hp: int, bite: dice, armor: int, morale: int, stealth: int, habits: markdown}
        rows:
          - {name: Wick Rat, hp: 3, bite: 1d4, armor: 0, morale: 5, stealth: 9, habits: Flees from any light.}
          - {name: Moth, hp: 1, bite: 1d2, armor: 0, morale: 2, stealth: 4, habits: Circles any flame that it finds.}
          - {name: Wyrm, hp: 30, bite: 2d8, armor: 3, morale: 11, stealth: 1, habits: Sleeps beneath the ninth stair.}
    """,
    "tables/coins.yml": "title: Coins\nroll: 1d400\ncolumns: {roll: range, name: text}\nrows:\n"
    + "".join(f"  - {{roll: {number}, name: Coin {number}}}\n" for number in range(1, 401)),
    "tables/hoards.yml": "title: Hoards\nroll: 1d400\ncolumns: {roll: range, kind: {type: enum, values: [a, z]}, "
    "find: markdown}\nrows:\n"
    + "".join(f"  - {{roll: {number}, kind: a, find: Dust}}\n" for number in range(1, 400))
    + """  - {roll: 400, kind: z, find: 'One [[roll:coins]], [a map](https://example.org "</noscript><b>")'}""",
    "widgets/fight.yml": "type: tracker\ntitle: Fight\nfoes: foes\ncounters: {hp: hp}",
    "pages/lair.md": "# Lair\n\nBeware the [[Wyrm]].\n\n![[foes/Wick Rat]]\n\n"
    "![[table:foes | where: hp > 2; columns: bite, name; sort: -hp]]",
}
ROWS_IN_VIEW = """() => {
  const foot = document.querySelector(".rs-reach").getBoundingClientRect().top;
  const rows = [...document.querySelectorAll(".rs-own tbody tr")].map((row) => row.getBoundingClientRect());
  return { whole: rows.filter((row) => row.bottom <= foot).length, begun: !rows[0] || rows[0].top + 44 <= foot };
}"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    served = Host(Project(tmp_path_factory.mktemp("cards")).write(FILES).build())
    yield served.url + "demo/"
    served.stop()


def sheets(page):
    return PdfReader(io.BytesIO(page.pdf(format="A4"))).pages


def test_a_card_rolls_previews_pins_and_joins_the_fight(phone, game):
    phone.goto(game + "lair/")
    card = phone.locator('[data-card="foes/wick-rat"]')
    script_dice(phone, [3])
    card.get_by_role("button", name="1d4").tap()
    expect(phone.locator("[role=log] [data-total]")).to_have_attribute("data-total", "3")
    phone.get_by_role("link", name="Wyrm").tap()
    preview = phone.get_by_role("dialog").locator('[data-card="foes/wyrm"]')
    preview.get_by_role("button", name="Pin Wyrm").tap()
    expect(preview.get_by_role("button", name="Pin Wyrm")).to_have_text("Pinned")
    phone.goto(game + "screen/")
    expect(preview := phone.locator('[data-card="foes/wyrm"]')).to_contain_text("ninth stair")
    preview.get_by_role("link", name="Add to the fight").tap()
    expect(phone.locator("rule-widget")).to_contain_text("Wyrm")


def test_part_of_a_table_downloads_as_it_is_shown(page, game):
    page.goto(game + "lair/")
    page.get_by_role("button", name="Sort by Bite").wait_for()
    page.get_by_text("Options").click()
    with page.expect_download() as pending:
        page.get_by_role("link", name="Download as CSV").click()
    rows = list(csv.reader(pending.value.path().read_text("utf-8-sig").splitlines()))
    assert rows == [["Bite", "Name", "_origin"], ["2d8", "Wyrm", "book"], ["1d4", "Wick Rat", "book"]]


def test_a_dense_row_opens_on_a_tap_or_a_link_and_nothing_moves_when_the_script_comes(browser, phone, game):
    phone.route("**/reading/tables.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))
    phone.goto(game + "tables/foes/")
    before = phone.locator("#wyrm").bounding_box()
    phone.unroute_all()
    phone.goto(game + "tables/foes/?")
    phone.get_by_role("button", name="Sort by Name").wait_for()
    assert phone.locator("#wyrm").bounding_box() == before
    expect(phone.get_by_text("ninth stair")).to_be_hidden()
    phone.locator("#wyrm [data-name]").tap()
    expect(phone.get_by_text("ninth stair")).to_be_visible()
    phone.goto(game + "tables/foes/#moth")
    expect(phone.get_by_text("any flame")).to_be_visible()
    with watched_page(browser, **PHONE, java_script_enabled=False) as plain:
        plain.goto(game + "tables/foes/")
        expect(plain.get_by_text("ninth stair")).to_be_visible()
        plain.goto(game + "tables/coins/")
        expect(plain.locator("#coin-400")).to_be_visible()


def test_a_long_table_lays_out_its_first_rows_and_loses_none(page, game):
    shown = page.locator("tbody tr:visible [data-name]")
    page.goto(game + "tables/coins/#coin-350")
    expect(page.locator("#coin-350")).to_be_in_viewport()
    page.goto(game + "tables/coins/?sort=-roll")
    expect(shown.first).to_have_text("Coin 400")
    expect(shown).to_have_count(100)
    page.get_by_role("button", name="Show more: 300 rows left").click()
    expect(shown).to_have_count(300)
    script_dice(page, [7])
    page.get_by_role("button", name="Roll 1d400").click()
    expect(page.locator("#coin-7")).to_be_visible()
    assert sum(sheet.extract_text().count("Coin ") for sheet in sheets(page)) == 400
    page.get_by_label("Filter").fill("coin 33")
    expect(shown.last).to_have_text("Coin 33")
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()


def test_rows_that_a_long_table_has_not_read_yet_are_rolled_chosen_and_downloaded(page, game):
    page.clock.install(time=0)
    page.clock.pause_at(60)  # So the page is never idle.
    page.goto(game + "tables/hoards/")
    page.get_by_role("button", name="Sort by Kind").wait_for()
    expect(page.locator("tbody tr")).to_have_count(100)
    expect(page.locator("article b")).to_have_count(0)
    script_dice(page, [400, 399])
    page.get_by_role("button", name="Roll 1d400").click()
    expect(page.locator(".rs-result")).to_contain_text("One Coin 399, a map")
    expect(page.locator("tr[aria-current]")).to_be_visible()

    page.goto(game + "tables/hoards/?sort=-roll")
    page.locator(".rs-table-more > summary").click()
    with page.expect_download() as pending:
        page.get_by_role("link", name="Download as CSV").click()
    lines = pending.value.path().read_text("utf-8-sig").splitlines()
    assert (len(lines), lines[1][:5]) == (401, '"400"')
    page.locator("select[name=with-kind]").select_option("z")
    expect(page.get_by_text("1 of 400 rows")).to_be_visible()
    expect(page.locator("tbody tr")).to_have_count(1)


def test_the_book_has_a_cover_contents_and_running_heads_and_the_screen_lies_flat(page, game):
    page.goto(game + "all/")
    cover, contents, first, *_ = (sheet.extract_text() for sheet in sheets(page))
    assert " ".join(cover.split()) == 'Demo "</style>'
    assert all(title in contents for title in ("Dangers", "Lair", "Foes", "Credits"))
    assert all(words in first for words in ('Demo "</style>', "1 · Dangers", "Wick Rat"))
    page.goto(game + "screen/")
    [sheet] = sheets(page)
    assert sheet.mediabox.width > sheet.mediabox.height
    page.goto(game + "cards/foes/")
    [sheet] = sheets(page)
    assert "ninth stair" in " ".join(sheet.extract_text().split())


def test_every_bundled_table_starts_on_a_phones_first_screen(phone, site):
    tables = [path.relative_to(site.folder).as_posix()[:-4] for path in site.folder.glob("*/tables/*.csv")]
    assert tables
    for table in tables:
        phone.goto(f"{site.url}{table}/")
        seen = phone.evaluate(ROWS_IN_VIEW)
        assert seen["begun"], table
        assert seen["whole"] >= 5 or not table.startswith("fables/tables/weapons"), table
