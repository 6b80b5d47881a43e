"""Exact cases of the kit's guarantees, on the manual's example tool and sheet."""

import re

import pytest
from playwright.sync_api import expect

from support.dice import script_dice
from support.engines import ERROR_LISTENER, webkit
from support.projects import CHECKOUT, Host, Project, put
from support.sheets import DELVER, field, message, names, open_sheet, tap

SCRIPT = re.search(r"```js\n(.*?)```", (CHECKOUT / "docs/kit.md").read_text("utf-8"), re.S)[1]
TORCH = {
    "widgets/torch.yml": "{type: tool, title: Torch, module: demo/torch}",
    "pages/dark.md": "# Dark\n\n![[widget:torch]]",
}
BAG = """import { button, mountTool } from "rulesite/kit";
const bag = [{ id: "Willpower", count: 9 }, { id: "Intellect", count: 1 }];
const view = ({ act }) => button("Draw", () => act("Draw", (_, dice) => dice.draw("Suit", bag).id));
export const mount = (host, widget, game) => mountTool(host, widget, game, { view });
"""
MORE = {
    "widgets/delver.yml": DELVER["widgets/delver.yml"] + "main: true\n",
    "widgets/bag.yml": "{type: tool, title: Bag, module: demo/bag}",
    "pages/bag.md": "# Bag\n\n![[widget:bag]]",
    "widgets/ship.yml": """
type: sheet
title: Ship
sections:
  - title: Hull
    fields: {name: text, hull: {type: counter, max: 30}}
    buttons: [{label: Storm, ask: {force: number}, roll: 2d6 + force, set: {hull: hull - roll}}]
""",
    "pages/ship.md": "# Ship\n\n![[widget:ship]]",
}


@pytest.fixture(scope="module")
def site_folder(tmp_path_factory):
    root = put(
        tmp_path_factory.mktemp("kit"), {"overrides/games/demo/torch.js": SCRIPT, "overrides/games/demo/bag.js": BAG}
    )
    return Project(root).write({"game.yml": "title: Demo"} | DELVER | TORCH | MORE).build()


@pytest.fixture(scope="module")
def url(site_folder):
    served = Host(site_folder)
    yield served.url + "demo/"
    served.stop()


def test_a_dialog_outlives_a_reload_and_saves_only_its_own_change(page, url):
    tap(open_sheet(page, url + "dark/"), "Hand it on…")
    page.get_by_label("Bearer").fill("Wren")
    second = open_sheet(page.context.new_page(), url + "dark/")
    tap(second, "Lower Fuel")
    expect(page.get_by_text("11 fuel left")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Bearer")).to_have_value("Wren")
    tap(page, "OK")
    expect(page.locator("[data-undo]")).to_contain_text("Hand on the torch")
    tap(page, "Hand it on…")
    expect(page.get_by_label("Bearer")).to_have_value("Wren")
    expect(page.get_by_text("11 fuel left")).to_be_visible()


def test_real_dice_follow_the_same_rule_and_a_cancelled_roll_changes_nothing(page, url):
    open_sheet(page, url + "dark/").get_by_label("Real dice").check()
    tap(page, "Burn")
    page.get_by_label("Result").fill("5")
    expect(page.get_by_role("dialog")).to_contain_text("from 1 to 4")
    tap(page, "Cancel")
    expect(page.locator("[data-undo]")).to_be_disabled()
    tap(page, "Burn")
    page.get_by_label("Result").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_text("9 fuel left")).to_be_visible()
    expect(message(page)).to_contain_text("1d4 [3] = 3")
    expect(page.get_by_role("button", name="Roll again", include_hidden=True)).to_have_attribute("hidden", "")


def test_a_question_outlives_a_reload_with_what_was_typed_and_answered(page, url):
    open_sheet(page, url + "ship/").get_by_label("Real dice").check()
    tap(page, "Storm")
    page.get_by_label("Force").fill("4")
    page.reload()
    expect(page.get_by_label("Force")).to_have_value("4")
    tap(page, "OK")
    tap(page, "5")
    page.get_by_label("Result").fill("2")
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("So far: 5.")
    tap(page, "OK")
    expect(field(page, "hull")).to_have_value("19")
    page.reload()
    expect(field(page, "hull")).to_have_value("19")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Undo")
    expect(message(page)).to_contain_text("Undone: Storm: Hull 30 → 19.")


