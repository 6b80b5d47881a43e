"""What lies over a page (the menu, search and previews), and where a link lands."""

import pytest
from playwright.sync_api import expect

from support.projects import Host, Project
from support.samples import CANDLE

LONG = "# Long\n\n![[widget:kick]]\n\n" + "Wax drips.\n\n" * 40 + "## Wicks\n\nWill.\n\n" + "Smoke curls.\n\n" * 40


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    served = Host(Project(tmp_path_factory.mktemp("candle")).write(CANDLE | {"pages/long.md": LONG}).build())
    yield served.url + "demo/"
    served.stop()


def at_rest(page):
    page.wait_for_function("!history.state?.overlay && history.scrollRestoration === 'auto'")


OVERLAYS = {
    "search": (lambda page: page.get_by_role("button", name="Search"), ".rs-search"),
    "preview": (lambda page: page.get_by_role("link", name="Winded"), ".rs-preview"),
    "menu": (lambda page: page.get_by_role("button", name="Menu"), ".rs-menu"),
}


@pytest.mark.parametrize("name", OVERLAYS)
def test_back_closes_an_overlay_and_closing_it_leaves_the_history_as_it_was(phone, game, name):
    opener, box = OVERLAYS[name][0](phone), phone.locator(OVERLAYS[name][1])
    phone.goto(game)
    phone.goto(game + "combat/")
    for close in (phone.go_back, box.get_by_role("button", name="Close").tap):
        opener.tap()
        phone.wait_for_function("history.state?.overlay")
        close()
        expect(box).to_be_hidden()
        at_rest(phone)
        assert phone.url == game + "combat/"
    phone.go_back()
    expect(phone).to_have_url(game)


def test_a_link_in_an_overlay_is_one_step_back(phone, game):
    phone.goto(game)
    phone.goto(game + "combat/")
    phone.get_by_role("button", name="Menu").tap()
    phone.locator(".rs-menu").get_by_role("link", name="Glossary").tap()
    phone.wait_for_url(game + "glossary/")
    for address in ("combat/", ""):
        phone.go_back()
        expect(phone).to_have_url(game + address)


def test_the_tap_that_closes_the_menu_presses_nothing_behind_it(phone, game):
    phone.goto(game + "combat/")
    switch = phone.get_by_label("Book only")
    box = phone.locator("label", has=switch).bounding_box()
    phone.get_by_role("button", name="Menu").tap()
    phone.touchscreen.tap(box["x"] + box["width"] - 4, box["y"] + box["height"] / 2)
    expect(phone.locator(".rs-menu")).to_be_hidden()
    expect(switch).not_to_be_checked()


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tabbing_out_of_a_preview_returns_to_its_term(page, game, key):
    page.goto(game)
    page.locator("article").get_by_role("link", name="Ember Ward").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_contain_text("How firm")
    page.keyboard.press("ArrowDown")
    if key == "Tab":
        page.get_by_role("dialog").get_by_role("button", name="Close").focus()
    page.keyboard.press(key)
    expect(page.get_by_role("link", name="Will")).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_section_stays_in_place_as_a_roller_above_it_arrives(phone, game):
    """With scroll anchoring off, as in Safari."""
    held = []
    phone.route("**/rollers/*.json", lambda route: held.append(route))
    with phone.expect_request("**/rollers/*.json"):
        phone.goto(game + "long/#wicks")
    phone.add_style_tag(content="* {overflow-anchor: none} rule-widget[data-state=ready] {min-height: 900px}")
    top = phone.locator("#wicks").bounding_box()["y"]
    held[0].continue_()
    expect(phone.locator("rule-widget")).to_have_attribute("data-state", "ready")
    phone.wait_for_function("top => Math.abs(wicks.getBoundingClientRect().top - top) < 2", arg=top)
    assert top < 120
