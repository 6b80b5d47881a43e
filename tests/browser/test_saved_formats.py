"""Every kind of saved data is documented, and each released version opens in the page that made it."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.player import tools_in
from support.projects import CHECKOUT
from support.rollers import entries
from support.sheets import export, field, open_sheet, tap, upload

FIXTURES = CHECKOUT / "tests" / "fixtures"


def test_every_released_slot_is_in_the_manual():
    cells = re.findall(r"^\| (`.+?`) \|", (CHECKOUT / "docs/saved-data.md").read_text("utf-8"), re.M)
    listed = "|".join(re.sub("<.+?>", "[^/]+", key) for key in re.findall("`(.+?)`", "".join(cells)))
    saved = {key for path in FIXTURES.glob("*-v*.json") for key in json.loads(path.read_bytes())["slots"]}
    assert {key for key in saved if not re.fullmatch(listed, key)} == set()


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


def test_what_seeded_play_left_in_every_tool_opens_whole(page, site):
    played = (FIXTURES / "played-v2.json").read_bytes()
    sheet = site.url + "somnium/tools/character/"
    upload(open_sheet(page, sheet), played)
    shown = {}
    for tool in tools_in(CHECKOUT / "content"):
        game, name = tool.split("/")
        page.goto(site.url + json.loads((site.folder / game / "play.json").read_bytes())["widgets"][name]["url"])
        widget = page.locator(f"rule-widget[data-widget={name}][data-state=ready]").first
        shown[tool] = widget.text_content()
        assert "The saved copy" not in page.locator("body").text_content(), tool
    assert "Open Ambush at the ford" in shown["fables/initiative"]
    assert "Mire Troll" in shown["fables/initiative"]
    assert "Open Ambush at the ford" in shown["somnium/fight"]
    assert "1 × Wild Hog, Threat 2." in shown["fables/encounter"]
    page.goto(site.url + "fables/screen/")
    expect(page.locator(".rs-screen")).to_contain_text("the way out is behind it")

    page.goto(site.url + json.loads((site.folder / "fables/play.json").read_bytes())["widgets"]["encounter"]["url"])
    page.locator("[data-widget=encounter][data-state=ready] [data-generate]").first.click()
    expect(page.locator("[data-generated]").first).to_be_visible()
    filled = {key for key, slot in json.loads(played)["slots"].items() if slot["data"] != {"fights": []}}
    assert json.loads(export(open_sheet(page, sheet)))["slots"].keys() == filled