@pytest.mark.parametrize("ending", ["cancelled", "real dice put away"])
def test_a_reload_does_not_press_a_button_that_would_no_longer_ask(page, url, ending):
    open_sheet(page, url + "dark/").get_by_label("Real dice").check()
    tap(page, "Burn")
    if ending == "cancelled":
        tap(page, "Cancel")
    else:
        open_sheet(page.context.new_page(), url + "dark/").get_by_label("Real dice").uncheck()
        expect(page.get_by_label("Real dice")).not_to_be_checked()
    page.reload()
    expect(page.get_by_text("12 fuel left")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_draw_that_is_left_to_the_site_goes_by_count_and_its_pad_keeps_words_whole(phone, url):
    open_sheet(phone, url + "bag/").get_by_label("Real dice").check()
    phone.evaluate("document.documentElement.style.fontSize = '250%'")
    tap(phone, "Draw")
    lines = """(buttons) => buttons.map((button) => {
      const range = new Range();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    })"""
    assert phone.locator(".rs-pad button").evaluate_all(lines) == [1, 1]
    script_dice(phone, [2])
    tap(phone, "Roll for me")
    expect(message(phone)).to_contain_text("Willpower")


def test_a_step_that_cannot_be_reversed_says_so_and_changes_nothing(page, url):
    field(open_sheet(page, url), "name").fill("Wren")
    tap(page, "Lower HP")
    second = open_sheet(page.context.new_page(), url)
    tap(second, "Raise HP")
    expect(field(page, "hp")).to_have_value("9")
    tap(page, "Undo")
    expect(message(page)).to_contain_text("“Lower HP” can no longer be undone")
    expect(field(page, "hp")).to_have_value("9")


def tap_twice(phone, name):
    button = phone.get_by_role("button", name=name, exact=True)
    button.evaluate("(button) => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = button.bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)


def test_a_finger_that_taps_twice_deletes_once_and_steps_twice(phone, url):
    open_sheet(phone, url)
    for name in ("Wren", "Odo"):
        tap(phone, "New character")
        field(phone, "name").fill(name)
    phone.locator(".rs-shield").wait_for(state="detached")
    phone.evaluate("() => { const later = setTimeout; setTimeout = (work, ms) => later(work, ms === 400 ? 1e6 : ms) }")
    tap_twice(phone, "Lower HP")
    expect(field(phone, "hp")).to_have_value("7")
    tap_twice(phone, "Delete Odo")
    expect(message(phone)).to_contain_text("Deleted Odo.")
    expect(names(phone)).to_have_text(["Wren"])


def test_a_reload_keeps_a_new_character_and_half_typed_text(page, url):
    field(open_sheet(page, url), "name").fill("Wren")
    tap(page, "New character")
    page.get_by_label("New item for Gear").fill("Lucky peb")
    page.reload()
    expect(names(page)).to_have_text(["Wren", "New character"])
    expect(page.get_by_label("New item for Gear")).to_have_value("Lucky peb")


def test_a_sheet_is_played_with_real_dice_undone_and_shared_in_webkit(site_folder):
    served = Host(site_folder, head=ERROR_LISTENER)
    hp = "document.querySelector('[data-field=hp]')?.value"
    with webkit() as tab:
        tab.open(served.url + "demo/")
        tab.click("[aria-label='Take damage']")
        tab.click("dialog .rs-pad > :nth-child(7)")
        tab.wait(f"{hp} === '2'")
        tab.click("[data-real-dice]")
        tab.click("[aria-label=Rest]")
        tab.open(served.url + "demo/" + tab.wait("location.search"))
        tab.click("dialog .rs-pad > :nth-child(3)")
        tab.wait(f"{hp} === '6'")
        tab.open(served.url + "demo/")
        tab.click("[data-undo]")
        tab.wait(f"{hp} === '2'")
        tab.click("[data-key=share]")
        assert tab.wait("document.querySelector('.rs-report input')?.parentNode.textContent").startswith("Link copied")
        assert tab.faults() == []
    served.stop()
