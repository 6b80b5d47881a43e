"""The general sheet, played through the example in docs/sheets.md."""

import pytest
from playwright.sync_api import expect

from support.dice import script_dice
from support.projects import Host, Project
from support.sheets import DELVER, characters, field, message, names, open_sheet, stored, tap, unfold


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    served = Host(Project(tmp_path_factory.mktemp("delver")).write({"game.yml": "title: Demo"} | DELVER).build())
    yield served.url + "demo/"
    served.stop()


@pytest.fixture
def sheet(page, url):
    return open_sheet(page, url)


def add(page, name):
    page.get_by_label("Add to Gear").select_option(label=name)


def test_formulas_follow_numbers_and_choices(sheet):
    sheet.get_by_label("Might", exact=True).fill("3")
    script_dice(sheet, [6])
    tap(sheet, "Roll Calling")
    expect(field(sheet, "calling")).to_have_value("porter")
    expect(field(sheet, "capacity")).to_have_value("17")
    expect(field(sheet, "max_hp")).to_have_text("11")
    expect(field(sheet, "hp")).to_have_value("11")


def test_a_formula_can_be_fixed_by_hand_and_freed(sheet):
    field(sheet, "capacity").fill("0")
    expect(sheet.get_by_text("You carry too much.")).to_be_visible()
    field(sheet, "might").fill("4")
    expect(field(sheet, "capacity")).to_have_value("0")
    tap(sheet, "Capacity is fixed. Work it out again")
    expect(field(sheet, "capacity")).to_have_value("14")


def test_a_number_out_of_bounds_warns_and_counts(sheet):
    field(sheet, "might").fill("9")
    expect(sheet.get_by_text("Might is above 4.")).to_be_visible()
    expect(field(sheet, "capacity")).to_have_value("19")


def test_thirds_add_up_exactly(sheet):
    expect(field(sheet, "load")).to_have_value("1/3")
    sheet.get_by_label("Torch: Quantity").fill("33")
    expect(field(sheet, "load")).to_have_value("11")
    expect(sheet.get_by_text("You carry too much.")).to_have_count(0)
    sheet.get_by_label("New item for Gear").fill("Lucky pebble")
    sheet.keyboard.press("Enter")
    sheet.get_by_label("Lucky pebble: Bulk").fill("⅓")
    expect(field(sheet, "load")).to_have_value("11 1/3")
    expect(sheet.get_by_text("You carry too much.")).to_be_visible()


def test_buttons_ask_roll_set_reset_and_undo(sheet):
    add(sheet, "Mail")
    sheet.get_by_label("Mail: Worn").check()
    tap(sheet, "Take damage")
    tap(sheet, "7")
    expect(message(sheet)).to_contain_text("Take damage: HP 9 → 4.")
    tap(sheet, "Lower Embers")
    script_dice(sheet, [6])
    tap(sheet, "Rest")
    expect(message(sheet)).to_contain_text("Rest: HP 4 → 9, Embers 2 → 3.")
    tap(sheet, "Undo")
    expect(field(sheet, "hp")).to_have_value("4")
    expect(field(sheet, "embers")).to_have_value("2")
    tap(sheet, "Take damage")
    sheet.get_by_label("Amount").fill("50")
    sheet.keyboard.press("Enter")
    expect(field(sheet, "hp")).to_have_value("0")
    expect(sheet.get_by_text("You are down.")).to_be_visible()


def test_rolls_use_the_sheet_and_the_item(sheet):
    add(sheet, "Axe")
    script_dice(sheet, [12, 5])
    tap(sheet, "Might: Test")
    expect(sheet.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "13")
    tap(sheet, "Axe: Damage")
    expect(sheet.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "6")
    expect(sheet.get_by_role("button", name="Torch: Damage")).to_have_count(0)


def test_typing_keeps_its_box_and_caret(sheet):
    box = field(sheet, "name").element_handle()
    box.click()
    sheet.keyboard.type("Wn")
    sheet.keyboard.press("ArrowLeft")
    sheet.keyboard.type("re")
    assert box.evaluate("(box) => [box === document.activeElement, box.value]") == [True, "Wren"]
    field(sheet, "might").click()
    sheet.keyboard.type("-1 1/2")
    field(sheet, "notes").click()
    sheet.keyboard.type("one\ntwo")
    assert characters(sheet, "demo")[0]["values"] | {"gear": 0} == {
        "gear": 0,
        "name": "Wren",
        "might": -1.5,
        "notes": "one\ntwo",
    }


def test_the_keyboard_keeps_its_place_and_adds_only_with_enter(sheet):
    sheet.get_by_role("button", name="Lower HP").focus()
    for _ in range(3):
        sheet.keyboard.press("Enter")
    expect(field(sheet, "hp")).to_have_value("6")
    sheet.get_by_label("Add to Gear").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        sheet.keyboard.press(key)
    expect(field(sheet, "gear").locator("b")).to_have_text(["Torch", "Axe"])


def test_what_is_not_a_number_is_marked_and_not_saved(sheet):
    field(sheet, "might").fill("2")
    field(sheet, "might").fill("2x")
    assert "Type a number" in field(sheet, "might").evaluate("(box) => box.validationMessage")
    expect(field(sheet, "capacity")).to_have_value("12")


