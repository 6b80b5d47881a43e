"""The start page, and what is within reach on every page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.samples import CANDLE
from support.sheets import slot_key

SHIFT = """() => new Promise((done) => requestAnimationFrame(() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  done(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
}))"""


def yours(page, row):
    return page.locator(f"[data-yours={row}] a")


def test_the_start_page_gathers_what_the_reader_was_doing(phone, site):
    phone.goto(site.url + "fables/")
    yours(phone, "characters").tap()
    phone.get_by_role("button", name="Brannoch Oathkettle").tap()
    expect(phone.locator("[data-undo]")).to_be_enabled()
    phone.wait_for_function("(key) => key in localStorage", arg=slot_key("fables/recent"))
    phone.goto(site.url + "fables/glossary/")
    pin = phone.locator('[data-pin="term:boon"]')
    expect(phone.locator("[data-guard]").first).to_be_attached()
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")
    for address in ("zones/", "glossary/", ""):
        phone.goto(f"{site.url}fables/{address}", wait_until="networkidle")

    expect(yours(phone, "recent")).to_have_text(["Glossary", "Zones", "Character sheet"])
    expect(yours(phone, "pins")).to_have_text(["Boon"])
    expect(yours(phone, "characters")).to_contain_text(["Brannoch"])
    assert phone.evaluate(SHIFT) < 0.02
    yours(phone, "pins").tap()
    expect(phone.locator(".rs-preview")).to_contain_text("keep the better")
    phone.go_back()
    phone.get_by_role("button", name="Look up a rule").tap()
    expect(phone.get_by_role("combobox", name="Search the rules")).to_be_focused()


def test_the_bar_stays_under_the_thumb_and_covers_nothing(phone, site):
    phone.goto(site.url + "fables/tools/initiative/")
    bar, dock, strip = (phone.locator(name) for name in (".rs-reach", ".rs-dock[data-floats]", ".rs-tray"))
    expect(dock).to_be_visible()
    phone.evaluate("scrollTo(0, 300)")
    expect(bar.locator(".rs-icon")).to_have_text(["Menu", "Screen", "Sheet", "Dice", "Search"])
    foot, above = bar.bounding_box(), dock.bounding_box()
    assert foot["y"] + foot["height"] == 740
    assert above["y"] + above["height"] <= foot["y"] + 1

    phone.goto(site.url + "fables/checks/")
    phone.locator("button[data-dice]").first.tap()
    expect(strip.locator('.rs-die[data-sides="20"]')).to_be_visible()
    above = strip.bounding_box()
    assert above["y"] + above["height"] <= foot["y"]


def test_the_menu_opens_at_the_page_that_is_open(page, phone, site):
    for reader in (page, phone):
        reader.goto(site.url + "fables/credits/")
        if reader is phone:
            phone.get_by_role("button", name="Menu").tap()
        expect(reader.locator(".rs-menu [aria-current]")).to_be_in_viewport(ratio=0.9)
        assert reader.evaluate("scrollY") == 0


@pytest.mark.parametrize("accent", ["#ff0", "#fff", "#000", "#00f"])
def test_any_accent_gives_readable_pages(page, project, host, accent):
    served = host(project(CANDLE | {"game.yml": f'title: Demo\naccent: "{accent}"\nscreen: [Will, widget:kick]'}))
    page.goto(served.url + "demo/")
    expect(page.locator(".rs-desk a")).not_to_have_count(0)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert Axe().run(page, options={"runOnly": ["color-contrast"]}).response["violations"] == []
