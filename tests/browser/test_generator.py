"""A generator, and rolls nested in tables, as a player uses them."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browser import PHONE, watched_page
from support.dice import script_dice
from support.rollers import GENERATOR_TABLES, entries, game_files, ready, traveller

HERO = """
type: sheet
title: Hero
sections:
  - title: All
    fields:
      name: text
      coins: number
      calling: {type: choice, table: callings}
      pack: {type: list, table: omens, free: true}
"""
WIDGETS = {
    "g": traveller() + "sheet: hero\nfills: {pack: [calling.names, omens, calling.tool]}",
    "smelt": "type: table\ntitle: Smelt\ntable: metals",
}


@pytest.fixture
def served(project, host):
    files = game_files(WIDGETS, "![[table:metals]]") | GENERATOR_TABLES
    return host(project(files | {"widgets/hero.yml": HERO, "pages/hero.md": "# Hero\n\n![[widget:hero]]"}))


@pytest.fixture
def url(served):
    return served.url + "demo/"


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def test_a_result_is_rerolled_locked_kept_shared_and_made_a_character(phone, url):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.goto(url)
    widget = ready(phone, "g")
    text = widget.locator("[data-generated]")
    script_dice(phone, [1, 4, 1, 3, 2, 1, 1, 1, 1, 3])
    widget.locator("button[data-generate]").click()
    first = "Bo the Tinker has a tin on gold & lead pan, a rivet and 6 coins."
    expect(text).to_have_text(first)
    expect(widget.locator("[data-part=omens]")).to_have_text("Raven, Bell")
    expect(widget.get_by_role("link", name="Tinker")).to_have_attribute("href", url + "tables/callings/#tinker")
    press(widget, "Keep")
    press(widget, "Share link")
    expect(widget).to_contain_text("Copied a link")
    link = phone.evaluate("navigator.clipboard.readText()")

    press(widget, "Lock Name")
    script_dice(phone, [2, 2, 2, 2])
    press(widget, "Reroll Calling")
    second = "Bo the Drover has a crook, a <bell> and 20 coins."
    expect(text).to_have_text(second)
    phone.reload()
    expect(text).to_have_text(second)
    press(widget, "Generate")
    expect(widget.locator("[data-part=name]")).to_have_text("Bo")
    for _ in range(2):
        widget.locator("[data-undo]").click()
    expect(text).to_have_text(first)
    widget.locator("summary").click()
    expect(widget.locator("[data-kept]")).to_contain_text(first)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    assert Axe().run(phone, context=".rs-roller").response["violations"] == []

    phone.evaluate("localStorage.clear()")
    phone.goto(link)
    expect(text).to_have_text(first)
    press(widget, "Save as a character")
    widget.get_by_role("link", name="Open Hero").click()
    sheet = ready(phone, "hero")
    for label, value in [("Name", "Bo"), ("Coins", "6"), ("Calling", "tinker")]:
        expect(sheet.get_by_label(label, exact=True)).to_have_value(value)
    for item in ("Ada", "Raven", "a tin on gold & lead pan"):
        expect(sheet.get_by_text(item, exact=True).first).to_be_visible()


def test_a_result_is_pinned_and_generators_work_with_no_signal(browser, served):
    with watched_page(browser, service_workers="allow", **PHONE) as phone:
        phone.goto(served.url + "demo/glossary/")
        expect(phone.locator(".rs-offline")).to_have_attribute("data-state", "ready")
        served.stop()
        phone.goto(served.url + "demo/")
        widget = ready(phone, "g")
        script_dice(phone, [2, 1, 2, 2, 1, 1, 2])
        press(widget, "Generate")
        first = "Cy the Drover has a crook, a <bell> and"
        expect(widget.locator("[data-generated]")).to_contain_text(first)
        press(widget, "Pin result")
        script_dice(phone, [1] * 12)
        widget.locator("[data-generate]").press("Enter")
        expect(widget.locator("[data-generated]")).to_contain_text("Ada the Tinker")
        phone.goto(served.url + "demo/screen/")
        expect(phone.locator(".rs-screen-item .rs-definition")).to_contain_text(first)
        phone.get_by_role("link", name="Open it in the generator").click()
        expect(ready(phone, "g").locator("[data-generated]")).to_contain_text(first)
        expect(phone.get_by_role("button", name="Pin result")).to_have_attribute("aria-pressed", "true")


def test_a_nested_rows_other_cells_follow_the_result(page, project, host):
    road = "title: Road\nroll: d1\ncolumns: {result: markdown}\nrows: [{result: 'A [[roll:callings]] waves.'}]"
    page.goto(host(project(GENERATOR_TABLES | {"tables/road.yml": road})).url + "demo/tables/road/")
    script_dice(page, [1, 1, 1])
    page.locator("[data-roll-table]").click()
    cells = page.locator(".rs-cell")
    expect(cells.first).to_have_text("A Tinker waves.")
    expect(cells.last).to_have_text("Tinker › Tool: a Metals pan")
    page.get_by_role("button", name="Roll on Metals").click()
    expect(cells.last).to_have_text("tin")


def test_nested_rolls_resolve_in_a_table_and_in_its_widget(page, url):
    page.goto(url)
    table, widget = page.locator(".rs-table"), ready(page, "smelt")
    for place in (table, widget):
        script_dice(page, [4, 1, 4, 3, 2])
        place.locator(".rs-primary").click()
        expect(place.locator(".rs-cell")).to_have_text("tin on gold & lead on tin")
        expect(entries(page).first).to_contain_text("tin on gold & lead on tin")
    expect(entries(page)).to_have_count(10)
    page.reload()
    expect(page.locator(".rs-cell")).to_have_text(["tin on gold & lead on tin"] * 2)
