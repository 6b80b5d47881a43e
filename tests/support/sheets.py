"""Using a character sheet as a player does, and the game that holds the example in docs/sheets.md."""

import json
import re

from support.projects import CHECKOUT

DELVER = {
    "widgets/delver.yml": re.search(r"```yaml\n(.*?)```", (CHECKOUT / "docs/sheets.md").read_text("utf-8"), re.S)[1],
    "widgets/check.yml": "type: roll\ntitle: Check\ninputs: {bonus: {type: number}}\nroll: 1d20 + bonus",
    "pages/index.md": "# Delver\n\n![[widget:delver]]",
    "pages/combat.md": "# Combat\n\n## Wounds\n\nThey hurt.\n\n![[widget:check]]",
    "tables/gear.yml": """
        title: Gear
        columns: {name: text, damage: dice, bulk: number, armor: int}
        rows:
          - {name: Torch, bulk: 1/3}
          - {name: Axe, damage: 1d8, bulk: 2}
          - {name: Mail, armor: 2, bulk: 3}
        """,
    "tables/callings.yml": """
        title: Callings
        roll: 1d6
        columns: {roll: range, name: text, extra_bulk: int}
        rows: [{roll: 1-5, name: Scout}, {roll: 6, name: Porter, extra_bulk: 4}]
        """,
}


def open_sheet(page, url):
    page.goto(url)
    page.wait_for_selector("rule-widget[data-state=ready]")
    return page


def field(page, key):
    return page.locator(f"[data-field={key}]")


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def message(page):
    return page.locator(".rs-dock")


def names(page):
    return page.get_by_label("Character", exact=True).locator("option")


def slot_key(key, site="/moss/v2/"):
    """A slot's name in localStorage, for a site under that path. The first release's name is f"rulesite:{key}"."""
    return f"rulesite@{site}:{key}"


def stored(page, key):
    """The text that the site reads for a slot: its own, or else what lies under the first release's name."""
    return page.evaluate("([own, old]) => localStorage[own] ?? localStorage[old]", [slot_key(key), f"rulesite:{key}"])


def store(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [slot_key(key), text])


def characters(page, game):
    return json.loads(stored(page, f"{game}/characters"))["data"]["characters"]


def export(page):
    with page.expect_download() as download:
        tap(page, "Export everything")
    return download.value.path().read_bytes()


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        tap(page, "Import a file")
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": content})


def upload(page, content):
    """Import all that a file holds, in place of anything here."""
    choose_file(page, content)
    dialog = page.get_by_role("dialog", name="What the file holds")
    dialog.wait_for()
    for take in dialog.get_by_role("button", name="Take the file's", exact=True).all():
        take.click()
    dialog.get_by_role("button", name="Import", exact=True).click()
    page.locator(".rs-notice[data-topic=import]").wait_for()


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
