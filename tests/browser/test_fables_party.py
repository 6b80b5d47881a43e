"""The Fables party tracker, used on a phone."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.fights import choose, make_premades, open_tool, report
from support.sheets import field, tap


def test_quotas_a_trade_and_carry_over_in_two_tabs(phone, site):
    open_tool(phone, site, "party")
    other = open_tool(phone.context.new_page(), site, "party")
    tap(phone, "Raise Bonds needed")
    tap(phone, "Use these quotas")
    for kind in ["Goals"] * 4 + ["Discoveries", "Bonds"]:
        tap(phone, f"Raise {kind}")
    expect(other.get_by_text("Still needed: 1 Bond.")).to_be_visible()
    tap(other, "Trade 2 Goals for 1 Bond")
    tap(phone, "Gain achievement 2")
    expect(report(phone)).to_contain_text("Carried over: 1 Goal.")
    expect(phone.get_by_role("heading", name="set the quotas for achievement 3")).to_be_visible()
    expect(field(other, "party_achievement")).to_have_text("2")
    choose(other, "Undo")
    expect(field(phone, "party_achievement")).to_have_text("1")


def test_a_player_walks_their_character_through_an_achievement_on_their_own_phone(phone, site):
    def accessible():
        found = Axe().run(phone, context="rule-widget").response["violations"]
        assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
        assert phone.evaluate("document.documentElement.scrollWidth") == 360

    make_premades(phone, site, "Moth")
    open_tool(phone, site, "party")
    accessible()
    tap(phone, "Advance to 2: Moth Underbough")
    for _ in range(4):
        tap(phone, "Raise Tempo")
    expect(phone.get_by_text("Above the cap of 10: Tempo.")).to_be_visible()
    expect(phone.get_by_text("too many spent")).to_be_visible()
    choose(phone, "Undo", "Undo")
    tap(phone, "Raise Grit")
    expect(phone.get_by_text("Max Fatigue will be")).to_contain_text("17")
    accessible()
    choose(phone, "Next")
    expect(field(open_tool(phone, site, "party"), "max_fatigue")).to_have_value("17")
    choose(phone, "Next")
    tap(phone, "Raise Grace")
    tap(phone, "Raise Grace")
    expect(phone.get_by_text("Above the cap of 2: Grace.")).to_be_visible()
    tap(phone, "Lower Grace")
    choose(phone, "Next")
    tap(phone, "Raise Ability Points spent on Spirit")
    tap(phone, "Build an Ability")
    tap(phone, "Save Ability")
    expect(field(phone, "points")).to_have_text("1")
    accessible()
    choose(phone, "Finish")
    expect(report(phone)).to_contain_text("Saved for later: 2 Skill Points, 1 Ability Point.")
    open_tool(phone, site, "character")
    for key, value in {"achievement": "2", "max_fatigue": "17", "max_dodges": "4", "max_spirit": "4"}.items():
        expect(field(phone, key)).to_have_value(value)


def test_every_tool_is_linked_from_the_start_page_and_each_spread_opens_a_sheet(phone, site):
    phone.goto(site.url + "fables/")
    for tool in ("character", "abilities", "initiative", "crafting", "party"):
        expect(phone.locator(f"article a[href$='tools/{tool}/']").first).to_be_visible()
    phone.goto(site.url + "fables/tables/fortunes/thredun/")
    phone.locator("a[href$='spread=guardian']").first.click()
    expect(field(phone, "max_fatigue")).to_have_value("11")