def test_set_up_folds_away_and_characters_are_kept_apart(sheet):
    assert stored(sheet, "demo/characters") is None
    field(sheet, "name").fill("Wren")
    tap(sheet, "Finish set-up")
    expect(field(sheet, "name")).to_be_hidden()
    tap(sheet, "Lower HP")
    tap(sheet, "New character")
    field(sheet, "name").fill("Odo")
    sheet.reload()
    expect(names(sheet)).to_have_text(["Wren", "Odo"])
    expect(field(sheet, "hp")).to_have_value("9")
    sheet.get_by_label("Character", exact=True).select_option(label="Wren")
    expect(field(sheet, "hp")).to_have_value("8")
    unfold(sheet, "Set-up")
    field(sheet, "level").fill("2")
    expect(field(sheet, "name")).to_be_visible()


def test_a_redeploy_that_renames_or_removes_rows_loses_nothing(page, project, host):
    game = project(DELVER)
    open_sheet(page, host(game).url + "demo/")
    add(page, "Axe")
    field(page, "calling").select_option(label="Porter")
    gear = DELVER["tables/gear.yml"].replace("{name: Axe, damage: 1d8, bulk: 2}", "{name: Rope}")
    gear = gear.replace("{name: Mail,", "{name: Brand, bulk: 1, _was: [torch]}\n          - {name: Mail,")
    game.write(
        {
            "tables/gear.yml": gear.replace("{name: Torch, bulk: 1/3}", "{name: Chalk}"),
            "tables/callings.yml": DELVER["tables/callings.yml"].replace("Porter", "Cook"),
            "widgets/delver.yml": DELVER["widgets/delver.yml"].replace("[Torch]", "[Brand]"),
        }
    ).build()
    page.reload()
    expect(field(page, "gear").locator("b")).to_have_text(["Brand", "Axe (no longer in the rules)"])
    expect(field(page, "calling").locator(":checked")).to_have_text("Porter (no longer in the rules)")
    expect(field(page, "load")).to_have_value("3")
    expect(field(page, "capacity")).to_have_value("15")
    script_dice(page, [8])
    tap(page, "Axe (no longer in the rules): Damage")
    expect(page.locator("[role=log] [data-total]").first).to_have_attribute("data-total", "9")


def test_an_items_option_that_depends_on_itself_says_so(page, project, host):
    sheet = """
        type: sheet
        title: Loop
        sections:
          - title: All
            fields:
              name: text
              pack:
                type: list
                items: [Knot]
                each: {a: {type: choice, options: {Loop: item.a + 1}, default: Loop}}
                sums: {all: item.a}
              all: {type: formula, value: pack.all}
        """
    open_sheet(page, host(project(DELVER | {"widgets/delver.yml": sheet})).url + "demo/")
    expect(page.locator(".rs-sheet .rs-warning")).to_contain_text("'item.a' depends on itself")


SHIP = """
    type: sheet
    title: Barge
    sections:
      - title: Hull
        fields:
          name: text
          hull: {type: number, whole: true}
          ram: {type: dice, default: 1d8+1}
          luck: {type: choice, table: omens}
          cargo: {type: list, table: gear}
        buttons:
          - {label: Build, set: {hull: 3d6}, add: {cargo: Axe}}
          - {label: Load, ask: {goods: {type: choice, table: gear, default: Mail}}, add: {cargo: goods}}
          - {label: Ram hard, roll: ram + ram.dice}
    """
OMENS = """
    title: Omens
    roll: 1d2
    columns: {roll: range, sign: markdown}
    rows: [{roll: 1, sign: '*Fog*'}, {roll: 2, sign: Rain}]
"""


def test_a_second_sheet_has_its_own_records_and_buttons_that_roll_and_add(page, project, host):
    game = project(DELVER)
    url = host(game).url + "demo/"
    field(open_sheet(page, url), "name").fill("Wren")
    more = {"widgets/barge.yml": SHIP, "tables/omens.yml": OMENS, "pages/barge.md": "# Barge\n\n![[widget:barge]]"}
    game.write(more | {"widgets/delver.yml": DELVER["widgets/delver.yml"] + "main: true\n"}).build()
    expect(names(open_sheet(page, url + "barge/"))).to_have_text(["New character"])
    expect(field(page, "luck").locator("option")).to_have_text(["None", "Fog", "Rain"])
    script_dice(page, [1, 2, 4, 8, 5])
    tap(page, "Build")
    expect(message(page)).to_contain_text("Build: Hull 0 → 7, added Axe.")
    tap(page, "Load")
    tap(page, "OK")
    expect(field(page, "cargo").locator("b")).to_have_text(["Axe", "Mail"])
    tap(page, "Ram hard")
    expect(message(page)).to_contain_text("= 14")
    expect(field(page, "hull")).to_have_attribute("inputmode", "text")
    field(page, "hull").fill("1.5")
    assert [each["values"]["hull"] for each in characters(page, "demo/barge")] == [7]
    expect(names(open_sheet(page, url))).to_have_text(["Wren"])
