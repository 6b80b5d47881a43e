"""A folder of Markdown, unedited, as a reader uses it on a phone."""

from playwright.sync_api import expect

from support.dice import script_dice
from support.prose import LENIENT

GEAR = "".join(f"| Tool {n} | {n * 150:,} | A thing that is sold in every town | Rare |\n" for n in range(14, 0, -1))
VAULT = {
    "pages/Rules/Held.md": "A held creature cannot move.",
    "pages/Rules/Market.md": "# Market\nA net leaves you [[held]].\n\n"
    f"| Item | Cost | Notes | Rarity |\n|-|-:|-|-|\n{GEAR}\n"
    "## Smells\n| | |\n|-|-|\n| **d4** | **Smell** |\n| **1-3** | Soot |\n| **4** | Marzipan |",
}


def test_its_tables_sort_filter_roll_and_are_searched_and_its_pages_preview(phone, project, host):
    market = host(project(VAULT | LENIENT)).url + "demo/rules/market/"
    phone.goto(market)
    gear, smells = phone.locator(".rs-table").all()
    gear.get_by_role("button", name="Cost").tap()
    expect(gear.locator("[data-label=Cost]").last).to_have_text("2,100")
    gear.get_by_role("searchbox").fill("tool 13")
    expect(gear.locator("tbody tr:visible [data-name]")).to_have_text(["Tool 13"])
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")

    script_dice(phone, [4])
    smells.locator("button[data-roll-table]").tap()
    expect(smells.locator(".rs-table-result")).to_contain_text("Marzipan")
    expect(smells.locator("[data-chance]")).to_have_text(["75%", "25%"])

    phone.get_by_role("link", name="held", exact=True).tap()
    expect(phone.get_by_role("dialog")).to_contain_text("A held creature cannot move.")

    phone.goto(market + "../held/")
    phone.get_by_role("button", name="Search").tap()
    phone.get_by_role("combobox", name="Search").fill("marzipan")
    phone.get_by_role("option").first.tap()
    expect(phone.locator("tr:target")).to_contain_text("Marzipan")
