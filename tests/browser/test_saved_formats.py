"""Every kind of saved data is documented, and its first version opens in the page that made it."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.projects import CHECKOUT
from support.rollers import entries
from support.sheets import field, open_sheet, tap, upload

FIXTURES = CHECKOUT / "tests" / "fixtures"


def test_every_released_slot_is_in_the_manual():
    manual = re.findall(r"^\| `(.+?)` \|", (CHECKOUT / "docs/saved-data.md").read_text("utf-8"), re.M)
    saved = {key for path in FIXTURES.glob("*-v1.json") for key in json.loads(path.read_bytes())["slots"]}
    assert {key for key in saved if key not in manual and re.sub("^[^/]+", "<game>", key) not in manual} == set()


@pytest.fixture
def visit(page, site):
    upload(open_sheet(page, site.url + "somnium/tools/character/"), (FIXTURES / "tools-v1.json").read_bytes())
    expect(page.locator(".rs-notices")).to_contain_text("Imported 15 items")
    return lambda address: open_sheet(page, site.url + address)


def test_version_one_of_fables_tools_and_the_readers_own_slots(visit):
    page = visit("fables/rest/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Lucky Token")).to_have_value("Even")
    expect(page.get_by_label("Maximum Fatigue", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Pin Roll a rest to")).to_have_text("Pinned")
    tap(page, "Roll")
    expect(entries(page).last).to_contain_text("Roll a rest")
    expect(entries(page).last).to_have_attribute("data-total", "3")
    expect(visit("fables/tools/abilities/").get_by_label("Effect", exact=True)).to_have_value("veil")
    visit("fables/tools/crafting/")
    expect(page.get_by_label("Bonuses", exact=True)).to_have_value("2")
    expect(page.get_by_label("Portion 1")).to_have_value("aloe")


def test_version_one_of_the_other_games_tools(visit):
    page = visit("fable-fury/setup/")
    expect(page.locator("rule-widget input:checked")).to_have_count(1)
    expect(visit("fable-fury/tools/realms/").locator("[data-widget=realm-1] .rs-result")).to_contain_text("Event Card")
    expect(visit("fable-fury/tools/fight/").get_by_label("Enemy Health", exact=True)).to_have_value("4")
    expect(page.get_by_label("Hero 1 Health", exact=True)).to_be_visible()
    hands = json.loads((FIXTURES / "tools-v1.json").read_bytes())["slots"]["faerie-saga/table"]["data"]["piles"][
        "hands"
    ]
    [hand] = hands.values()
    visit("faerie-saga/tools/hand/")
    expect(page.locator("button[data-card]")).to_have_count(len(hand))
    for card in hand:
        expect(page.locator(f"button[data-card={card}]")).to_be_visible()
    for game in ("somnium", "shadow-fae"):
        expect(field(visit(f"{game}/tools/character/"), "name")).to_have_value("Wren")
