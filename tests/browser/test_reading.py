"""Links, previews, tables, the glossary and the screen, on a small game under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, watched_page
from support.dice import script_dice
from support.projects import Host, Project
from support.samples import CANDLE


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    served = Host(Project(tmp_path_factory.mktemp("candle")).write(CANDLE).build())
    yield served.url + "demo/"
    served.stop()


def names(page):
    return page.locator("tbody tr:visible [data-name]")


def test_only_the_longest_whole_name_is_linked(page, game):
    page.goto(game)
    expect(page.locator("p", has_text="Remember").locator("a")).to_have_text(["Ember Ward", "Will", "stout knot"])
    page.goto(game + "combat/")
    expect(page.locator("code a, a code")).to_have_count(0)


def test_a_tap_opens_a_definition_that_fits_and_works(phone, game):
    phone.goto(game + "combat/")
    phone.get_by_role("link", name="Winded").tap()
    preview = phone.get_by_role("dialog")
    expect(preview).to_contain_text("Your speed is halved")
    expect(preview.locator(".rs-badge")).to_have_text("house")
    box = preview.bounding_box()
    assert min(box["x"], box["y"], 360 - box["x"] - box["width"], 740 - box["y"] - box["height"]) >= 0
    script_dice(phone, [3])
    preview.get_by_role("button", name="1d4").tap()
    expect(phone.locator("[role=log] [data-total]")).to_have_attribute("data-total", "3")
    preview.get_by_role("link", name="Will").tap()
    expect(preview).to_contain_text("How firm your mind is")
    preview.get_by_role("button", name="Back").tap()
    preview.get_by_role("link", name="Full rule").tap()
    expect(phone).to_have_url(game + "tables/conditions/#winded")


@pytest.mark.parametrize("way", ["outside", "button", "escape"])
def test_a_preview_closes(phone, game, way):
    phone.goto(game + "combat/")
    phone.get_by_role("link", name="Winded").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("halved")
    {
        "outside": phone.get_by_role("heading", name="Combat").tap,
        "button": phone.get_by_role("button", name="Close").tap,
        "escape": lambda: phone.keyboard.press("Escape"),
    }[way]()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert phone.url == game + "combat/"


def test_a_mouse_and_a_keyboard_open_previews(page, game):
    page.goto(game)
    page.locator("article").get_by_role("link", name="Ember Ward").hover()
    expect(page.get_by_role("dialog")).to_contain_text("shrug off")
    page.mouse.move(0, 0)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator("article").get_by_role("link", name="Ember Ward").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_contain_text("How firm")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("dialog")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Will")).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_without_javascript_a_term_is_a_link_and_the_menu_opens(browser, game):
    with watched_page(browser, **PHONE, java_script_enabled=False) as plain:
        plain.goto(game)
        plain.locator("article").get_by_role("link", name="Ember Ward").tap()
        expect(plain).to_have_url(game + "glossary/#ember-ward")
        plain.get_by_role("button", name="Menu").tap()
        plain.get_by_role("navigation", name="Menu").get_by_role("link", name="Combat").tap()
        expect(plain.get_by_text("66.7%")).to_be_visible()


def test_one_tap_is_one_roll_after_going_back_and_forward(phone, game):
    phone.goto(game)
    phone.locator("article").get_by_role("link", name="Wards").tap()
    phone.wait_for_url("**/combat/#wards")
    phone.go_back()
    phone.go_forward()
    phone.get_by_role("button", name="1d8 − 3").tap()
    rolls = phone.locator("[role=log] [data-total]")
    expect(rolls).to_have_count(1)
    assert -2 <= int(rolls.get_attribute("data-total")) <= 5


@pytest.mark.parametrize(
    ("column", "order"),
    [
        ("Bulk", ["Witch's Knot", "Épée", "Tallow"]),
        ("Damage", ["Tallow", "Épée", "Witch's Knot"]),
        ("Kind", ["Épée", "Tallow", "Witch's Knot"]),
        ("Name", ["Épée", "Tallow", "Witch's Knot"]),
    ],
)
def test_tables_sort_by_type(phone, game, column, order):
    phone.goto(game + "tables/gear/")
    phone.get_by_role("button", name=column).tap()
    expect(names(phone)).to_have_text(order)
    phone.reload()
    expect(names(phone)).to_have_text(order)


def test_empty_cells_sort_last_either_way(page, game):
    page.goto(game + "tables/gear/?sort=-damage")
    expect(names(page)).to_have_text(["Épée", "Tallow", "Witch's Knot"])


def test_filters_are_kept_in_the_address(page, game):
    page.goto(game + "tables/gear/")
    page.get_by_label("Filter").fill("epee")
    expect(names(page)).to_have_text(["Épée"])
    page.get_by_label("Filter").fill("")
    page.get_by_text("Options").click()
    page.get_by_role("combobox", name="Kind").select_option("tool")
    expect(names(page)).to_have_text(["Tallow", "Witch's Knot"])
    page.get_by_role("combobox", name="Inflicts").select_option("Singed")
    page.goto(page.url)
    expect(names(page)).to_have_text(["Witch's Knot"])
    expect(page.get_by_text("1 of 3 rows")).to_be_visible()


def test_a_wide_table_is_dense_on_a_phone_only(phone, page, game):
    for opened, display in ((phone, "grid"), (page, "table-row")):
        opened.goto(game + "tables/gear/")
        expect(opened.locator("#tallow")).to_have_css("display", display)


@pytest.mark.parametrize(
    ("typed", "terms"),
    [("emb", ["Ember", "Ember Ward"]), ("FIRE sh", ["Ember Ward"]), ("spark", ["Ember"]), ("talow", ["Tallow"])],
)
def test_the_glossary_filters_by_name_alias_definition_and_near_spelling(page, game, typed, terms):
    page.goto(game + "glossary/")
    page.get_by_label("Filter the glossary").fill(typed)
    expect(page.locator(".rs-term:visible h3")).to_have_text(terms)


def test_book_only_hides_the_rest_and_is_remembered(page, game):
    page.goto(game + "tables/conditions/")
    page.get_by_label("Book only").check()
    expect(names(page)).to_have_text(["Singed"])
    expect(page.get_by_text("hides 1 of this table's 2 rows")).to_be_visible()
    page.goto(game + "glossary/")
    expect(page.locator("#winded")).to_be_hidden()
    page.get_by_label("Book only").uncheck()
    expect(page.locator("#winded")).to_be_visible()


def test_the_colours_follow_the_device_until_the_reader_chooses(page, game):
    page.emulate_media(color_scheme="dark")
    page.route("**/state/slots.js", lambda route: None)  # A choice holds even if the signal fails first.
    page.goto(game)
    expect(page.locator("body")).to_have_css("color", "rgb(238, 233, 223)")
    page.get_by_label("Colours").select_option("light")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def screen_keys(page):
    return page.locator(".rs-screen-item").evaluate_all("items => items.map(item => item.dataset.key)")


def pin(page, address, title):
    page.goto(address, wait_until="networkidle")
    page.get_by_role("button", name=f"Pin {title} to").click()
    expect(page.get_by_role("button", name=f"Pin {title} to")).to_have_text("Pinned")


def test_a_reader_pins_reorders_and_removes(phone, game):
    for address, title in (("glossary/", "Will"), ("tables/gear/", "Gear"), ("combat/", "Kick")):
        pin(phone, game + address, title)
    phone.goto(game + "screen/")
    expect(phone.get_by_text("How firm your mind is.")).to_be_visible()
    expect(phone.get_by_role("cell", name="Tallow")).to_be_visible()
    expect(phone.locator("rule-widget")).to_contain_text("50%")
    phone.get_by_role("button", name="Arrange").tap()
    phone.get_by_role("button", name="Move Kick up").tap()
    phone.get_by_role("button", name="Remove Mishaps").tap()
    phone.get_by_role("button", name="Undo").tap()
    phone.get_by_role("button", name="Remove Will").tap()
    phone.reload(wait_until="networkidle")
    assert screen_keys(phone) == [
        "widget:kick",
        "table:gear",
        "term:ember-ward",
        "table:mishaps",
        "section:combat#wards",
    ]


def test_undoing_a_removal_keeps_what_another_tab_moved_since(page, game):
    other = page.context.new_page()
    for tab, name in ((page, "Remove Ember Ward"), (other, "Move Wards up")):
        tab.goto(game + "screen/")
        tab.get_by_role("button", name="Arrange").click()
        tab.get_by_role("button", name=name).click()
    page.reload()
    expect(page.locator("[data-undo]")).to_contain_text("Remove Ember Ward")
    page.locator("[data-undo]").click()
    assert screen_keys(page) == ["term:ember-ward", "section:combat#wards", "table:mishaps"]


def test_version_1_pins_outlive_a_rename_and_a_removal(page, project, host):
    renamed = CANDLE["glossary.yml"].replace("name: Will\n", "name: Resolve\n          was: will\n")
    served = host(project(CANDLE | {"glossary.yml": renamed}))
    pins = '[{"key":"term:will","title":"Will"},{"key":"table:gone","title":"<b>Gone</b>"}]'
    page.goto(served.url)
    stored = f'{{"version":1,"data":{{"pins":{pins},"hidden":[],"order":[]}}}}'
    page.evaluate("text => localStorage.setItem('rulesite:demo/screen', text)", stored)
    page.goto(served.url + "demo/screen/")
    expect(page.get_by_role("heading", name="Resolve")).to_be_visible()
    expect(page.get_by_text("<b>Gone</b> is no longer in the rules.")).to_be_visible()


def test_nothing_is_asked_for_outside_the_sub_path(page, game):
    asked = []
    page.on("response", lambda response: asked.append((response.url, response.status)))
    for address in ("", "combat/", "glossary/", "screen/"):
        page.goto(game + address, wait_until="networkidle")
    assert len(asked) > 20
    assert [each for each in asked if not re.search("/moss/v2/", each[0]) or each[1] >= 400] == []


def test_a_site_built_by_zensical_works(phone, project, host):
    served = host(project(CANDLE), engine="zensical")
    phone.goto(served.url + "demo/combat/")
    expect(phone.locator("rule-widget")).to_contain_text("50%")
    script_dice(phone, [1, 2])
    phone.get_by_role("button", name="Roll 2d6").tap()
    expect(phone.locator("tr[aria-current]")).to_contain_text("Singed")
    phone.get_by_role("link", name="Winded").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("halved")
    phone.keyboard.press("Escape")
    phone.keyboard.press("/")
    phone.keyboard.type("fire shield")
    expect(phone.locator("[role=option]").first).to_have_attribute("data-title", "Ember Ward")
