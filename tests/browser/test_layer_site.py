"""A layer as players meet it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rulesite import api
from support.dice import script_dice
from support.projects import Host, Project, copy_games
from support.samples import CANDLE


def test_the_bases_value_is_a_tap_away_and_book_only_shows_it(phone, host, tmp_path):
    Project(tmp_path, "candle").write(CANDLE)
    files = {"game.yml": "title: Ours\nextends: candle", "tables/gear.yml": "rows: [{name: Tallow, damage: 3d4}]"}
    phone.goto(host(Project(tmp_path, "ours").write(files)).url + "ours/tables/gear/#tallow")
    row = phone.locator("#tallow")
    expect(row.locator("button[data-dice]:visible")).to_have_text(["3d4"])
    row.get_by_text("changed").tap()
    expect(row.get_by_text("In Candle: 1d12")).to_be_visible()
    phone.get_by_label("Book only").check()
    expect(row.locator("button[data-dice]:visible")).to_have_text(["1d12"])


HARD = {
    "game.yml": "title: Ours\nextends: candle",
    "glossary.yml": "- {name: Ember Ward, definition: Two Embers buy a shrug.}",
    "pages/index.md": "# Ours\n\nBring a shovel.",
    "tables/gear.yml": "rows: [{name: Tallow, damage: 3d4}, {name: Witch's Knot, _remove: true}]",
    "tables/mishaps.yml": "rows: [{_id: 5-9, roll: 5-6}, {roll: 7-9, result: A draught.}]",
    "widgets/kick.yml": "type: roll\ntitle: Kick\nroll: 1d20\noutcome: {target: 16}",
}


@pytest.fixture
def hard(host, tmp_path):
    Project(tmp_path, "candle").write(CANDLE)
    return host(Project(tmp_path, "ours").write(HARD), secrets=True).url + "ours/"


def test_book_only_brings_back_a_replaced_page_and_the_bases_words_in_search(phone, hard):
    phone.goto(hard)
    article, switch = phone.locator("article"), phone.get_by_label("Book only")
    switch.check()
    expect(article.get_by_text("stout knot")).to_be_visible()
    expect(article.get_by_text("shovel")).to_have_count(0)
    phone.reload()
    expect(article.get_by_role("heading", name="Candle")).to_be_visible()
    expect(article.get_by_text("The Guide's edition")).to_be_visible()
    phone.get_by_role("button", name="Search").tap()
    for query, words in (("ember ward", "For one Ember"), ("tallow", "1d12"), ("stout", "stout knot")):
        phone.get_by_role("combobox").fill(query)
        expect(phone.get_by_role("option").first).to_contain_text(words)
        expect(phone.get_by_role("listbox")).not_to_contain_text(re.compile("Two Embers|3d4|shovel"))
    phone.goto(hard + "../")
    phone.get_by_role("button", name="Search").first.tap()
    phone.get_by_role("combobox").fill("tallow")
    expect(phone.locator("[role=listbox]:not([aria-busy])")).to_contain_text("1d12")
    expect(phone.get_by_role("listbox")).not_to_contain_text("3d4")
    phone.goto(hard + "all/")
    expect(article.get_by_text("stout knot")).to_be_visible()
    switch.uncheck()
    expect(article.get_by_text("Bring a shovel")).to_be_visible()


def test_book_only_rolls_and_downloads_the_bases_values(page, hard):
    page.goto(hard + "combat/")
    switch = page.get_by_label("Book only")
    for is_on, odds, result in ((False, "25%", "A draught."), (True, "50%", "All is calm."), (False, "25%", "draught")):
        switch.set_checked(is_on)
        expect(page.locator("[data-odds]")).to_have_text(odds)
        expect(page.locator("tr[data-rolled]")).to_have_count(3 if is_on else 4)
        script_dice(page, [4, 4])
        page.locator("button[data-roll-table]").click()
        expect(page.locator(".rs-table-result")).to_contain_text(result)
    switch.check()
    for table, line in (("gear", '"Tallow","tool","1d12"'), ("mishaps", '"5–9","All is calm."')):
        page.goto(f"{hard}tables/{table}/", wait_until="networkidle")
        page.locator(".rs-table-more > summary").click()
        with page.expect_download() as download:
            page.get_by_text("Download as CSV").click()
        assert line in Path(download.value.path()).read_text("utf-8")


@pytest.fixture(scope="module")
def road(tmp_path_factory):
    """The bundled layer alone, so that its base comes from the package."""
    served = Host(api.build(copy_games(tmp_path_factory.mktemp("road"), ["fables-hard-road"])))
    yield served.url + "fables-hard-road/"
    served.stop()


def test_a_layers_weapon_and_numbers_reach_the_sheet_and_the_pages(page, road):
    page.goto(road + "rest/")
    expect(page.locator("article")).to_contain_text("40%")
    page.goto(road + "tools/character/")
    page.get_by_role("button", name="Moth Underbough").click()
    expect(page.get_by_label("Add to Weapons", exact=True)).to_contain_text("Billhook")
