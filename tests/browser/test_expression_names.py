"""What rollers and sheets read alike: rulings, options in their written order, and the cells of an item's choice."""

import pytest
from playwright.sync_api import expect

from support.rollers import RULINGS, game_files, ready
from support.sheets import field, tap, unfold

OPTIONS = "{type: choice, label: Size, options: {None: 0, 20: 20, 4: 4}}"
WIDGETS = {
    "heal": f"type: roll\ntitle: Heal\ninputs: {{size: {OPTIONS}}}\nroll: 1d1 + size + ruling.share_of_rest",
    "hero": f"""
type: sheet
title: Hero
sections:
  - title: All
    fields:
      name: text
      size: {OPTIONS}
      share: {{type: formula, value: ruling.share_of_rest * 50}}
      quests:
        type: list
        each: {{task: {{type: choice, table: difficulties, default: Hard}}}}
        sums: {{effort: item.task.target}}
      effort: {{type: formula, value: quests.effort}}
""",
}


@pytest.fixture
def widgets(page, project, host):
    page.goto(host(project(game_files(WIDGETS) | RULINGS)).url + "demo/")
    return ready(page, "heal"), ready(page, "hero")


def test_a_switch_moves_every_widget_on_the_page(widgets):
    roller, sheet = widgets
    expect(field(sheet, "share")).to_have_value("50")
    for widget, reading, share, average in [(roller, "All", "100", "3"), (sheet, "Half", "50", "2")]:
        unfold(widget, "Your table's rulings")
        widget.get_by_role("radio", name=reading).check()
        expect(field(sheet, "share")).to_have_value(share)
        expect(roller.locator("[data-average]")).to_have_text(average)
        expect(roller.get_by_role("radio", name=reading)).to_be_checked()


def test_options_that_are_numbers_keep_their_order(widgets):
    roller, sheet = widgets
    expect(roller.locator("option")).to_have_text(["None", "20", "4"])
    expect(field(sheet, "size").locator("option:not([value=''])")).to_have_text(["None", "20", "4"])


def test_a_sum_reads_the_row_that_an_item_has_chosen(widgets):
    _, sheet = widgets
    sheet.get_by_label("New item for Quests").fill("Ferry")
    tap(sheet, "Add the new item to Quests")
    expect(field(sheet, "effort")).to_have_value("15")
    sheet.get_by_label("Ferry: Task").select_option("Easy")
    expect(field(sheet, "effort")).to_have_value("5")
