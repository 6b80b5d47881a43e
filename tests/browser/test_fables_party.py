"""The Fables party tracker, used on a phone."""

from playwright.sync_api import expect

from support.fights import assert_accessible, choose, make_premades, open_tool, report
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
    choose(phone, "Undo")
    expect(field(other, "party_achievement")).to_have_text("1")


def test_a_player_advances_on_their_own_phone_and_the_dying_do_not_wake(phone, site):
    make_premades(phone, site, "Moth")
    field(phone, "fatigue").fill("10")
    expect(field(phone, "state")).to_contain_text("Subdued")
    open_tool(phone, site, "party")
    assert_accessible(phone)
    tap(phone, "Advance to 2: Moth Underbough")
    tap(phone, "Raise Grit")
    expect(open_tool(phone, site, "party").get_by_role("dialog")).to_contain_text("Max Fatigue 10 → 17")
    assert_accessible(phone)
    tap(phone, "Advance")
    expect(report(phone)).to_contain_text("Max Fatigue")
    phone.get_by_role("link", name="Moth Underbough").click()
    for key, value in {"achievement": "2", "max_fatigue": "17", "fatigue": "17"}.items():
        expect(field(phone, key)).to_have_value(value)
    expect(field(phone, "state")).to_contain_text("Subdued")


def test_every_tool_is_linked_from_the_start_page_and_each_spread_opens_a_sheet(phone, site):
    phone.goto(site.url + "fables/")
    for tool in ("character", "abilities", "initiative", "crafting", "party"):
        expect(phone.locator(f"article a[href$='tools/{tool}/']").first).to_be_visible()
    phone.goto(site.url + "fables/tables/fortunes/thredun/")
    phone.locator("a[href$='spread=guardian']").first.click()
    expect(field(phone, "max_fatigue")).to_have_value("11")
